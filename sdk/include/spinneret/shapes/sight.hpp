// Generated from sight.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/sight.h>

namespace spn::shapes {

inline constexpr spn_value field_of_view_fields[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_field_of_view, map)},
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_field_of_view, width), .doc = "The map's."},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_field_of_view, height), .doc = "The map's."},
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_field_of_view, from)},
  {.name = "seen", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_field_of_view, seen), .flags = SPN_VALUE_POINTER, .length = "width,height", .doc = "For every tile of the map, row by row."},
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_field_of_view, tiles), .flags = SPN_VALUE_SPAN, .doc = "Those seen."},
};
inline constexpr spn_shape field_of_view{.name = "spn_field_of_view", .size = sizeof(spn_field_of_view), .fields = {field_of_view_fields, 6}};

inline constexpr spn_value sight_field_parameters[]{
  {.name = "viewer", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value sight_perceives_parameters[]{
  {.name = "viewer", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "target", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_slot sight_slots[]{
  {.name = "field", .offset = offsetof(spn_sight, field), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_field_of_view), .flags = SPN_VALUE_POINTER, .shape = &field_of_view}, .parameters = {sight_field_parameters, 1}, .doc = "The viewer must be on a map, or be a hero who has been. A hero's lasts until it is next asked for; anyone else's until the next call."},
  {.name = "perceives", .offset = offsetof(spn_sight, perceives), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {sight_perceives_parameters, 2}, .doc = "Allows for hiding, invisibility and telepathy. Everyone perceives themselves, and a hero the others on its map."},
};
inline constexpr spn_shape sight{.name = "spn_sight", .size = sizeof(spn_sight), .slots = {sight_slots, 2}, .doc = "Who sees what. Lines of sight are symmetric. A tile is seen if it is in line, within the stat \"sight\", and either lit or within the stat \"glow\". Monsters need no light to perceive."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_field_of_view*) { return &spn::shapes::field_of_view; }
constexpr const spn_shape* spn_shape_of(const spn_sight*) { return &spn::shapes::sight; }
// NOLINTEND
