#include "boons.hpp"
#include "mode.hpp"
#include "worldcraft.hpp"

namespace spn::wizard {

SPN_EXPORT = plugin<Mode, Worldcraft, Boons>(
    {.id = "wizard",
     .version = "1.0.0",
     .summary = "An unscored mode in which to make anything and go anywhere",
     .needs = "journey, population, abilities, statuses"});

}  // namespace spn::wizard
