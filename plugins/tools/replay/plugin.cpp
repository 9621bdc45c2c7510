#include "replayer.hpp"
#include "writer.hpp"

SPN_EXPORT = spn::plugin<spn::replay::Recordings, spn::replay::Reels, spn::replay::Replayer>(
    {.id = "replay",
     .version = "1.0.0",
     .summary = "Records runs, and plays them back",
     .role = SPN_ROLE_TOOL,
     .needs = "runs"});
