// An element that runs through whatever conducts it, as lightning does through water.
#pragma once

#include <spinneret/ground.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>
#include <utility>

#include "tile_chain.hpp"

namespace spn::reactions {

// A facet of terrain and objects.
struct Conductor {
  Row conducts = no_row;

  static constexpr auto type_name = "conductor";
  static void describe(Fields<Conductor>& field) {
    field(&Conductor::conducts, "conducts", "An element that runs through it to its neighbours")
        .of("elements");
  }
};

struct Current {
  int32_t reach = 8;
  EffectList then{};
  int32_t worth = 0;
  Row cue = no_row;
  Row forecast = no_row;

  static void describe(Fields<Current>& field) {
    field(&Current::reach, "reach", "How many tiles it runs").range(1, 30);
    field(&Current::then, "then", "On each creature on those tiles").of(SPN_VERBS);
    field(&Current::worth, "worth", "About what percent of their health it costs them")
        .range(0, 100);
    field(&Current::cue, "cue", "Told with the tiles; the conductor is its means").of("messages");
    field(&Current::forecast, "forecast", "Said in a preview").of("messages");
  }
};

// A facet of elements.
struct Conducted {
  Current conducted;

  static constexpr auto type_name = "conducted";
  static void describe(Fields<Conducted>& field) {
    field(&Conducted::conducted, "conducted", "What it does through whatever `conducts` it");
  }
};

class Conduction : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Conductor>("terrain,objects");
    declare.facet<Conducted>("elements");
  }

  explicit Conduction(const Context& context) : Rules(context) {
    on<&Conduction::conduct>("conduct an element");
    on<&Conduction::preview>("show what would conduct");
  }

 private:
  // Everything that one creature's act sends into a pool is one current.
  struct Act {
    int64_t serial = -1;
    int32_t turn = 0;
    Entity actor = nobody;

    bool operator==(const Act&) const = default;
  };

  Row conductor_at(Entity map, Point at, Row element) const {
    const Plan& plan = grid_.plan(map);
    if (tile_is(plan, at, SPN_TILE_EDGE | SPN_TILE_SAFE)) return no_row;
    const auto conducts = [&](Row kind) {
      const Conductor* conductor = conductors_.find(kind);
      return conductor != nullptr && conductor->conducts == element;
    };
    if (const Row ground = terrain_at(maps_[map], at); conducts(ground)) return ground;
    for (const Entity thing : grid_.things_at(map, at)) {
      if (conducts(kind_of(thing)) && !hidden_.has(thing)) return kind_of(thing);
    }
    return no_row;
  }

  void conduct(const OnElement& touched) {
    const Conducted* rules = conducted_.find(touched.element);
    Cast cast = touched.cast;
    const Row conductor =
        rules != nullptr ? conductor_at(cast.map, cast.at, touched.element) : no_row;
    if (!conductor) return;
    if (const Act act{turns_.serial(), turn(), cast.source.actor}; std::exchange(act_, act) != act)
      charged_.clear();
    const std::vector<Point> tiles = chain_.tiles_joined_to(
        grid_.plan(cast.map), cast.at, rules->conducted.reach, [&](Point tile) {
          return conductor_at(cast.map, tile, touched.element) && !holds(charged_, tile);
        });
    if (tiles.empty()) return;
    charged_.insert(charged_.end(), tiles.begin(), tiles.end());
    views_.tell({.message = rules->conducted.cue,
                 .means = conductor,
                 .map = cast.map,
                 .at = cast.at,
                 .from = cast.at,
                 .tiles = lend(tiles)});
    cast.source.means = conductor;
    cast.charges = 0;
    for (const Point tile : tiles) {
      cast.at = tile;
      cast.target = grid_.creature_at(cast.map, tile);
      if (cast.target) effects_.run(rules->conducted.then, cast);
    }
  }

  void preview(const OnElementAimed& aimed) {
    const Conducted* rules = conducted_.find(aimed.element);
    if (rules == nullptr) return;
    const FieldOfView& sight = sight_.field(aimed.forecast.hero);
    const auto seen_conductor = [&](Point tile) {
      return sees(sight, tile) ? conductor_at(sight.map, tile, aimed.element) : no_row;
    };
    const Current& current = rules->conducted;
    const Point start = aimed.forecast.at;
    const std::vector<Point> tiles =
        chain_.tiles_joined_to(grid_.plan(sight.map), start, current.reach, seen_conductor);
    if (!tiles.empty())
      chains_.show({lend(tiles), current.forecast, seen_conductor(start), current.worth});
  }

  Components<Hidden> hidden_{*this};
  Components<Map> maps_{*this};
  Facet<Conducted> conducted_{*this};
  Facet<Conductor> conductors_{*this};
  Chains chains_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Turns turns_{*this};
  Views views_{*this};
  TileChain chain_;
  // They matter only within one command, so they need no saving.
  Act act_;
  std::vector<Point> charged_;
};

}  // namespace spn::reactions
