#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/population.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::effects {

struct Polymorph {
  static void describe(Fields<Polymorph>& field) { field.was("wands:polymorph"); }
};

struct Become {
  Row kind = no_row;
  Row message = no_row;

  static void describe(Fields<Become>& field) {
    field(&Become::kind, "kind", "What the target becomes").of("monsters").required();
    field(&Become::message, "message", "In place of effects:becomes; the new kind is its means")
        .of("messages");
  }
};

struct Charm {
  static void describe(Fields<Charm>& field) { field.was("wands:charm"); }
};

struct Cancel {
  static void describe(Fields<Cancel>& field) { field.was("wands:cancel"); }
};

// The verbs that change what a creature is.
class CreatureVerbs : public Rules {
 public:
  explicit CreatureVerbs(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare_verb<&CreatureVerbs::polymorph>(declare, "polymorph",
                                            "Turns a monster into one drawn at random");
    declare_verb<&CreatureVerbs::become>(declare, "become", "Turns a monster into another kind");
    declare_verb<&CreatureVerbs::charm>(declare, "charm",
                                        "Brings a monster over to the side of the actor");
    declare_verb<&CreatureVerbs::cancel>(declare, "cancel", "Strips magic from the target");
  }

 private:
  // One draw, whatever it gives: drawing until the kind differed would hang on a short bestiary.
  void polymorph(const Polymorph& /*unused*/, const Cast& cast) {
    if (!yields(cast, new_person_)) return;
    const Row was = kind_of(cast.target);
    const Row drawn = population_.draw({.table = "monsters"});
    const Row becomes = drawn ? drawn : was;
    change_kind(becomes, becomes == was ? warps_in_place_ : warps_, cast);
  }

  void become(const Become& order, const Cast& cast) {
    if (creatures_.has(cast.target) && !heroes_.has(cast.target) &&
        kind_of(cast.target) != order.kind)
      change_kind(order.kind, order.message ? order.message : becomes_, cast);
  }

  void change_kind(Row kind, Row told, const Cast& cast) {
    const Row was = kind_of(cast.target);
    views_.tell({.message = told, .subject = cast.target, .means = kind});
    set_kind(cast.target, kind);
    polymorphed_.emit({cast.target, was, cast.source});
  }

  void charm(const Charm& /*unused*/, const Cast& cast) {
    const Creature* charmer = creatures_.find(cast.source.actor);
    if (charmer == nullptr || !yields(cast, self_regard_)) return;
    creatures_[cast.target].side = charmer->side;
    makers_.add(cast.target).actor = cast.source.actor;  // Its kills are the charmer's.
    mind_.calm(cast.target);
    tell(charmed_, cast);
  }

  void cancel(const Cancel& /*unused*/, const Cast& cast) {
    if (!creatures_.has(cast.target)) return;
    tell(goes_dull_, cast);
    cancelled_.emit({cast.target, cast.source});
  }

  // Heroes and bosses stay what they are.
  bool yields(const Cast& cast, Row told_of_a_hero) const {
    if (!creatures_.has(cast.target)) return false;
    const bool hero = heroes_.has(cast.target);
    if (!hero && !stats_.has(cast.target, boss_)) return true;
    tell(hero ? told_of_a_hero : unmoved_, cast);
    return false;
  }

  void tell(Row what, const Cast& cast) const {
    views_.tell({.message = what, .subject = cast.target, .means = cast.source.means});
  }

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Maker> makers_{*this};
  Event<OnCancelled> cancelled_{*this};
  Event<OnPolymorphed> polymorphed_{*this};
  Mind mind_{*this};
  Population population_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row boss_ = row("traits", "boss");
  Row becomes_ = message("becomes");
  Row warps_ = message("warps");
  Row warps_in_place_ = message("warps_in_place");
  Row new_person_ = message("new_person");
  Row charmed_ = message("charmed");
  Row self_regard_ = message("self_regard");
  Row goes_dull_ = message("goes_dull");
  Row unmoved_ = message("unmoved");
};

}  // namespace spn::effects
