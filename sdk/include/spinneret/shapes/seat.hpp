// Generated from seat.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/seat.h>

namespace spn::shapes {

inline constexpr spn_value command_fields[]{
  {.name = "action", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_command, action), .of = "actions"},
  {.name = "target", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_command, target), .doc = "A tile of the map that the seat sees."},
  {.name = "slot", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_command, slot), .doc = "A place in the pack, from 1."},
  {.name = "choice", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_command, choice)},
  {.name = "text", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_command, text), .flags = SPN_VALUE_NULLABLE, .doc = "May be NULL. Valid UTF-8 of at most 255 bytes, or the command is refused."},
};
inline constexpr spn_shape command{.name = "spn_command", .size = sizeof(spn_command), .fields = {command_fields, 5}, .doc = "A seed and the accepted commands are a whole run. A command names no entity, only things that a player can point at. Whatever its action does not use is zero."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_command*) { return &spn::shapes::command; }
// NOLINTEND
