#pragma once

#include <spinneret/tiles.hpp>

namespace spn {

// Of anything with a width and a height. Sight and searches rely on the rim to stop them, so
// nothing may stand on it.
template <class Sized>
constexpr bool is_inside_rim(const Sized& map, Point at) {
  return at.x > 0 && at.y > 0 && at.x < map.width - 1 && at.y < map.height - 1;
}

}  // namespace spn
