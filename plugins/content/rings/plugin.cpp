#include <spinneret/combat.hpp>
#include <spinneret/turns.hpp>

#include "hooks.hpp"

namespace spn::rings {

// A facet of traits, so that whatever else grants one gets its virtue too.
struct Virtue {
  EffectList each_turn{};
  EffectList when_struck{};
  EffectList on_kill{};

  static constexpr auto type_name = "virtue";
  static void describe(Fields<Virtue>& field) {
    field(&Virtue::each_turn, "each_turn", "On a hero who has it").of(SPN_VERBS);
    field(&Virtue::when_struck, "when_struck", "On whoever hits its owner in melee").of(SPN_VERBS);
    field(&Virtue::on_kill, "on_kill", "On its owner, after each kill").of(SPN_VERBS);
  }
};

// Traits that do something, at the moments that rings care about.
class Virtues : public Rules {
 public:
  explicit Virtues(const Context& context) : Rules(context) {
    on<&Virtues::tick>("stir rings");
    on<&Virtues::strike_back>("answer a blow");
    on<&Virtues::feast>("profit from a kill");
  }

  static void declare(Declarations& declare) { declare.facet<Virtue>("traits"); }

 private:
  void tick(const OnTurn& now) const {
    for (const Entity hero : now.heroes) each_turn_.run(hero, hero);
  }

  void strike_back(const OnHit& hit) const {
    if (hit.melee) when_struck_.run(hit.victim, hit.attacker);
  }

  void feast(const OnDeath& death) const {
    on_kill_.run(death.harm.source.actor, death.harm.source.actor);
  }

  Hooks each_turn_{*this, "traits", &Virtue::each_turn};
  Hooks when_struck_{*this, "traits", &Virtue::when_struck};
  Hooks on_kill_{*this, "traits", &Virtue::on_kill};
};

SPN_EXPORT = plugin<Virtues>({.id = "rings",
                              .version = "1.0.0",
                              .summary = "Rings, one for each hand",
                              .needs = "items, statuses, abilities, ai, journey, population"});

}  // namespace spn::rings
