// Generated from hostility.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/hostility.h>
#include <spinneret/shapes/grid.hpp>

namespace spn::shapes {

inline constexpr spn_value on_hostility_fields[]{
  {.name = "actor", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_hostility, actor)},
  {.name = "place", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_hostility, place), .shape = &position, .doc = "Where it would take effect."},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_hostility, refusal), .flags = SPN_VALUE_AMENDABLE, .of = "messages", .doc = "Whoever vetoes sets this to the message that tells the actor why."},
};
inline constexpr spn_shape on_hostility{.name = "spn_on_hostility", .size = sizeof(spn_on_hostility), .fields = {on_hostility_fields, 3}, .doc = "An actor is about to strike an enemy, run effects on one, summon a creature, or spend something on an attack. A veto stops the act before it costs anything. Handlers change nothing."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_on_hostility*) { return &spn::shapes::on_hostility; }
// NOLINTEND
