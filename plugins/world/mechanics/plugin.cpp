#include "hazards.hpp"
#include "meters.hpp"

namespace spn::mechanics {

struct Contract {
  static void declare(Declarations& declare) {
    declare.service(spn_mechanics{.turns = slot<&Roster::turns>,
                                  .tiles = slot<&Roster::tiles>,
                                  .start = slot<&Roster::start>,
                                  .find = slot<&Roster::find>,
                                  .force = slot<&Clock::force>,
                                  .finish = slot<&Clock::finish>,
                                  .meet = slot<&Clock::meet>,
                                  .warn = slot<&Telegraphs::warn>,
                                  .wear = slot<&Stakes::wear>,
                                  .reward = slot<&Stakes::reward>,
                                  .meter = slot<&Meters::level>,
                                  .set_meter = slot<&Meters::set>,
                                  .nearest_hero = slot<&Grounds::nearest_hero>,
                                  .nearest_sites = slot<&Grounds::nearest_sites>});
  }
};

SPN_EXPORT = plugin<Grounds, Roster, Books, Stakes, Shapes, Telegraphs, Weather, Clock, Hazards,
                    Shelters, Meters, Contract>(
    {.id = "mechanics",
     .version = "1.0.0",
     .summary = "The base of map mechanics: timers, meters, telegraphs and world events",
     .needs = "grid, geometry, stats, turns, view, effects, combat, journey, population"});

}  // namespace spn::mechanics
