// In co-op the world may move while a command is chosen and sent. So a command carries what it took
// for granted, and the server refuses it if that no longer holds.
#pragma once

#include "wire/layout.hpp"

namespace spn::net {

// Whatever the command does not depend on is left as it is here.
struct Premise {
  Row stage = no_row;  // With none, nothing is taken for granted.
  Row pending = no_row;
  Point hero = nowhere;
  Row item = no_row;      // The look of what is in its slot.
  int32_t plus = 0;       // Which tells two of a kind apart.
  Row creature = no_row;  // The look of who is at its target.

  bool operator==(const Premise&) const = default;
};

// The parts of a view that `premise_of` reads.
inline uint32_t parts_for_premise(const Command& command) {
  return SPN_VIEW_THINGS | (command.slot != 0 ? SPN_VIEW_PACK : 0);
}

inline Premise premise_of(const View& view, const Command& command) {
  const bool aimed = command.target != Point{};
  const bool with_something = command.slot != 0 || command.choice != no_row;
  Premise premise{.stage = view.stage, .pending = view.pending};
  if (aimed || !with_something) premise.hero = view.at;
  for (const Belonging& belonging : view.pack) {
    if (belonging.slot != command.slot) continue;
    premise.item = belonging.noun.look;
    premise.plus = belonging.noun.plus;
  }
  for (const Sighting& sighting : view.sightings) {
    if (sighting.at != command.target || sighting.layer != SPN_LAYER_CREATURE) continue;
    // A friend who has stepped into or out of the way of a step changes nothing.
    if (with_something || (sighting.flags & SPN_SIGHTING_HOSTILE))
      premise.creature = sighting.noun.look;
  }
  return premise;
}

void go_through(auto& wire, Premise& it) {
  wire(it.stage, it.pending, it.hero, it.item, it.plus, it.creature);
}

}  // namespace spn::net
