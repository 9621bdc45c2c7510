#include "balancer.hpp"
#include "simulator.hpp"

SPN_EXPORT = spn::plugin<spn::sim::Simulator, spn::sim::Balancer>(
    {.id = "sim",
     .version = "1.0.0",
     .summary = "Plays runs with a bot and no screen, and reports on balance",
     .role = SPN_ROLE_TOOL,
     .needs = "runs, bot"});
