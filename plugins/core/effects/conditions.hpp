#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>
#include <spinneret/turns.hpp>

#include "runner.hpp"

namespace spn::effects {

// Whom an effect is for, as seen from its actor. With no actor, everyone is an enemy.
enum class Whom : int32_t { anything, creatures, others, enemies, allies, heroes, monsters, actor };

template <class T>
void describe_whom(Fields<T>& field) {
  field(&T::on, "on", "Whom it is for; only `anything` includes empty tiles")
      .of("anything,creatures,others,enemies,allies,heroes,monsters,actor");
}

struct When {
  Whom on = Whom::anything;
  Row if_trait = no_row;
  Row unless_trait = no_row;
  Row if_status = no_row;
  Row unless_status = no_row;
  int32_t chance = 100;
  EffectList then{};
  EffectList otherwise{};

  static void describe(Fields<When>& field) {
    describe_whom(field);
    field(&When::if_trait, "if_trait", "The target must have it").of("traits");
    field(&When::unless_trait, "unless_trait", "The target must not have it").of("traits");
    field(&When::if_status, "if_status", "The target must have it").of("statuses");
    field(&When::unless_status, "unless_status", "The target must not have it").of("statuses");
    field(&When::chance, "chance", "In percent").range(0, 100);
    field(&When::then, "then", "If every condition holds").of(SPN_VERBS);
    field(&When::otherwise, "else", "If any does not").of(SPN_VERBS);
  }
};

struct OneOf {
  EffectList choices{};

  static void describe(Fields<OneOf>& field) {
    field(&OneOf::choices, "choices", "One of them is drawn, each as likely as the next")
        .of(SPN_VERBS)
        .required();
  }
};

class Conditions : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Conditions::when, &Conditions::preview_when>(
        declare, "when", "Runs effects if its conditions hold");
    declare_verb<&Conditions::one_of, &Conditions::preview_one_of>(
        declare, "one_of", "Runs one of its choices, at random");
  }

  explicit Conditions(const Context& context) : Rules(context) {}

  bool is_for(Whom whom, Entity actor, Entity target) const {
    const Creature* creature = creatures_.find(target);
    if (whom == Whom::anything || creature == nullptr) return whom == Whom::anything;
    const Creature* doer = creatures_.find(actor);
    const bool enemy = doer == nullptr || are_enemies(doer, creature);
    switch (whom) {
      case Whom::others:
        return target != actor;
      case Whom::enemies:
        return enemy;
      case Whom::allies:
        return !enemy;
      case Whom::heroes:
        return heroes_.has(target);
      case Whom::monsters:
        return !heroes_.has(target);
      case Whom::actor:
        return target == actor;
      default:
        return true;
    }
  }

  // The creature at a forecast's tile, if the hero perceives one.
  Entity known_target(const Forecast& forecast) const {
    if (!tile_is(*forecast.plan, forecast.at, SPN_TILE_OCCUPIED)) return nobody;
    return grid_.creature_at(positions_[forecast.hero].map, forecast.at);
  }

 private:
  void when(const When& rule, const Cast& cast) {
    const Entity target = cast.target;
    const auto has_status = [&](Row status) { return statuses_.turns_left(target, status) > 0; };
    const bool met = is_for(rule.on, cast.source.actor, target) &&
                     (!rule.if_trait || stats_.has(target, rule.if_trait)) &&
                     (!rule.unless_trait || !stats_.has(target, rule.unless_trait)) &&
                     (!rule.if_status || has_status(rule.if_status)) &&
                     (!rule.unless_status || !has_status(rule.unless_status)) &&
                     dice_.chance(rule.chance);
    effects_.run(met ? rule.then : rule.otherwise, cast);
  }

  // A hero can tell whom it is for, but not how the other conditions will fall.
  void preview_when(const When& rule, const Forecast& forecast) const {
    const bool applies = is_for(rule.on, forecast.hero, known_target(forecast));
    const bool certain = rule.chance >= 100 && !rule.if_trait && !rule.unless_trait &&
                         !rule.if_status && !rule.unless_status;
    if (applies && rule.chance > 0) effects_.preview(rule.then, forecast);
    if (!applies || !certain) effects_.preview(rule.otherwise, forecast);
  }

  void preview_one_of(const OneOf& rule, const Forecast& forecast) const {
    effects_.preview(rule.choices, forecast);
  }

  void one_of(const OneOf& rule, const Cast& cast) {
    if (rule.choices.size == 0) return;
    Variant chosen = dice_.pick(span(rule.choices));
    effects_.run({&chosen, 1, 1}, cast);
  }

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Effects effects_{*this};
  Dice dice_{*this, "conditions"};
};

}  // namespace spn::effects
