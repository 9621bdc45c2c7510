// Shows a hero who has come upon a set piece what there is to open in it.
#pragma once

#include <spinneret/counters.hpp>

#include "notices.hpp"

namespace spn::set_pieces {

class Signposts : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Signposted>("terrain");
    declare.facet<Charted>("objects");
  }

  explicit Signposts(const Context& context) : Rules(context) {
    on_while<&Signposts::show>(built_, "show what set pieces have to open");
  }

 private:
  void show(const OnView& viewing) const {
    if (!(viewing.parts & (SPN_VIEW_STATUS | SPN_VIEW_LANDMARKS))) return;
    const Position* here = positions_.find(viewing.hero);
    const Built* built = here != nullptr ? built_.find(here->map) : nullptr;
    if (built == nullptr) return;
    for (const BuiltPiece& piece : built->pieces) {
      if (holds(built->noticed, Noticed{viewing.hero, piece.room}))
        show_next(viewing, *built, piece);
    }
    if (viewing.parts & SPN_VIEW_LANDMARKS) show_charted(*viewing.view, here->map);
  }

  void show_charted(const View& view, Entity map) const {
    for (const Entity thing : maps_[map].things) {
      const Charted* charted = charted_.find(kind_of(thing));
      const Point at = positions_[thing].at;
      if (charted != nullptr && charted->on_overview && !tile_is(view, at, SPN_TILE_UNKNOWN))
        views_.show_landmark({at, kind_of(thing)});
    }
  }

  // Only the first, and nothing behind a shut door.
  void show_next(const OnView& viewing, const Built& built, const BuiltPiece& piece) const {
    const View& view = *viewing.view;
    const Site& room = sites_[piece.room];
    const bool shut = tile_is(view, room.at, SPN_TILE_SOLID);
    for (const auto [owner, at] : built.prizes) {
      if (owner != piece.room || (shut && at != room.at) || !contains(view, at)) continue;
      const Row terrain = view.terrain[index_of(view, at)];
      const Signposted* posted = signposted_.find(terrain);
      if (posted == nullptr || !posted->sign.message) continue;
      views_.show_landmark({at, terrain});
      const Entity hero = viewing.hero;
      if (counters_.passes(posted->sign.needs, {{hero}, hero, room.map, view.at, at, hero})) {
        views_.show_goal({.phrase = {.message = posted->sign.message, .subject = {terrain, 1}},
                          .at = at,
                          .action = use_,
                          .urgency = -1});
      }
      return;
    }
  }

  Components<Built> built_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Facet<Charted> charted_{*this};
  Facet<Signposted> signposted_{*this};
  Counters counters_{*this};
  Views views_{*this};
  Row use_ = row("actions", "effects:use");
};

}  // namespace spn::set_pieces
