// What the view shows of a region as a whole: its sky and its landmarks.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/views.hpp>

namespace spn::overworld {

struct Sky {
  Row sky = no_row;

  static constexpr auto type_name = "sky";
  static void describe(Fields<Sky>& field) {
    field(&Sky::sky, "sky", "What hangs over it in fair weather").of("skies");
  }
};

struct Fame {
  enum class Known : int32_t { never, once_seen, always };

  Known landmark = Known::never;

  static constexpr auto type_name = "fame";
  static void describe(Fields<Fame>& field) {
    field(&Fame::landmark, "landmark", "When it is named on the overview map, to be travelled to")
        .of("never,once_seen,always");
  }
};

class Scenery : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Sky>("stages", SPN_ALWAYS);
    declare.facet<Fame>("sites", SPN_ALWAYS);
  }

  explicit Scenery(const Context& context) : Rules(context) {
    on<&Scenery::show>("show the sky and the landmarks", SPN_PRIORITY_PREPARE);
  }

 private:
  void show(const OnView& looking) const {
    const View& view = *looking.view;
    if (const Sky* sky = skies_.find(view.stage); sky && (looking.parts & SPN_VIEW_STATUS)) {
      views_.show_sky(sky->sky);
    }
    if (!(looking.parts & SPN_VIEW_LANDMARKS)) return;
    const Position* position = positions_.find(looking.hero);
    const Place* place = position ? places_.find(position->map) : nullptr;
    if (!place) return;
    for (const Entity site : place->sites) {
      const Fame* fame = fames_.find(kind_of(site));
      if (!fame || fame->landmark == Fame::Known::never) continue;
      const Point at = sites_[site].at;
      if (fame->landmark == Fame::Known::always || !tile_is(view, at, SPN_TILE_UNKNOWN)) {
        views_.show_landmark({at, kind_of(site)});
      }
    }
  }

  Views views_{*this};
  Facet<Fame> fames_{*this};
  Facet<Sky> skies_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
};

}  // namespace spn::overworld
