#include "choosing.hpp"
#include "dealing.hpp"

namespace spn::perks {

SPN_EXPORT = plugin<Dealing, Choosing>({.id = "perks",
                                        .version = "1.0.0",
                                        .summary = "A choice of perks at every second level",
                                        .needs = "journey, effects"});

}  // namespace spn::perks
