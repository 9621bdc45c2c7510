#include "gazes.hpp"
#include "postings.hpp"

namespace spn::watchers {

struct Contract {
  static void declare(Declarations& declare) {
    declare.facet<Garrison>("stages,guises");
    declare.component<Watch>();
    declare.add_case<Vigil>("vigil",
                            Working{.begin = slot<&Postings::post>, .tick = slot<&Gazes::tick>},
                            "Watchers, whose cones of sight raise the alarm");
  }
};

SPN_EXPORT = plugin<Postings, Gazes, Contract>(
    {.id = "watchers",
     .version = "1.0.0",
     .summary = "The watchers of the Frost Monastery: keep out of their sight",
     .needs = "mechanics, ai"});

}  // namespace spn::watchers
