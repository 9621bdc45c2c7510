#pragma once

#include <spinneret/abilities.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/items.hpp>
#include <spinneret/rewards.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>

#include "mode.hpp"

namespace spn::wizard {

struct Invoke {
  EffectList effects{};

  static void describe(Fields<Invoke>& field) {
    field(&Invoke::effects, "effects", "On the wizard").of(SPN_VERBS).required();
  }
};

struct Advance {
  int32_t levels = 1;

  static void describe(Fields<Advance>& field) {
    field(&Advance::levels, "levels", "How many are gained").range(1, 100);
  }
};

struct Afflict {
  int32_t turns = 20;

  static void describe(Fields<Afflict>& field) {
    field(&Afflict::turns, "turns", "How long the chosen status lasts").range(1, 100'000);
  }
};

// A wizard's commands over creatures.
class CreatureCommands : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&CreatureCommands::invoke, &CreatureCommands::refuse<Invoke>>(
        declare, "invoke", "Runs effects on a wizard");
    declare_action<&CreatureCommands::identify, &CreatureCommands::refuse<Plain>>(
        declare, "identify_pack", "Identifies all that a wizard carries");
    declare_action<&CreatureCommands::advance, &CreatureCommands::refuse<Advance>>(
        declare, "advance", "Gives a wizard levels");
    declare_action<&CreatureCommands::learn, &CreatureCommands::refuse<Plain>>(
        declare, "learn", "Teaches a wizard the chosen ability");
    declare_action<&CreatureCommands::afflict, &CreatureCommands::refuse_afflict>(
        declare, "afflict", "Gives a creature the chosen status");
  }

  explicit CreatureCommands(const Context& context) : Rules(context) {}

 private:
  template <class Parameters>
  Row refuse(const Parameters& /*action*/, const Order& order) const {
    return mode_.refusal(order);
  }

  Row refuse_afflict(const Afflict& /*action*/, const Order& order) const {
    if (const Row refusal = mode_.refusal(order)) return refusal;
    return target_of(order) ? no_row : nobody_there_;
  }

  Ticks invoke(const Invoke& action, const Order& order) {
    effects_.run_on(action.effects, order.hero, {order.hero, order.command.choice});
    return SPN_FREE;
  }

  Ticks identify(const Plain& /*action*/, const Order& order) {
    for (int32_t number = 1; number <= SPN_PACK_SLOTS; ++number) {
      const Entity item = items_.in_slot(order.hero, number);
      if (item && !is_known(order.hero, item)) items_.identify(order.hero, item);
    }
    views_.tell({.message = pack_known_, .subject = order.hero});
    return SPN_FREE;
  }

  bool is_known(Entity hero, Entity item) const {
    return states_[item].appraised && items_.appearance(hero, kind_of(item)) == kind_of(item);
  }

  Ticks advance(const Advance& action, const Order& order) {
    for (int32_t left = action.levels; left > 0; --left)
      rewards_.award(order.hero, {.level_share = 100});
    return SPN_FREE;
  }

  // With the mana to use it, which some classes have none of.
  Ticks learn(const Plain& /*action*/, const Order& order) {
    const Row ability = order.command.choice;
    abilities_.learn(order.hero, ability);
    const int32_t lacking = rows_[ability].mana - stats_.value(order.hero, max_mana_);
    if (lacking > 0) {
      stats_.modify(order.hero, {max_mana_, lacking, {.row = order.command.action}});
      mana_.add(order.hero).points += lacking;
    }
    views_.tell({.message = learnt_, .subject = order.hero, .means = ability});
    return SPN_FREE;
  }

  Ticks afflict(const Afflict& action, const Order& order) {
    const Row status = order.command.choice;
    if (!statuses_.apply({target_of(order), status, action.turns, {order.hero, status}}))
      views_.tell({.message = does_not_take_, .subject = order.hero});
    return SPN_FREE;
  }

  Entity target_of(const Order& order) const {
    return grid_.creature_at(positions_[order.hero].map, order.command.target);
  }

  Mode& mode_ = part<Mode>();
  Components<Item> states_{*this};
  Components<Mana> mana_{*this};
  Components<Position> positions_{*this};
  Facet<Ability> rows_{*this};
  Abilities abilities_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Items items_{*this};
  Rewards rewards_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Views views_{*this};
  Row max_mana_ = row("stats", "max_mana");
  Row learnt_ = message("ability_gained");
  Row pack_known_ = message("pack_known");
  Row nobody_there_ = message("nobody_there");
  Row does_not_take_ = message("does_not_take");
};

}  // namespace spn::wizard
