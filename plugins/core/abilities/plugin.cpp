#include "casting.hpp"
#include "known_abilities.hpp"
#include "mana.hpp"

namespace spn {

void describe(Fields<Ability>& field) {
  field(&Ability::effects, "effects", "On the tile it is aimed at, or else on its user")
      .of(SPN_VERBS)
      .required();
  field(&Ability::aim, "aim", "How it is aimed").of(SPN_AIM_NAMES);
  field(&Ability::range, "range",
        "In tiles; with no aim, how near an enemy must be for a monster to use it")
      .range(1, 30)
      .initially(6);
  field(&Ability::mana, "mana", "What it costs a hero").range(0, 1000);
  field(&Ability::cooldown, "cooldown", "Turns before it can be used again").range(0, 100'000);
  field(&Ability::message, "message", "In place of abilities:uses; its target is the object")
      .of("messages");
  field(&Ability::purposes, "purposes", "What it is good for").bits(SPN_PURPOSE_NAMES);
  field(&Ability::worth, "worth", "About how many hit points it takes or gives").range(0, 100'000);
  field(&Ability::action, "action", "The action that offers it to a hero, in place of `cast`")
      .of("actions");
}

void describe(Fields<Mana>& field) {
  field(&Mana::points, "points").range(0, SPN_MOST_STAT).open();
  field(&Mana::mending, "mending").range(-999, 999);
}

}  // namespace spn

namespace spn::abilities {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("abilities", "Spells, breaths and tricks");
    declare.facet<Ability>("abilities", SPN_ALWAYS);
    declare.facet<GrantedAbilities>("monsters,classes,traits");
    declare.component<Mana>();
    declare.component<AbilityState>();
    declare.vetoable_event<OnAbilityAsked>("May a hero use an ability now?");
    declare.event<OnAbilityUsed>("A hero is using an ability");
    declare.service(spn_abilities{.known = slot<&KnownAbilities::known>,
                                  .learn = slot<&KnownAbilities::learn>,
                                  .refusal = slot<&KnownAbilities::refusal>,
                                  .use = slot<&KnownAbilities::use>});
  }
};

SPN_EXPORT =
    plugin<KnownAbilities, Casting, ManaPool, Contract>({.id = "abilities",
                                                         .version = "1.0.0",
                                                         .summary = "Abilities, cooldowns and mana",
                                                         .needs = "combat"});

}  // namespace spn::abilities
