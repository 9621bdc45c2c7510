// What a stage promises to whoever crosses it.
#pragma once

#include <spinneret/items.hpp>
#include <spinneret/population.hpp>
#include <spinneret/views.hpp>

#include "guises.hpp"

namespace spn::journey {

struct StagePrize {
  Row prize = no_row;

  static constexpr auto type_name = "promise";
  static void describe(Fields<StagePrize>& field) {
    field(&StagePrize::prize, "prize",
          "Announced by its name. Its guardian holds it, or else it lies at the exit")
        .of("lots,items");
  }
};

class Prizes : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<StagePrize>("stages", SPN_ALWAYS); }

  explicit Prizes(const Context& context) : Rules(context) {
    on<&Prizes::lay>("lay a stage's prize");
    on<&Prizes::describe>("name a stage's prize");
  }

  // The last that lies on the rest of its way or its branch, or none.
  Row ahead_of(Row stage) const {
    const RouteGraph::Spot spot = run_route_.graph().find(stage);
    Row prize = no_row;
    for (const Row along : spot.way.subspan(spot.index)) {
      if (stage_prizes_[along].prize) prize = stage_prizes_[along].prize;
    }
    return prize;
  }

 private:
  void lay(const OnMapMade& made) const {
    const Row prize = stage_prizes_[made.stage].prize;
    if (!prize) return;
    const Place& place = places_[made.map];
    for (const Entity thing : copy_of(population_.deliver({prize, made.map, place.exit}))) {
      if (exists(place.guardian) && item_states_.has(thing)) items_.give(place.guardian, thing);
    }
  }

  void describe(const OnDescribe& about) const {
    const Row stage = guises_.stage_of(about.row);
    const Row prize = stage && run_route_.has(stage) ? ahead_of(stage) : no_row;
    if (prize) views_.show_line({.message = line_, .means = {.look = prize, .count = 1}});
  }

  RunRoute& run_route_ = part<RunRoute>();
  Guises& guises_ = part<Guises>();
  Items items_{*this};
  Population population_{*this};
  Views views_{*this};
  Facet<StagePrize> stage_prizes_{*this};
  Components<Item> item_states_{*this};
  Components<Place> places_{*this};
  Row line_ = message("prize_line");
};

}  // namespace spn::journey
