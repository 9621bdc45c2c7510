#include "tracker.hpp"
#include "waystones.hpp"

using namespace spn::errands;

SPN_EXPORT = spn::plugin<ErrandProgress, Tracker, Waystones>(
    {.id = "errands",
     .version = "1.0.0",
     .summary = "What must be done before a region's way down opens, and waystones",
     .needs = "overworld"});
