// No enemy is hurt in a safe zone, or from one. Monsters keep out by themselves.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/views.hpp>

namespace spn::towns {

class Peace : public Rules {
 public:
  explicit Peace(const Context& context) : Rules(context) {
    on<&Peace::keep>("keep the peace", SPN_PRIORITY_VETO);
  }

 private:
  Verdict keep(const OnHarm& event) const {
    const Entity culprit = event.harm.source.actor;
    const Entity victim = event.harm.victim;
    if (!is_in_town(victim) && !is_in_town(culprit)) return SPN_CARRY_ON;
    if (!culprit || culprit == victim) return SPN_CARRY_ON;
    views_.tell({.message = peace_, .subject = culprit});
    return SPN_VETO;
  }

  bool is_in_town(Entity creature) const {
    const Position* position = positions_.find(creature);
    return position && tile_is(grid_.plan(position->map), position->at, SPN_TILE_SAFE);
  }

  Grid grid_{*this};
  Views views_{*this};
  Components<Position> positions_{*this};
  Row peace_ = message("peace");
};

}  // namespace spn::towns
