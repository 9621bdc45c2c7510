// Nothing hostile is done in a safe zone, or begun from one. Monsters keep out by themselves.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::towns {

class Peace : public Rules {
 public:
  explicit Peace(const Context& context) : Rules(context) {
    on<&Peace::forbid>("keep the peace", SPN_PRIORITY_VETO);
    on<&Peace::keep>("keep the peace", SPN_PRIORITY_VETO);
    on<&Peace::begin_turn>("let what has been begun go on", SPN_PRIORITY_PREPARE);
    on<&Peace::end_turn>("hold creatures to the peace again", SPN_PRIORITY_OBSERVE);
  }

 private:
  void begin_turn(const OnTurn& /*now*/) { time_is_passing_ = true; }
  void end_turn(const OnTurn& /*now*/) { time_is_passing_ = false; }

  // A fire or a poison works on, wherever the one who began it has gone.
  bool acts_from_town(Entity actor) const { return !time_is_passing_ && is_in_town(actor); }

  Verdict forbid(OnHostility& act) const {
    if (!acts_from_town(act.actor) && !is_safe(act.place)) return SPN_CARRY_ON;
    act.refusal = peace_;
    return SPN_VETO;
  }

  // This covers harm between friends too, and harm that a plugin deals without asking.
  Verdict keep(const OnHarm& event) const {
    const Entity culprit = event.harm.source.actor;
    const Entity victim = event.harm.victim;
    if (!is_in_town(victim) && !acts_from_town(culprit)) return SPN_CARRY_ON;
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
  bool time_is_passing_ = false;  // Never between commands.
};

}  // namespace spn::towns
