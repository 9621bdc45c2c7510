// The working "hazard": when its timer runs out, it lays a telegraph on a site or on a hero.
#pragma once

#include <spinneret/mechanics.hpp>

#include "telegraphs.hpp"

namespace spn::mechanics {

struct Hazard {
  enum class Aim : int32_t { hero, site };

  Row telegraph = no_row;
  Aim on = Aim::hero;

  static void describe(Fields<Hazard>& field) {
    field(&Hazard::telegraph, "telegraph", "The warning, and what follows it")
        .of("telegraphs")
        .required();
    field(&Hazard::on, "on",
          "hero: one who is in any of its sites, or anywhere unsafe if the map has none. site: the "
          "whole of the one nearest to a hero within reach")
        .of("hero,site");
  }
};

class Hazards : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.add_case<Hazard>("hazard", Working{.fire = slot<&Hazards::fire>},
                             "A telegraph, each time that it fires");
  }

  explicit Hazards(const Context& context) : Rules(context) {}

 private:
  bool fire(const Hazard& hazard, const Beat& beat) {
    return hazard.on == Hazard::Aim::site ? fall_on_site(hazard, beat) : fall_on_hero(hazard, beat);
  }

  bool fall_on_site(const Hazard& hazard, const Beat& beat) {
    MapQueries::Nearest chosen;
    Point witness = nowhere;
    for (const Entity hero : beat.heroes) {
      const Point at = positions_[hero].at;
      const auto nearest = map_queries_.nearest_site(mechanisms_[beat.mechanism], at);
      if (nearest.distance_squared >= chosen.distance_squared) continue;
      chosen = nearest;
      witness = at;
    }
    if (!chosen.site || (!beat.forced && !map_queries_.is_within_reach(beat.mechanism, witness)))
      return false;
    const Site& site = sites_[chosen.site];
    const std::vector<Point> tiles =
        site.tiles.size > 0
            ? copy_of(site.tiles)
            : telegraph_shapes_.round(grid_.plan(beat.map), {site.at, site.radius, SPN_DISC});
    service_.warn({hazard.telegraph, beat.map, site.at, site.at, lend(tiles)});
    return true;
  }

  bool fall_on_hero(const Hazard& hazard, const Beat& beat) {
    std::vector<Point> exposed;
    for (const Entity hero : beat.heroes) {
      const Point at = positions_[hero].at;
      if (beat.forced || is_exposed(mechanisms_[beat.mechanism], at)) exposed.push_back(at);
    }
    if (exposed.empty()) return false;
    const Point at = dice_.pick(exposed);
    service_.warn({hazard.telegraph, beat.map, at, at});
    return true;
  }

  bool is_exposed(const Mechanism& mechanism, Point at) const {
    if (tile_is(grid_.plan(mechanism.map), at, SPN_TILE_SAFE)) return false;
    return mechanism.sites.size == 0 ||
           std::any_of(begin(mechanism.sites), end(mechanism.sites),
                       [&](Entity site) { return MapQueries::covers(sites_[site], at); });
  }

  MapQueries& map_queries_ = part<MapQueries>();
  TelegraphShapes& telegraph_shapes_ = part<TelegraphShapes>();
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Grid grid_{*this};
  Mechanics service_{*this};
  Dice dice_{*this, "hazards"};
};

}  // namespace spn::mechanics
