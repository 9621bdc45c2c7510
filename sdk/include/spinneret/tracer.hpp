// Writing down what a world does. tracer.h says what each call promises.
#pragma once

#include <spinneret/tracer.h>

#include <spinneret/shapes/tracer.hpp>
#include <spinneret/tool.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_tracer> = SPN_TRACER;

// The options of a subcommand that can trace.
template <class Options>
void describe_tracing(Fields<Options>& field) {
  field(&Options::trace, "trace", "Write what the world does to this file, for `diverge`");
  field(&Options::focus, "focus", "Trace each field during this command; -1 for all of them")
      .range(SPN_FOCUS_ALL, INT32_MAX);
}

class Tracer : public Service<spn_tracer> {
 public:
  using Service::Service;

  void trace(const World& world, const char* path, int64_t focus) const {
    call<&spn_tracer::trace>(world.raw(), path, focus);
  }
};

template <>
inline constexpr const char* name_of<spn_trace_steps> = SPN_TRACE_STEPS;

class TraceSteps : public Service<spn_trace_steps> {
 public:
  using Service::Service;

  void end_step(const char* path, const char* label) const {
    call<&spn_trace_steps::end_step>(path, label);
  }
};

}  // namespace spn
