#include "simulator.hpp"

SPN_EXPORT = spn::plugin<spn::sim::Simulator>({.id = "sim",
                                               .version = "1.0.0",
                                               .summary = "Plays runs with a bot and no screen",
                                               .role = SPN_ROLE_TOOL,
                                               .needs = "runs, bot"});
