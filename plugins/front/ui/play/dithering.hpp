// Where to explore can depend on where the hero stands: a merchant calls only from close by, and a
// danger bars a way only while it is in sight. Exploring could then go to and fro for ever.
#pragma once

#include <utility>

#include "words/view_queries.hpp"

namespace spn::ui {

class Dithering {
 public:
  // Where to go. Once two places have been taking turns, it is the nearer, until that is reached.
  Point settle(const View& view, Point wanted) {
    if (view.stage != stage_ || distance(view.at, latest_) <= 1) *this = {};
    stage_ = view.stage;
    if (is_settled() || wanted == latest_) return latest_;
    turnings_ = wanted == earlier_ ? turnings_ + 1 : 0;
    earlier_ = std::exchange(latest_, wanted);
    if (is_settled() && distance(view.at, earlier_) < distance(view.at, latest_))
      latest_ = earlier_;
    return latest_;
  }

 private:
  bool is_settled() const { return turnings_ >= 2; }

  Row stage_ = no_row;
  Point latest_ = nowhere, earlier_ = nowhere;
  int32_t turnings_ = 0;
};

}  // namespace spn::ui
