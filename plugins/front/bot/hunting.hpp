#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Goes after the enemies that will not come, if they can be beaten, and avoids those that cannot.
class Hunting : public Behaviour {
 public:
  explicit Hunting(const Context& context) : Behaviour(context) {}

  bool act() {
    if (progress_.stalled()) return false;
    return std::any_of(threats_.enemies().begin(), threats_.enemies().end(),
                       [&](const Enemy& enemy) { return is_prey(enemy) && pursue(enemy); });
  }

  // To where the last one was seen, or one at the edge of sight would be lost and found by turns.
  bool follow() { return !progress_.stalled() && chase_.holds() && chase_.advance(); }

 private:
  static constexpr int32_t furthest = 14;
  static constexpr int32_t affordable_percent = 55;

  bool is_prey(const Enemy& enemy) {
    if (enemy.is_engaged()) return true;
    if (enemy.is(SPN_SIGHTING_FLEEING) && threats_.acts_to_kill(enemy) <= 2) return true;
    if (can_afford(enemy))
      return enemy.steps == 1 || (!is_hurried() && !condition().health.below(60));
    if (enemy.is(SPN_SIGHTING_ASLEEP | SPN_SIGHTING_ROOTED) && !condition().health.below(75))
      map_.avoid(enemy.at);
    return false;
  }

  bool can_afford(const Enemy& enemy) const {
    return threats_.cost_of_a_duel(enemy) <
           percent_of(condition().health.value, affordable_percent);
  }

  bool is_hurried() const {
    const auto goals = span(perception_.seen().goals);
    return std::any_of(goals.begin(), goals.end(), [](const Goal& it) { return it.urgency > 0; });
  }

  bool pursue(const Enemy& enemy) {
    if (enemy.steps == 1) return commands_.step(enemy.at);
    if (!enemy.is_engaged() && targeting_.harm(enemy, Cost::cheap, 0)) return true;
    if (enemy.is(SPN_SIGHTING_FLEEING) && enemy.steps > 3) return false;
    const auto is_enemy = [&](Point tile, int32_t) { return tile == enemy.at; };
    if (chase_.begin(map_.known().nearest(KnownMap::obstacles, furthest, is_enemy)))
      return chase_.advance();
    // What is shooting from behind a hazard has to be reached all the same.
    return enemy.is_engaged() && condition().wound > 0 &&
           chase_.begin(map_.known().nearest(KnownMap::walls, furthest, is_enemy), true) &&
           chase_.advance();
  }

  PlannedPath chase_{*this};
};

}  // namespace spn::bot
