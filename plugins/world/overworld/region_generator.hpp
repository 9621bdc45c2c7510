// The generator "region": runs its passes, joins up the land and marks the sites.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>

#include "connectivity.hpp"

namespace spn::overworld {

struct Region {
  int32_t width = 160;
  int32_t height = 60;
  Row ground = no_row;
  Row edge = no_row;
  Row bridge = no_row;
  List<Variant> passes;

  static void describe(Fields<Region>& field) {
    field(&Region::width, "width", "In tiles").range(16, 1024);
    field(&Region::height, "height", "In tiles").range(16, 1024);
    field(&Region::ground, "ground", "What it starts as, and what ways are cut to")
        .of("terrain")
        .required();
    field(&Region::edge, "edge", "The solid terrain of its outermost tiles")
        .of("terrain")
        .required();
    field(&Region::bridge, "bridge", "For ways across what stops feet but not missiles")
        .of("terrain");
    field(&Region::passes, "passes", "In order; they must place one entrance and one exit")
        .of(SPN_PASSES)
        .required();
  }
};

class RegionGenerator : public Pass {
 public:
  static void declare(Declarations& declare) {
    declare.family<spn_pass>("pass");
    declare_generator<&RegionGenerator::generate>(declare, "region", "Open land, shaped by passes");
  }

  explicit RegionGenerator(const Context& context) : Pass(context, "regions") {}

 private:
  static constexpr int32_t heights_to_a_level = 8;

  Ground generate(const Region& region, Row stage) {
    std::vector<Row> terrain(tile_count(region), region.ground);
    std::vector<uint8_t> heights(terrain.size(), 128);
    std::vector<uint8_t> claims(terrain.size());
    const Land land{stage,          region.width,   region.height,
                    terrain.data(), heights.data(), claims.data()};
    if (blocks(region.ground) || (region.bridge && blocks(region.bridge)) || !blocks(region.edge)) {
      reject(land, "needs a ground and a bridge that can be walked on, and an edge that cannot");
    }
    land_plots_.clear();
    for (const Variant pass : region.passes) passes_[pass].call<&spn_pass::run>(&land);
    const Point entrance = only(land, entrance_);
    const Point exit = only(land, exit_);
    close_edge(land, region.edge);
    for (const Point gate : {entrance, exit}) {
      if (blocks(terrain[index_of(land, gate)])) keep(land, gate, region.ground);
    }
    join_up(land, region, entrance);

    for (uint8_t& height : heights) height /= heights_to_a_level;
    const Entity map =
        grid_.create_map({stage, land.width, land.height, terrain.data(), nullptr, heights.data()});
    for (const Plot& plot : regions_.plots()) {
      journey_.mark_site({plot.tag, map, plot.at, plot.radius, plot.tiles});
    }
    land_plots_.clear();
    return {map, entrance, exit};
  }

  Point only(const Land& land, Row tag) const {
    const std::vector<Point> places = land_plots_.places_of(tag);
    if (places.size() != 1 || !is_inland(land, places.front())) {
      reject(land, "must place exactly one site " + std::string(id_of(tag)) + ", inside its edge");
    }
    return places.front();
  }

  static void close_edge(const Land& land, Row edge) {
    for (int32_t x = 0; x < land.width; ++x) {
      for (const int32_t y : {0, land.height - 1}) keep(land, {x, y}, edge);
    }
    for (int32_t y = 0; y < land.height; ++y) {
      for (const int32_t x : {0, land.width - 1}) keep(land, {x, y}, edge);
    }
  }

  void join_up(const Land& land, const Region& region, Point entrance) const {
    Connectivity connectivity(land, terrain_,
                              {region.ground, region.bridge ? region.bridge : region.ground});
    connectivity.join_to(entrance);
    for (const Plot& plot : regions_.plots()) {
      if (!contains(land, plot.at) || connectivity.is_walled_in(index_of(land, plot.at))) {
        reject(land, "has no way to its site " + std::string(id_of(plot.tag)));
      }
    }
    if (connectivity.is_whole()) return;
    const size_t tiles = tile_count(land);
    for (size_t index = 0; index < tiles; ++index) {
      if (connectivity.is_walled_in(index)) land.terrain[index] = region.edge;
    }
  }

  Family<spn_pass> passes_{*this};
  Facet<Terrain> terrain_{*this};
  Grid grid_{*this};
  Journey journey_{*this};
  Row entrance_ = row("sites", "entrance");
  Row exit_ = row("sites", "exit");
};

}  // namespace spn::overworld
