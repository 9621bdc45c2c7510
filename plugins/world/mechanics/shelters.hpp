// Where each meter falls, tile by tile. It is a cache of the map's terrain and sites.
#pragma once

#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/stats.hpp>

#include "map_queries.hpp"
#include "meter_rules.hpp"

namespace spn::mechanics {

class Shelters : public Rules {
 public:
  explicit Shelters(const Context& context) : Rules(context) {
    on<&Shelters::forget_spoilt>("note changes to shelter", SPN_PRIORITY_PREPARE);
  }

  // The best shelter that a tile gives, or null.
  const Shelter* at(const Meter& meter, Entity map, Point tile) {
    return shelter_of(meter, survey(meter, map).best[index_of(grid_.plan(map), tile)]);
  }

  // The nearest sheltered tile that the hero knows and could stand on, or nowhere. It is never in
  // a boss's lair, unless the hero is there already.
  Point nearest_known(const Meter& meter, Entity map, const View& view) {
    const Survey& known = survey(meter, map);
    const std::vector<Point> lairs = lairs_to_avoid(map, view);
    const auto will_do = [&](Point tile) {
      return contains(view, tile) && known.best[index_of(view, tile)] != 0 &&
             !tile_is(view, tile, unfit) &&
             std::none_of(lairs.begin(), lairs.end(),
                          [tile](Point lair) { return distance(lair, tile) <= lair_radius; });
    };
    if (known.best[index_of(view, view.at)] != 0) return view.at;
    for (int32_t far = 1; far <= furthest_advised; ++far) {
      for (int32_t aside = 0; aside <= far; ++aside) {
        for (const Point step :
             {Point{far, aside}, Point{aside, far}, Point{-far, aside}, Point{-aside, far}}) {
          if (will_do(view.at + step)) return view.at + step;
          if (will_do(view.at - step)) return view.at - step;
        }
      }
    }
    return nowhere;
  }

 private:
  static constexpr int32_t furthest_advised = 25;
  static constexpr int32_t lair_radius = 8;
  static constexpr uint32_t unfit = SPN_TILE_UNKNOWN | SPN_TILE_SOLID | SPN_TILE_HAZARD;

  struct Survey {
    const Meter* meter = nullptr;
    Entity map = nobody;
    uint32_t sites = 0;
    std::vector<uint16_t> best;  // One more than an index of the meter's shelters, or 0.
    std::vector<Area> discs;     // In which a barrier keeps shelter from what is behind it.
  };

  static const Shelter* shelter_of(const Meter& meter, uint16_t number) {
    return number != 0 ? &meter.shelters.data[number - 1] : nullptr;
  }

  std::vector<Point> lairs_to_avoid(Entity map, const View& view) const {
    std::vector<Point> lairs;
    for (const Entity creature : maps_[map].creatures) {
      const Point at = positions_[creature].at;
      const int32_t apart = distance(at, view.at);
      if (apart <= lair_radius || apart > furthest_advised + lair_radius) continue;
      if (stats_.has(creature, boss_) && !stats_.has(creature, helpless_)) lairs.push_back(at);
    }
    return lairs;
  }

  // A fire changes the ground turn after turn, but seldom where it would alter any shelter.
  void forget_spoilt(const OnTerrainChanged& changed) {
    for (Survey& kept : surveys_) {
      if (kept.map == changed.place.map && spoils(changed, kept)) kept.map = nobody;
    }
  }

  bool spoils(const OnTerrainChanged& changed, const Survey& kept) const {
    const Point at = changed.place.at;
    const Map& map = maps_[kept.map];
    const Row now = map.terrain.data[index_of(map, at)];
    const uint32_t differing = terrain_[changed.was].flags ^ terrain_[now].flags;
    const auto is_in = [at](const Area& disc) { return distance(disc.centre, at) <= disc.radius; };
    const auto is_given_by_it = [&](const Shelter& shelter) {
      return holds(shelter.terrain, changed.was) || holds(shelter.terrain, now);
    };
    return (differing & SPN_TILE_SAFE) ||
           ((differing & SPN_TILE_BARRIER) && std::ranges::any_of(kept.discs, is_in)) ||
           std::ranges::any_of(span(kept.meter->shelters), is_given_by_it);
  }

  const Survey& survey(const Meter& meter, Entity map) {
    auto found = std::find_if(surveys_.begin(), surveys_.end(),
                              [&](const Survey& one) { return one.meter == &meter; });
    Survey& kept = found != surveys_.end() ? *found : surveys_.emplace_back(Survey{&meter});
    const Place* place = places_.find(map);
    const uint32_t sites = place != nullptr ? place->sites.size : 0;
    if (kept.map == map && kept.sites == sites) return kept;
    kept = {&meter, map, sites, std::vector<uint16_t>(tile_count(grid_.plan(map)))};
    uint16_t number = 0;
    for (const Shelter& shelter : meter.shelters) {
      ++number;
      spread(shelter, map, kept.discs, [&](size_t tile) {
        const Shelter* rival = shelter_of(meter, kept.best[tile]);
        if (rival == nullptr || shelter.rate < rival->rate) kept.best[tile] = number;
      });
    }
    return kept;
  }

  template <class Cover>
  void spread(const Shelter& shelter, Entity map, std::vector<Area>& discs, Cover cover) const {
    const Plan& plan = grid_.plan(map);
    const int32_t reach = scale_.tiles(shelter.metres);
    const auto cover_round = [&](Point centre, int32_t radius) {
      discs.push_back({centre, radius, SPN_DISC});
      for (const Point tile : geometry_.cover(plan, discs.back())) cover(index_of(plan, tile));
    };
    for (const Entity entity : map_queries_.sites_tagged(shelter.sites, map)) {
      const Site& site = sites_[entity];
      for (const Point tile : site.tiles) cover(index_of(plan, tile));
      cover_round(site.at, site.tiles.size > 0 ? reach : std::max(reach, site.radius));
    }
    const size_t count = tile_count(plan);
    const Row* terrain = maps_[map].terrain.data;
    for (const Row wanted : shelter.terrain) {
      for (size_t tile = 0; tile < count; ++tile) {
        if (terrain[tile] == wanted) cover_round(point_of(plan, tile), reach);
      }
    }
    for (size_t tile = 0; shelter.safe_zones && tile < count; ++tile) {
      if (plan.tiles[tile] & SPN_TILE_SAFE) cover(tile);
    }
  }

  MapQueries& map_queries_ = part<MapQueries>();
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<Terrain> terrain_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Row boss_ = row("traits", "boss");
  Row helpless_ = row("traits", "helpless");
  const Scale& scale_ = tuning<Scale>(*this, "scale");
  std::vector<Survey> surveys_;
};

}  // namespace spn::mechanics
