// Generated from rules.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/rules.h>
#include <spinneret/shapes/seat.hpp>

namespace spn::shapes {

inline constexpr spn_value on_entity_created_fields[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_entity_created, entity)},
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_entity_created, kind)},
  {.name = "level", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_on_entity_created, level), .doc = "As given to `spawn`: how deep in the game it is made."},
  {.name = "dice", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .offset = offsetof(spn_on_entity_created, dice), .of = "spn_dice", .doc = "This spawn's own stream, seeded from the spawning plugin's stream \"spawn\". Handlers share it, and draw in priority order. It lasts until the dispatch ends."},
};
inline constexpr spn_shape on_entity_created{.name = "spn_on_entity_created", .size = sizeof(spn_on_entity_created), .fields = {on_entity_created_fields, 4}, .doc = "Once for each spawn, and never on loading a save."};

inline constexpr spn_value on_entity_destroyed_fields[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_entity_destroyed, entity)},
};
inline constexpr spn_shape on_entity_destroyed{.name = "spn_on_entity_destroyed", .size = sizeof(spn_on_entity_destroyed), .fields = {on_entity_destroyed_fields, 1}, .doc = "While its components can still be read."};

inline constexpr spn_value on_command_fields[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_on_command, seat)},
  {.name = "command", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_command), .offset = offsetof(spn_on_command, command), .shape = &command, .doc = "Its rows exist, and its text is not NULL. Nothing else is checked yet."},
  {.name = "accepted", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_command, accepted), .flags = SPN_VALUE_AMENDABLE},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_command, refusal), .flags = SPN_VALUE_AMENDABLE, .of = "messages", .doc = "The message that says why not."},
};
inline constexpr spn_shape on_command{.name = "spn_on_command", .size = sizeof(spn_on_command), .fields = {on_command_fields, 4}, .doc = "A seat has submitted a command: the only input a world ever has. The handler that runs it sets `accepted`. A command that is not accepted is not recorded, so it must change nothing: a draw, a spawn or a destroy on its account fails the world."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_on_entity_created*) { return &spn::shapes::on_entity_created; }
constexpr const spn_shape* spn_shape_of(const spn_on_entity_destroyed*) { return &spn::shapes::on_entity_destroyed; }
constexpr const spn_shape* spn_shape_of(const spn_on_command*) { return &spn::shapes::on_command; }
// NOLINTEND
