// The stairs that lead off a stage into its branches.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>

#include "route.hpp"

namespace spn::journey {

struct SideStair {
  Point at{};
  Row to = no_row;

  static void describe(Fields<SideStair>& field) {
    field(&SideStair::at, "at");
    field(&SideStair::to, "to").of("stages").required();
  }
};

// A component of maps.
struct MapSideStairs {
  List<SideStair> stairs;

  static constexpr auto type_name = "turnings";
  static void describe(Fields<MapSideStairs>& field) { field(&MapSideStairs::stairs, "stairs"); }
};

class SideStairs : public Rules {
 public:
  static void declare(Declarations& declare) { declare.component<MapSideStairs>(); }

  explicit SideStairs(const Context& context) : Rules(context) {
    // The land has its last shape by then, and is not yet stocked.
    on<&SideStairs::furnish>("lay the stairs to branches", SPN_PRIORITY_REACT - 1);
    on<&SideStairs::audit>("check the stairs to branches");
  }

  std::span<const SideStair> on_map(Entity map) const {
    const MapSideStairs* laid = map_stairs_.find(map);
    return laid ? span(laid->stairs) : std::span<const SideStair>{};
  }

  // The first stage of the branch that they lead to, or none.
  Row branch_at(Position place) const {
    for (const SideStair& stair : on_map(place.map)) {
      if (stair.at == place.at && run_route_.has(stair.to)) return stair.to;
    }
    return no_row;
  }

  // Laid now, if the branch has opened since the map was made.
  Point stairs_to(Row branch, Entity map) {
    for (const SideStair& stair : on_map(map)) {
      if (stair.to == branch) return stair.at;
    }
    const Point at = choose_tile(map);
    grid_.set_terrain(map, at, terrain_);
    push(map_stairs_.add(map).stairs, {at, branch});
    return at;
  }

 private:
  static constexpr uint32_t impassable = SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_EDGE;
  static constexpr int32_t room_round_stairs = 4;

  void furnish(const OnMapMade& made) {
    for (const Opening& opening : run_route_.openings()) {
      if (opening.from == made.stage) stairs_to(opening.stage, made.map);
    }
  }

  // One of the best that can be walked to from the entrance.
  Point choose_tile(Entity map) const {
    const Plan plan = grid_.plan(map);
    const Place& place = places_[map];
    const Flood flood = geometry_.flood(plan, {.from = place.entrance, .blocked = impassable});
    std::vector<Point> best;
    int32_t best_merit = 0;
    for (const Point at : flood.reached) {
      if (at == place.entrance || at == place.exit || branch_at({map, at})) continue;
      const int32_t merit = merit_of(plan, place, at);
      if (merit > best_merit) best.clear();
      best_merit = std::max(best_merit, merit);
      if (merit == best_merit) best.push_back(at);
    }
    if (best.empty())
      throw Failure(std::string(id_of(place.stage)) + " has no room for the stairs to a branch");
    return dice_.pick(best);
  }

  // Bare ground, in the open, and clear of the other stairs.
  static int32_t merit_of(const Plan& plan, const Place& place, Point at) {
    constexpr uint32_t spoken_for = SPN_TILE_FIXTURE | SPN_TILE_SAFE | SPN_TILE_OPAQUE |
                                    SPN_TILE_REACTIVE | SPN_TILE_THINGS | SPN_TILE_OCCUPIED;
    if (tile_is(plan, at, spoken_for)) return 0;
    const auto is_shut = [&](Point step) { return tile_is(plan, at + step, impassable); };
    if (std::ranges::any_of(directions, is_shut)) return 1;
    return std::min(distance(at, place.entrance), distance(at, place.exit)) > room_round_stairs ? 3
                                                                                                : 2;
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity map : map_stairs_) {
      for (const SideStair& stair : on_map(map))
        insist(contains(maps_[map], stair.at), "the stairs to a branch lie outside their map");
    }
  }

  RunRoute& run_route_ = part<RunRoute>();
  Geometry geometry_{*this};
  Grid grid_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<MapSideStairs> map_stairs_{*this};
  Dice dice_{*this, "side_stairs"};
  Row terrain_ = row("terrain", "side_stairs");
};

}  // namespace spn::journey
