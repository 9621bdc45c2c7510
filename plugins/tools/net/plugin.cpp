#include "join_command.hpp"
#include "party_command.hpp"
#include "serve_command.hpp"

namespace spn::net {

SPN_EXPORT = plugin<ServeCommand, JoinCommand, PartyCommand>(
    {.id = "net",
     .version = "1.0.0",
     .summary = "Co-op and spectating: seats across a network",
     .role = SPN_ROLE_TOOL,
     .needs = "play"});

}  // namespace spn::net
