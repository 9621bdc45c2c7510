// Starting a run, and saying how it stands. runs.h says what each call promises.
#pragma once

#include <spinneret/runs.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/runs.hpp>

namespace spn {

using RunPlan = spn_run_plan;
using RunReport = spn_run_report;

template <>
inline constexpr const char* name_of<spn_runs> = SPN_RUNS;

class Runs : public Service<spn_runs> {
 public:
  using Service::Service;

  // Throws the reason if it cannot.
  void begin(const RunPlan& plan) const {
    if (const char* reason = call<&spn_runs::begin>(&plan)) throw Failure(reason);
  }
  const RunReport* try_report() const { return call<&spn_runs::report>(); }
  const RunReport& report() const { return given(try_report()); }
};

}  // namespace spn
