#include "searching.hpp"
#include "trick_shots.hpp"

namespace spn::traps {

SPN_EXPORT = plugin<Searching, TrickShots>({.id = "traps",
                                            .version = "1.0.0",
                                            .summary = "Traps, searching for them, and trick shots",
                                            .needs = "ai, statuses, items, population"});

}  // namespace spn::traps
