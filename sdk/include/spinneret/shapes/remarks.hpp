// Generated from remarks.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/remarks.h>

namespace spn::shapes {

inline constexpr spn_value remarks_say_parameters[]{
  {.name = "line", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_slot remarks_slots[]{
  {.name = "say", .offset = offsetof(spn_remarks, say), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {remarks_say_parameters, 1}, .doc = "Adds a line to every seat's view of this command. Only the first 40 are kept."},
};
inline constexpr spn_shape remarks{.name = "spn_remarks", .size = sizeof(spn_remarks), .slots = {remarks_slots, 1}, .doc = "Free text on the screen, for the author of a pack: what a script prints in wizard mode. Players are told things with messages instead, which can be patched, recorded and sent over a network."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_remarks*) { return &spn::shapes::remarks; }
// NOLINTEND
