#include "verbs.hpp"

namespace spn::fields {

SPN_EXPORT = plugin<LiveTiles, Burning, Spreading, Forecasts, Verbs>(
    {.id = "fields",
     .version = "1.0.0",
     .summary = "Fire that runs, and gas that drifts",
     .needs = "combat, statuses"});

}  // namespace spn::fields
