#pragma once

#include <spinneret/abilities.hpp>
#include <spinneret/assets.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/sight.hpp>

#include "known_abilities.hpp"

namespace spn::abilities {

// A facet of abilities.
struct Aiming {
  bool needs_creature = false;

  static constexpr auto type_name = "aiming";
  static void describe(Fields<Aiming>& field) {
    field(&Aiming::needs_creature, "needs_creature", "A hero cannot aim it at an empty tile");
  }
};

// A hero's side of abilities: offering them, aiming them and describing them.
class Casting : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Aiming>("abilities");
    declare_action<&Casting::cast, &Casting::refuse, &Casting::preview>(declare, "cast",
                                                                        "Uses the chosen ability");
  }

  explicit Casting(const Context& context) : Rules(context) {
    on<&Casting::offer>("offer abilities");
    on<&Casting::show_waits>("show abilities and their waits", SPN_PRIORITY_AMEND);
    on<&Casting::explain>("describe abilities");
  }

 private:
  Row refuse(const Plain& /*action*/, const Order& order) {
    const Row which = order.command.choice;
    if (!known_abilities_.knows(order.hero, which)) return unknown_;
    if (const Row refusal = service_.refusal(order.hero, which)) return refusal;
    const Ability& ability = abilities_[which];
    if (ability.aim == SPN_AIM_NONE) return no_row;
    const FieldOfView& field = sight_.field(order.hero);
    const Point target = order.command.target;
    if (target == field.from && ability.aim == SPN_AIM_NEIGHBOUR) return not_adjacent_;
    if (distance(field.from, target) > range_of(ability)) return out_of_range_;
    if (!sees(field, target)) return out_of_sight_;
    const Aiming* aiming = aiming_.find(which);
    if (aiming == nullptr || !aiming->needs_creature) return no_row;
    const Entity creature = grid_.creature_at(field.map, target);
    return creature && sight_.perceives(order.hero, creature) ? no_row : nobody_there_;
  }

  Ticks cast(const Plain& /*action*/, const Order& order) {
    const Ability& ability = abilities_[order.command.choice];
    if (!hostility_.allows_use(order.hero, aim_of(order), ability.purposes)) return SPN_FREE;
    return service_.use(order.hero, order.command.choice, order.command.target);
  }

  void preview(const Plain& /*action*/, const Order& order) const {
    const Ability& ability = abilities_[order.command.choice];
    const Plan& plan = views_.known_plan(order.hero);
    const FieldOfView& field = sight_.field(order.hero);
    const Position aim{field.map, aim_of(order)};
    effects_.preview(ability.effects, {&plan, order.hero, field.from, aim.at});
    moments_.preview_empowered({.moment = casting_,
                                .owner = order.hero,
                                .means = order.command.choice,
                                .place = aim,
                                .amount = ability.mana},
                               plan);
    hostility_.preview_use(order.hero, aim.at, ability.purposes);
  }

  Point aim_of(const Order& order) const {
    const bool aimed = abilities_[order.command.choice].aim != SPN_AIM_NONE;
    return aimed ? order.command.target : sight_.field(order.hero).from;
  }

  void offer(const OnView& viewing) {
    if (!(viewing.parts & SPN_VIEW_PACK)) return;
    for (const Row which : service_.known(viewing.hero)) {
      const Ability& ability = abilities_[which];
      views_.show_offer(
          {.action = ability.action ? ability.action : cast_,
           .choice = which,
           .aim = ability.aim,
           .range = range_of(ability),
           .purposes = ability.purposes,
           .worth = percent_of(ability.worth, 100 + stats_.value(viewing.hero, spell_power_)),
           .mana = ability.mana,
           .refusal = service_.refusal(viewing.hero, which)});
    }
  }

  void show_waits(const OnView& viewing) {
    if (!(viewing.parts & SPN_VIEW_ASSETS)) return;
    // Those with an action of their own come last, under its name.
    const std::vector<Row> known = copy_of(service_.known(viewing.hero));
    for (const bool own_action : {false, true}) {
      for (const Row which : known) {
        if ((abilities_[which].action != no_row) != own_action) continue;
        const bool refused = service_.refusal(viewing.hero, which) != no_row;
        const Row action = abilities_[which].action;
        assets_.show({action ? action : heading_,
                      {which, 1},
                      known_abilities_.turns_until_ready(viewing.hero, which),
                      refused ? uint32_t{SPN_ASSET_UNUSABLE} : 0});
      }
    }
  }

  void explain(const OnDescribe& about) {
    if (about.subject) {
      for (const Row which : service_.known(about.subject)) {
        views_.show_line({.message = ability_line_, .subject = {which, 1}});
      }
    } else if (const Ability* ability = abilities_.find(about.row)) {
      if (ability->mana > 0) views_.show_line({.message = mana_line_, .amount = ability->mana});
      if (ability->aim != SPN_AIM_NONE)
        views_.show_line({.message = range_line_, .amount = range_of(*ability)});
      if (ability->cooldown > 0)
        views_.show_line({.message = cooldown_line_, .amount = ability->cooldown});
    }
  }

  KnownAbilities& known_abilities_ = part<KnownAbilities>();
  Facet<Ability> abilities_{*this};
  Facet<Aiming> aiming_{*this};
  Abilities service_{*this};
  Assets assets_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Hostility hostility_{*this};
  Moments moments_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row cast_ = row("actions", "cast");
  Row casting_ = row("moments", "cast");
  Row heading_ = row("signs", "talents");
  Row spell_power_ = row("stats", "spell_power");
  Row unknown_ = message("unknown_ability");
  Row not_adjacent_ = message("not_adjacent");
  Row out_of_range_ = message("beyond_range");
  Row out_of_sight_ = message("out_of_sight");
  Row nobody_there_ = message("needs_a_creature");
  Row ability_line_ = message("ability_line");
  Row mana_line_ = message("mana_line");
  Row range_line_ = message("range_line");
  Row cooldown_line_ = message("cooldown_line");
};

}  // namespace spn::abilities
