// Generated from counters.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/counters.h>
#include <spinneret/shapes/effects.hpp>

namespace spn::shapes {

inline constexpr spn_value test_passes_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .flags = SPN_VALUE_POINTER, .shape = &cast},
};
inline constexpr spn_slot test_slots[]{
  {.name = "passes", .offset = offsetof(spn_test, passes), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {test_passes_parameters, 2}, .doc = "It changes nothing and draws nothing, as views ask it too."},
};
inline constexpr spn_shape test{.name = "spn_test", .size = sizeof(spn_test), .slots = {test_slots, 1}, .doc = "A field that holds tests is a list of this family, tagged \"test\". The case with no tag has the keys of a condition, but for its chance."};

inline constexpr spn_constant whose_constants[]{
  {"usual", SPN_OF_USUAL},
  {"target", SPN_OF_TARGET},
  {"actor", SPN_OF_ACTOR},
  {"bearer", SPN_OF_BEARER},
  {"item", SPN_OF_ITEM},
  {"run", SPN_OF_RUN},
};
inline constexpr spn_shape whose{.name = "spn_whose", .size = sizeof(spn_whose), .constants = {whose_constants, 6}};

inline constexpr spn_value amount_fields[]{
  {.name = "dice", .kind = SPN_VALUE_ROLL, .size = sizeof(spn_roll), .offset = offsetof(spn_amount, dice)},
  {.name = "read", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_amount, read), .of = "counters,readings,stats,statuses"},
  {.name = "of", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_whose), .offset = offsetof(spn_amount, of), .shape = &whose},
  {.name = "times", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_amount, times)},
  {.name = "per", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_amount, per)},
  {.name = "least", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_amount, least)},
  {.name = "most", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_amount, most)},
};
inline constexpr spn_shape amount{.name = "spn_amount", .size = sizeof(spn_amount), .fields = {amount_fields, 7}, .doc = "dice + read * times / per, kept between least and most. JSON may give the dice alone."};

inline constexpr spn_value counters_read_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "what", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "counters,readings,stats,statuses"},
};
inline constexpr spn_value counters_set_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "counter", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "counters"},
  {.name = "value", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value counters_total_parameters[]{
  {.name = "amount", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_amount), .flags = SPN_VALUE_POINTER, .shape = &amount},
  {.name = "rolled", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .flags = SPN_VALUE_POINTER, .shape = &cast},
};
inline constexpr spn_value counters_passes_parameters[]{
  {.name = "tests", .kind = SPN_VALUE_VARIANT, .size = sizeof(spn_variant), .flags = SPN_VALUE_LIST | SPN_VALUE_POINTER, .of = "test"},
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .flags = SPN_VALUE_POINTER, .shape = &cast},
};
inline constexpr spn_slot counters_slots[]{
  {.name = "read", .offset = offsetof(spn_counters, read), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {counters_read_parameters, 2}, .doc = "A counter, a reading, a stat, or the turns left of a status. The run's are SPN_WORLD's."},
  {.name = "set", .offset = offsetof(spn_counters, set), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {counters_set_parameters, 3}, .doc = "Within the counter's limits."},
  {.name = "total", .offset = offsetof(spn_counters, total), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {counters_total_parameters, 3}, .doc = "What an amount comes to, once the caller has rolled its dice."},
  {.name = "passes", .offset = offsetof(spn_counters, passes), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {counters_passes_parameters, 2}},
};
inline constexpr spn_shape counters{.name = "spn_counters", .size = sizeof(spn_counters), .slots = {counters_slots, 4}, .doc = "What lets content remember and compare: counters, the amounts that read them, and tests. docs/counters.md shows how each is written."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_test*) { return &spn::shapes::test; }
constexpr const spn_shape* spn_shape_of(const spn_whose*) { return &spn::shapes::whose; }
constexpr const spn_shape* spn_shape_of(const spn_amount*) { return &spn::shapes::amount; }
constexpr const spn_shape* spn_shape_of(const spn_counters*) { return &spn::shapes::counters; }
// NOLINTEND
