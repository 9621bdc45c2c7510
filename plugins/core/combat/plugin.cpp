#include "health_display.hpp"
#include "hit_points.hpp"
#include "strikes.hpp"
#include "verbs.hpp"

namespace spn {

void describe(Fields<Health>& field) {
  field(&Health::points, "points").range(0, SPN_MOST_STAT);
  field(&Health::mending, "mending").range(-999, 999);
}

void describe(Fields<Wielding>& field) { field(&Wielding::weapon, "weapon"); }

void describe(Fields<Attack>& field) {
  field(&Attack::damage, "damage", "Of one blow, before armour");
  field(&Attack::element, "element", "Of its damage").of("elements");
  field(&Attack::message, "hit_message", "In place of combat:hits").of("messages");
  field(&Attack::delay, "delay", "The time a blow takes, in percent of a turn")
      .range(10, 1000)
      .initially(100);
  field(&Attack::piercing, "piercing", "Percent of armour ignored").range(0, 100);
  field(&Attack::ambush, "ambush", "Percent added against the unaware and the helpless")
      .range(0, 1000);
  field(&Attack::reach, "reach", "It strikes every enemy this many tiles in line")
      .range(1, 4)
      .initially(1);
  field(&Attack::sweeps, "sweeps", "It strikes every enemy beside the attacker");
  field(&Attack::on_hit, "on_hit", "On a victim that survives").of(SPN_VERBS);
}

}  // namespace spn

namespace spn::combat {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("monsters", "Creatures that move by themselves");
    declare.table("classes", "Creatures that heroes can be");
    declare.table("elements", "Kinds of damage");
    declare.table("combat", "The numbers behind every blow, in the row \"rules\"");
    declare.facet<Body>("monsters,classes", SPN_ALWAYS);
    declare.facet<Attack>("monsters,classes,items");
    declare.facet<Element>("elements", SPN_ALWAYS);
    declare.facet<CombatRules>("combat", SPN_ALWAYS);
    declare.component<Health>();
    declare.component<Regenerating>();
    declare.component<Wielding>();
    declare.event<OnHit>("A blow has landed");
    declare.vetoable_event<OnHarm>("Harm is about to be done");
    declare.event<OnWounded>("Harm has been done, and the victim lives");
    declare.event<OnDeath>("A creature has died");
    declare.service(spn_combat{.strike = slot<&Strikes::strike>,
                               .odds = slot<&Strikes::odds>,
                               .harm = slot<&HitPoints::harm>,
                               .heal = slot<&HitPoints::heal>,
                               .kill = slot<&HitPoints::kill>});
  }
};

SPN_EXPORT = plugin<HitPoints, Strikes, Verbs, HealthDisplay, Contract>(
    {.id = "combat", .version = "1.0.0", .summary = "Blows, wounds and death", .needs = "effects"});

}  // namespace spn::combat
