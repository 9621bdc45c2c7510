#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/stats.hpp>

#include "behaviour.hpp"

namespace spn::ai {

// Chooses the tile that a monster steps to. Each function returns nowhere if it should stay put.
// A route is searched for only when the way is not straight, and is then kept in the intent.
class Movement : public Rules {
 public:
  explicit Movement(const Context& context) : Rules(context) {}

  // A follower goes round a web or a trap that its hero can see, if that gets it any nearer.
  Point toward(const ActingMonster& monster, Point goal) {
    Ground ground = ground_of(monster);
    if (creatures_[monster.self].side == SPN_SIDE_HEROES) {
      ground.wary = monster.self;
      if (const Point step = step_toward(monster, ground, goal); step != nowhere) return step;
      ground.wary = nobody;
    }
    return step_toward(monster, ground, goal);
  }

  Point away_from(const ActingMonster& monster, Point threat) {
    const Ground ground = ground_of(monster);
    resize(monster.intent.path, 0);
    const Point step = best_step(ground, monster.place.at,
                                 [&](Point tile) { return distance_squared(tile, threat); });
    return step != nowhere && distance(step, threat) > 1 ? step : nowhere;
  }

  // A step that is off the line, and no further from the goal than `steps`.
  Point clear_of(const ActingMonster& monster, const std::vector<Point>& line, Point goal,
                 int32_t steps) {
    resize(monster.intent.path, 0);
    return best_step(ground_of(monster), monster.place.at, [&](Point tile) {
      const bool will_do =
          tile != monster.place.at && !holds(line, tile) && distance(tile, goal) <= steps;
      return will_do ? -distance_squared(tile, goal) : INT32_MIN;
    });
  }

  // The first step out of the fire or gas that it stands in.
  Point out_of_harm(const ActingMonster& monster) {
    const Plan& plan = grid_.plan(monster.place.map);
    if (!tile_is(plan, monster.place.at, SPN_TILE_NOXIOUS) || !minds_the_air(monster))
      return nowhere;
    const Search search{.from = monster.place.at,
                        .blocked = ground_of(monster).blocked | SPN_TILE_OCCUPIED,
                        .limit = longest_dash};
    for (const Point tile : copy_of(geometry_.flood(plan, search).reached)) {
      if (tile_is(plan, tile, SPN_TILE_NOXIOUS)) continue;
      const auto route =
          geometry_.route(plan, {search.from, search.blocked, 0, tile, longest_dash});
      return route.empty() ? nowhere : route.front();
    }
    return nowhere;
  }

  Point at_random(const ActingMonster& monster) {
    const Point tile = monster.place.at + dice_.pick(directions);
    return is_free(ground_of(monster), tile) ? tile : nowhere;
  }

  Point roam(const ActingMonster& monster, int32_t range) {
    if (monster.intent.path.size > 0) return follow(monster, ground_of(monster));
    if (!dice_.chance(ai_rules_.roaming_chance)) return nowhere;
    const Ground ground = ground_of(monster);
    Point goal = monster.place.at;
    goal.x += dice_.between(-range, range);
    goal.y += dice_.between(-range, range);
    if (is_free(ground, goal)) plan_route(monster, ground, goal, range * 8 / 3);
    return nowhere;
  }

 private:
  static constexpr int32_t longest_route = 40;
  static constexpr int32_t longest_dash = 4;

  struct Ground {
    const Plan& plan;
    Entity map;
    uint32_t blocked;
    Point here;
    Entity wary = nobody;  // One who keeps off the things that would harm it.
  };

  Point step_toward(const ActingMonster& monster, const Ground& ground, Point goal) {
    const Point here = monster.place.at;
    spn_point_list& path = monster.intent.path;
    // The further off the goal, the further it may drift before the route is worth redoing.
    if (path.size > 0 && distance(path.data[0], goal) <= static_cast<int32_t>(path.size / 3))
      return follow(monster, ground);
    if (geometry_.clear(ground.plan, here, goal, ground.blocked)) {
      resize(path, 0);
      return best_step(ground, here, [&](Point tile) { return -distance_squared(tile, goal); });
    }
    return plan_route(monster, ground, goal, longest_route) ? follow(monster, ground) : nowhere;
  }

  bool is_snared(const Ground& ground, Point tile) const {
    return std::ranges::any_of(grid_.things_at(ground.map, tile), [&](Entity thing) {
      const Triggers* triggers = triggers_.find(kind_of(thing));
      return triggers != nullptr && triggers->hazard && !hidden_.has(thing) &&
             !(triggers->harmless_to && stats_.has(ground.wary, triggers->harmless_to));
    });
  }

  // An idle hero makes way for anyone, unless that would put it on a hazard.
  bool is_free(const Ground& ground, Point tile) const {
    if (ground.wary && tile_is(ground.plan, tile, SPN_TILE_THINGS) && is_snared(ground, tile))
      return false;
    if (!tile_is(ground.plan, tile, ground.blocked | SPN_TILE_OCCUPIED)) return true;
    if (tile_is(ground.plan, tile, ground.blocked)) return false;
    return is_idle(heroes_.find(grid_.creature_at(ground.map, tile))) &&
           !tile_is(ground.plan, ground.here, SPN_TILE_HAZARD);
  }

  bool minds_the_air(const ActingMonster& monster) const {
    return air_.has(monster.place.map) && !stats_.has(monster.self, mindless_) &&
           !stats_.has(monster.self, afraid_);
  }

  Ground ground_of(const ActingMonster& monster) const {
    const Plan& plan = grid_.plan(monster.place.map);
    // One that is in a hazard already must be free to wade out of it.
    const bool heedless =
        tile_is(plan, monster.place.at, SPN_TILE_HAZARD) || stats_.has(monster.self, flying_);
    const bool shuns_air =
        minds_the_air(monster) && !tile_is(plan, monster.place.at, SPN_TILE_NOXIOUS);
    const uint32_t walls = shuns_air ? SPN_TILE_SOLID | SPN_TILE_NOXIOUS : +SPN_TILE_SOLID;
    const bool barred = !tile_is(plan, monster.place.at, SPN_TILE_SAFE) &&
                        creatures_[monster.self].side != SPN_SIDE_HEROES;
    return {
        plan, monster.place.map,
        walls | (heedless ? 0 : uint32_t{SPN_TILE_HAZARD}) | (barred ? uint32_t{SPN_TILE_SAFE} : 0),
        monster.place.at};
  }

  // The free neighbour that scores highest, if it beats staying.
  template <class Score>
  Point best_step(const Ground& ground, Point here, Score score) const {
    Point best = nowhere;
    int32_t highest = score(here);
    for (const Point step : directions) {
      const Point tile = here + step;
      if (score(tile) <= highest || !is_free(ground, tile)) continue;
      best = tile;
      highest = score(tile);
    }
    return best;
  }

  bool plan_route(const ActingMonster& monster, const Ground& ground, Point goal, int32_t limit) {
    const auto route = geometry_.route(
        ground.plan,
        {.from = monster.place.at, .blocked = ground.blocked, .to = goal, .limit = limit});
    resize(monster.intent.path, route.size());
    std::reverse_copy(route.begin(), route.end(), monster.intent.path.data);
    // Searching in vain is dear, so it is not done for long.
    if (route.empty()) monster.intent.patience -= monster.behaviour.patience / 2;
    return !route.empty();
  }

  Point follow(const ActingMonster& monster, const Ground& ground) {
    spn_point_list& path = monster.intent.path;
    const Point here = monster.place.at;
    const Point next = path.data[path.size - 1];
    if (distance(next, here) != 1 || tile_is(ground.plan, next, ground.blocked)) {
      resize(path, 0);
      return nowhere;
    }
    Point step = next;
    if (!is_free(ground, next)) {
      const Point after = path.data[path.size - (path.size > 1 ? 2 : 1)];
      step = best_step(ground, here, [&](Point tile) { return -distance(tile, after); });
    }
    // A wanderer who is stuck thinks of somewhere else to go. A hunter queues.
    if (step != nowhere) {
      resize(path, path.size - 1);
    } else if (monster.intent.mood == SPN_WANDERING) {
      resize(path, 0);
    }
    return step;
  }

  const AiRules& ai_rules_ = tuning<AiRules>(*this, "ai");
  Components<Air> air_{*this};
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Hidden> hidden_{*this};
  Facet<Triggers> triggers_{*this, optional};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Dice dice_{*this, "legs"};
  Row afraid_ = row("traits", "afraid");
  Row mindless_ = row("traits", "mindless");
  Row flying_ = row("traits", "flying");
};

}  // namespace spn::ai
