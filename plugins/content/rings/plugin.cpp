#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>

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
  struct Hook {
    Row trait;
    const EffectList* effects;
  };

  std::vector<Hook> hooks(EffectList Virtue::*moment) const {
    std::vector<Hook> found;
    for (const Row trait : rows("traits")) {
      const Virtue* virtue = virtues_.find(trait);
      if (virtue != nullptr && (virtue->*moment).size > 0)
        found.push_back({trait, &(virtue->*moment)});
    }
    return found;
  }

  void run(const std::vector<Hook>& due, Entity owner, Entity target) const {
    for (const auto& [trait, effects] : due) {
      if (stats_.has(owner, trait)) effects_.run_on(*effects, target, {owner, trait});
    }
  }

  void tick(const OnTurn& now) const {
    for (const Entity hero : now.heroes) run(each_turn_, hero, hero);
  }

  void strike_back(const OnHit& hit) const {
    if (hit.melee) run(when_struck_, hit.victim, hit.attacker);
  }

  void feast(const OnDeath& death) const {
    run(on_kill_, death.harm.source.actor, death.harm.source.actor);
  }

  Facet<Virtue> virtues_{*this};
  Effects effects_{*this};
  Stats stats_{*this};
  std::vector<Hook> each_turn_ = hooks(&Virtue::each_turn);
  std::vector<Hook> when_struck_ = hooks(&Virtue::when_struck);
  std::vector<Hook> on_kill_ = hooks(&Virtue::on_kill);
};

SPN_EXPORT = plugin<Virtues>({.id = "rings",
                              .version = "1.0.0",
                              .summary = "Rings, one for each hand",
                              .needs = "items, statuses, abilities, ai, journey, population"});

}  // namespace spn::rings
