// Which enemies have to be dealt with before anything else, and the way to each. Exploring and the
// fight key both go by this, so that one never waits for what the other will not do.
#pragma once

#include <optional>

#include "scene/danger_watch.hpp"
#include "scene/scene.hpp"

namespace spn::ui {

class Enemies : public Seated {
 public:
  struct Way {
    Point next{};
    int32_t steps = 0;
    bool hazardous = false;
  };

  explicit Enemies(const Context& context) : Seated(context) {}

  // Nothing if there is none, or only a long way round.
  std::optional<Way> way_to(const Sighting& enemy) const {
    const View& view = scene_.now();
    const int32_t apart = distance(view.at, enemy.at);
    if (tile_is(view, enemy.at, SPN_TILE_SAFE)) return std::nullopt;
    if (apart == 1) return Way{enemy.at, 1};
    const Answer& route = ask(SPN_ASK_ROUTE, {.target = enemy.at});
    const auto steps = static_cast<int32_t>(route.path.size);
    if (steps == 0 || steps > 2 * apart + longest_way_round) return std::nullopt;
    return Way{route.path.data[0], steps, route.warning != no_row};
  }

  // The nearest that is up and about, and that the hero could safely walk up to.
  std::optional<Sighting> threat() const {
    const View& view = scene_.now();
    if (danger_watch_.enemies() == 0 || tile_is(view, view.at, SPN_TILE_SAFE)) return std::nullopt;
    for (const Sighting& enemy : nearest_first(
             view, [&](const Sighting& one) { return danger_watch_.is_active(view, one); })) {
      // What cannot follow, or is running away, is best left.
      const int32_t apart = distance(view.at, enemy.at);
      if ((enemy.flags & SPN_SIGHTING_ROOTED) && apart > 1) continue;
      if ((enemy.flags & SPN_SIGHTING_FLEEING) && apart > worth_chasing) continue;
      const std::optional<Way> way = way_to(enemy);
      if (way && !way->hazardous) return enemy;
    }
    return std::nullopt;
  }

  // The same, or else one that can strike from where the hero cannot go.
  std::optional<Sighting> threat_to_rest() const {
    if (const std::optional<Sighting> enemy = threat()) return enemy;
    const std::vector<Sighting> attackers = nearest_first(scene_.now(), is_attacking);
    return attackers.empty() ? std::nullopt : std::optional(attackers.front());
  }

  // Exploring walks away from what cannot follow. If that keeps undoing the fight key's steps, the
  // fight key gives way.
  bool is_given_up(const Sighting& enemy, const Way& way) const {
    return (enemy.flags & SPN_SIGHTING_ROOTED) && way.steps > 1 && enemy.at != blocker_ &&
           danger_watch_.standoffs().is_chased_in_vain(enemy, way.steps);
  }

  // The first that stands on the path. The fight key then goes for it before other idle enemies.
  std::optional<Sighting> find_blocker(std::span<const Point> path) {
    const View& view = scene_.now();
    for (const Sighting& enemy : nearest_first(view, is_enemy)) {
      if (!holds(path, enemy.at) || !way_to(enemy)) continue;
      blocker_ = enemy.at;
      return enemy;
    }
    return std::nullopt;
  }

  // Whether the path's first step would draw near to a sleeping crowd that it leads through.
  bool leads_into_sleepers(std::span<const Point> path) const {
    const View& view = scene_.now();
    if (danger_watch_.enemies() == 0) return false;
    return std::ranges::any_of(sleeping_crowd(view), [&](const Sighting& sleeper) {
      return draws_near(path, sleeper.at, 1);
    });
  }

  // The same of any sleeper that it leads close by. Each is found only once.
  std::optional<Sighting> find_new_sleeper(std::span<const Point> path) {
    const View& view = scene_.now();
    if (danger_watch_.enemies() == 0) return std::nullopt;
    std::optional<Sighting> nearest;
    for (const Sighting& enemy : nearest_first(view, is_enemy)) {
      const std::pair bed(view.stage, enemy.at);
      if (!(enemy.flags & SPN_SIGHTING_ASLEEP) || holds(beds_, bed) ||
          !draws_near(path, enemy.at, close_by))
        continue;
      beds_.push_back(bed);
      if (!nearest) nearest = enemy;
    }
    return nearest;
  }

  // In the order that the fight key considers them.
  std::vector<Sighting> targets() const {
    const View& view = scene_.now();
    std::vector<Sighting> found = enemies_in_view(view);
    std::erase_if(found, [&](const Sighting& one) {
      return one.at != blocker_ && is_only_sensed(view, one);
    });
    for (const Sighting& unseen : nearest_first(view, is_unseen_attacker)) found.push_back(unseen);
    const auto rank = [&](const Sighting& one) {
      const bool active = danger_watch_.is_active(view, one);
      return std::tuple(!active, !active && one.at != blocker_, distance(view.at, one.at));
    };
    std::stable_sort(found.begin(), found.end(),
                     [&](const Sighting& a, const Sighting& b) { return rank(a) < rank(b); });
    return found;
  }

 private:
  static constexpr int32_t longest_way_round = 10;
  static constexpr int32_t waking_distance = 5;
  static constexpr int32_t close_by = 2;
  static constexpr int32_t worth_chasing = 3;

  bool draws_near(std::span<const Point> path, Point sleeper, int32_t passing) const {
    const int32_t apart = distance(path.front(), sleeper);
    return apart < waking_distance && apart < distance(scene_.now().at, sleeper) &&
           std::ranges::any_of(path, [&](Point at) { return distance(at, sleeper) <= passing; });
  }

  const DangerWatch& danger_watch_ = part<DangerWatch>();
  const Scene& scene_ = part<Scene>();
  Point blocker_ = nowhere;
  std::vector<std::pair<Row, Point>> beds_;  // The stage and place of each sleeper found.
};

}  // namespace spn::ui
