#include "placement.hpp"
#include "sight_cones.hpp"

namespace spn::watchers {

struct Contract {
  static void declare(Declarations& declare) {
    declare.facet<Garrison>("stages,guises");
    declare.component<Watch>();
    declare.add_case<Vigil>(
        "vigil", Working{.begin = slot<&Placement::post>, .tick = slot<&SightCones::tick>},
        "Watchers, whose cones of sight raise the alarm");
  }
};

SPN_EXPORT = plugin<Placement, SightCones, Contract>(
    {.id = "watchers",
     .version = "1.0.0",
     .summary = "The watchers of the Frost Monastery: keep out of their sight",
     .needs = "mechanics, ai"});

}  // namespace spn::watchers
