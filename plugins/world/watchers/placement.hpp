// Finds each watcher a place in the open, where it blocks no passage.
#pragma once

#include <algorithm>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>

#include "content.hpp"

namespace spn::watchers {

class Placement : public Rules {
 public:
  explicit Placement(const Context& context) : Rules(context) {}

  void post(const Vigil& vigil, const Beat& beat) {
    Watch& watch = watches_.add(beat.mechanism);
    std::vector<Point> taken;
    if (const Place* place = places_.find(beat.map)) taken = {place->entrance, place->exit};
    const Garrison* garrison = garrisons_.find(maps_[beat.map].stage);
    for (int32_t left = garrison != nullptr ? garrison->posts : 0; left > 0; --left) {
      const Point at = find_room(beat.map, taken, mechanics_.tiles(vigil.apart_metres));
      if (at == nowhere) continue;
      taken.push_back(at);
      journey_.mark_site({.tag = post_, .map = beat.map, .at = at});
      for (const Entity watcher : population_.deliver({vigil.watcher, beat.map, at}))
        push(watch.posts, {.watcher = watcher, .facing = dice_.below(8)});
    }
  }

 private:
  static constexpr int32_t most_tries = 120;

  Point find_room(Entity map, const std::vector<Point>& taken, int32_t apart) const {
    const Plan& plan = grid_.plan(map);
    for (int32_t tries = 0; tries < most_tries; ++tries) {
      const Point at = grid_.random_room(map, taken_flags | SPN_TILE_REACTIVE);
      const auto is_near = [&](Point other) { return within(at, other, apart); };
      if (is_clearing(plan, at) && std::none_of(taken.begin(), taken.end(), is_near)) return at;
    }
    return nowhere;
  }

  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Watch> watches_{*this};
  Facet<Garrison> garrisons_{*this};
  Grid grid_{*this};
  Journey journey_{*this};
  Mechanics mechanics_{*this};
  Population population_{*this};
  Dice dice_{*this, "facings"};
  Row post_ = row("sites", "watch_post");
};

}  // namespace spn::watchers
