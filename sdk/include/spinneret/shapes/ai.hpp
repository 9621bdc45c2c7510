// Generated from ai.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/ai.h>
#include <spinneret/contract.h>
#include <spinneret/shapes/turns.hpp>

namespace spn::shapes {

inline constexpr spn_value incitement_fields[]{
  {.name = "monster", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_incitement, monster)},
  {.name = "quarry", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_incitement, quarry), .doc = "May be nobody: it then takes on any enemy that it meets."},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_incitement, at), .doc = "Where it goes to look."},
  {.name = "patience", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_incitement, patience), .doc = "As in spn_intent."},
};
inline constexpr spn_shape incitement{.name = "spn_incitement", .size = sizeof(spn_incitement), .fields = {incitement_fields, 4}};

inline constexpr spn_value mind_act_parameters[]{
  {.name = "creature", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value mind_incite_parameters[]{
  {.name = "incitement", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_incitement), .flags = SPN_VALUE_POINTER, .shape = &incitement},
};
inline constexpr spn_value mind_calm_parameters[]{
  {.name = "monster", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_slot mind_slots[]{
  {.name = "act", .offset = offsetof(spn_mind, act), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_ticks), .shape = &ticks}, .parameters = {mind_act_parameters, 1}, .doc = "Called for every creature that is no hero, when its time comes."},
  {.name = "incite", .offset = offsetof(spn_mind, incite), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mind_incite_parameters, 1}, .doc = "Both do nothing to what has no intent. Wakes it, and sets it hunting."},
  {.name = "calm", .offset = offsetof(spn_mind, calm), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mind_calm_parameters, 1}, .doc = "Both do nothing to what has no intent. Wakes it, and sets it hunting. Sets it wandering, with no quarry."},
};
inline constexpr spn_shape mind{.name = "spn_mind", .size = sizeof(spn_mind), .slots = {mind_slots, 3}, .doc = "What a monster has in mind."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_incitement*) { return &spn::shapes::incitement; }
constexpr const spn_shape* spn_shape_of(const spn_mind*) { return &spn::shapes::mind; }
// NOLINTEND
