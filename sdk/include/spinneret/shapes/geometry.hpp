// Generated from geometry.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/geometry.h>
#include <spinneret/shapes/tiles.hpp>

namespace spn::shapes {

inline constexpr spn_constant flight_end_constants[]{
  {"on_target", SPN_ENDS_ON_TARGET},
  {"at_reach", SPN_ENDS_AT_REACH},
  {"on_creature", SPN_ENDS_ON_CREATURE},
  {"at_wall", SPN_ENDS_AT_WALL},
};
inline constexpr spn_shape flight_end{.name = "spn_flight_end", .size = sizeof(spn_flight_end), .constants = {flight_end_constants, 4}};

inline constexpr spn_value flight_fields[]{
  {.name = "path", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_flight, path), .flags = SPN_VALUE_SPAN, .doc = "Without `from`."},
  {.name = "end", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_flight, end), .doc = "The path's last tile, or `from` if it is empty."},
  {.name = "how", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_flight_end), .offset = offsetof(spn_flight, how), .shape = &flight_end},
};
inline constexpr spn_shape flight{.name = "spn_flight", .size = sizeof(spn_flight), .fields = {flight_fields, 3}};

inline constexpr spn_value shot_fields[]{
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_shot, from)},
  {.name = "toward", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_shot, toward)},
  {.name = "reach", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_shot, reach)},
  {.name = "pierces", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_shot, pierces), .doc = "Passes through creatures."},
  {.name = "overshoots", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_shot, overshoots), .doc = "Flies on past `toward`, to its full reach."},
};
inline constexpr spn_shape shot{.name = "spn_shot", .size = sizeof(spn_shot), .fields = {shot_fields, 5}};

inline constexpr spn_constant figure_constants[]{
  {"disc", SPN_DISC},
  {"square", SPN_SQUARE},
};
inline constexpr spn_shape figure{.name = "spn_figure", .size = sizeof(spn_figure), .constants = {figure_constants, 2}};

inline constexpr spn_value area_fields[]{
  {.name = "centre", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_area, centre)},
  {.name = "radius", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_area, radius)},
  {.name = "outline", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_figure), .offset = offsetof(spn_area, outline), .shape = &figure},
};
inline constexpr spn_shape area{.name = "spn_area", .size = sizeof(spn_area), .fields = {area_fields, 3}};

inline constexpr spn_value search_fields[]{
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_search, from)},
  {.name = "blocked", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_search, blocked), .flags = SPN_VALUE_BITS, .shape = &tile_solid_flags, .doc = "Flags that it never enters, except at its goal."},
  {.name = "goal", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_search, goal), .flags = SPN_VALUE_BITS, .shape = &tile_solid_flags, .doc = "It ends on the nearest other tile with one of these flags; or if 0,"},
  {.name = "to", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_search, to), .doc = "here."},
  {.name = "limit", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_search, limit), .doc = "The most steps; 0 for any number."},
};
inline constexpr spn_shape search{.name = "spn_search", .size = sizeof(spn_search), .fields = {search_fields, 5}};

inline constexpr spn_value flood_fields[]{
  {.name = "reached", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_flood, reached), .flags = SPN_VALUE_SPAN, .doc = "Nearest first, starting with `from`."},
  {.name = "steps", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint16_t), .offset = offsetof(spn_flood, steps), .flags = SPN_VALUE_POINTER, .length = "plan.width,plan.height", .doc = "For every tile, row by row; SPN_UNREACHED if not reached."},
};
inline constexpr spn_shape flood{.name = "spn_flood", .size = sizeof(spn_flood), .fields = {flood_fields, 2}};

inline constexpr spn_value geometry_clear_parameters[]{
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
  {.name = "a", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "b", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "flags", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .flags = SPN_VALUE_BITS, .shape = &tile_solid_flags},
};
inline constexpr spn_value geometry_fly_parameters[]{
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
  {.name = "shot", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_shot), .flags = SPN_VALUE_POINTER, .shape = &shot},
};
inline constexpr spn_value geometry_cover_parameters[]{
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
  {.name = "area", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_area), .flags = SPN_VALUE_POINTER, .shape = &area},
};
inline constexpr spn_value geometry_route_parameters[]{
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
  {.name = "search", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_search), .flags = SPN_VALUE_POINTER, .shape = &search},
};
inline constexpr spn_value geometry_flood_parameters[]{
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
  {.name = "search", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_search), .flags = SPN_VALUE_POINTER, .shape = &search},
};
inline constexpr spn_slot geometry_slots[]{
  {.name = "clear", .offset = offsetof(spn_geometry, clear), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {geometry_clear_parameters, 4}, .doc = "Whether a straight line joins two tiles with none of the flags between them. Symmetric."},
  {.name = "fly", .offset = offsetof(spn_geometry, fly), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_flight), .shape = &flight}, .parameters = {geometry_fly_parameters, 2}, .doc = "Of the straight lines to `toward`, it takes one that no wall blocks if there is one."},
  {.name = "cover", .offset = offsetof(spn_geometry, cover), .result = {.name = "result", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .flags = SPN_VALUE_SPAN}, .parameters = {geometry_cover_parameters, 2}, .doc = "The tiles that no barrier hides from the centre, nearest first."},
  {.name = "route", .offset = offsetof(spn_geometry, route), .result = {.name = "result", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .flags = SPN_VALUE_SPAN}, .parameters = {geometry_route_parameters, 2}, .doc = "A shortest walk, without `from`. Empty if there is none."},
  {.name = "flood", .offset = offsetof(spn_geometry, flood), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_flood), .shape = &flood}, .parameters = {geometry_flood_parameters, 2}, .doc = "Everywhere a search could walk to. Its goal is ignored."},
};
inline constexpr spn_shape geometry{.name = "spn_geometry", .size = sizeof(spn_geometry), .slots = {geometry_slots, 5}, .doc = "Lines, areas and routes over a plan. Pure functions: they read no state and draw no dice. What one returns lasts until that same function is next called, so copy it before running effects."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_flight_end*) { return &spn::shapes::flight_end; }
constexpr const spn_shape* spn_shape_of(const spn_flight*) { return &spn::shapes::flight; }
constexpr const spn_shape* spn_shape_of(const spn_shot*) { return &spn::shapes::shot; }
constexpr const spn_shape* spn_shape_of(const spn_figure*) { return &spn::shapes::figure; }
constexpr const spn_shape* spn_shape_of(const spn_area*) { return &spn::shapes::area; }
constexpr const spn_shape* spn_shape_of(const spn_search*) { return &spn::shapes::search; }
constexpr const spn_shape* spn_shape_of(const spn_flood*) { return &spn::shapes::flood; }
constexpr const spn_shape* spn_shape_of(const spn_geometry*) { return &spn::shapes::geometry; }
// NOLINTEND
