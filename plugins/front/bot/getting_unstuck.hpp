#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// When nothing else gets anywhere: escapes if it can, and otherwise walks at random for a while.
class GettingUnstuck : public Behaviour {
 public:
  explicit GettingUnstuck(const Context& context) : Behaviour(context) {}

  bool act() {
    if (progress_.stuck()) {
      progress_.try_afresh();
      random_steps_left_ = random_steps;
      if (offers_.use_on_self(offers_.cheapest(SPN_ESCAPES))) return true;
    }
    if (random_steps_left_ == 0) return false;
    --random_steps_left_;
    return step_at_random();
  }

  bool step_at_random() {
    const Point to = here() + directions[static_cast<size_t>(draw_below(directions.size()))];
    return (!map_.known().is(to, KnownMap::dangers) && commands_.step(to)) || commands_.wait();
  }

 private:
  static constexpr int32_t random_steps = 15;

  int32_t random_steps_left_ = 0;
};

}  // namespace spn::bot
