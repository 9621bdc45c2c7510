#include "checker.hpp"
#include "coroner.hpp"
#include "diverger.hpp"
#include "rehearser.hpp"

namespace spn::check {

SPN_EXPORT = plugin<Checker, Coroner, Diverger, Rehearser, Traces>(
    {.id = "check",
     .version = "1.0.0",
     .summary = "Checks a pack, and finds the handler at which two runs part",
     .role = SPN_ROLE_TOOL,
     .needs = "runs"});

}  // namespace spn::check
