#include "joining.hpp"
#include "serving.hpp"

namespace spn::net {

SPN_EXPORT = plugin<Serving, Joining>({.id = "net",
                                       .version = "1.0.0",
                                       .summary = "Co-op and spectating: seats across a network",
                                       .role = SPN_ROLE_TOOL,
                                       .needs = "play"});

}  // namespace spn::net
