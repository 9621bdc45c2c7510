#include <spinneret/audit.hpp>

#include "alarms.hpp"
#include "minds.hpp"

namespace spn {

void describe(Fields<Intent>& field) {
  field(&Intent::mood, "mood").of("asleep,wandering,hunting,fleeing");
  field(&Intent::quarry, "quarry");
  field(&Intent::last_seen, "last_seen");
  field(&Intent::patience, "patience").range(-plenty, plenty);
  field(&Intent::path, "path");
}

}  // namespace spn

namespace spn::ai {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("ai", "The numbers behind every monster's choices, in the row \"rules\"");
    declare.facet<Habits>("ai", SPN_ALWAYS);
    declare.facet<Bustle>("*");
    declare.facet<Temper>("monsters", SPN_ALWAYS);
    declare.facet<Utility>("abilities", SPN_ALWAYS);
    declare.component<Intent>();
    declare.service(spn_mind{
        .act = slot<&Minds::act>, .incite = slot<&Alarms::incite>, .calm = slot<&Alarms::calm>});
  }
};

SPN_EXPORT =
    plugin<Senses, Legs, Tactics, Minds, Alarms, Contract>({.id = "ai",
                                                            .version = "1.0.0",
                                                            .summary = "How monsters decide",
                                                            .needs = "walking, abilities"});

}  // namespace spn::ai
