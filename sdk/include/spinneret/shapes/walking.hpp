// Generated from walking.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/walking.h>
#include <spinneret/shapes/turns.hpp>

namespace spn::shapes {

inline constexpr spn_value walking_step_parameters[]{
  {.name = "creature", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "to", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_slot walking_slots[]{
  {.name = "step", .offset = offsetof(spn_walking, step), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_ticks), .shape = &ticks}, .parameters = {walking_step_parameters, 2}, .doc = "Toward a neighbouring tile: it attacks an enemy there, and otherwise walks. A hero changes places with a friend. The confused may go astray, and the rooted struggle instead."},
};
inline constexpr spn_shape walking{.name = "spn_walking", .size = sizeof(spn_walking), .slots = {walking_slots, 1}, .doc = "Steps and melee, the same for heroes and monsters."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_walking*) { return &spn::shapes::walking; }
// NOLINTEND
