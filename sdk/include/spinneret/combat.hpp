// Blows, wounds and death. combat.h says what each call promises.
#pragma once

#include <spinneret/combat.h>

#include <spinneret/grid.hpp>
#include <spinneret/shapes/combat.hpp>

namespace spn {

using Attack = spn_attack;
using Harm = spn_harm;
using Health = spn_health;
using Odds = spn_odds;
using OnDeath = spn_on_death;
using OnHarm = spn_on_harm;
using OnHit = spn_on_hit;
using OnWounded = spn_on_wounded;
using Strike = spn_strike;
using Wielding = spn_wielding;

template <>
inline constexpr const char* name_of<Attack> = SPN_ATTACK;
template <>
inline constexpr const char* name_of<Health> = SPN_HEALTH;
template <>
inline constexpr const char* name_of<OnDeath> = SPN_ON_DEATH;
template <>
inline constexpr const char* name_of<OnHarm> = SPN_ON_HARM;
template <>
inline constexpr const char* name_of<OnHit> = SPN_ON_HIT;
template <>
inline constexpr const char* name_of<OnWounded> = SPN_ON_WOUNDED;
template <>
inline constexpr const char* name_of<Wielding> = SPN_WIELDING;
template <>
inline constexpr const char* name_of<spn_combat> = SPN_COMBAT;

// About how many blows would take that much health; 0 if they do no harm.
constexpr int32_t blows_to_take(int32_t health, const Odds& odds) {
  if (odds.mean <= 0) return 0;
  return static_cast<int32_t>((int64_t{health} * 100 + odds.mean - 1) / odds.mean);
}

class Combat : public Service<spn_combat> {
 public:
  using Service::Service;

  // The rest is generated from combat.h.
  bool strike(const Strike& strike) const { return call<&spn_combat::strike>(&strike); }
  Odds odds(const Strike& strike) const { return call<&spn_combat::odds>(&strike); }
  int32_t harm(const Harm& harm) const { return call<&spn_combat::harm>(&harm); }
  int32_t heal(Entity entity, int32_t amount) const {
    return call<&spn_combat::heal>(entity, amount);
  }
  void kill(const Harm& harm) const { call<&spn_combat::kill>(&harm); }
};

}  // namespace spn
