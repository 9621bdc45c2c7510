#include "hazards.hpp"
#include "meters.hpp"

namespace spn::mechanics {

struct Contract {
  static void declare(Declarations& declare) {
    declare.service(spn_mechanics{.turns = slot<&Schedule::turns>,
                                  .tiles = slot<&Schedule::tiles>,
                                  .start = slot<&Schedule::start>,
                                  .find = slot<&Schedule::find>,
                                  .force = slot<&MechanicRunner::force>,
                                  .finish = slot<&MechanicRunner::finish>,
                                  .meet = slot<&MechanicRunner::meet>,
                                  .warn = slot<&Telegraphs::warn>,
                                  .wear = slot<&TollsAndRewards::wear>,
                                  .reward = slot<&TollsAndRewards::reward>,
                                  .meter = slot<&Meters::level>,
                                  .set_meter = slot<&Meters::set>,
                                  .nearest_hero = slot<&MapQueries::nearest_hero>,
                                  .nearest_sites = slot<&MapQueries::nearest_sites>});
  }
};

SPN_EXPORT = plugin<MapQueries, Schedule, Accounting, TollsAndRewards, TelegraphShapes, Telegraphs,
                    Weather, MechanicRunner, Hazards, Shelters, Meters, Contract>(
    {.id = "mechanics",
     .version = "1.0.0",
     .summary = "The base of map mechanics: timers, meters, telegraphs and world events",
     .needs = "grid, geometry, stats, turns, view, effects, combat, journey, population"});

}  // namespace spn::mechanics
