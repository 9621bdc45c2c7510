#include "rites.hpp"

namespace spn::rite {

SPN_EXPORT = plugin<Circles, Rites>({.id = "rite",
                                     .version = "1.0.0",
                                     .summary = "The Lightless Rite of Duskmoor: break the circles",
                                     .needs = "mechanics, ai"});

}  // namespace spn::rite
