#include "charms.hpp"
#include "crafts.hpp"
#include "divining.hpp"

namespace spn::scrolls {

SPN_EXPORT =
    plugin<Crafts, Divining, Charms>({.id = "scrolls",
                                      .version = "1.0.0",
                                      .summary = "Scrolls, to read once",
                                      .needs = "items, statuses, abilities, ai, population"});

}  // namespace spn::scrolls
