#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Strikes back at what cannot be seen. A pursuer is most likely on the tile just left, and a step
// that goes nowhere has found it.
class Groping : public Behaviour {
 public:
  explicit Groping(const Context& context) : Behaviour(context) {}

  bool act() {
    if (threats_.engaged() > 0 || condition().rooted || condition().ailing > 0) return false;
    const Point tried = hands_.stepped_to();
    if (tried != nowhere && !senses_.moved() && is_open(tried) && found_by_touch()) {
      misses_ = 0;
      return hands_.step(tried);
    }
    if (condition().wound == 0 || tile_is(chart_.plan(), here(), Chart::dangers)) return false;
    // A few tries and no more: the wounds may come from far off in the dark.
    if (senses_.turn() - last_wound_ > forgotten_after) misses_ = 0;
    last_wound_ = senses_.turn();
    const Point behind = senses_.came_from();
    return ++misses_ % 4 != 0 && misses_ < most_misses && is_open(behind) && hands_.step(behind);
  }

 private:
  static constexpr int32_t most_misses = 10;
  static constexpr int32_t forgotten_after = 8;

  bool found_by_touch() const {
    return senses_.turn() - last_wound_ <= forgotten_after && !progress_.stalled();
  }

  bool is_open(Point tile) {
    return distance(tile, here()) == 1 && !tile_is(chart_.plan(), tile, Chart::obstacles);
  }

  int32_t last_wound_ = -forgotten_after - 1;
  int32_t misses_ = 0;
};

}  // namespace spn::bot
