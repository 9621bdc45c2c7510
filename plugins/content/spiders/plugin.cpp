#include "nests.hpp"

namespace spn::spiders {

SPN_EXPORT = plugin<Nests>({.id = "spiders",
                            .version = "1.0.0",
                            .summary = "Spiders, their webs, their venom and their nests",
                            .needs = "ai, statuses, population, dungeon"});

}  // namespace spn::spiders
