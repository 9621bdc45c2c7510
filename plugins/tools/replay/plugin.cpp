#include "recording_writer.hpp"
#include "replay_command.hpp"

SPN_EXPORT =
    spn::plugin<spn::replay::RecorderService, spn::replay::ReelService, spn::replay::ReplayCommand>(
        {.id = "replay",
         .version = "1.0.0",
         .summary = "Records runs, and plays them back",
         .role = SPN_ROLE_TOOL,
         .needs = "runs"});
