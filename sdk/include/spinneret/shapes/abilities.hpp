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

inline constexpr spn_value on_ability_asked_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_ability_asked, hero)},
  {.name = "ability", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_ability_asked, ability), .of = "abilities"},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_ability_asked, refusal), .flags = SPN_VALUE_AMENDABLE, .of = "messages"},
};
inline constexpr spn_shape on_ability_asked{.name = "spn_on_ability_asked", .size = sizeof(spn_on_ability_asked), .fields = {on_ability_asked_fields, 3}, .doc = "May a hero use this ability now? To charge a cost of your own, set `refusal` and veto. It is also asked when a view is built, so its handlers change nothing and draw nothing."};

inline constexpr spn_value on_ability_used_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_ability_used, hero)},
  {.name = "ability", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_ability_used, ability), .of = "abilities"},
};
inline constexpr spn_shape on_ability_used{.name = "spn_on_ability_used", .size = sizeof(spn_on_ability_used), .fields = {on_ability_used_fields, 2}, .doc = "A hero is using an ability. Its effects come next."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_abilities*) { return &spn::shapes::abilities; }
constexpr const spn_shape* spn_shape_of(const spn_on_ability_asked*) { return &spn::shapes::on_ability_asked; }
constexpr const spn_shape* spn_shape_of(const spn_on_ability_used*) { return &spn::shapes::on_ability_used; }
// NOLINTEND
