#include "scenario_commands.hpp"
#include "sketch_builder.hpp"

namespace spn::scenario {

SPN_EXPORT = plugin<SketchService, StepRunner, ScenarioCommands>(
    {.id = "scenario",
     .version = "1.0.0",
     .summary = "Scenarios: as tests, as pictures and as demos",
     .role = SPN_ROLE_TOOL,
     .needs = "walking"});

}  // namespace spn::scenario
