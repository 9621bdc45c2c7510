// What the view shows of a region as a whole: its sky, its roads and its landmarks.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/views.hpp>

#include "land.hpp"

namespace spn::overworld {

struct Sky {
  Row sky = no_row;

  static constexpr auto type_name = "sky";
  static void describe(Fields<Sky>& field) {
    field(&Sky::sky, "sky", "What hangs over it in fair weather").of("skies");
  }
};

struct SiteLandmark {
  enum class Known : int32_t { never, once_seen, always };

  Known landmark = Known::never;

  static constexpr auto type_name = "fame";
  static void describe(Fields<SiteLandmark>& field) {
    field(&SiteLandmark::landmark, "landmark",
          "When it is named on the overview map, to be travelled to")
        .of("never,once_seen,always");
  }
};

struct Charted {
  bool charted = false;

  static constexpr auto type_name = "charted";
  static void describe(Fields<Charted>& field) {
    field(&Charted::charted, "charted",
          "Under a sky, heroes know these tiles and those beside them on arrival");
  }
};

class Landmarks : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Sky>("stages,guises", SPN_ALWAYS);
    declare.facet<SiteLandmark>("sites", SPN_ALWAYS);
    declare.facet<Charted>("terrain", SPN_ALWAYS);
  }

  explicit Landmarks(const Context& context) : Rules(context) {
    on<&Landmarks::show>("show the sky and the landmarks", SPN_PRIORITY_PREPARE);
    on<&Landmarks::chart>("teach the roads");
  }

 private:
  void chart(const OnEntered& entered) const {
    const Map& map = maps_[entered.map];
    const Position* position = positions_.find(entered.hero);
    if (!skies_[entered.stage].sky || !position || position->map != entered.map) return;
    std::vector<bool> known(tile_count(map));
    const auto is_charted = [this](Row terrain) { return charted_[terrain].charted; };
    const Row* const last = end(map.terrain);
    for (const Row* tile = map.terrain.data; (tile = std::find_if(tile, last, is_charted)) != last;
         ++tile) {
      const auto index = static_cast<size_t>(tile - map.terrain.data);
      for_disc(point_of(map, index), 1, [&](Point at) {
        if (!contains(map, at) || known[index_of(map, at)]) return;
        known[index_of(map, at)] = true;
        views_.reveal_tile(entered.hero, at);
      });
    }
  }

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
      const SiteLandmark* rule = landmarks_.find(kind_of(site));
      if (!rule || rule->landmark == SiteLandmark::Known::never) continue;
      const Point at = sites_[site].at;
      if (rule->landmark == SiteLandmark::Known::always || !tile_is(view, at, SPN_TILE_UNKNOWN)) {
        views_.show_landmark({at, kind_of(site)});
      }
    }
  }

  Views views_{*this};
  Facet<Charted> charted_{*this};
  Facet<SiteLandmark> landmarks_{*this};
  Facet<Sky> skies_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
};

}  // namespace spn::overworld
