// The short ways that exploring turns aside for.
#pragma once

#include <optional>

#include "known_map.hpp"
#include "words/view_queries.hpp"

namespace spn::ui {

class Detours {
 public:
  // The place of something worth picking up, that can be reached in safety.
  std::optional<Point> wanted_item(const View& view) {
    const bool any_near =
        std::any_of(begin(view.sightings), end(view.sightings), [&](const Sighting& thing) {
          return (thing.flags & SPN_SIGHTING_WANTED) && distance(view.at, thing.at) <= longest;
        });
    if (!any_near) return std::nullopt;
    map_.read(view);
    for (const Mark& mark : view.marks) {
      if (mark.dangerous) map_.flag(mark.at, SPN_TILE_HAZARD);
    }
    const KnownMap::Path path = map_.nearest_with(SPN_TILE_WANTED, KnownMap::obstacles, longest);
    return path.empty() ? std::nullopt : std::optional(path.front());
  }

  // The way to safe ground, if the hero's own is about to be struck; otherwise empty.
  std::vector<Point> way_off_a_mark(const View& view) {
    if (!threat_to(view, view.at)) return {};
    map_.read(view);
    const KnownMap::Path path =
        map_.nearest(KnownMap::obstacles, longest, [&](Point tile, int32_t /*steps*/) {
          return !map_.is(tile, KnownMap::obstacles) && !threat_to(view, tile);
        });
    return {path.rbegin(), path.rend()};
  }

 private:
  static constexpr int32_t longest = 12;

  KnownMap map_;
};

}  // namespace spn::ui
