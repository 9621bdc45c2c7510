// Leaving a map by its entrance or its exit.
#pragma once

#include <spinneret/journey.hpp>

#include "endings.hpp"

namespace spn::journey {

class Stairs : public Rules {
 public:
  struct Way {
    bool onward = false;

    static void describe(Fields<Way>& field) {
      field(&Way::onward, "onward", "By the exit, not the entrance");
    }
  };

  static void declare(Declarations& declare) {
    declare.vetoable_event<OnLeaving>("May the party take these stairs?");
    declare_action<&Stairs::take, &Stairs::refuse>(declare, "take_stairs",
                                                   "Leaves the map by its stairs");
  }

  explicit Stairs(const Context& context) : Rules(context) {}

  // Why the hero could not leave that way even if it stood there, or no_row.
  Row obstacle(Entity hero, Entity map, bool onward) const {
    const Place& place = places_[map];
    if (onward && exists(place.guardian)) return guarded_;
    if (!onward && !run_route_.beside(place.stage, false) && !journey_.bearer())
      return empty_handed_;
    OnLeaving leaving{hero, map, place.stage, onward, shut_};
    return leaving_.propose(leaving) ? no_row : leaving.refusal;
  }

 private:
  Row refuse(const Way& way, const Order& order) const {
    const Position& position = positions_[order.hero];
    const Place* place = places_.find(position.map);
    if (!place || position.at != (way.onward ? place->exit : place->entrance) ||
        (way.onward && !run_route_.beside(place->stage, true))) {
      return way.onward ? no_way_down_ : no_way_up_;
    }
    return obstacle(order.hero, position.map, way.onward);
  }

  Ticks take(const Way& way, const Order& order) {
    const Row next = run_route_.beside(places_[positions_[order.hero].map].stage, way.onward);
    if (!next) {
      endings_.win();
      return SPN_FREE;
    }
    for (const Entity hero : party_.members()) {
      views_.tell({.message = way.onward ? descended_ : ascended_,
                   .subject = hero,
                   .means = guises_.look(next)});
    }
    journey_.travel(next);
    return SPN_ONE_TURN;
  }

  Guises& guises_ = part<Guises>();
  RunRoute& run_route_ = part<RunRoute>();
  Party& party_ = part<Party>();
  Endings& endings_ = part<Endings>();
  Views views_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Event<OnLeaving> leaving_{*this};
  Journey journey_{*this};
  Row descended_ = message("descended");
  Row ascended_ = message("ascended");
  Row no_way_down_ = message("no_way_down");
  Row no_way_up_ = message("no_way_up");
  Row guarded_ = message("way_guarded");
  Row shut_ = message("way_shut");
  Row empty_handed_ = message("empty_handed");
};

}  // namespace spn::journey
