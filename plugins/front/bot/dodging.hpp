#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Steps out of a dangerous mark.
class Dodging : public Behaviour {
 public:
  explicit Dodging(const Context& context) : Behaviour(context) {}

  bool act() {
    if (!perception_.is_marked(here())) return false;
    return step_along(way_out(KnownMap::obstacles)) || step_along(way_out(KnownMap::walls));
  }

 private:
  static constexpr int32_t furthest = 12;

  Path way_out(uint32_t avoided) {
    return map_.known().nearest(KnownMap::walls | SPN_TILE_OCCUPIED, furthest,
                                [&](Point tile, int32_t) {
                                  return !map_.known().is(tile, avoided | SPN_TILE_OCCUPIED) &&
                                         !perception_.is_marked(tile);
                                });
  }
};

}  // namespace spn::bot
