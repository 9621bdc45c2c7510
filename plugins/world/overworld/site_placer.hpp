// The pass that places sites, bare or with rings of terrain or a prefab round them.
#pragma once

#include <spinneret/prefabs.hpp>

#include "site_search.hpp"

namespace spn::overworld {

struct Ring {
  Row terrain = no_row;
  int32_t radius = 0;
  int32_t density = 100;

  static void describe(Fields<Ring>& field) {
    field(&Ring::terrain, "terrain", "What the disc is made of").of("terrain").required();
    field(&Ring::radius, "radius", "In tiles").range(0, 20);
    field(&Ring::density, "density", "Percent of its tiles that are covered").range(1, 100);
  }
};

struct Places : Siting {
  List<Ring> rings;
  List<Row> prefabs;
  Row wall = no_row;
  Row floor = no_row;

  static void describe(Fields<Places>& field) {
    describe_in(field);
    field(&Places::rings, "rings", "Discs laid in order; the last one's tiles are the site's");
    field(&Places::prefabs, "prefabs",
          "Stamped on level ground, one to each site, by turns from a random one")
        .of("prefabs");
    field(&Places::wall, "wall", "What # stands for in them").of("terrain");
    field(&Places::floor, "floor", "What . and + stand for").of("terrain");
  }
};

class SitePlacer : public SitingPass {
 public:
  static void declare(Declarations& declare) {
    declare_pass<&SitePlacer::place>(declare, "place",
                                     "Places sites, with rings of terrain or a prefab");
  }

  explicit SitePlacer(const Context& context) : SitingPass(context, "places") {}

 private:
  void place(const Places& places, const Land& land) const {
    SiteSearch search = search_for(places, land);
    const auto buried = [&](Point at) { return blocks(land.terrain[index_of(land, at)]) ? 20 : 0; };
    const std::span<const Row> prefabs = span(places.prefabs);
    const auto first = static_cast<size_t>(
        prefabs.size() > 1 ? dice_.below(static_cast<int32_t>(prefabs.size())) : 0);
    for (size_t number = first; number < first + static_cast<size_t>(places.count); ++number) {
      const Stencil stencil =
          prefabs.empty() ? Stencil{} : prefabs_.stencil(prefabs[number % prefabs.size()]);
      Point reach{stencil.width / 2, stencil.height / 2};
      for (const Ring& ring : places.rings) {
        reach = {std::max(reach.x, ring.radius), std::max(reach.y, ring.radius)};
      }
      // A tile to spare, so that no site walls in another.
      if (reach != Point{}) reach = reach + Point{1, 1};
      const Point at = found(search.next(reach, buried), places, land);
      keep(land, at, land.terrain[index_of(land, at)]);
      land_plots_.stake_usual(places.site, at, lay_rings(span(places.rings), land, at));
      stamp(stencil, places, land, at);
    }
  }

  std::vector<Point> lay_rings(std::span<const Ring> rings, const Land& land, Point centre) const {
    std::vector<Point> tiles;
    for (const Ring& ring : rings) {
      tiles.clear();
      for_disc(centre, ring.radius, [&](Point at) {
        if (!dice_.chance(ring.density)) return;
        keep(land, at, ring.terrain);
        tiles.push_back(at);
      });
    }
    return tiles;
  }

  void stamp(const Stencil& stencil, const Places& places, const Land& land, Point centre) const {
    const Point corner = centre - Point{stencil.width / 2, stencil.height / 2};
    for (size_t index = 0; index < tile_count(stencil); ++index) {
      const StencilTile& tile = stencil.tiles[index];
      if (tile.stroke == SPN_STROKE_NONE) continue;
      const Row plain = tile.stroke == SPN_STROKE_WALL ? places.wall : places.floor;
      if (!tile.terrain && !plain) {
        reject(land, R"(must give a "wall" and a "floor" to stamp the prefab of )" +
                         std::string(id_of(places.site)));
      }
      const Point at = corner + point_of(stencil, index);
      keep(land, at, tile.terrain ? tile.terrain : plain);
      level(land, at, centre);
      if (tile.site) land_plots_.stake_usual(tile.site, at);
      if (tile.stroke == SPN_STROKE_EXIT) land_plots_.stake_usual(exit_, at);
    }
  }

  Prefabs prefabs_{*this};
  Row exit_ = row("sites", "exit");
};

}  // namespace spn::overworld
