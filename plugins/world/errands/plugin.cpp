#include "tracker.hpp"
#include "verbs.hpp"
#include "waystones.hpp"

using namespace spn::errands;

SPN_EXPORT = spn::plugin<ErrandProgress, Tracker, ErrandVerbs, Waystones>(
    {.id = "errands",
     .version = "1.0.0",
     .summary = "What must be done before a region's way down opens, and waystones",
     .needs = "overworld"});
