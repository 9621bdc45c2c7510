// A hero leaves a party for good, so that another can take its place.
#pragma once

#include "endings.hpp"

namespace spn::journey {

class Retiring : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&Retiring::retire>(declare, "retire",
                                      "Ends a hero's run, and takes it off the map");
  }

  explicit Retiring(const Context& context) : Rules(context) {}

 private:
  Ticks retire(const Plain& /*none*/, const Order& order) {
    const Entity hero = turns_.hero_at_seat(order.seat);
    endings_.leave_the_prize(hero, positions_[hero]);
    grid_.lift(hero);
    heroes_[hero].outcome = SPN_DIED;
    heroes_[hero].ending = retired_;
    return SPN_ONE_TURN;
  }

  Endings& endings_ = part<Endings>();
  Grid grid_{*this};
  Turns turns_{*this};
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Row retired_ = message("retired");
};

}  // namespace spn::journey
