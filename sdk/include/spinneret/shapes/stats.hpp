// Generated from stats.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/stats.h>

namespace spn::shapes {

inline constexpr spn_value grantor_fields[]{
  {.name = "row", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_grantor, row)},
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_grantor, entity)},
};
inline constexpr spn_shape grantor{.name = "spn_grantor", .size = sizeof(spn_grantor), .fields = {grantor_fields, 2}, .doc = "What a modifier is owed to: a status or a level (a row), or a thing worn (its entity too)."};

inline constexpr spn_value modifier_fields[]{
  {.name = "quality", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_modifier, quality), .of = "stats,traits", .doc = "A stat, or a trait with an amount of 1."},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_modifier, amount)},
  {.name = "grantor", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_grantor), .offset = offsetof(spn_modifier, grantor), .shape = &grantor},
};
inline constexpr spn_shape modifier{.name = "spn_modifier", .size = sizeof(spn_modifier), .fields = {modifier_fields, 3}};

inline constexpr spn_value stats_value_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "stat", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "stats"},
};
inline constexpr spn_value stats_value_as_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
  {.name = "stat", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "stats"},
};
inline constexpr spn_value stats_has_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "trait", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "traits"},
};
inline constexpr spn_value stats_traits_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value stats_modify_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "modifier", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_modifier), .flags = SPN_VALUE_POINTER, .shape = &modifier},
};
inline constexpr spn_value stats_grant_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "grantor", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_grantor), .shape = &grantor},
};
inline constexpr spn_value stats_revoke_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "grantor", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_grantor), .shape = &grantor},
};
inline constexpr spn_slot stats_slots[]{
  {.name = "value", .offset = offsetof(spn_stats, value), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {stats_value_parameters, 2}, .doc = "Within the stat's own limits."},
  {.name = "value_as", .offset = offsetof(spn_stats, value_as), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {stats_value_as_parameters, 3}, .doc = "What it would be if the entity were of another kind. With nobody, the kind's own."},
  {.name = "has", .offset = offsetof(spn_stats, has), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {stats_has_parameters, 2}},
  {.name = "traits", .offset = offsetof(spn_stats, traits), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN, .of = "traits"}, .parameters = {stats_traits_parameters, 1}, .doc = "Lasts until the next call."},
  {.name = "modify", .offset = offsetof(spn_stats, modify), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {stats_modify_parameters, 2}, .doc = "Adds to any modifier of that quality from the same grantor."},
  {.name = "grant", .offset = offsetof(spn_stats, grant), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {stats_grant_parameters, 2}, .doc = "All the qualities of its row."},
  {.name = "revoke", .offset = offsetof(spn_stats, revoke), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {stats_revoke_parameters, 2}, .doc = "All that is owed to it."},
  {.name = "revision", .offset = offsetof(spn_stats, revision), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint64_t)}, .doc = "Grows whenever any modifier changes. For caches only: it is not saved."},
};
inline constexpr spn_shape stats{.name = "spn_stats", .size = sizeof(spn_stats), .slots = {stats_slots, 8}, .doc = "Stats and traits. A stat is a base, from the entity's kind or else from table \"stats\", plus modifiers that each know their source. A trait, from table \"traits\", is had or not had."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_grantor*) { return &spn::shapes::grantor; }
constexpr const spn_shape* spn_shape_of(const spn_modifier*) { return &spn::shapes::modifier; }
constexpr const spn_shape* spn_shape_of(const spn_stats*) { return &spn::shapes::stats; }
// NOLINTEND
