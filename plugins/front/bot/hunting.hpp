#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Goes after the enemies that will not come, if they can be beaten, and shuns those that cannot.
class Hunting : public Behaviour {
 public:
  explicit Hunting(const Context& context) : Behaviour(context) {}

  bool act() {
    if (progress_.stalled()) return false;
    return std::any_of(threats_.foes().begin(), threats_.foes().end(),
                       [&](const Foe& foe) { return is_prey(foe) && pursue(foe); });
  }

  // To where the last one was seen, or one at the edge of sight would be lost and found by turns.
  bool follow() { return !progress_.stalled() && chase_.holds() && chase_.advance(); }

 private:
  static constexpr int32_t furthest = 14;
  static constexpr int32_t affordable_percent = 55;

  bool is_prey(const Foe& foe) {
    if (foe.is_engaged()) return true;
    if (foe.is(SPN_SIGHTING_FLEEING) && threats_.acts_to_kill(foe) <= 2) return true;
    if (can_afford(foe)) return foe.steps == 1 || (!is_hurried() && !condition().health.below(60));
    if (foe.is(SPN_SIGHTING_ASLEEP | SPN_SIGHTING_ROOTED) && !condition().health.below(75))
      chart_.shun(foe.at);
    return false;
  }

  bool can_afford(const Foe& foe) const {
    return threats_.toll(foe) < percent_of(condition().health.value, affordable_percent);
  }

  bool is_hurried() const {
    const auto goals = span(senses_.seen().goals);
    return std::any_of(goals.begin(), goals.end(), [](const Goal& it) { return it.urgency > 0; });
  }

  bool pursue(const Foe& foe) {
    if (foe.steps == 1) return hands_.step(foe.at);
    if (!foe.is_engaged() && aim_.harm(foe, Price::cheap, 0)) return true;
    if (foe.is(SPN_SIGHTING_FLEEING) && foe.steps > 3) return false;
    const auto is_foe = [&](Point tile, int32_t) { return tile == foe.at; };
    if (chase_.begin(chart_.nearest(Chart::obstacles, furthest, is_foe))) return chase_.advance();
    // What is shooting from behind a hazard has to be reached all the same.
    return foe.is_engaged() && condition().wound > 0 &&
           chase_.begin(chart_.nearest(Chart::walls, furthest, is_foe), true) && chase_.advance();
  }

  Trip chase_{*this};
};

}  // namespace spn::bot
