#include "shuffling.hpp"

namespace spn::wands {

SPN_EXPORT = plugin<Shuffling>({.id = "wands",
                                .version = "1.0.0",
                                .summary = "Wands, to zap or to throw",
                                .needs = "items, statuses, ai, population"});

}  // namespace spn::wands
