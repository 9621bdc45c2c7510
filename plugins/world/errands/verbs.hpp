// The verbs by which weather and the like take a hand in an errand.
#pragma once

#include <spinneret/geometry.hpp>

#include "progress.hpp"

namespace spn::errands {

struct Advance {
  int32_t worth = 1;
  Row message = no_row;

  static void describe(Fields<Advance>& field) {
    field(&Advance::worth, "worth", "Toward the next task that has a \"needed\"").range(1, 1000);
    field(&Advance::message, "message", "Told to the map's heroes, if its errand is unfinished")
        .of("messages");
  }
};

struct CallQuarry {
  int32_t steps = 12;

  static void describe(Fields<CallQuarry>& field) {
    field(&CallQuarry::steps, "steps", "How far from the tile it turns up").range(1, 100);
  }
};

class ErrandVerbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&ErrandVerbs::advance>(declare, "advance_errand",
                                        "Counts toward the map's errand");
    declare_verb<&ErrandVerbs::call>(declare, "call_quarry",
                                     "Brings the errand's quarry near, and sets it on the actor");
  }

  explicit ErrandVerbs(const Context& context) : Rules(context) {}

 private:
  static constexpr int32_t patience = 100;
  static constexpr uint32_t unfit = SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_SAFE;

  void advance(const Advance& order, const Cast& cast) const {
    Round* round = rounds_.find(cast.map);
    if (round == nullptr) return;
    round->credit = std::min(round->credit + order.worth, plenty);
    for (const Entity hero : turns_.heroes()) {
      const Position* position = positions_.find(hero);
      if (order.message && position != nullptr && position->map == cast.map)
        views_.tell({.message = order.message, .subject = hero});
    }
  }

  void call(const CallQuarry& order, const Cast& cast) const {
    const Round* round = rounds_.find(cast.map);
    if (round == nullptr) return;
    for (const Stop& stop : round->stops) {
      if (stop.done || !positions_.has(stop.quarry)) continue;
      const Point from = positions_[stop.quarry].at;
      const std::vector<Point> way = copy_of(
          geometry_.route(grid_.plan(cast.map), {.from = cast.at, .blocked = unfit, .to = from}));
      if (const auto steps = static_cast<size_t>(order.steps); way.size() > steps) {
        const Point to = grid_.nearest_room(cast.map, way[steps], unfit | SPN_TILE_OCCUPIED);
        grid_.move({.entity = stop.quarry, .to = to, .cause = SPN_MOVE_PLACE});
      }
      if (cast.source.actor) mind_.incite({stop.quarry, cast.source.actor, cast.at, patience});
    }
  }

  Components<Position> positions_{*this};
  Components<Round> rounds_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Mind mind_{*this};
  Turns turns_{*this};
  Views views_{*this};
};

}  // namespace spn::errands
