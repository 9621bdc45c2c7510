// The pass that places pools with several shapes. Each lies in a disc of open ground with a path
// all round it, so no choice of shapes can cut anything off.
#pragma once

#include <spinneret/geometry.hpp>

#include "site_search.hpp"

namespace spn::overworld {

struct Pools : Siting {
  int32_t radius = 5;
  int32_t shapes = 3;
  Row shape_site = no_row;
  Row terrain = no_row;
  Row bed = no_row;
  Row shore = no_row;

  static void describe(Fields<Pools>& field) {
    describe_in(field);
    field(&Pools::radius, "radius", "Every shape stays within it").range(3, 12);
    field(&Pools::shapes, "shapes", "How many each pool has").range(1, 8);
    field(&Pools::shape_site, "shape_site", "The tag of each shape").of("sites").required();
    field(&Pools::terrain, "terrain", "What fills the first shape").of("terrain").required();
    field(&Pools::bed, "bed", "Of the tiles that only other shapes cover").of("terrain").required();
    field(&Pools::shore, "shore", "Of the rest of the disc").of("terrain").required();
  }
};

class PoolDigger : public SitingPass {
 public:
  static void declare(Declarations& declare) {
    declare_pass<&PoolDigger::dig>(declare, "pools", "Places pools with several shapes");
  }

  explicit PoolDigger(const Context& context) : SitingPass(context, "pools") {}

 private:
  void dig(const Pools& pools, const Land& land) const {
    SiteSearch search = search_for(pools, land);
    for (int32_t left = pools.count; left > 0; --left) {
      const Point reach{pools.radius + 1, pools.radius + 1};
      lay(pools, land, found(search.next(reach, flawless), pools, land));
    }
  }

  void lay(const Pools& pools, const Land& land, Point centre) const {
    for_disc(centre, pools.radius + 1, [&](Point at) {
      keep(land, at, pools.shore);
      level(land, at, centre);
      if (within(centre, at, pools.radius)) land.claims[index_of(land, at)] |= SPN_LAND_SHIFTING;
    });
    std::vector<std::vector<Point>> shapes;
    std::vector<Point> all;
    const int32_t first = dice_.below(8);
    for (int32_t number = 0; number < pools.shapes; ++number) {
      shapes.push_back(shape(centre, pools.radius, first + number * 8 / pools.shapes));
      for (const Point at : shapes.back()) {
        if (holds(all, at)) continue;
        all.push_back(at);
        keep(land, at, number == 0 ? pools.terrain : pools.bed);
      }
    }
    regions_.stake({pools.site, centre, pools.radius, lend(all)});
    for (const std::vector<Point>& tiles : shapes) {
      regions_.stake({pools.shape_site, centre, pools.radius, lend(tiles)});
    }
  }

  // A core, and two tongues that run out roughly in one of the eight directions.
  std::vector<Point> shape(Point centre, int32_t radius, int32_t bearing) const {
    const Point middle{radius + 2, radius + 2};
    Plan plan{2 * radius + 5, 2 * radius + 5};
    std::vector<uint16_t> tiles(tile_count(plan), SPN_TILE_EDGE);
    plan.tiles = tiles.data();
    for_disc(middle, radius + 1, [&](Point at) { tiles[index_of(plan, at)] = 0; });
    const auto fill = [&](Point at) {
      if (within(middle, at, radius)) tiles[index_of(plan, at)] = SPN_TILE_SOLID;
    };
    for_disc(middle, 1, fill);
    for (const int32_t veer : {0, 1}) {
      Point at = middle;
      for (int32_t step = 0; step < radius; ++step) {
        at = at + directions[static_cast<size_t>(bearing + veer + dice_.between(7, 9)) % 8];
        for_disc(at, 1, fill);
      }
    }
    // Whatever the tongues close round is part of the shape, or it would be an island.
    const Flood dry = geometry_.flood(plan, {.from = {1, middle.y}, .blocked = SPN_TILE_SOLID});
    std::vector<Point> covered;
    for_disc(middle, radius, [&](Point at) {
      if (dry.steps[index_of(plan, at)] == SPN_UNREACHED) covered.push_back(centre + at - middle);
    });
    return covered;
  }

  Geometry geometry_{*this};
};

}  // namespace spn::overworld
