#include "shelf.hpp"
#include "starter.hpp"

SPN_EXPORT = spn::plugin<spn::workshop::Starter, spn::workshop::Shelf>(
    {.id = "workshop",
     .version = "1.0.0",
     .summary = "Starts new packs, and manages the user's",
     .role = SPN_ROLE_TOOL});
