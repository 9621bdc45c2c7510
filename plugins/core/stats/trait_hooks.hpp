#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/turns.hpp>

#include "hooks.hpp"

namespace spn::stats {

// A facet of traits. A ring, a status or a kind that grants the trait grants these effects too.
struct TraitEffects {
  EffectList each_turn{};
  EffectList when_struck{};
  EffectList on_natural_hit{};
  EffectList on_kill{};

  static constexpr auto type_name = "trait_effects";
  static void describe(Fields<TraitEffects>& field) {
    field(&TraitEffects::each_turn, "each_turn", "On a hero who has it")
        .of(SPN_VERBS)
        .was("rings:each_turn");
    field(&TraitEffects::when_struck, "when_struck", "On whoever hits its owner in melee")
        .of(SPN_VERBS)
        .was("rings:when_struck");
    field(&TraitEffects::on_natural_hit, "on_natural_hit",
          "On whoever its owner hits without a weapon")
        .of(SPN_VERBS)
        .was("spiders:on_natural_hit");
    field(&TraitEffects::on_kill, "on_kill", "On its owner, after each kill")
        .of(SPN_VERBS)
        .was("rings:on_kill");
  }
};

// Runs each trait's effects at their moments.
class TraitHooks : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<TraitEffects>("traits"); }

  explicit TraitHooks(const Context& context) : Rules(context) {
    on<&TraitHooks::each_turn>("run each_turn of traits");
    on<&TraitHooks::when_struck>("run when_struck of traits");
    // After a status has been spent on the blow.
    on<&TraitHooks::on_natural_hit>("run on_natural_hit of traits", SPN_PRIORITY_REACT + 1);
    on<&TraitHooks::on_kill>("run on_kill of traits");
  }

 private:
  void each_turn(const OnTurn& now) const {
    for (const Entity hero : now.heroes) each_turn_.run(hero, hero);
  }

  void when_struck(const OnHit& hit) const {
    if (hit.melee) when_struck_.run(hit.victim, hit.attacker);
  }

  void on_natural_hit(const OnHit& hit) const {
    if (hit.natural) on_natural_hit_.run(hit.attacker, hit.victim);
  }

  void on_kill(const OnDeath& death) const {
    on_kill_.run(death.harm.source.actor, death.harm.source.actor);
  }

  Hooks each_turn_{*this, "traits", &TraitEffects::each_turn};
  Hooks when_struck_{*this, "traits", &TraitEffects::when_struck};
  Hooks on_natural_hit_{*this, "traits", &TraitEffects::on_natural_hit};
  Hooks on_kill_{*this, "traits", &TraitEffects::on_kill};
};

}  // namespace spn::stats
