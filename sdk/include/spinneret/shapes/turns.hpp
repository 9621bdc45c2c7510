// Generated from turns.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/turns.h>
#include <spinneret/shapes/seat.hpp>

namespace spn::shapes {

inline constexpr spn_value order_fields[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_order, seat)},
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_order, hero), .doc = "SPN_NO_ENTITY for an action marked \"before_joining\"."},
  {.name = "command", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_command), .offset = offsetof(spn_order, command), .shape = &command, .doc = "Even in a preview its text is not NULL, and its choice is a row or none."},
};
inline constexpr spn_shape order{.name = "spn_order", .size = sizeof(spn_order), .fields = {order_fields, 3}};

inline constexpr spn_constant ticks_constants[]{
  {"free", SPN_FREE},
  {"one_turn", SPN_ONE_TURN},
  {"most_ticks", SPN_MOST_TICKS},
};
inline constexpr spn_shape ticks{.name = "spn_ticks", .size = sizeof(spn_ticks), .constants = {ticks_constants, 3}};

inline constexpr spn_value action_refuse_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "order", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_order), .flags = SPN_VALUE_POINTER, .shape = &order},
};
inline constexpr spn_value action_perform_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "order", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_order), .flags = SPN_VALUE_POINTER, .shape = &order},
};
inline constexpr spn_value action_preview_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "order", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_order), .flags = SPN_VALUE_POINTER, .shape = &order},
};
inline constexpr spn_slot action_slots[]{
  {.name = "refuse", .offset = offsetof(spn_action, refuse), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "messages"}, .parameters = {action_refuse_parameters, 2}, .doc = "A message that says why not, or SPN_NO_ROW. It changes nothing, draws nothing and uses only what the hero knows. May be NULL."},
  {.name = "perform", .offset = offsetof(spn_action, perform), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(spn_ticks), .shape = &ticks}, .parameters = {action_perform_parameters, 2}},
  {.name = "preview", .offset = offsetof(spn_action, preview), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {action_preview_parameters, 2}, .doc = "Answers SPN_ASK_PREVIEW through spn_views, under the same limits as `refuse`. May be NULL."},
};
inline constexpr spn_shape action{.name = "spn_action", .size = sizeof(spn_action), .slots = {action_slots, 3}, .doc = "A row of table \"actions\" names a case of this family under \"perform\", tagged \"do\". For a hero on a map, a target that the action's control asks for is already known to be on it."};

inline constexpr spn_value turns_hero_at_seat_parameters[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value turns_seat_hero_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "name", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_value turns_refusal_parameters[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "command", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_command), .flags = SPN_VALUE_POINTER, .shape = &command},
};
inline constexpr spn_value turns_preview_parameters[]{
  {.name = "seat", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "command", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_command), .flags = SPN_VALUE_POINTER, .shape = &command},
};
inline constexpr spn_value turns_rouse_parameters[]{
  {.name = "creature", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_slot turns_slots[]{
  {.name = "heroes", .offset = offsetof(spn_turns, heroes), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .flags = SPN_VALUE_SPAN}, .doc = "In the order they joined, fallen ones too. Lasts until the command ends."},
  {.name = "hero_at_seat", .offset = offsetof(spn_turns, hero_at_seat), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {turns_hero_at_seat_parameters, 1}},
  {.name = "seat_hero", .offset = offsetof(spn_turns, seat_hero), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {turns_seat_hero_parameters, 3}, .doc = "Makes a creature the hero of a seat, on the heroes' side. Then put it on a map."},
  {.name = "refusal", .offset = offsetof(spn_turns, refusal), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "messages"}, .parameters = {turns_refusal_parameters, 2}, .doc = "Why the command would be refused, or SPN_NO_ROW."},
  {.name = "preview", .offset = offsetof(spn_turns, preview), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {turns_preview_parameters, 2}, .doc = "One that is not refused."},
  {.name = "serial", .offset = offsetof(spn_turns, serial), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t)}, .doc = "How many commands have been accepted, this one included."},
  {.name = "due", .offset = offsetof(spn_turns, due), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .doc = "The hero that the world is waiting for."},
  {.name = "rouse", .offset = offsetof(spn_turns, rouse), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {turns_rouse_parameters, 1}, .doc = "Cuts a long act short, such as a doze: the creature acts again within a turn."},
  {.name = "settle", .offset = offsetof(spn_turns, settle), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "Runs the world until a hero is due, and emits OnSettled. Every command ends with this; a tool that has arranged a world by hand calls it too."},
  {.name = "interject", .offset = offsetof(spn_turns, interject), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .doc = "For such a tool: counts what it does next as a command, so that seats get its cues afresh."},
};
inline constexpr spn_shape turns{.name = "spn_turns", .size = sizeof(spn_turns), .slots = {turns_slots, 10}, .doc = "Time, heroes and their actions. Every creature on a map that has a hero acts when its time comes, the lower entity first in a tie. Other maps stand still."};

inline constexpr spn_value on_turn_fields[]{
  {.name = "turn", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_on_turn, turn)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_turn, map)},
  {.name = "heroes", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_turn, heroes), .flags = SPN_VALUE_SPAN, .doc = "Those on it as the turn began."},
};
inline constexpr spn_shape on_turn{.name = "spn_on_turn", .size = sizeof(spn_on_turn), .fields = {on_turn_fields, 3}, .doc = "Once a turn for each map that has a hero on it."};

inline constexpr spn_value on_settled_fields[]{
  {.name = "heroes", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_settled, heroes), .flags = SPN_VALUE_SPAN, .doc = "All of them."},
};
inline constexpr spn_shape on_settled{.name = "spn_on_settled", .size = sizeof(spn_on_settled), .fields = {on_settled_fields, 1}, .doc = "A command has run its course, and the seats are about to look."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_order*) { return &spn::shapes::order; }
constexpr const spn_shape* spn_shape_of(const spn_ticks*) { return &spn::shapes::ticks; }
constexpr const spn_shape* spn_shape_of(const spn_action*) { return &spn::shapes::action; }
constexpr const spn_shape* spn_shape_of(const spn_turns*) { return &spn::shapes::turns; }
constexpr const spn_shape* spn_shape_of(const spn_on_turn*) { return &spn::shapes::on_turn; }
constexpr const spn_shape* spn_shape_of(const spn_on_settled*) { return &spn::shapes::on_settled; }
// NOLINTEND
