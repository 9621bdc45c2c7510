#include "compendium.hpp"
#include "listings.hpp"

SPN_EXPORT = spn::plugin<spn::outline::Listings, spn::outline::Compendium>(
    {.id = "outline",
     .version = "1.0.0",
     .summary = "Lists packs, handlers and content",
     .role = SPN_ROLE_TOOL});
