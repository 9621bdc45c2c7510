// The pass that lays roads. They keep to easy ground, and cut or bridge what they must.
#pragma once

#include <queue>

#include "noise.hpp"

namespace spn::overworld {

struct Roads {
  List<Row> through;
  List<Row> spurs;
  Row terrain = no_row;
  Row bridge = no_row;

  static void describe(Fields<Roads>& field) {
    field(&Roads::through, "through", "One road visits every site of each tag, in order")
        .of("sites");
    field(&Roads::spurs, "spurs", "Every site of these tags is joined to the nearest road")
        .of("sites");
    field(&Roads::terrain, "terrain", "Of the road").of("terrain").required();
    field(&Roads::bridge, "bridge", "Where it crosses what stops feet but not missiles")
        .of("terrain");
  }
};

class RoadBuilder : public Pass {
 public:
  static void declare(Declarations& declare) {
    declare_pass<&RoadBuilder::build>(declare, "roads", "Joins sites over easy ground");
  }

  explicit RoadBuilder(const Context& context) : Pass(context, "roads") {}

 private:
  // What it costs to lay a tile.
  static constexpr int32_t paved = 3;
  static constexpr int32_t open = 5;
  static constexpr int32_t blocked = 24;
  // More than the cheapest going, so the search makes for its goal and is quick, not perfect.
  static constexpr int32_t expected = 11;

  struct Works {
    const Roads& roads;
    const Land& land;
    std::vector<uint8_t> roughness;
  };

  void build(const Roads& roads, const Land& land) const {
    const Works works{roads, land, noise(land, {8, 5}, dice_)};
    Point last = nowhere;
    for (const Row tag : roads.through) {
      for (const Point stop : land_plots_.places_of(tag)) {
        if (last != nowhere) join(works, last, stop);
        last = stop;
      }
    }
    for (const Row tag : roads.spurs) {
      for (const Point stop : land_plots_.places_of(tag))
        join(works, stop, nearest_road(land, stop));
    }
  }

  static Point nearest_road(const Land& land, Point from) {
    Point best = from;
    int32_t least = INT32_MAX;
    const size_t tiles = tile_count(land);
    for (size_t index = 0; index < tiles; ++index) {
      if (!(land.claims[index] & SPN_LAND_ROAD)) continue;
      if (const int32_t far = distance_squared(from, point_of(land, index)); far < least) {
        least = far;
        best = point_of(land, index);
      }
    }
    return best;
  }

  // 0 if no road may go there.
  int32_t cost(const Works& works, size_t from, Point to) const {
    const Land& land = works.land;
    const size_t index = index_of(land, to);
    const uint32_t claims = land.claims[index];
    if (!is_inland(land, to, 2) || (claims & SPN_LAND_SHIFTING)) return 0;
    if (claims & SPN_LAND_ROAD) return paved;
    if (blocks(land.terrain[index])) return claims ? 0 : blocked;
    return open + works.roughness[index] / 32 +
           std::abs(land.heights[index] - land.heights[from]) / 3;
  }

  // A* from `to`, so that the road can be laid by following it back. With no way, there is no road.
  void join(const Works& works, Point from, Point to) const {
    const Land& land = works.land;
    constexpr uint8_t unreached = 8;
    std::vector<uint8_t> came_by(tile_count(land), unreached);
    std::vector<int32_t> spent(tile_count(land), INT32_MAX);
    // An estimate above a tile's index: no two tie.
    std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<>> frontier;
    std::vector<bool> settled(tile_count(land));
    spent[index_of(land, to)] = 0;
    frontier.push(index_of(land, to));
    while (!frontier.empty() && distance(from, point_of(land, frontier.top() & UINT32_MAX)) > 1) {
      const size_t here = frontier.top() & UINT32_MAX;
      frontier.pop();
      if (settled[here]) continue;
      settled[here] = true;
      for (uint8_t way = 0; way < unreached; ++way) {
        const Point next = point_of(land, here) + directions[way];
        const size_t there = index_of(land, next);
        const int32_t toll = settled[there] ? 0 : cost(works, here, next);
        const int32_t total = spent[here] + toll * (way % 2 == 0 ? 2 : 3);
        if (toll == 0 || total >= spent[there]) continue;
        spent[there] = total;
        came_by[there] = way;
        frontier.push(static_cast<uint64_t>(total + estimate(next, from)) << 32U | there);
      }
    }
    if (frontier.empty()) return;
    for (Point at = point_of(land, frontier.top() & UINT32_MAX); at != to;) {
      const Point step = directions[came_by[index_of(land, at)]];
      pave(works, at);
      pave(works, at - Point{step.x, 0});
      at = at - step;
    }
  }

  static int32_t estimate(Point a, Point b) {
    return expected * (distance(a, b) + std::abs(a.x - b.x) + std::abs(a.y - b.y));
  }

  void pave(const Works& works, Point at) const {
    const size_t index = index_of(works.land, at);
    if (works.land.claims[index]) return;
    Row& terrain = works.land.terrain[index];
    const bool bridged = works.roads.bridge && is_gap(flags_of(terrain));
    terrain = bridged ? works.roads.bridge : works.roads.terrain;
    works.land.claims[index] = SPN_LAND_ROAD;
  }
};

}  // namespace spn::overworld
