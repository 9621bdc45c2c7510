#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>

namespace spn::journey {

struct AtSites {
  List<Row> sites;
  EffectList then{};

  static void describe(Fields<AtSites>& field) {
    field(&AtSites::sites, "sites", "Every site on the map with one of these tags")
        .of("sites")
        .required();
    field(&AtSites::then, "then", "On each of their tiles").of(SPN_VERBS).required();
  }
};

// The shape that lets a lever work a gate, however far off.
class SitesVerb : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&SitesVerb::spread>(declare, "sites",
                                     "Runs effects over the map's sites of a tag");
  }

  explicit SitesVerb(const Context& context) : Rules(context) {}

 private:
  void spread(const AtSites& shape, const Cast& cast) {
    const Place* place = places_.find(cast.map);
    if (place == nullptr) return;
    std::vector<Point> tiles;
    for (const Entity entity : place->sites) {
      if (!holds(shape.sites, kind_of(entity))) continue;
      const Site& site = sites_[entity];
      if (site.tiles.size == 0) tiles.push_back(site.at);
      tiles.insert(tiles.end(), begin(site.tiles), end(site.tiles));
    }
    for (const Point tile : tiles) {
      Cast there = cast;
      there.at = tile;
      there.target = grid_.creature_at(cast.map, tile);
      effects_.run(shape.then, there);
    }
  }

  Components<Place> places_{*this};
  Components<Site> sites_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
};

}  // namespace spn::journey
