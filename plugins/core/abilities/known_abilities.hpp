#pragma once

#include <algorithm>
#include <spinneret/abilities.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

namespace spn::abilities {

struct GrantedAbilities {
  List<Row> abilities;

  static constexpr auto type_name = "gifts";
  static void describe(Fields<GrantedAbilities>& field) {
    field(&GrantedAbilities::abilities, "abilities", "What it can do, or lets its owner do")
        .of("abilities");
  }
};

struct Cooldown {
  Row ability = no_row;
  int32_t ready = 0;  // The turn.

  static void describe(Fields<Cooldown>& field) {
    field(&Cooldown::ability, "ability").of("abilities").required();
    field(&Cooldown::ready, "ready");
  }
};

struct AbilityState {
  List<Row> learnt;
  List<Cooldown> cooldowns;

  static constexpr auto type_name = "practice";
  static void describe(Fields<AbilityState>& field) {
    field(&AbilityState::learnt, "learnt").of("abilities").required();
    field(&AbilityState::cooldowns, "cooldowns");
  }
};

// Who can do what, and doing it.
class KnownAbilities : public Rules {
 public:
  explicit KnownAbilities(const Context& context) : Rules(context) {}

  spn_rows known(Entity entity) {
    known_.clear();
    include_granted(kind_of(entity));
    for (const Row trait : stats_.traits(entity)) include_granted(trait);
    if (const AbilityState* practice = ability_state_.find(entity)) include(practice->learnt);
    return lend(known_);
  }

  bool knows(Entity entity, Row ability) { return holds(known(entity), ability); }

  bool learn(Entity entity, Row ability) {
    if (!exists(entity) || knows(entity, ability)) return false;
    push(ability_state_.add(entity).learnt, ability);
    return true;
  }

  int32_t turns_until_ready(Entity entity, Row ability) const {
    const AbilityState* practice = ability_state_.find(entity);
    if (practice == nullptr) return 0;
    for (const Cooldown& cooldown : practice->cooldowns) {
      if (cooldown.ability == ability && cooldown.ready > turn()) return cooldown.ready - turn();
    }
    return 0;
  }

  Row refusal(Entity entity, Row ability) const {
    if (stats_.has(entity, silenced_)) return is_silenced_;
    if (turns_until_ready(entity, ability) > 0) return not_ready_;
    const Mana* mana = mana_.find(entity);
    if (mana != nullptr && mana->points < abilities_[ability].mana) return too_little_mana_;
    OnAbilityAsked asked{entity, ability};
    return !heroes_.has(entity) || asking_.propose(asked) ? no_row : asked.refusal;
  }

  Ticks use(Entity entity, Row which, Point target) {
    const Ability& ability = abilities_[which];
    const Position here = positions_[entity];
    const Point at = ability.aim == SPN_AIM_NONE ? here.at : target;
    const Entity victim = grid_.creature_at(here.map, at);
    Moment moment{cast_, entity, victim, nobody, which, no_row, {here.map, at}, ability.mana};
    if (!moments_.fire(moment) || !positions_.has(entity)) return SPN_ONE_TURN;
    if (Mana* mana = mana_.find(entity)) mana->points -= std::min(moment.amount, mana->points);
    if (ability.cooldown > 0) {
      List<Cooldown>& cooldowns = ability_state_.add(entity).cooldowns;
      erase_if(cooldowns, [&](const Cooldown& old) { return old.ready <= turn(); });
      push(cooldowns, {which, turn() + ability.cooldown});
    }
    if (heroes_.has(entity)) used_.emit({entity, which});
    views_.tell({.message = ability.message ? ability.message : uses_,
                 .subject = entity,
                 .object = victim != entity && ability.message ? victim : nobody,
                 .means = which});
    const int32_t power = moments_.empower(moment, stats_.value(entity, spell_power_));
    effects_.run(ability.effects, {.source = {entity, which},
                                   .bearer = entity,
                                   .map = here.map,
                                   .from = here.at,
                                   .at = at,
                                   .target = victim,
                                   .power = power});
    return SPN_ONE_TURN;
  }

 private:
  void include_granted(Row source) {
    if (const GrantedAbilities* gifts = granted_abilities_.find(source)) include(gifts->abilities);
  }

  void include(const List<Row>& abilities) {
    for (const Row ability : abilities) {
      if (!holds(known_, ability)) known_.push_back(ability);
    }
  }

  Event<OnAbilityAsked> asking_{*this};
  Event<OnAbilityUsed> used_{*this};
  Components<Hero> heroes_{*this};
  Components<Mana> mana_{*this};
  Components<Position> positions_{*this};
  Components<AbilityState> ability_state_{*this};
  Facet<Ability> abilities_{*this};
  Facet<GrantedAbilities> granted_abilities_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row spell_power_ = row("stats", "spell_power");
  Row cast_ = row("moments", "cast");
  Row silenced_ = row("traits", "silenced");
  Row is_silenced_ = message("is_silenced");
  Row not_ready_ = message("not_ready");
  Row too_little_mana_ = message("too_little_mana");
  Row uses_ = message("uses");
  std::vector<Row> known_;
};

}  // namespace spn::abilities
