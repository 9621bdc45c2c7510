// Generated from tracer.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/tracer.h>

namespace spn::shapes {

inline constexpr spn_value tracer_trace_parameters[]{
  {.name = "world", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*), .of = "spn_world"},
  {.name = "path", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "focus", .kind = SPN_VALUE_SIGNED, .size = sizeof(int64_t)},
};
inline constexpr spn_slot tracer_slots[]{
  {.name = "trace", .offset = offsetof(spn_tracer, trace), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {tracer_trace_parameters, 3}, .doc = "For the rest of the world's life. During command number `focus`, counting from 1, every change to a field is written too, with its handler. A file that cannot be written fails the tool. Given the same path again, it carries on there with a world that was loaded from the last."},
};
inline constexpr spn_shape tracer{.name = "spn_tracer", .size = sizeof(spn_tracer), .slots = {tracer_slots, 1}, .doc = "A tool service that writes down what a world does, for `spinneret diverge` to compare."};

inline constexpr spn_value trace_steps_end_step_parameters[]{
  {.name = "path", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
  {.name = "label", .kind = SPN_VALUE_STRING, .size = sizeof(void*)},
};
inline constexpr spn_slot trace_steps_slots[]{
  {.name = "end_step", .offset = offsetof(spn_trace_steps, end_step), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {trace_steps_end_step_parameters, 2}, .doc = "Writes what has changed since the last command to the trace at that path, as if a command called `label` had done it."},
};
inline constexpr spn_shape trace_steps{.name = "spn_trace_steps", .size = sizeof(spn_trace_steps), .slots = {trace_steps_slots, 1}, .doc = "For a tool that arranges a traced world by hand."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_tracer*) { return &spn::shapes::tracer; }
constexpr const spn_shape* spn_shape_of(const spn_trace_steps*) { return &spn::shapes::trace_steps; }
// NOLINTEND
