#include "violence.hpp"

SPN_EXPORT = spn::plugin<spn::gore::Remains, spn::gore::Violence>(
    {.id = "gore",
     .version = "1.0.0",
     .summary = "Blood, flung corpses and bones",
     .role = SPN_ROLE_COSMETIC,
     .needs = "ui"});
