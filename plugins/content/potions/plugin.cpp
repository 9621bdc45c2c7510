// Potions are all data, made of the core's effects. This library keeps them in the group `content`.
#include <spinneret/plugin.hpp>

namespace spn::potions {

struct NoCode {};

SPN_EXPORT = plugin<NoCode>({.id = "potions",
                             .version = "1.0.0",
                             .summary = "Potions, to drink or to throw",
                             .needs = "items, statuses, abilities, journey, population"});

}  // namespace spn::potions
