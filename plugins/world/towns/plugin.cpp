#include "peace.hpp"
#include "trade.hpp"

using namespace spn::towns;

SPN_EXPORT = spn::plugin<Peace, Prices, Markets, Trade>(
    {.id = "towns",
     .version = "1.0.0",
     .summary = "The peace of safe zones, and their merchants",
     .needs = "overworld, items, combat"});
