#include "balance_command.hpp"
#include "sim_command.hpp"

SPN_EXPORT = spn::plugin<spn::sim::SimCommand, spn::sim::BalanceCommand>(
    {.id = "sim",
     .version = "1.0.0",
     .summary = "Plays runs with a bot and no screen, and reports on balance",
     .role = SPN_ROLE_TOOL,
     .needs = "runs, bot"});
