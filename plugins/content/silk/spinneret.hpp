// A hero's store of silk: what spends it, and what brings it back.
#pragma once

#include <spinneret/abilities.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

namespace spn::silk {

// A component of heroes. One who lacks it has all their silk.
struct Spent {
  int32_t silk = 0;

  static constexpr auto type_name = "spent";
  static void describe(Fields<Spent>& field) {
    field(&Spent::silk, "silk").range(0, SPN_MOST_STAT);
  }
};

// A facet of abilities.
struct Cost {
  int32_t silk = 0;

  static constexpr auto type_name = "cost";
  static void describe(Fields<Cost>& field) {
    field(&Cost::silk, "silk", "The silk that it costs a hero").range(0, 100);
  }
};

// The one row of table "silk".
struct Tuning {
  List<Row> abilities;
  int32_t per_kill = 1;

  static constexpr auto type_name = "tuning";
  static void describe(Fields<Tuning>& field) {
    field(&Tuning::abilities, "abilities", "What every hero can do").of("abilities");
    field(&Tuning::per_kill, "per_kill", "The silk that comes back for a kill").range(0, 100);
  }
};

struct Gather {
  int32_t amount = 1;

  static void describe(Fields<Gather>& field) {
    field(&Gather::amount, "amount", "Nothing is gained from what a hero spun").range(1, 100);
  }
};

struct Pay {
  int32_t silk = 1;
  EffectList then{};

  static void describe(Fields<Pay>& field) {
    field(&Pay::silk, "silk", "How much").range(1, 100);
    field(&Pay::then, "then", "If the actor had that much to spend").of(SPN_VERBS);
  }
};

class Spinneret : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("silk", "The rules of every hero's spinneret");
    declare.facet<Tuning>("silk", SPN_ALWAYS);
    declare.facet<Cost>("abilities");
    declare.component<Spent>();
    declare_verb<&Spinneret::gather>(declare, "silk", "Gives silk to the actor");
    declare_verb<&Spinneret::pay>(declare, "spend_silk", "Takes silk from the actor, a hero");
  }

  explicit Spinneret(const Context& context) : Rules(context) {
    on<&Spinneret::teach_the_new>("give a hero a spinneret");
    on<&Spinneret::check>("refuse for want of silk", SPN_PRIORITY_VETO);
    on<&Spinneret::spend>("spend silk");
    on<&Spinneret::reward_kill>("regain silk from a kill");
    on<&Spinneret::show>("show silk");
    on<&Spinneret::explain>("describe the cost in silk");
  }

 private:
  int32_t most(Entity hero) const { return stats_.value(hero, max_silk_); }

  int32_t left(Entity hero) const {
    const Spent* spent = spent_.find(hero);
    return std::max(0, most(hero) - (spent != nullptr ? spent->silk : 0));
  }

  // Returns how much there was room for.
  int32_t regain(Entity hero, int32_t amount) const {
    Spent* spent = spent_.find(hero);
    if (spent == nullptr) return 0;
    amount = std::min(amount, spent->silk);
    spent->silk -= amount;
    return amount;
  }

  void teach_the_new(const OnEntityCreated& created) const {
    if (!holds(classes_, created.kind)) return;
    for (const Row ability : tuning_.abilities) abilities_.learn(created.entity, ability);
  }

  Verdict check(OnAbilityAsked& asked) const {
    const Cost* cost = costs_.find(asked.ability);
    if (cost == nullptr || cost->silk <= left(asked.hero)) return SPN_CARRY_ON;
    asked.refusal = too_little_;
    return SPN_VETO;
  }

  void spend(const OnAbilityUsed& used) const {
    const Cost* cost = costs_.find(used.ability);
    if (cost != nullptr) spent_.add(used.hero).silk += std::min(cost->silk, left(used.hero));
  }

  // What was summoned or hatched is worth none, or it could be farmed.
  void reward_kill(const OnDeath& death) const {
    if (!makers_.has(death.harm.victim)) regain(death.harm.source.actor, tuning_.per_kill);
  }

  void gather(const Gather& order, const Cast& cast) const {
    const Maker* maker = makers_.find(cast.bearer);
    if (maker != nullptr && heroes_.has(maker->actor)) return;
    if (const int32_t gained = regain(cast.source.actor, order.amount); gained > 0)
      views_.tell({.message = winds_, .subject = cast.source.actor, .amount = gained});
  }

  void pay(const Pay& order, const Cast& cast) const {
    const Entity hero = cast.source.actor;
    if (!heroes_.has(hero) || left(hero) < order.silk) return;
    spent_.add(hero).silk += order.silk;
    effects_.run(order.then, cast);
  }

  void show(const OnView& viewing) const {
    if (viewing.parts & SPN_VIEW_STATUS)
      views_.show_gauge({gauge_, left(viewing.hero), most(viewing.hero)});
  }

  void explain(const OnDescribe& about) const {
    const Cost* cost = about.subject ? nullptr : costs_.find(about.row);
    if (cost != nullptr) views_.show_line({.message = cost_line_, .amount = cost->silk});
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "silk");
  Components<Hero> heroes_{*this};
  Components<Maker> makers_{*this};
  Components<Spent> spent_{*this};
  Facet<Cost> costs_{*this};
  Abilities abilities_{*this};
  Effects effects_{*this};
  Stats stats_{*this};
  Views views_{*this};
  std::span<const Row> classes_ = rows("classes");
  Row max_silk_ = row("stats", "max_silk");
  Row gauge_ = row("gauges", "silk");
  Row too_little_ = message("too_little_silk");
  Row winds_ = message("winds_silk");
  Row cost_line_ = message("silk_line");
};

}  // namespace spn::silk
