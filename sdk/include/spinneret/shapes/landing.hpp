// Generated from landing.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/landing.h>
#include <spinneret/shapes/grid.hpp>

namespace spn::shapes {

inline constexpr spn_value landing_allows_parameters[]{
  {.name = "creature", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "to", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value landing_resting_place_parameters[]{
  {.name = "position", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .shape = &position},
};
inline constexpr spn_value landing_is_only_way_parameters[]{
  {.name = "position", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .shape = &position},
};
inline constexpr spn_slot landing_slots[]{
  {.name = "allows", .offset = offsetof(spn_landing, allows), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {landing_allows_parameters, 2}, .doc = "Whether a creature may be forced to a tile of its map, whoever stands there now. The tile must be open, and either in reach or within a walk of the creature. No enemy of the heroes may enter a safe zone. The grid's `move` asks this of every forced move that has a source."},
  {.name = "resting_place", .offset = offsetof(spn_landing, resting_place), .result = {.name = "result", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)}, .parameters = {landing_resting_place_parameters, 1}, .doc = "Where a thing that falls at a place comes to rest: the nearest open tile in reach, and if it can be helped no hazard. (-1, -1) only if the map has no such tile."},
  {.name = "is_only_way", .offset = offsetof(spn_landing, is_only_way), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {landing_is_only_way_parameters, 1}, .doc = "Whether two of a tile's neighbours would be cut off from each other if it were solid."},
};
inline constexpr spn_shape landing{.name = "spn_landing", .size = sizeof(spn_landing), .slots = {landing_slots, 3}, .doc = "Where creatures and things may come down, so that nobody is stranded and nothing is lost. A tile is *in reach* if one could walk from it to a hero on its map, or to the map's entrance or exit. On a map with none of those, every tile is."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_landing*) { return &spn::shapes::landing; }
// NOLINTEND
