#pragma once

#include <algorithm>
#include <spinneret/journey.hpp>
#include <spinneret/landing.hpp>
#include <spinneret/turns.hpp>

#include "maps.hpp"

namespace spn::grid {

// The one rule for where a creature may be forced, and where a thing comes to rest.
class LandingRule : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_landing{.allows = slot<&LandingRule::allows>,
                                .resting_place = slot<&LandingRule::resting_place>,
                                .is_only_way = slot<&LandingRule::is_only_way>});
  }

  explicit LandingRule(const Context& context) : Rules(context) {}

 private:
  static constexpr int32_t longest_detour = 8;

  bool allows(Entity creature, Point to) {
    const Position* from = positions_.find(creature);
    if (from == nullptr) return false;
    const Plan& plan = grid_.plan(from->map);
    if (tile_is(plan, to, SPN_TILE_SOLID)) return false;
    const Creature* body = creatures_.find(creature);
    const bool enters_safe_zone =
        tile_is(plan, to, SPN_TILE_SAFE) && !tile_is(plan, from->at, SPN_TILE_SAFE);
    if (enters_safe_zone && body != nullptr && body->side != SPN_SIDE_HEROES) return false;
    return are_joined(from->map, from->at, to) || is_in_reach({from->map, to});
  }

  Point resting_place(Position place) {
    // It stays on its own side of a wall, and out of harm, unless there is no such place at all.
    for (const uint32_t avoided : {uint32_t{SPN_TILE_HAZARD}, 0U}) {
      for (const uint32_t walls : {uint32_t{SPN_TILE_BARRIER}, 0U}) {
        const Point found = nearest_in_reach(place, avoided | SPN_TILE_SOLID, walls);
        if (found != nowhere) return found;
      }
    }
    return nowhere;
  }

  bool is_only_way(Position place) const {
    const Plan& plan = grid_.plan(place.map);
    if (tile_is(plan, place.at, SPN_TILE_SOLID)) return false;
    std::vector<uint16_t> tiles(plan.tiles, plan.tiles + tile_count(plan));
    tiles[index_of(plan, place.at)] |= SPN_TILE_SOLID;
    const Plan blocked{plan.width, plan.height, tiles.data()};
    Point previous = nowhere;
    for (const Point step : directions) {
      const Point tile = place.at + step;
      if (tile_is(plan, tile, SPN_TILE_SOLID)) continue;
      const Search way{.from = previous, .blocked = SPN_TILE_SOLID, .to = tile};
      if (previous != nowhere && geometry_.route(blocked, way).empty()) return true;
      previous = tile;
    }
    return false;
  }

  Point nearest_in_reach(Position place, uint32_t avoided, uint32_t walls) {
    const Plan& plan = grid_.plan(place.map);
    const auto suits = [&](Point tile) {
      return !tile_is(plan, tile, avoided) && is_in_reach({place.map, tile});
    };
    if (suits(place.at)) return place.at;
    // The shore is nearly always close by, so look there before flooding the whole map.
    for (const int32_t limit : {8, 0}) {
      const Search search{.from = place.at, .blocked = walls, .limit = limit};
      for (const Point tile : copy_of(geometry_.flood(plan, search).reached)) {
        if (suits(tile)) return tile;
      }
    }
    return nowhere;
  }

  bool is_in_reach(Position place) {
    std::vector<Point> goals;
    for (const Entity hero : heroes_) {
      const Position* there = positions_.find(hero);
      if (there != nullptr && there->map == place.map) goals.push_back(there->at);
    }
    if (const Place* stage = places_.find(place.map)) {
      goals.push_back(stage->entrance);
      goals.push_back(stage->exit);
    }
    return goals.empty() || std::any_of(goals.begin(), goals.end(), [&](Point goal) {
             return are_joined(place.map, goal, place.at);
           });
  }

  // Whether one could walk between two tiles. A straight line settles most cases cheaply.
  bool are_joined(Entity map, Point from, Point to) {
    const Plan& plan = grid_.plan(map);
    if (geometry_.clear(plan, from, to, SPN_TILE_SOLID)) return true;
    if (areas_.map != map || areas_.revision != grid_.revision(map)) {
      if (has_short_way(plan, from, to)) return true;
      areas_ = {map, grid_.revision(map), 0, std::vector<uint32_t>(tile_count(plan))};
    }
    // One who stands on solid terrain is in no area, but can step off into any beside it.
    const auto leads_there = [&](Point step) {
      const Point start = from + step;
      if (tile_is(plan, start, SPN_TILE_SOLID)) return false;
      const uint32_t area = area_of(plan, start);
      return areas_.by_tile[index_of(plan, to)] == area;
    };
    return std::any_of(directions.begin(), directions.end(), leads_there);
  }

  // Looking for one costs far less than numbering an area.
  bool has_short_way(const Plan& plan, Point from, Point to) const {
    const Search way{from, SPN_TILE_SOLID, 0, to, 2 * distance(from, to) + longest_detour};
    return !tile_is(plan, to, SPN_TILE_SOLID) && !geometry_.route(plan, way).empty();
  }

  uint32_t area_of(const Plan& plan, Point start) {
    if (const uint32_t known = areas_.by_tile[index_of(plan, start)]) return known;
    ++areas_.count;
    for (const Point tile : geometry_.flood(plan, {start, SPN_TILE_SOLID}).reached)
      areas_.by_tile[index_of(plan, tile)] = areas_.count;
    return areas_.count;
  }

  // A cache. An area is all the tiles that can be walked between; each is numbered when first
  // asked about.
  struct Areas {
    Entity map = nobody;
    uint32_t revision = 0;
    uint32_t count = 0;
    std::vector<uint32_t> by_tile;
  };

  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this, optional};
  Components<Place> places_{*this, optional};
  Components<Position> positions_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Areas areas_;
};

}  // namespace spn::grid
