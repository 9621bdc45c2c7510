#include "creature_commands.hpp"
#include "map_commands.hpp"
#include "mode.hpp"

namespace spn::wizard {

SPN_EXPORT = plugin<Mode, MapCommands, CreatureCommands>(
    {.id = "wizard",
     .version = "1.0.0",
     .summary = "An unscored mode in which to make anything and go anywhere",
     .needs = "journey, population, abilities, statuses"});

}  // namespace spn::wizard
