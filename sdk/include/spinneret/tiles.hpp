// Reading a plan, or any other array with an element for each tile.
#pragma once

#include <spinneret/tiles.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/tiles.hpp>

namespace spn {

using Plan = spn_plan;
using Terrain = spn_terrain;

template <>
inline constexpr const char* name_of<Terrain> = SPN_TERRAIN;

// What every tile of a map's rim has, whatever its terrain.
inline constexpr uint32_t rim_flags =
    SPN_TILE_EDGE | SPN_TILE_SOLID | SPN_TILE_OPAQUE | SPN_TILE_BARRIER;

// A plan, a map, a view: anything with a width and a height.
template <class Sized>
constexpr bool contains(const Sized& map, Point at) {
  return at.x >= 0 && at.y >= 0 && at.x < map.width && at.y < map.height;
}

template <class Sized>
constexpr size_t tile_count(const Sized& map) {
  return static_cast<size_t>(map.width) * static_cast<size_t>(map.height);
}

template <class Sized>
constexpr size_t index_of(const Sized& map, Point at) {
  const int32_t index = at.y * map.width + at.x;
  return static_cast<size_t>(index);
}

template <class Sized>
constexpr Point point_of(const Sized& map, size_t index) {
  return {static_cast<int32_t>(index) % map.width, static_cast<int32_t>(index) / map.width};
}

// Whether a tile of a plan or a view has any of the flags. Beyond the map is more of its rim.
template <class Planned>
constexpr bool tile_is(const Planned& plan, Point at, uint32_t flags) {
  return ((contains(plan, at) ? plan.tiles[index_of(plan, at)] : rim_flags) & flags) != 0;
}

// Whether a tile is in sight now, in a view or a field of view.
template <class Seeing>
constexpr bool sees(const Seeing& view, Point at) {
  return contains(view, at) && view.seen[index_of(view, at)] != 0;
}

}  // namespace spn
