#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/population.hpp>
#include <spinneret/views.hpp>

namespace spn::population {

struct Deliver {
  Row lot = no_row;

  static void describe(Fields<Deliver>& field) {
    field.was("traps:deliver");
    field(&Deliver::lot, "lot", "Made round the tile, as if the map had been stocked with it")
        .of("lots")
        .required();
  }
};

// The verb that calls up whatever lives at the map's depth.
class DeliverVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&DeliverVerb::deliver>(declare, "deliver", "Makes a lot round the tile");
  }

  explicit DeliverVerb(const Context& context) : Rules(context) {}

 private:
  void deliver(const Deliver& order, const Cast& cast) {
    for (const Entity arrival : population_.deliver({order.lot, cast.map, cast.at}))
      views_.tell({.message = appears_, .subject = arrival, .means = cast.source.means});
  }

  Population population_{*this};
  Views views_{*this};
  Row appears_ = message("effects:appears");
};

}  // namespace spn::population
