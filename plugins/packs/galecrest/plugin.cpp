#include "gale.hpp"
#include "verbs.hpp"

SPN_EXPORT = spn::plugin<spn::galecrest::Verbs, spn::galecrest::Gales>(
    {.id = "galecrest", .version = "1.0.0"});
