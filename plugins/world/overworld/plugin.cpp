#include "chutes.hpp"
#include "cover.hpp"
#include "generator.hpp"
#include "places.hpp"
#include "pools.hpp"
#include "relief.hpp"
#include "roads.hpp"
#include "scenery.hpp"

using namespace spn::overworld;

SPN_EXPORT = spn::plugin<Survey, Generator, Relief, Cover, Placer, ChuteCutter, PoolDigger,
                         RoadBuilder, Scenery>(
    {.id = "overworld",
     .version = "1.0.0",
     .summary = "Six open regions, and the passes that make them",
     .needs = "grid, geometry, view, effects, ai, journey, population, dungeon"});
