// Generated from affixes.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/affixes.h>
#include <spinneret/contract.h>

namespace spn::shapes {

inline constexpr spn_value affixes_set_parameters[]{
  {.name = "bearer", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "affix", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "affixes"},
};
inline constexpr spn_slot affixes_slots[]{
  {.name = "set", .offset = offsetof(spn_affixes, set), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {affixes_set_parameters, 2}, .doc = "In place of any that it has. SPN_NO_ROW takes that away."},
};
inline constexpr spn_shape affixes{.name = "spn_affixes", .size = sizeof(spn_affixes), .slots = {affixes_slots, 1}, .doc = "An affix is one more row that an item or a monster bears besides its kind, such as a sword's rune or an Elite's mark. It is a row of table \"affixes\", attached as hooks.h says, and its bearer is named after it. Since 1.1."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_affixes*) { return &spn::shapes::affixes; }
// NOLINTEND
