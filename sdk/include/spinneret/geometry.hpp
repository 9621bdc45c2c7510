// Lines, areas and routes. geometry.h says what each call promises.
#pragma once

#include <spinneret/geometry.h>

#include <spinneret/shapes/geometry.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Area = spn_area;
using Flight = spn_flight;
using Flood = spn_flood;
using Search = spn_search;
using Shot = spn_shot;

template <>
inline constexpr const char* name_of<spn_geometry> = SPN_GEOMETRY;

// Whether a tile is within 45 degrees of the line from `from` toward `toward`, at any distance.
constexpr bool in_cone(Point from, Point toward, Point tile) {
  const Point axis = toward - from;
  const Point offset = tile - from;
  const int64_t along = int64_t{axis.x} * offset.x + int64_t{axis.y} * offset.y;
  return along > 0 && 2 * along * along >=
                          int64_t{distance_squared(from, toward)} * distance_squared(from, tile);
}

class Geometry : public Service<spn_geometry> {
 public:
  using Service::Service;

  // The rest is generated from geometry.h.
  bool clear(const Plan& plan, Point a, Point b, uint32_t flags) const {
    return call<&spn_geometry::clear>(&plan, a, b, flags);
  }
  Flight fly(const Plan& plan, const Shot& shot) const {
    return call<&spn_geometry::fly>(&plan, &shot);
  }
  std::span<const Point> cover(const Plan& plan, const Area& area) const {
    return span(call<&spn_geometry::cover>(&plan, &area));
  }
  std::span<const Point> route(const Plan& plan, const Search& search) const {
    return span(call<&spn_geometry::route>(&plan, &search));
  }
  Flood flood(const Plan& plan, const Search& search) const {
    return call<&spn_geometry::flood>(&plan, &search);
  }
};

}  // namespace spn
