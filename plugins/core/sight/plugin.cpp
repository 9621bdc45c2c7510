#include "eyes.hpp"

namespace spn::sight {

SPN_EXPORT =
    plugin<Eyes>({.id = "sight", .version = "1.0.0", .summary = "Who sees what", .needs = "turns"});

}  // namespace spn::sight
