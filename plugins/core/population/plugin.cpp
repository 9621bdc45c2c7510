#include "deliver_verb.hpp"
#include "stocking.hpp"

using namespace spn::population;

SPN_EXPORT = spn::plugin<SpawnTables, Lots, Spawner, Placement, Stocking, DeliverVerb>(
    {.id = "population",
     .version = "1.0.0",
     .summary = "What is found where: monsters, items, Elites, drops and wanderers",
     .needs = "journey, sight"});
