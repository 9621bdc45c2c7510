#include "chutes.hpp"
#include "ground_cover.hpp"
#include "heights.hpp"
#include "landmarks.hpp"
#include "pools.hpp"
#include "region_generator.hpp"
#include "roads.hpp"
#include "site_placer.hpp"

using namespace spn::overworld;

SPN_EXPORT = spn::plugin<LandPlots, RegionGenerator, HeightPasses, GroundCover, SitePlacer,
                         ChuteCutter, PoolDigger, RoadBuilder, Landmarks>(
    {.id = "overworld",
     .version = "1.0.0",
     .summary = "Six open regions, and the passes that make them",
     .needs = "grid, geometry, view, effects, ai, journey, population, dungeon"});
