#include <spinneret/plugin.hpp>

#include "lines.hpp"
#include "searches.hpp"

namespace spn::geometry {

struct Contract {
  static void declare(Declarations& declare) {
    declare.service(spn_geometry{.clear = slot<&Lines::clear>,
                                 .fly = slot<&Lines::fly>,
                                 .cover = slot<&Lines::cover>,
                                 .route = slot<&Searches::route>,
                                 .flood = slot<&Searches::flood>});
  }
};

SPN_EXPORT = plugin<Lines, Searches, Contract>(
    {.id = "geometry", .version = "1.0.0", .summary = "Lines, areas and routes"});

}  // namespace spn::geometry
