#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// When nothing else gets anywhere: escapes if it can, and otherwise blunders about for a while.
class Unsticking : public Behaviour {
 public:
  explicit Unsticking(const Context& context) : Behaviour(context) {}

  bool act() {
    if (progress_.stuck()) {
      progress_.try_afresh();
      blunders_left_ = blunders;
      if (kit_.use_on_self(kit_.cheapest(SPN_ESCAPES))) return true;
    }
    if (blunders_left_ == 0) return false;
    --blunders_left_;
    return blunder();
  }

  bool blunder() {
    const Point to = here() + directions[static_cast<size_t>(draw_below(directions.size()))];
    return (!chart_.is(to, Chart::dangers) && hands_.step(to)) || hands_.wait();
  }

 private:
  static constexpr int32_t blunders = 15;

  int32_t blunders_left_ = 0;
};

}  // namespace spn::bot
