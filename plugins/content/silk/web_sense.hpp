// A hero with the trait "web_sense" feels whoever is on or beside silk, anywhere on the map.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "flags_round.hpp"

namespace spn::silk {

// A facet of objects.
struct Silken {
  bool silken = false;

  static constexpr auto type_name = "silken";
  static void describe(Fields<Silken>& field) {
    field(&Silken::silken, "silken", "Those with web sense feel whoever is on it or beside it");
  }
};

class WebSense : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Silken>("objects"); }

  explicit WebSense(const Context& context) : Rules(context) {
    on<&WebSense::show>("show what touches silk");
  }

 private:
  void show(const OnView& viewing) const {
    const Entity hero = viewing.hero;
    if (!(viewing.parts & SPN_VIEW_THINGS) || !stats_.has(hero, web_sense_)) return;
    const Entity map = heroes_[hero].last_map;
    const Plan plan = grid_.plan(map);
    std::vector<Point> felt;
    for (const Entity thing : maps_[map].things) {
      const Silken* silken = silken_.find(kind_of(thing));
      if (silken == nullptr || !silken->silken) continue;
      const Position silk = positions_[thing];
      if (flags_round(plan, silk.at) & SPN_TILE_OCCUPIED) feel_round(hero, silk, felt);
    }
    // By tile, as the order of the silk would tell when it was spun.
    std::sort(felt.begin(), felt.end(),
              [](Point a, Point b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
    for (const Point tile : felt) views_.show_mark({tile, tremor_});
  }

  void feel_round(Entity hero, Position silk, std::vector<Point>& felt) const {
    const Plan& plan = grid_.plan(silk.map);
    for_square(silk.at, 1, [&](Point tile) {
      if (tile_is(plan, tile, SPN_TILE_OCCUPIED) && !holds(felt, tile) &&
          !sight_.perceives(hero, grid_.creature_at(silk.map, tile)))
        felt.push_back(tile);
    });
  }

  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Silken> silken_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row web_sense_ = row("traits", "web_sense");
  Row tremor_ = row("signs", "tremor");
};

}  // namespace spn::silk
