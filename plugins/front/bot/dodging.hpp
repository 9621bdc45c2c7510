#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Steps out of a dangerous mark.
class Dodging : public Behaviour {
 public:
  explicit Dodging(const Context& context) : Behaviour(context) {}

  bool act() {
    if (!senses_.is_marked(here())) return false;
    return set_out(way_out(Chart::obstacles)) || set_out(way_out(Chart::walls));
  }

 private:
  static constexpr int32_t furthest = 12;

  Path way_out(uint32_t avoided) {
    return chart_.nearest(Chart::walls | SPN_TILE_OCCUPIED, furthest, [&](Point tile, int32_t) {
      return !chart_.is(tile, avoided | SPN_TILE_OCCUPIED) && !senses_.is_marked(tile);
    });
  }
};

}  // namespace spn::bot
