#include "planner.hpp"
#include "signposts.hpp"

namespace spn::set_pieces {

SPN_EXPORT = plugin<Fitter, Builder, Planner, Notices, Signposts>(
    {.id = "set_pieces",
     .version = "1.0.0",
     .summary = "Rooms with a rule and a prize, fitted to each floor",
     .needs = "dungeon, ai, items, journey, population"});

}  // namespace spn::set_pieces
