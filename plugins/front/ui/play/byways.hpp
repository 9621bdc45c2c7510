// The short ways that exploring turns aside for.
#pragma once

#include "scene/scene.hpp"

namespace spn::ui {

class Byways : public Seated {
 public:
  Byways(const Context& context, const Scene& scene) : Seated(context), scene_(scene) {}

  // Something worth picking up.
  std::optional<Point> detour() const {
    const View& view = scene_.now();
    std::vector<Point> places;
    for (const Sighting& thing : view.sightings) {
      const bool handy = thing.at != view.at && distance(view.at, thing.at) <= longest_detour;
      if (handy && (thing.flags & SPN_SIGHTING_WANTED)) places.push_back(thing.at);
    }
    return nearest(places, [&](Point tile) {
      return hazard_on(view, tile) || threat_to(view, tile) || is_held(view, tile);
    });
  }

  // Safe ground, if the hero's own is about to be struck.
  std::optional<Point> refuge() const {
    const View& view = scene_.now();
    if (!threat_to(view, view.at)) return std::nullopt;
    std::vector<Point> places;
    for (int32_t y = -farthest_refuge; y <= farthest_refuge; ++y) {
      for (int32_t x = -farthest_refuge; x <= farthest_refuge; ++x) {
        const Point tile = view.at + Point{x, y};
        if (!tile_is(view, tile, SPN_TILE_SOLID | SPN_TILE_UNKNOWN) && !threat_to(view, tile))
          places.push_back(tile);
      }
    }
    std::erase_if(places, [&](Point tile) { return MapPane::is_occupied(view, tile); });
    return nearest(places,
                   [&](Point tile) { return hazard_on(view, tile) || is_held(view, tile); });
  }

 private:
  static constexpr int32_t longest_detour = 12;
  static constexpr int32_t farthest_refuge = 4;

  static bool is_held(const View& view, Point tile) {
    return std::any_of(begin(view.sightings), end(view.sightings),
                       [tile](const Sighting& one) { return one.at == tile && is_enemy(one); });
  }

  // By the way there, which must not be long or cross a tile that is shunned.
  template <class Test>
  std::optional<Point> nearest(const std::vector<Point>& places, Test is_shunned) const {
    std::optional<Point> best;
    uint32_t least = longest_detour + 1;
    for (const Point place : places) {
      const Answer& way = ask(SPN_ASK_ROUTE, {.target = place});
      if (way.refusal || way.path.size >= least) continue;
      if (std::any_of(begin(way.path), end(way.path), is_shunned)) continue;
      best = place;
      least = way.path.size;
    }
    return best;
  }

  const Scene& scene_;
};

}  // namespace spn::ui
