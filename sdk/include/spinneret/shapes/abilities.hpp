// Generated from abilities.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/abilities.h>
#include <spinneret/contract.h>
#include <spinneret/shapes/turns.hpp>

namespace spn::shapes {

inline constexpr spn_value abilities_known_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value abilities_learn_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "ability", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "abilities"},
};
inline constexpr spn_value abilities_refusal_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "ability", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "abilities"},
};
inline constexpr spn_value abilities_use_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "ability", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "abilities"},
  {.name = "target", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_slot abilities_slots[]{
  {.name = "known", .offset = offsetof(spn_abilities, known), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN, .of = "abilities"}, .parameters = {abilities_known_parameters, 1}, .doc = "Lasts until the next call."},
  {.name = "learn", .offset = offsetof(spn_abilities, learn), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {abilities_learn_parameters, 2}, .doc = "False if it was known."},
  {.name = "refusal", .offset = offsetof(spn_abilities, refusal), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "messages"}, .parameters = {abilities_refusal_parameters, 2}, .doc = "A message that says why it cannot be used now, or SPN_NO_ROW."},
  {.name = "use", .offset = offsetof(spn_abilities, use), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_ticks), .shape = &ticks}, .parameters = {abilities_use_parameters, 3}},
};
inline constexpr spn_shape abilities{.name = "spn_abilities", .size = sizeof(spn_abilities), .slots = {abilities_slots, 4}, .doc = "Spells, breaths and tricks: rows of table \"abilities\", the same for heroes and monsters. A creature has those listed under \"abilities\" by its kind and its traits, and those it has learnt."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_abilities*) { return &spn::shapes::abilities; }
// NOLINTEND
