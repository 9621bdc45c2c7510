// The working "hazard": when its timer runs out, it lays a telegraph on a site or on a hero.
#pragma once

#include <spinneret/ground.hpp>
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

// A facet of mechanics.
struct Unstable {
  Row on_blast = no_row;

  static constexpr auto type_name = "unstable";
  static void describe(Fields<Unstable>& field) {
    field(&Unstable::on_blast, "on_blast", "Laid on any of its sites that a blast comes beside")
        .of("telegraphs");
  }
};

class Hazards : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Unstable>("mechanics");
    declare.add_case<Hazard>("hazard", Working{.fire = slot<&Hazards::fire>},
                             "A telegraph, each time that it fires");
  }

  explicit Hazards(const Context& context) : Rules(context) {
    on<&Hazards::shake_loose>("set off a hazard beside a blast");
  }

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
    lay_on(sites_[chosen.site], hazard.telegraph, {});
    return true;
  }

  void shake_loose(const OnBlast& blast) {
    const MapMechanics* on_map = map_mechanics_.find(blast.cast.map);
    if (on_map == nullptr || blast.radius == 0) return;
    const auto is_shaken = [&](Point tile) {
      return within(tile, blast.cast.at, blast.radius + 1);
    };
    for (const Entity mechanism : on_map->mechanisms) {
      const Unstable* unstable = unstable_.find(kind_of(mechanism));
      if (unstable == nullptr || !unstable->on_blast) continue;
      for (const Entity entity : mechanisms_[mechanism].sites) {
        const Site& site = sites_[entity];
        if (std::any_of(begin(site.tiles), end(site.tiles), is_shaken) && !is_warned(*on_map, site))
          lay_on(site, unstable->on_blast, {blast.cast.source.actor, kind_of(mechanism)});
      }
    }
  }

  bool is_warned(const MapMechanics& on_map, const Site& site) const {
    return std::any_of(begin(on_map.telegraphs), end(on_map.telegraphs), [&](Entity one) {
      return warnings_.has(one) && warnings_[one].at == site.at;
    });
  }

  void lay_on(const Site& site, Row telegraph, Source source) {
    const std::vector<Point> tiles =
        site.tiles.size > 0
            ? copy_of(site.tiles)
            : telegraph_shapes_.round(grid_.plan(site.map), {site.at, site.radius, SPN_DISC});
    service_.warn({telegraph, site.map, site.at, site.at, lend(tiles), source});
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
  Facet<Unstable> unstable_{*this};
  Components<MapMechanics> map_mechanics_{*this};
  Components<Telegraph> warnings_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Grid grid_{*this};
  Mechanics service_{*this};
  Dice dice_{*this, "hazards"};
};

}  // namespace spn::mechanics
