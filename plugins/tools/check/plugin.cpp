#include "check_command.hpp"
#include "crash_handler.hpp"
#include "diverge_command.hpp"
#include "rehearse_command.hpp"

namespace spn::check {

SPN_EXPORT = plugin<CheckCommand, CrashHandler, DivergeCommand, RehearseCommand, TracerService>(
    {.id = "check",
     .version = "1.0.0",
     .summary = "Checks a pack, and finds the handler at which two runs part",
     .role = SPN_ROLE_TOOL,
     .needs = "runs"});

}  // namespace spn::check
