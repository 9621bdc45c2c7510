#include "answering.hpp"
#include "arc_verb.hpp"
#include "beckoning.hpp"
#include "conditions.hpp"
#include "creature_verbs.hpp"
#include "detection_verbs.hpp"
#include "effect_action.hpp"
#include "foresight.hpp"
#include "gift_verbs.hpp"
#include "map_verbs.hpp"
#include "move_verb.hpp"
#include "number_verbs.hpp"
#include "routines.hpp"
#include "runner.hpp"
#include "shapes.hpp"
#include "spawn_verbs.hpp"
#include "travel.hpp"
#include "triggers.hpp"

namespace spn {

void describe(Fields<Triggers>& field) {
  field(&Triggers::on_enter, "on_enter", "When a creature arrives, or it is made under one")
      .of(SPN_VERBS);
  field(&Triggers::on_use, "on_use", "When a hero uses it, from its tile or beside it")
      .of(SPN_VERBS);
  field(&Triggers::hazard, "hazard", "Heroes who know of the object keep off it");
  field(&Triggers::harmless_to, "harmless_to", "A trait whose owners never set it off")
      .of("traits");
}

void describe(Fields<Maker>& field) { field(&Maker::actor, "actor").open(); }

}  // namespace spn

namespace spn::effects {

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("objects", "What stands on a tile and cannot be carried");
    declare.facet<Triggers>("objects,terrain");
    declare.component<Maker>();
    declare.family<spn_verb>("do", "when");
    declare.vetoable_event<OnHostility>("An actor is about to do something hostile");
    declare.event<OnBlast>("A disc or a square has run its effects");
    declare.event<OnImpact>("A creature has been thrown against a tile, or on to it");
    declare.event<OnImpactAimed>("A preview shows that one would be");
    declare.event<OnCancelled>("Magic is being stripped from a creature");
    declare.event<OnPolymorphed>("A creature's kind has changed");
    declare.service(spn_effects{.run = slot<&Runner::run>,
                                .run_on = slot<&Runner::run_on>,
                                .preview = slot<&Runner::preview>});
    declare.service(spn_hooks{.fire = slot<&HookRunner::fire>,
                              .begin_use = slot<&Happenings::begin_use>,
                              .end_use = slot<&Happenings::end_use>,
                              .attach = slot<&Attaching::attach>,
                              .detach = slot<&Attaching::detach>,
                              .attached = slot<&Attaching::attached>,
                              .in_use = slot<&Happenings::in_use>,
                              .preview = slot<&HookRunner::preview>});
    declare.service(Foresight{slot<&HookRunner::foresee>});
    declare.service(spn_counters{.read = slot<&Readings::read>,
                                 .set = slot<&CounterStore::set>,
                                 .total = slot<&Readings::total>,
                                 .passes = slot<&Tests::all_pass>});
  }
};

SPN_EXPORT = plugin<Runner, Happenings, HookRunner, EventMoments, Attaching, CounterStore, Readings,
                    Tests, Contract, Conditions, Shapes, MoveVerb, TriggerRunner, SpawnVerbs,
                    ArcVerb, CreatureVerbs, MapVerbs, DetectionVerbs, NumberVerbs, GiftVerbs,
                    Routines, EffectAction, QuestionQueue, Answering, Travelling, Beckoning>(
    {.id = "effects",
     .version = "1.0.0",
     .summary = "The vocabulary of effects, and objects that trigger them",
     .needs = "view"});

}  // namespace spn::effects
