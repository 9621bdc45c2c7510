// Generated from tiles.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/tiles.h>

namespace spn::shapes {

inline constexpr spn_constant tile_solid_flags_constants[]{
  {"solid", SPN_TILE_SOLID},
  {"opaque", SPN_TILE_OPAQUE},
  {"barrier", SPN_TILE_BARRIER},
  {"hazard", SPN_TILE_HAZARD},
  {"fixture", SPN_TILE_FIXTURE},
  {"glows", SPN_TILE_GLOWS},
  {"safe", SPN_TILE_SAFE},
  {"noxious", SPN_TILE_NOXIOUS},
  {"lit", SPN_TILE_LIT},
  {"occupied", SPN_TILE_OCCUPIED},
  {"things", SPN_TILE_THINGS},
  {"reactive", SPN_TILE_REACTIVE},
  {"edge", SPN_TILE_EDGE},
  {"unknown", SPN_TILE_UNKNOWN},
  {"wanted", SPN_TILE_WANTED},
};
inline constexpr spn_shape tile_solid_flags{.name = "tile_solid_flags", .constants = {tile_solid_flags_constants, 15}};

inline constexpr spn_value plan_fields[]{
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_plan, width)},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_plan, height)},
  {.name = "tiles", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint16_t), .offset = offsetof(spn_plan, tiles), .flags = SPN_VALUE_BITS | SPN_VALUE_POINTER, .shape = &tile_solid_flags, .length = "width,height", .doc = "Row by row. Every tile of the rim has SPN_TILE_EDGE."},
};
inline constexpr spn_shape plan{.name = "spn_plan", .size = sizeof(spn_plan), .fields = {plan_fields, 3}};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_plan*) { return &spn::shapes::plan; }
// NOLINTEND
