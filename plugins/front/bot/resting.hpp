#pragma once

#include "following_goals.hpp"

namespace spn::bot {

// Waits for wounds to mend, mana to return and ailments to pass, for as long as they do.
class Resting : public Behaviour {
 public:
  explicit Resting(const Context& context) : Behaviour(context) {}

  bool act() {
    const bool continuing = perception_.turn() - last_rest_ <= longest_pause;
    if (threats_.engaged() > 0 || progress_.stalled() || !needs_rest(continuing)) return false;
    judge(continuing);
    if (perception_.turn() < not_before_) return false;
    last_rest_ = perception_.turn();
    progress_.note_rest();
    return (must_keep_moving() && pace()) || commands_.wait();
  }

 private:
  static constexpr int32_t longest_pause = 12;  // A rest may carry on after a short fight.
  static constexpr int32_t wary_for = 4;
  static constexpr int32_t longest_without_gain = 40;
  static constexpr int32_t discouraged_for = 60;
  static constexpr int32_t longest_ailment = 30;

  bool needs_rest(bool continuing) const {
    const Condition& now = condition();
    if (now.ailing > 0 && now.ailing <= longest_ailment) return true;
    if (now.remedies & SPN_FEEDS) return now.health.below(50);
    const bool lives_by_mana = now.mana.limit >= percent_of(now.health.limit, 40);
    return now.health.below(continuing ? 95 : 80) ||
           (lives_by_mana && now.mana.below(continuing ? 90 : 60));
  }

  // A pressing goal with no known place says that this is no place to stand still.
  bool must_keep_moving() const {
    const auto goals = span(perception_.seen().goals);
    return std::any_of(goals.begin(), goals.end(), [](const Goal& goal) {
      return goal.urgency >= FollowingGoals::at_once && goal.at == nowhere;
    });
  }

  bool pace() {
    const auto step_to = [&](Point tile) {
      return distance(tile, here()) == 1 && !map_.known().is(tile, KnownMap::obstacles) &&
             commands_.step(tile);
    };
    return step_to(perception_.came_from()) ||
           std::any_of(directions.begin(), directions.end(),
                       [&](Point step) { return step_to(here() + step); });
  }

  // Puts resting off if something unseen is at hand, or it is getting nowhere.
  void judge(bool continuing) {
    const Condition& now = condition();
    const int32_t turn = perception_.turn();
    const int32_t reserves = now.health.value + now.mana.value;
    if (!continuing || reserves > most_reserves_ || now.ailing > 0) {
      most_reserves_ = reserves;
      last_gain_ = turn;
    }
    if (turn - last_gain_ > longest_without_gain) {
      not_before_ = turn + discouraged_for;
    } else if (now.wound > 0 && now.ailing == 0 && turn - last_rest_ <= 1) {
      not_before_ = turn + wary_for;
    }
  }

  int32_t last_rest_ = -longest_pause - 1;
  int32_t most_reserves_ = 0;
  int32_t last_gain_ = 0;
  int32_t not_before_ = 0;
};

}  // namespace spn::bot
