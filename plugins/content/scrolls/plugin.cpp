// Scrolls are all data, made of the core's effects. This library keeps them in the group `content`.
#include <spinneret/plugin.hpp>

namespace spn::scrolls {

struct NoCode {};

SPN_EXPORT = plugin<NoCode>({.id = "scrolls",
                             .version = "1.0.0",
                             .summary = "Scrolls, to read once",
                             .needs = "items, statuses, abilities, ai, population"});

}  // namespace spn::scrolls
