// Spells, breaths and tricks. abilities.h says what each call promises.
#pragma once

#include <spinneret/abilities.h>

#include <spinneret/shapes/abilities.hpp>
#include <spinneret/turns.hpp>

namespace spn {

using Ability = spn_ability;
using Mana = spn_mana;
using OnAbilityAsked = spn_on_ability_asked;
using OnAbilityUsed = spn_on_ability_used;

template <>
inline constexpr const char* name_of<OnAbilityAsked> = SPN_ON_ABILITY_ASKED;
template <>
inline constexpr const char* name_of<OnAbilityUsed> = SPN_ON_ABILITY_USED;
template <>
inline constexpr const char* name_of<Ability> = SPN_ABILITY;
template <>
inline constexpr const char* name_of<Mana> = SPN_MANA;
template <>
inline constexpr const char* name_of<spn_abilities> = SPN_ABILITIES;

constexpr int32_t range_of(const Ability& ability) {
  return ability.aim == SPN_AIM_NEIGHBOUR ? 1 : ability.range;
}

class Abilities : public Service<spn_abilities> {
 public:
  using Service::Service;

  // The rest is generated from abilities.h.
  std::span<const Row> known(Entity entity) const {
    return span(call<&spn_abilities::known>(entity));
  }
  bool learn(Entity entity, Row ability) const {
    return call<&spn_abilities::learn>(entity, ability);
  }
  Row refusal(Entity entity, Row ability) const {
    return call<&spn_abilities::refusal>(entity, ability);
  }
  Ticks use(Entity entity, Row ability, Point target) const {
    return call<&spn_abilities::use>(entity, ability, target);
  }
};

}  // namespace spn
