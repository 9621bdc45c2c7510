#include "books.hpp"

namespace spn::spells {

SPN_EXPORT = plugin<Books>({.id = "spells",
                            .version = "1.0.0",
                            .summary = "Spells, and the books that teach them",
                            .needs = "ai, statuses, items, population"});

}  // namespace spn::spells
