#include "affix_verb.hpp"
#include "deliver_verb.hpp"
#include "stocking.hpp"

using namespace spn::population;

SPN_EXPORT =
    spn::plugin<SpawnTables, Affixing, Lots, Spawner, Placement, AffixVerb, Stocking, DeliverVerb>(
        {.id = "population",
         .version = "1.0.0",
         .summary = "What is found where: monsters, items, Elites, affixes, drops and wanderers",
         .needs = "journey, sight"});
