// Nothing hostile is done in a safe zone, or from one. Monsters keep out by themselves.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/views.hpp>

namespace spn::towns {

class Peace : public Rules {
 public:
  explicit Peace(const Context& context) : Rules(context) {
    on<&Peace::forbid>("keep the peace", SPN_PRIORITY_VETO);
    on<&Peace::keep>("keep the peace", SPN_PRIORITY_VETO);
  }

 private:
  Verdict forbid(OnHostility& act) const {
    if (!is_in_town(act.actor) && !is_safe(act.place)) return SPN_CARRY_ON;
    act.refusal = peace_;
    return SPN_VETO;
  }

  // This covers harm between friends too, and harm that a plugin deals without asking.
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
    return position && is_safe(*position);
  }

  bool is_safe(Position place) const {
    return tile_is(grid_.plan(place.map), place.at, SPN_TILE_SAFE);
  }

  Grid grid_{*this};
  Views views_{*this};
  Components<Position> positions_{*this};
  Row peace_ = message("peace");
};

}  // namespace spn::towns
