// Rings are all data, made of the core's effects. This library keeps them in the group `content`.
#include <spinneret/plugin.hpp>

namespace spn::rings {

struct NoCode {};

SPN_EXPORT = plugin<NoCode>({.id = "rings",
                             .version = "1.0.0",
                             .summary = "Rings, one for each hand",
                             .needs = "items, statuses, abilities, ai, journey, population"});

}  // namespace spn::rings
