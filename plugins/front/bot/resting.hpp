#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Waits for wounds to mend, mana to return and ailments to pass, for as long as they do.
class Resting : public Behaviour {
 public:
  explicit Resting(const Context& context) : Behaviour(context) {}

  bool act() {
    const Condition& now = condition();
    const int32_t turn = senses_.turn();
    if (senses_.arrived()) not_before_ = 0;
    // A wound with no ailment to blame means that something is near, seen or not.
    if (now.wound > 0 && now.ailing == 0) not_before_ = std::max(not_before_, turn + wary_for);
    const int32_t reserves = now.health.value + now.mana.value;
    if (!resting_ || reserves > reserves_ || now.ailing > 0) last_gain_ = turn;
    reserves_ = reserves;
    if (turn - last_gain_ > longest_without_gain) not_before_ = turn + discouraged_for;

    resting_ = threats_.engaged() == 0 && turn >= not_before_ && needs_rest();
    if (!resting_) return false;
    progress_.excuse();
    return hands_.wait();
  }

 private:
  static constexpr int32_t wary_for = 4;
  static constexpr int32_t longest_without_gain = 25;
  static constexpr int32_t discouraged_for = 100;
  static constexpr int32_t longest_ailment = 30;

  bool needs_rest() const {
    const Condition& now = condition();
    if (now.ailing > 0 && now.ailing <= longest_ailment) return true;
    if (now.remedies & SPN_FEEDS) return now.health.below(50);
    return now.health.below(resting_ ? 95 : 75) || now.mana.below(resting_ ? 90 : 55);
  }

  int32_t reserves_ = 0;
  int32_t last_gain_ = 0;
  int32_t not_before_ = 0;
  bool resting_ = false;
};

}  // namespace spn::bot
