#include "floor_generator.hpp"

using namespace spn::dungeon;

SPN_EXPORT = spn::plugin<PrefabReader, FloorGenerator>(
    {.id = "dungeon",
     .version = "1.0.0",
     .summary = "Thirteen floors of rooms, caves and vaults",
     .needs = "grid, geometry, effects, journey, population"});
