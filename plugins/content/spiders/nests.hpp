#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>

namespace spn::spiders {

struct Litter {
  Row object = no_row;
  int32_t percent = 0;

  static void describe(Fields<Litter>& field) {
    field(&Litter::object, "object").of("objects");
    field(&Litter::percent, "percent").range(0, 100);
  }
};

struct Nest {
  List<Litter> strewn;

  static constexpr auto type_name = "nest";
  static void describe(Fields<Nest>& field) {
    field(&Nest::strewn, "strewn", "Objects, and the percent of its bare tiles that each covers")
        .keyed();
  }
};

// Hangs the sites that ask for it with webs, or with any other object.
class Nests : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Nest>("sites"); }

  explicit Nests(const Context& context) : Rules(context) {
    // After stocking, so that the spoils do not lie under a web.
    on<&Nests::furnish>("furnish nests", SPN_PRIORITY_REACT + 10);
  }

 private:
  void furnish(const OnMapMade& made) {
    for (const Entity site : places_[made.map].sites) {
      const Nest* nest = nests_.find(kind_of(site));
      if (nest == nullptr) continue;
      for (const Litter& litter : nest->strewn) strew(litter, sites_[site], made.depth);
    }
  }

  void strew(const Litter& litter, const Site& site, int32_t depth) {
    const Plan& plan = grid_.plan(site.map);
    for (const Point tile : site.tiles) {
      if (tile_is(plan, tile, taken_flags) || !dice_.chance(litter.percent)) continue;
      grid_.move({.entity = spawn(litter.object, depth), .map = site.map, .to = tile});
    }
  }

  Components<Place> places_{*this};
  Components<Site> sites_{*this};
  Facet<Nest> nests_{*this};
  Grid grid_{*this};
  Dice dice_{*this, "nests"};
};

}  // namespace spn::spiders
