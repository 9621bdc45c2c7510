// Where things are, in the terms that mechanics ask about.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/turns.hpp>

#include "content.hpp"

namespace spn::mechanics {

class Grounds : public Rules {
 public:
  struct Nearest {
    Entity site = nobody;
    Point at = nowhere;  // Its nearest tile.
    int32_t distance_squared = INT32_MAX;
  };

  explicit Grounds(const Context& context) : Rules(context) {}

  std::vector<Entity> heroes_on(Entity map) const {
    std::vector<Entity> heroes = copy_of(turns_.heroes());
    std::erase_if(heroes, [&](Entity hero) { return !is_on(hero, map); });
    return heroes;
  }

  bool is_on(Entity entity, Entity map) const {
    const Position* position = positions_.find(entity);
    return position != nullptr && position->map == map;
  }

  std::vector<Entity> sites_tagged(const List<Row>& tags, Entity map) const {
    const Place* place = places_.find(map);
    if (place == nullptr) return {};
    std::vector<Entity> sites = copy_of(place->sites);
    std::erase_if(sites, [&](Entity site) { return !holds(tags, kind_of(site)); });
    return sites;
  }

  Nearest nearest_site(const Mechanism& mechanism, Point to) const {
    Nearest nearest;
    for (const Entity entity : mechanism.sites) {
      const Site& site = sites_[entity];
      const Point at = nearest_of(site.tiles, to, site.at);
      const int32_t apart = distance_squared(at, to);
      if (apart < nearest.distance_squared) nearest = {entity, at, apart};
    }
    return nearest;
  }

  bool is_within_reach(Entity mechanism, Point at) const {
    const int32_t reach = mechanics_[kind_of(mechanism)].reach_metres;
    const Nearest nearest = nearest_site(mechanisms_[mechanism], at);
    return reach == 0 || !nearest.site || scale_.reaches(nearest.at, at, reach);
  }

  static bool covers(const Site& site, Point at) {
    return site.tiles.size > 0 ? holds(site.tiles, at) : within(site.at, at, site.radius);
  }

 private:
  Components<Mechanism> mechanisms_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<Mechanic> mechanics_{*this};
  Turns turns_{*this};
  const Scale& scale_ = Scale::of(*this);
};

}  // namespace spn::mechanics
