// Lays ground that can be used in a fight beside a new map's monsters, and at its errand's sites.
#pragma once

#include <spinneret/geometry.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>

namespace spn::reactions {

// The facet of table "features".
struct Feature {
  Row terrain = no_row;
  Roll tiles{.bonus = 8};
  Row centre = no_row;

  static constexpr auto type_name = "feature";
  static void describe(Fields<Feature>& field) {
    field(&Feature::terrain, "terrain", "What the patch is made of. It must not be solid")
        .of("terrain");
    field(&Feature::tiles, "tiles", "How many tiles the patch covers");
    field(&Feature::centre, "centre",
          "One tile in its middle. It may be solid, and is left out unless all round it is open")
        .of("terrain");
  }
};

// A facet of stages and sites.
struct Featured {
  List<Row> features;
  int32_t feature_chance = 50;

  static constexpr auto type_name = "featured";
  static void describe(Fields<Featured>& field) {
    field(&Featured::features, "features",
          "One of these is laid at a site, or beside each group of a stage's monsters")
        .of("features");
    field(&Featured::feature_chance, "feature_chance", "In percent").range(0, 100);
  }
};

class Features : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("features", "Patches of ground that are laid where fights will be");
    declare.facet<Feature>("features", SPN_ALWAYS);
    declare.facet<Featured>("stages,sites");
  }

  explicit Features(const Context& context) : Rules(context) {
    // Once the map has its monsters, and its nests their webs.
    on<&Features::furnish>("lay features", SPN_PRIORITY_REACT + 20);
  }

 private:
  static constexpr int32_t apart = 7;
  static constexpr int32_t widest = 4;
  static constexpr size_t nearest_few = 12;
  static constexpr uint32_t kept = SPN_TILE_SOLID | SPN_TILE_BARRIER | SPN_TILE_FIXTURE |
                                   SPN_TILE_SAFE | SPN_TILE_REACTIVE | SPN_TILE_HAZARD;

  void furnish(const OnMapMade& made) {
    std::vector<Point> spots;
    const auto consider = [&](Row row, Point at) {
      const Featured* featured = featured_.find(row);
      const auto is_near = [at](Point other) { return distance(at, other) < apart; };
      if (featured == nullptr || featured->features.size == 0 ||
          std::any_of(spots.begin(), spots.end(), is_near))
        return;
      spots.push_back(at);
      if (dice_.chance(featured->feature_chance))
        lay(features_[dice_.pick(span(featured->features))], made.map, at);
    };
    for (const Entity site : places_[made.map].sites) consider(kind_of(site), sites_[site].at);
    for (const Entity monster : maps_[made.map].creatures)
      consider(made.stage, positions_[monster].at);
  }

  void lay(const Feature& feature, Entity map, Point near) {
    const Plan& plan = grid_.plan(map);
    const auto room = [&](Point from, int32_t limit) {
      return copy_of(
          geometry_.flood(plan, {.from = from, .blocked = kept, .limit = limit}).reached);
    };
    std::vector<Point> open = feature.centre ? room(near, widest) : std::vector<Point>();
    std::erase_if(open, [&](Point tile) { return !is_in_the_open(plan, tile); });
    for (const Entity site : places_[map].sites) {
      if (distance(sites_[site].at, near) <= widest) std::erase(open, sites_[site].at);
    }
    open.resize(std::min(open.size(), nearest_few));
    const Point middle = dice_.pick(open.empty() ? room(near, 2) : open);
    if (!open.empty()) grid_.set_terrain(map, middle, feature.centre);
    if (!feature.terrain || (terrain_[feature.terrain].flags & SPN_TILE_SOLID)) return;
    const bool is_hazard = (terrain_[feature.terrain].flags & SPN_TILE_HAZARD) != 0;
    int32_t left = dice_.roll(feature.tiles);
    for (const Point tile : room(middle, widest)) {
      if (is_hazard ? !is_in_the_open(plan, tile) : tile_is(plan, tile, kept)) continue;
      // Some are passed over, so that it is no square.
      if (distance(tile, middle) > 1 && dice_.chance(30)) continue;
      if (left-- <= 0) break;
      grid_.set_terrain(map, tile, feature.terrain);
    }
  }

  // A solid tile or a hazard there cuts nothing off.
  static bool is_in_the_open(const Plan& plan, Point at) {
    return !tile_is(plan, at, kept | SPN_TILE_OCCUPIED | SPN_TILE_THINGS) &&
           std::none_of(directions.begin(), directions.end(), [&](Point step) {
             return tile_is(plan, at + step, SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_FIXTURE);
           });
  }

  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<Feature> features_{*this};
  Facet<Featured> featured_{*this};
  Facet<Terrain> terrain_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Dice dice_{*this, "features"};
};

}  // namespace spn::reactions
