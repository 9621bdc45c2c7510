#include <spinneret/audit.hpp>

#include "alarms.hpp"
#include "monster_turn.hpp"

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
    declare.facet<AiRules>("ai", SPN_ALWAYS);
    declare.facet<WanderRange>("*");
    declare.facet<Behaviour>("monsters", SPN_ALWAYS);
    declare.facet<Utility>("abilities", SPN_ALWAYS);
    declare.component<Intent>();
    declare.service(spn_mind{.act = slot<&MonsterTurn::act>,
                             .incite = slot<&Alarms::incite>,
                             .calm = slot<&Alarms::calm>});
  }
};

SPN_EXPORT = plugin<Awareness, Movement, AbilityChooser, Followers, FollowerTurn, MonsterTurn,
                    Alarms, Contract>({.id = "ai",
                                       .version = "1.0.0",
                                       .summary = "How monsters decide",
                                       .needs = "walking, abilities"});

}  // namespace spn::ai
