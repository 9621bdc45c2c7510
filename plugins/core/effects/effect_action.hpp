#pragma once

#include <spinneret/counters.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/turns.hpp>

#include "runner.hpp"

namespace spn::effects {

struct RunEffects {
  TestList needs{};
  Row refusal = no_row;
  int32_t range = 8;
  int32_t delay = 100;
  EffectList then{};

  static void describe(Fields<RunEffects>& field) {
    field(&RunEffects::needs, "needs", "Tests of the hero, without which it is refused")
        .of(SPN_TESTS);
    field(&RunEffects::refusal, "refusal", "Says why").of("messages");
    field(&RunEffects::range, "range", "Of an action that is aimed").range(1, 100);
    field(&RunEffects::delay, "delay", "The time it takes, in percent of a turn").range(0, 10'000);
    field(&RunEffects::then, "then", "On the hero, or on the tile that is aimed at").of(SPN_VERBS);
  }
};

// An action that only runs effects.
class EffectAction : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&EffectAction::perform, &EffectAction::refuse, &EffectAction::preview>(
        declare, "effects", "Runs effects");
  }

  explicit EffectAction(const Context& context) : Rules(context) {}

 private:
  Point aim_of(const Order& order) const {
    const bool aimed = controls_[order.command.action].aim != SPN_AIM_NONE;
    return aimed ? order.command.target : positions_[order.hero].at;
  }

  Cast cast_at(Point at, const Order& order) const {
    const auto [map, from] = positions_[order.hero];
    return {{order.hero}, order.hero, map, from, at, grid_.creature_at(map, at)};
  }

  Row refuse(const RunEffects& action, const Order& order) const {
    if (!positions_.has(order.hero)) return cannot_now_;
    const Point from = positions_[order.hero].at;
    if (!counters_.passes(action.needs, cast_at(from, order)))
      return action.refusal ? action.refusal : cannot_now_;
    const Point at = aim_of(order);
    const bool in_reach = distance(from, at) <= action.range && sees(sight_.field(order.hero), at);
    return at == from || in_reach ? no_row : out_of_reach_;
  }

  Ticks perform(const RunEffects& action, const Order& order) const {
    effects_.run(action.then, cast_at(aim_of(order), order));
    return percent_of_a_turn(action.delay);
  }

  void preview(const RunEffects& action, const Order& order) const {
    effects_.preview(action.then, {&views_.known_plan(order.hero), order.hero,
                                   positions_[order.hero].at, aim_of(order)});
  }

  Components<Position> positions_{*this};
  Facet<Control> controls_{*this};
  Counters counters_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Views views_{*this};
  Row cannot_now_ = message("cannot_now");
  Row out_of_reach_ = message("out_of_reach");
};

}  // namespace spn::effects
