// Generated from statuses.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/statuses.h>
#include <spinneret/shapes/source.hpp>

namespace spn::shapes {

inline constexpr spn_value affliction_fields[]{
  {.name = "target", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_affliction, target)},
  {.name = "status", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_affliction, status), .of = "statuses"},
  {.name = "turns", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_affliction, turns)},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_affliction, source), .shape = &source},
};
inline constexpr spn_shape affliction{.name = "spn_affliction", .size = sizeof(spn_affliction), .fields = {affliction_fields, 4}};

inline constexpr spn_value statuses_apply_parameters[]{
  {.name = "affliction", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_affliction), .flags = SPN_VALUE_POINTER, .shape = &affliction},
};
inline constexpr spn_value statuses_end_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "status", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "statuses"},
};
inline constexpr spn_value statuses_turns_left_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "status", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "statuses"},
};
inline constexpr spn_value statuses_newest_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value statuses_struggle_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_slot statuses_slots[]{
  {.name = "apply", .offset = offsetof(spn_statuses, apply), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {statuses_apply_parameters, 1}, .doc = "False if the target is immune, or already has one that does not refresh."},
  {.name = "end", .offset = offsetof(spn_statuses, end), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {statuses_end_parameters, 2}},
  {.name = "turns_left", .offset = offsetof(spn_statuses, turns_left), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {statuses_turns_left_parameters, 2}, .doc = "0 if it does not have it."},
  {.name = "newest", .offset = offsetof(spn_statuses, newest), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "statuses"}, .parameters = {statuses_newest_parameters, 1}, .doc = "Of those that show."},
  {.name = "struggle", .offset = offsetof(spn_statuses, struggle), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {statuses_struggle_parameters, 1}, .doc = "Pulls against whatever can be struggled out of. True if that ended something."},
};
inline constexpr spn_shape statuses{.name = "spn_statuses", .size = sizeof(spn_statuses), .slots = {statuses_slots, 5}, .doc = "Conditions that last some turns: rows of table \"statuses\". While one lasts, its row's stats and traits are granted to whoever has it."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_affliction*) { return &spn::shapes::affliction; }
constexpr const spn_shape* spn_shape_of(const spn_statuses*) { return &spn::shapes::statuses; }
// NOLINTEND
