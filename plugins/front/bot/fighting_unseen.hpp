#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Strikes back at what cannot be seen, by stepping where it may be. A step that goes nowhere has
// found it.
class FightingUnseen : public Behaviour {
 public:
  explicit FightingUnseen(const Context& context) : Behaviour(context) {}

  bool act() {
    if (threats_.engaged() > 0 || condition().rooted || progress_.stalled()) return false;
    if (is_unexplained(condition().wound)) {
      if (perception_.turn() - last_wound_ > forgotten_after) misses_ = 0;
      last_wound_ = perception_.turn();
    }
    if (perception_.turn() - last_wound_ > alert_for || misses_ >= most_misses) {
      suspects_.clear();
      return false;
    }
    const Point tried = commands_.stepped_to();
    if (!perception_.moved() && is_open(tried)) return commands_.step(tried);
    narrow_down();
    ++misses_;
    return !suspects_.empty() && commands_.step(suspects_.back());
  }

 private:
  static constexpr int32_t alert_for = 4;
  static constexpr int32_t most_misses = 10;  // The wounds may come from far off in the dark.
  static constexpr int32_t forgotten_after = 8;

  bool is_unexplained(int32_t wound) {
    return wound > (perception_.was_ailing() ? 3 : 0) && threats_.enemies().empty() &&
           !threats_.just_fought() && !map_.known().is(here(), KnownMap::dangers);
  }

  bool is_open(Point tile) {
    return distance(tile, here()) == 1 && !map_.known().is(tile, KnownMap::obstacles);
  }

  // Whatever has just struck has not moved. Otherwise it has most likely followed.
  void narrow_down() {
    const bool struck = last_wound_ == perception_.turn();
    std::erase_if(suspects_, [&](Point tile) { return !is_open(tile); });
    if (struck && !suspects_.empty()) return;
    const Point behind = perception_.came_from();
    for (const Point step : directions) {
      if (struck && is_open(here() + step)) suspects_.push_back(here() + step);
    }
    if (is_open(behind)) suspects_.push_back(behind);
  }

  std::vector<Point> suspects_;  // The likeliest last.
  int32_t last_wound_ = -forgotten_after - 1;
  int32_t misses_ = 0;
};

}  // namespace spn::bot
