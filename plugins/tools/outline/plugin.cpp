#include "listings.hpp"

SPN_EXPORT = spn::plugin<spn::outline::Listings>({.id = "outline",
                                                  .version = "1.0.0",
                                                  .summary = "Lists packs, handlers and content",
                                                  .role = SPN_ROLE_TOOL});
