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
  Row site = no_row;
  EffectList then{};

  static void describe(Fields<CallQuarry>& field) {
    field(&CallQuarry::steps, "steps", "How far from the tile it turns up").range(1, 100);
    field(&CallQuarry::site, "site", "It turns up at the far end of the nearest of these instead")
        .of("sites");
    field(&CallQuarry::then, "then", "On the quarry, once it is there").of(SPN_VERBS);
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
      if (const Point to = landing_place(order, cast, positions_[stop.quarry].at); to != nowhere)
        grid_.move({.entity = stop.quarry, .to = to, .cause = SPN_MOVE_PLACE});
      if (cast.source.actor) mind_.incite({stop.quarry, cast.source.actor, cast.at, patience});
      effects_.run_on(order.then, stop.quarry, cast.source);
    }
  }

  // Nowhere if it is near enough already.
  Point landing_place(const CallQuarry& order, const Cast& cast, Point from) const {
    const Plan& plan = grid_.plan(cast.map);
    const auto apart = [&](Point at) { return distance_squared(at, cast.at); };
    std::vector<Point> tiles = nearest_site(order.site, cast);
    std::erase_if(tiles, [&](Point at) { return tile_is(plan, at, unfit | SPN_TILE_OCCUPIED); });
    if (!tiles.empty()) return std::ranges::max(tiles, {}, apart);
    const std::vector<Point> way =
        copy_of(geometry_.route(plan, {.from = cast.at, .blocked = unfit, .to = from}));
    const auto steps = static_cast<size_t>(order.steps);
    return way.size() > steps ? grid_.nearest_room(cast.map, way[steps], unfit | SPN_TILE_OCCUPIED)
                              : nowhere;
  }

  // Its tiles.
  std::vector<Point> nearest_site(Row kind, const Cast& cast) const {
    std::vector<Point> tiles;
    int32_t least = INT32_MAX;
    for (const Entity site : places_[cast.map].sites) {
      if (!exists(site) || kind_of(site) != kind) continue;
      for (const Point at : sites_[site].tiles) {
        if (distance_squared(at, cast.at) >= least) continue;
        least = distance_squared(at, cast.at);
        tiles = copy_of(sites_[site].tiles);
      }
    }
    return tiles;
  }

  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Round> rounds_{*this};
  Components<Site> sites_{*this};
  Effects effects_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Mind mind_{*this};
  Turns turns_{*this};
  Views views_{*this};
};

}  // namespace spn::errands
