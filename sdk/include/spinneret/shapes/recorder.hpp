// Generated from recorder.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/recorder.h>

namespace spn::shapes {

inline constexpr spn_constant sealing_constants[]{
  {"when_due", SPN_SEAL_WHEN_DUE},
  {"for_save", SPN_SEAL_FOR_SAVE},
  {"now", SPN_SEAL_NOW},
};
inline constexpr spn_shape sealing{.name = "spn_sealing", .size = sizeof(spn_sealing), .constants = {sealing_constants, 3}};

inline constexpr spn_value recorder_open_parameters[]{
  {.name = "path", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "world", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_world"},
};
inline constexpr spn_value recorder_follow_parameters[]{
  {.name = "recording", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_recording"},
  {.name = "world", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_world"},
};
inline constexpr spn_value recorder_write_parameters[]{
  {.name = "recording", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_recording"},
  {.name = "sealing", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_sealing), .shape = &sealing},
};
inline constexpr spn_value recorder_close_parameters[]{
  {.name = "recording", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_recording"},
};
inline constexpr spn_slot recorder_slots[]{
  {.name = "open", .offset = offsetof(spn_recorder, open), .result = {.name = "result", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_recording"}, .parameters = {recorder_open_parameters, 2}, .doc = "For a new world, the file is replaced. For a loaded one it is carried on, less any commands that came after the snapshot. Nothing is touched until `write`."},
  {.name = "follow", .offset = offsetof(spn_recorder, follow), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {recorder_follow_parameters, 2}, .doc = "Moves on to a world that was loaded from the last one's latest state."},
  {.name = "write", .offset = offsetof(spn_recorder, write), .result = {.name = "result", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .flags = SPN_VALUE_NULLABLE}, .parameters = {recorder_write_parameters, 2}, .doc = "Call it after each command, or round of them: the film gets what the seats see then. Returns why the file is not up to date, or NULL. What could not be written is tried again by the next call, until which the text lasts."},
  {.name = "close", .offset = offsetof(spn_recorder, close), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {recorder_close_parameters, 1}, .doc = "Its worlds must be given no more commands."},
};
inline constexpr spn_shape recorder{.name = "spn_recorder", .size = sizeof(spn_recorder), .slots = {recorder_slots, 4}, .doc = "A tool service that writes a world's commands, and a film of what each seat saw, to a file that `spinneret replay` can play. Different recordings may be used on different threads at once."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_sealing*) { return &spn::shapes::sealing; }
constexpr const spn_shape* spn_shape_of(const spn_recorder*) { return &spn::shapes::recorder; }
// NOLINTEND
