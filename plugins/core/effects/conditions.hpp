#pragma once

#include "tests.hpp"

namespace spn::effects {

struct When : Test {
  int32_t chance = 100;
  EffectList then{};
  EffectList otherwise{};

  static void describe(Fields<When>& field) {
    Test::describe(field);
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

  explicit Conditions(const Context& context) : Rules(context) {
    runner_.keep_foreseeable<&Conditions::when>();
    runner_.keep_unannounced<&Conditions::when>();
    runner_.keep_unannounced<&Conditions::one_of>();
  }

  // The creature at a forecast's tile, if the hero perceives one.
  Entity known_target(const Forecast& forecast) const {
    if (!tile_is(*forecast.plan, forecast.at, SPN_TILE_OCCUPIED)) return nobody;
    return grid_.creature_at(positions_[forecast.hero].map, forecast.at);
  }

 private:
  void when(const When& rule, const Cast& cast) {
    const bool met = tests_.passes(rule, cast) &&
                     (runner_.is_foreseeing() ? rule.chance >= 100 : dice_.chance(rule.chance));
    effects_.run(met ? rule.then : rule.otherwise, cast);
  }

  // A hero can tell whom it is for, but not how the other conditions will fall. Those of its own
  // hooks it can, unless they ask what lies on a tile.
  void preview_when(const When& rule, const Forecast& forecast) const {
    const Happenings::Scene* scene = happenings_.scene();
    const bool is_known = scene != nullptr && rule.if_at.size + rule.unless_at.size == 0;
    const Entity target = known_target(forecast);
    const bool applies = is_known ? tests_.passes(rule, {.source = {forecast.hero},
                                                         .bearer = scene->previewed,
                                                         .map = positions_[forecast.hero].map,
                                                         .from = forecast.from,
                                                         .at = forecast.at,
                                                         .target = target})
                                  : tests_.is_for(rule.on, forecast.hero, target);
    const bool certain = rule.chance >= 100 && (is_known || rule.is_plain());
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

  Runner& runner_ = part<Runner>();
  const Happenings& happenings_ = part<Happenings>();
  const Tests& tests_ = part<Tests>();
  Components<Position> positions_{*this};
  Grid grid_{*this};
  Effects effects_{*this};
  Dice dice_{*this, "conditions"};
};

}  // namespace spn::effects
