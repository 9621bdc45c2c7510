// Where things are, in the terms that mechanics ask about.
#pragma once

#include <algorithm>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/turns.hpp>

#include "content.hpp"

namespace spn::mechanics {

// The first of the nearest, or `otherwise` if there are none.
inline Point nearest_of(const spn_point_list& tiles, Point to, Point otherwise) {
  const Point* nearest = std::min_element(begin(tiles), end(tiles), [to](Point a, Point b) {
    return distance_squared(a, to) < distance_squared(b, to);
  });
  return nearest != end(tiles) ? *nearest : otherwise;
}

class MapQueries : public Rules {
 public:
  struct Nearest {
    Entity site = nobody;
    Point at = nowhere;  // Its nearest tile.
    int32_t distance_squared = INT32_MAX;
  };

  explicit MapQueries(const Context& context) : Rules(context) {}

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

  Entity nearest_hero(Entity map, Point to, int32_t metres) const {
    const auto [apart, hero] = closest_hero(map, to);
    return hero && scale_.reaches(positions_[hero].at, to, metres) ? hero : nobody;
  }

  spn_entities nearest_sites(Entity entity) {
    const Mechanism& mechanism = mechanisms_[entity];
    const auto rank = [&](Entity site) {
      return std::pair(closest_hero(mechanism.map, sites_[site].at).first, site);
    };
    ranked_ = copy_of(mechanism.sites);
    std::sort(ranked_.begin(), ranked_.end(),
              [&](Entity a, Entity b) { return rank(a) < rank(b); });
    return lend(ranked_);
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
  // With the square of its distance.
  std::pair<int32_t, Entity> closest_hero(Entity map, Point to) const {
    std::pair closest(INT32_MAX, nobody);
    for (const Entity hero : turns_.heroes()) {
      if (is_on(hero, map))
        closest = std::min(closest, {distance_squared(positions_[hero].at, to), hero});
    }
    return closest;
  }

  Components<Mechanism> mechanisms_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<Mechanic> mechanics_{*this};
  Turns turns_{*this};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
  std::vector<Entity> ranked_;
};

}  // namespace spn::mechanics
