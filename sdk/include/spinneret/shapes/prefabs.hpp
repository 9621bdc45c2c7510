// Generated from prefabs.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/prefabs.h>

namespace spn::shapes {

inline constexpr spn_constant stroke_constants[]{
  {"none", SPN_STROKE_NONE},
  {"wall", SPN_STROKE_WALL},
  {"door", SPN_STROKE_DOOR},
  {"exit", SPN_STROKE_EXIT},
  {"ground", SPN_STROKE_GROUND},
};
inline constexpr spn_shape stroke{.name = "spn_stroke", .size = sizeof(spn_stroke), .constants = {stroke_constants, 5}};

inline constexpr spn_value stencil_tile_fields[]{
  {.name = "stroke", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_stroke), .offset = offsetof(spn_stencil_tile, stroke), .shape = &stroke},
  {.name = "terrain", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_stencil_tile, terrain), .of = "terrain", .doc = "None: the generator's own wall, door or floor."},
  {.name = "site", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_stencil_tile, site), .of = "sites", .doc = "To be marked here, or none."},
};
inline constexpr spn_shape stencil_tile{.name = "spn_stencil_tile", .size = sizeof(spn_stencil_tile), .fields = {stencil_tile_fields, 3}};

inline constexpr spn_value stencil_fields[]{
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_stencil, width)},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_stencil, height)},
  {.name = "tiles", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_stencil_tile), .offset = offsetof(spn_stencil, tiles), .flags = SPN_VALUE_POINTER, .shape = &stencil_tile, .length = "width,height", .doc = "Row by row."},
};
inline constexpr spn_shape stencil{.name = "spn_stencil", .size = sizeof(spn_stencil), .fields = {stencil_fields, 3}};

inline constexpr spn_value prefabs_stencil_parameters[]{
  {.name = "prefab", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "prefabs"},
};
inline constexpr spn_slot prefabs_slots[]{
  {.name = "stencil", .offset = offsetof(spn_prefabs, stencil), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_stencil), .shape = &stencil}, .parameters = {prefabs_stencil_parameters, 1}, .doc = "Mirrored at random, either way. Lasts until the next call."},
};
inline constexpr spn_shape prefabs{.name = "spn_prefabs", .size = sizeof(spn_prefabs), .slots = {prefabs_slots, 1}, .doc = "Pieces of map drawn in ASCII, rows of table \"prefabs\", for any generator to stamp."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_stroke*) { return &spn::shapes::stroke; }
constexpr const spn_shape* spn_shape_of(const spn_stencil_tile*) { return &spn::shapes::stencil_tile; }
constexpr const spn_shape* spn_shape_of(const spn_stencil*) { return &spn::shapes::stencil; }
constexpr const spn_shape* spn_shape_of(const spn_prefabs*) { return &spn::shapes::prefabs; }
// NOLINTEND
