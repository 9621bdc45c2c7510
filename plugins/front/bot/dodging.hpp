#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Steps out of a dangerous mark.
class Dodging : public Behaviour {
 public:
  explicit Dodging(const Context& context) : Behaviour(context) {}

  bool act() {
    const bool marked = perception_.is_marked(here());
    if (marked) last_marked_ = perception_.turn();
    // What it has just stepped out of may be spreading.
    const bool wary = perception_.turn() - last_marked_ <= wary_turns && condition().wound > 0;
    if ((marked || wary) && step_clear(marked)) return true;
    if (!marked) return false;
    return step_along(way_out(KnownMap::obstacles)) || step_along(way_out(KnownMap::walls));
  }

 private:
  static constexpr int32_t furthest = 12;

  static constexpr int32_t wary_turns = 2;

  int32_t marks_round(Point tile) const {
    return static_cast<int32_t>(std::ranges::count_if(
        directions, [&](Point step) { return perception_.is_marked(tile + step); }));
  }

  // To the free tile beside it that has fewest marks round it.
  bool step_clear(bool must) {
    Point best = nowhere;
    int32_t fewest = must ? INT32_MAX : marks_round(here());
    for (const Point step : directions) {
      const Point tile = here() + step;
      if (fewest == 0 || map_.known().is(tile, KnownMap::obstacles | SPN_TILE_OCCUPIED)) continue;
      if (const int32_t marks = marks_round(tile); marks < fewest) {
        best = tile;
        fewest = marks;
      }
    }
    return best != nowhere && commands_.step(best);
  }

  Path way_out(uint32_t avoided) {
    return map_.known().nearest(KnownMap::walls | SPN_TILE_OCCUPIED, furthest,
                                [&](Point tile, int32_t) {
                                  return !map_.known().is(tile, avoided | SPN_TILE_OCCUPIED) &&
                                         !perception_.is_marked(tile);
                                });
  }

  int32_t last_marked_ = -wary_turns - 1;
};

}  // namespace spn::bot
