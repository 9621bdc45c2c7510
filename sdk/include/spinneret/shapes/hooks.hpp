// Generated from hooks.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/hooks.h>
#include <spinneret/shapes/grid.hpp>
#include <spinneret/shapes/tiles.hpp>

namespace spn::shapes {

inline constexpr spn_value moment_fields[]{
  {.name = "moment", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_moment, moment), .of = "moments"},
  {.name = "owner", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_moment, owner), .doc = "Whose hooks run."},
  {.name = "other", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_moment, other), .doc = "Their target: the owner itself, another creature or nobody."},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_moment, item), .doc = "What it is about. With nobody, whatever the owner has in use."},
  {.name = "means", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_moment, means), .doc = "The status, ability, item's kind or the like."},
  {.name = "element", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_moment, element), .of = "elements"},
  {.name = "place", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_moment, place), .shape = &position, .doc = "With no map, where the target is, or else the owner."},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_moment, amount), .flags = SPN_VALUE_AMENDABLE},
};
inline constexpr spn_shape moment{.name = "spn_moment", .size = sizeof(spn_moment), .fields = {moment_fields, 8}, .doc = "Something is happening to a creature, or by its doing. Whatever does not apply is zero. This is also the payload of an event, which comes before the hooks. A veto is the verb \"prevent\"."};

inline constexpr spn_value hooks_fire_parameters[]{
  {.name = "moment", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_moment), .flags = SPN_VALUE_OUT | SPN_VALUE_POINTER, .shape = &moment},
};
inline constexpr spn_value hooks_begin_use_parameters[]{
  {.name = "user", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "launcher", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value hooks_attach_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "row", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
};
inline constexpr spn_value hooks_detach_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "row", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
};
inline constexpr spn_value hooks_attached_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value hooks_in_use_parameters[]{
  {.name = "user", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value hooks_preview_parameters[]{
  {.name = "moment", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_moment), .flags = SPN_VALUE_POINTER, .shape = &moment},
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
};
inline constexpr spn_slot hooks_slots[]{
  {.name = "fire", .offset = offsetof(spn_hooks, fire), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {hooks_fire_parameters, 1}, .doc = "Emits OnMoment, and runs the owner's hooks. False if either prevented it."},
  {.name = "begin_use", .offset = offsetof(spn_hooks, begin_use), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {hooks_begin_use_parameters, 3}, .doc = "Until the matching `end_use`, the user's moments are about this item, and its hooks run though it is not worn. Either of `item` and `launcher` may be nobody. Uses nest."},
  {.name = "end_use", .offset = offsetof(spn_hooks, end_use), .result = {.name = "result", .kind = SPN_VALUE_VOID}},
  {.name = "attach", .offset = offsetof(spn_hooks, attach), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {hooks_attach_parameters, 2}, .doc = "Makes a creature or an item bear a row of any table: its hooks, stats and traits. Those of an item go to its wearer. False if it was attached already."},
  {.name = "detach", .offset = offsetof(spn_hooks, detach), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {hooks_detach_parameters, 2}},
  {.name = "attached", .offset = offsetof(spn_hooks, attached), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN}, .parameters = {hooks_attached_parameters, 1}, .doc = "Oldest first, with its counters that are above zero. Lasts until they change."},
  {.name = "in_use", .offset = offsetof(spn_hooks, in_use), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {hooks_in_use_parameters, 1}, .doc = "The item of `begin_use`, or nobody."},
  {.name = "preview", .offset = offsetof(spn_hooks, preview), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {hooks_preview_parameters, 2}, .doc = "In an action's preview: shows where the owner's hooks would reach if this moment came, on the map as the owner knows it. Give no moment whose item hides a hook from the owner."},
};
inline constexpr spn_shape hooks{.name = "spn_hooks", .size = sizeof(spn_hooks), .slots = {hooks_slots, 8}, .doc = "Hooks: effects that a row runs at a moment in the life of whoever bears it. A creature bears its kind, its traits, its statuses, its counters, what it wears, and any row that is attached to it or to what it wears. docs/hooks.md lists the moments."};

inline constexpr spn_value on_hook_fired_fields[]{
  {.name = "owner", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_hook_fired, owner)},
  {.name = "bearer", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_hook_fired, bearer), .doc = "The item that has the row; or the owner."},
  {.name = "row", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_hook_fired, row)},
  {.name = "moment", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_hook_fired, moment), .of = "moments"},
};
inline constexpr spn_shape on_hook_fired{.name = "spn_on_hook_fired", .size = sizeof(spn_on_hook_fired), .fields = {on_hook_fired_fields, 4}, .doc = "A row's hook is taking effect: its tests have passed, and its first verb is about to run."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_moment*) { return &spn::shapes::moment; }
constexpr const spn_shape* spn_shape_of(const spn_hooks*) { return &spn::shapes::hooks; }
constexpr const spn_shape* spn_shape_of(const spn_on_hook_fired*) { return &spn::shapes::on_hook_fired; }
// NOLINTEND
