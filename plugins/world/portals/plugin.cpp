#include "portals.hpp"

namespace spn::portals {

SPN_EXPORT = plugin<Channels, Waves, Portals>(
    {.id = "portals",
     .version = "1.0.0",
     .summary = "The demon portals of the Hellmouth Rift: stand in them to close them",
     .needs = "mechanics, ai"});

}  // namespace spn::portals
