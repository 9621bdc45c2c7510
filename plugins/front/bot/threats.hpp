#pragma once

#include <functional>

#include "usable_offers.hpp"

namespace spn::bot {

struct Enemy {
  Row kind = no_row;
  Point at{};
  int32_t steps = 0;
  uint32_t flags = 0;
  bool afflicted = false;
  int32_t health = 0;
  spn_matchup matchup{};

  bool is(uint32_t any) const { return (flags & any) != 0; }
  // It is coming for the hero, or will be once it is free, or has the hero in reach.
  bool is_engaged() const {
    return !is(SPN_SIGHTING_UNAWARE | SPN_SIGHTING_FLEEING) &&
           (steps <= 1 || afflicted || !is(SPN_SIGHTING_ROOTED));
  }
  // In hundredths of a hit point for each of the hero's acts.
  int32_t damage_per_act() const { return percent_of(matchup.suffered, matchup.pace); }
};

// What a fight is likely to cost, against the health that the hero has.
enum class Danger : uint8_t { none, slight, serious, grave };

// The enemies in sight, and how a fight with them would go.
class Threats : public Seated {
 public:
  explicit Threats(const Context& context) : Seated(context) {}

  void update() {
    just_fought_ = !enemies_.empty();
    enemies_.clear();
    if (offers_.changes() != changes_ || perception_.condition().ailing > 0) studies_.clear();
    changes_ = offers_.changes();
    for (const Sighting& thing : perception_.creatures()) {
      if ((thing.flags & SPN_SIGHTING_HOSTILE) && can_be_fought(thing.at)) add(thing);
    }
    if (enemies_.empty()) {
      studies_.clear();
    } else {
      ranged_damage_ = offers_.ranged_damage();
    }
    weigh();
    if (engaged_ == 0) return;
    if (perception_.turn() - last_engaged_ > lull) ++fight_;
    last_engaged_ = perception_.turn();
  }

  // Nearest first.
  const std::vector<Enemy>& enemies() const { return enemies_; }
  Danger danger() const { return danger_; }
  int32_t engaged() const { return engaged_; }
  // In acts, to kill all who are engaged.
  int32_t length() const { return length_; }
  bool just_fought() const { return just_fought_; }
  // Counts fights. One outlasts a short lull.
  int32_t fight() const { return fight_; }
  // The hit points that the hero can expect to lose before its next act.
  int32_t incoming() const { return incoming_; }

  const Enemy* nearest_engaged() const {
    const auto found =
        std::find_if(enemies_.begin(), enemies_.end(), std::mem_fn(&Enemy::is_engaged));
    return found != enemies_.end() ? &*found : nullptr;
  }

  // In steps, from a tile to the nearest enemy that is engaged.
  int32_t clearance(Point tile) const {
    int32_t least = INT32_MAX;
    for (const Enemy& enemy : enemies_) {
      if (enemy.is_engaged()) least = std::min(least, distance(tile, enemy.at));
    }
    return least;
  }

  int32_t acts_to_kill(const Enemy& enemy) const {
    const int32_t dealt = std::max({1, enemy.matchup.dealt, ranged_damage_});
    return static_cast<int32_t>(
        std::min<int64_t>(longest_fight, (int64_t{enemy.health} * 100 + dealt - 1) / dealt));
  }

  // The hit points that a duel would cost. The odds against the unwary hold for one blow only.
  int32_t cost_of_a_duel(const Enemy& enemy) const {
    const int32_t acts = acts_to_kill(enemy);
    return percent_of(enemy.damage_per_act(),
                      enemy.is(SPN_SIGHTING_UNAWARE) ? acts + acts / 2 : acts);
  }

 private:
  static constexpr int32_t lull = 8;
  static constexpr int32_t longest_fight = 100;
  static constexpr int32_t serious_percent = 40;
  static constexpr int32_t grave_percent = 85;

  // One creature stands for all that look the same, since asking is dear.
  struct Study {
    Sighting sighting{};
    spn_matchup matchup{};
  };

  bool can_be_fought(Point at) const {
    const View& seen = perception_.seen();
    return perception_.in_sight(at) && !tile_is(seen, at, SPN_TILE_SAFE) &&
           !tile_is(seen, seen.at, SPN_TILE_SAFE);
  }

  const Study& study(const Sighting& thing) {
    for (const Study& old : studies_) {
      const Sighting& same = old.sighting;
      if (same.noun.look == thing.noun.look && same.noun.flags == thing.noun.flags &&
          same.flags == thing.flags && same.status == thing.status && same.health >= thing.health)
        return old;
    }
    return studies_.emplace_back(Study{thing, ask(SPN_ASK_ABOUT, {.target = thing.at}).matchup});
  }

  void add(const Sighting& thing) {
    const auto& [studied, matchup] = study(thing);
    const int32_t share = 100 * thing.health / std::max(1, studied.health);
    const Enemy enemy{.kind = thing.noun.look,
                      .at = thing.at,
                      .steps = distance(thing.at, perception_.here()),
                      .flags = thing.flags,
                      .afflicted = thing.status != no_row,
                      .health = std::max(1, clamp_points(percent_of(matchup.health, share))),
                      .matchup = matchup};
    const auto further = std::find_if(enemies_.begin(), enemies_.end(), [&](const Enemy& other) {
      return other.steps > enemy.steps;
    });
    enemies_.insert(further, enemy);
  }

  // Each enemy goes on striking until those nearer than it are dead, and then itself.
  void weigh() {
    const Condition& condition = perception_.condition();
    int64_t loss = 0;
    int64_t striking = 0;
    length_ = 0;
    engaged_ = 0;
    for (const Enemy& enemy : enemies_) {
      if (!enemy.is_engaged()) continue;
      ++engaged_;
      length_ += acts_to_kill(enemy);
      loss += int64_t{enemy.damage_per_act()} * length_;
      if (enemy.steps <= (enemy.matchup.pace > 100 ? 2 : 1)) striking += enemy.damage_per_act();
    }
    // Wounds tell of what no forecast of blows does: missiles, spells, poison.
    bleeding_ = (bleeding_ * 2 + condition.wound * 100) / 3;
    incoming_ = clamp_points((std::max<int64_t>(striking, bleeding_) + 99) / 100);
    const int64_t percent = loss / std::max(1, condition.health.value);
    if (percent >= serious_percent) {
      danger_ = percent >= grave_percent ? Danger::grave : Danger::serious;
    } else {
      danger_ = engaged_ > 0 ? Danger::slight : Danger::none;
    }
  }

  Perception& perception_ = part<Perception>();
  UsableOffers& offers_ = part<UsableOffers>();
  std::vector<Enemy> enemies_;
  std::vector<Study> studies_;
  Danger danger_ = Danger::none;
  int32_t ranged_damage_ = 0;
  int32_t engaged_ = 0;
  int32_t length_ = 0;
  int32_t incoming_ = 0;
  int32_t bleeding_ = 0;
  int32_t changes_ = 0;
  int32_t fight_ = 0;
  int32_t last_engaged_ = -lull - 1;
  bool just_fought_ = false;
};

}  // namespace spn::bot
