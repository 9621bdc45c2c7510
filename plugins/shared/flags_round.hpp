#pragma once

#include <spinneret/tiles.hpp>

namespace spn {

// The flags of a tile and its neighbours together. On the rim, or beyond it, those of the rim.
inline uint32_t flags_round(const Plan& plan, Point at) {
  if (at.x < 1 || at.y < 1 || at.x >= plan.width - 1 || at.y >= plan.height - 1) return rim_flags;
  const auto three = [](const uint16_t* line) { return uint32_t{line[-1]} | line[0] | line[1]; };
  const uint16_t* middle = plan.tiles + index_of(plan, at);
  return three(middle - plan.width) | three(middle) | three(middle + plan.width);
}

}  // namespace spn
