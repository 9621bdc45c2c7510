// Generated from sketches.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/sketches.h>

namespace spn::shapes {

inline constexpr spn_value legend_entry_fields[]{
  {.name = "letter", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(char), .offset = offsetof(spn_legend_entry, letter)},
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_legend_entry, kind), .doc = "Terrain; or a monster, an object or an item, which stands on floor."},
};
inline constexpr spn_shape legend_entry{.name = "spn_legend_entry", .size = sizeof(spn_legend_entry), .fields = {legend_entry_fields, 2}};

inline constexpr spn_value sketch_fields[]{
  {.name = "lines", .kind = SPN_VALUE_TEXT, .size = sizeof(spn_text), .offset = offsetof(spn_sketch, lines), .flags = SPN_VALUE_SPAN},
  {.name = "legend", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_legend_entry), .offset = offsetof(spn_sketch, legend), .flags = SPN_VALUE_SPAN, .shape = &legend_entry},
  {.name = "hero_class", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_sketch, hero_class), .of = "classes"},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_sketch, stage), .doc = "What the map is called. May be none."},
};
inline constexpr spn_shape sketch{.name = "spn_sketch", .size = sizeof(spn_sketch), .fields = {sketch_fields, 4}, .doc = "Unless the legend says otherwise, '#' is wall, '.' floor and ',' dark floor. Each '@' is a hero with nothing in its pack, and seats go in reading order. The rim is part of the picture."};

inline constexpr spn_value sketches_lay_out_parameters[]{
  {.name = "world", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_world"},
  {.name = "sketch", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_sketch), .flags = SPN_VALUE_POINTER, .shape = &sketch},
};
inline constexpr spn_slot sketches_slots[]{
  {.name = "lay_out", .offset = offsetof(spn_sketches, lay_out), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {sketches_lay_out_parameters, 2}, .doc = "In a new world, which is then ready to play. Returns why it could not, until the next call; or NULL."},
};
inline constexpr spn_shape sketches{.name = "spn_sketches", .size = sizeof(spn_sketches), .slots = {sketches_slots, 1}, .doc = "A tool service that makes a map, with all that is on it, from a few lines of ASCII."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_legend_entry*) { return &spn::shapes::legend_entry; }
constexpr const spn_shape* spn_shape_of(const spn_sketch*) { return &spn::shapes::sketch; }
constexpr const spn_shape* spn_shape_of(const spn_sketches*) { return &spn::shapes::sketches; }
// NOLINTEND
