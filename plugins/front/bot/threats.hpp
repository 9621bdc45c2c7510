#pragma once

#include <functional>

#include "kit.hpp"

namespace spn::bot {

struct Foe {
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
  int32_t menace() const { return percent_of(matchup.suffered, matchup.pace); }
};

// What a fight is likely to cost, against the health that the hero has.
enum class Peril : uint8_t { none, slight, serious, grave };

// The enemies in sight, and how a fight with them would go.
class Threats : public Seated {
 public:
  explicit Threats(const Context& context) : Seated(context) {}

  void notice() {
    just_fought_ = !foes_.empty();
    foes_.clear();
    if (kit_.changes() != changes_ || senses_.condition().ailing > 0) studies_.clear();
    changes_ = kit_.changes();
    for (const Sighting& thing : senses_.seen().sightings) {
      if ((thing.flags & SPN_SIGHTING_HOSTILE) && can_be_fought(thing.at)) add(thing);
    }
    if (foes_.empty()) {
      studies_.clear();
    } else {
      punch_ = kit_.punch();
    }
    weigh();
    if (engaged_ == 0) return;
    if (senses_.turn() - last_engaged_ > lull) ++fight_;
    last_engaged_ = senses_.turn();
  }

  // Nearest first.
  const std::vector<Foe>& foes() const { return foes_; }
  Peril peril() const { return peril_; }
  int32_t engaged() const { return engaged_; }
  // In acts, to kill all who are engaged.
  int32_t length() const { return length_; }
  bool just_fought() const { return just_fought_; }
  // Counts fights. One outlasts a short lull.
  int32_t fight() const { return fight_; }
  // The hit points that the hero can expect to lose before its next act.
  int32_t incoming() const { return incoming_; }

  const Foe* nearest_engaged() const {
    const auto found = std::find_if(foes_.begin(), foes_.end(), std::mem_fn(&Foe::is_engaged));
    return found != foes_.end() ? &*found : nullptr;
  }

  // In steps, from a tile to the nearest enemy that is engaged.
  int32_t clearance(Point tile) const {
    int32_t least = INT32_MAX;
    for (const Foe& foe : foes_) {
      if (foe.is_engaged()) least = std::min(least, distance(tile, foe.at));
    }
    return least;
  }

  int32_t acts_to_kill(const Foe& foe) const {
    const int32_t dealt = std::max({1, foe.matchup.dealt, punch_});
    return static_cast<int32_t>(
        std::min<int64_t>(longest_fight, (int64_t{foe.health} * 100 + dealt - 1) / dealt));
  }

  // The hit points that a duel would cost. The odds against the unwary hold for one blow only.
  int32_t toll(const Foe& foe) const {
    const int32_t acts = acts_to_kill(foe);
    return percent_of(foe.menace(), foe.is(SPN_SIGHTING_UNAWARE) ? acts + acts / 2 : acts);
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
    const View& seen = senses_.seen();
    return senses_.in_sight(at) && !tile_is(seen, at, SPN_TILE_SAFE) &&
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
    const Foe foe{.kind = thing.noun.look,
                  .at = thing.at,
                  .steps = distance(thing.at, senses_.here()),
                  .flags = thing.flags,
                  .afflicted = thing.status != no_row,
                  .health = std::max(1, tame(percent_of(matchup.health, share))),
                  .matchup = matchup};
    const auto further = std::find_if(foes_.begin(), foes_.end(),
                                      [&](const Foe& other) { return other.steps > foe.steps; });
    foes_.insert(further, foe);
  }

  // Each enemy goes on striking until those nearer than it are dead, and then itself.
  void weigh() {
    const Condition& condition = senses_.condition();
    int64_t loss = 0;
    int64_t striking = 0;
    length_ = 0;
    engaged_ = 0;
    for (const Foe& foe : foes_) {
      if (!foe.is_engaged()) continue;
      ++engaged_;
      length_ += acts_to_kill(foe);
      loss += int64_t{foe.menace()} * length_;
      if (foe.steps <= (foe.matchup.pace > 100 ? 2 : 1)) striking += foe.menace();
    }
    // Wounds tell of what no forecast of blows does: missiles, spells, poison.
    bleeding_ = (bleeding_ * 2 + condition.wound * 100) / 3;
    incoming_ = tame((std::max<int64_t>(striking, bleeding_) + 99) / 100);
    const int64_t percent = loss / std::max(1, condition.health.value);
    if (percent >= serious_percent) {
      peril_ = percent >= grave_percent ? Peril::grave : Peril::serious;
    } else {
      peril_ = engaged_ > 0 ? Peril::slight : Peril::none;
    }
  }

  Senses& senses_ = part<Senses>();
  Kit& kit_ = part<Kit>();
  std::vector<Foe> foes_;
  std::vector<Study> studies_;
  Peril peril_ = Peril::none;
  int32_t punch_ = 0;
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
