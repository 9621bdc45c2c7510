// Asking whether a hostile act may be done. hostility.h says when.
#pragma once

#include <spinneret/hostility.h>

#include <spinneret/grid.hpp>
#include <spinneret/shapes/hostility.hpp>
#include <spinneret/views.hpp>

namespace spn {

using OnHostility = spn_on_hostility;

template <>
inline constexpr const char* name_of<OnHostility> = SPN_ON_HOSTILITY;

// Each function emits OnHostility if the act is hostile, and lets the actor know of any veto.
class Hostility {
 public:
  explicit Hostility(const Context& context)
      : event_(context),
        creatures_(context),
        positions_(context),
        grid_(context),
        views_(context) {}

  bool allows_at(Entity actor, Position place) const {
    OnHostility act{actor, place};
    if (!actor || event_.propose(act)) return true;
    views_.tell({.message = act.refusal, .subject = actor});
    return false;
  }

  // Whatever is done to an enemy is hostile.
  bool allows_on(Entity actor, Entity target) const {
    if (!are_enemies(creatures_.find(actor), creatures_.find(target))) return true;
    const Position* place = positions_.find(target);
    return place == nullptr || allows_at(actor, *place);
  }

  // For an item or an ability that a hero aims at a tile.
  bool allows_use(Entity hero, Point at, uint32_t purposes) const {
    return !is_hostile(hero, at, purposes) || allows_at(hero, {positions_[hero].map, at});
  }

  // The same, for its preview: a veto becomes the warning.
  void preview_use(Entity hero, Point at, uint32_t purposes) const {
    OnHostility act{hero, {positions_[hero].map, at}};
    if (is_hostile(hero, at, purposes) && !event_.propose(act)) views_.warn(act.refusal);
  }

 private:
  // With no purposes that the hero knows of, it is hostile unless it is aimed at a friend.
  bool is_hostile(Entity hero, Point at, uint32_t purposes) const {
    if (purposes != 0) return (purposes & (SPN_HARMS | SPN_HINDERS)) != 0;
    const Creature* target = creatures_.find(grid_.creature_at(positions_[hero].map, at));
    return target == nullptr || are_enemies(creatures_.find(hero), target);
  }

  Event<OnHostility> event_;
  Components<Creature> creatures_;
  Components<Position> positions_;
  Grid grid_;
  Views views_;
};

}  // namespace spn
