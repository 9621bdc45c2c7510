#include "new_command.hpp"
#include "pack_command.hpp"

SPN_EXPORT = spn::plugin<spn::workshop::NewCommand, spn::workshop::PackCommand>(
    {.id = "workshop",
     .version = "1.0.0",
     .summary = "Starts new packs, and manages the user's",
     .role = SPN_ROLE_TOOL});
