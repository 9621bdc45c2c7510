// A hero on a real floor, with the moves that solving a set piece takes.
#pragma once

#include <spinneret/ai.hpp>

#include "core/journey/expedition.hpp"

namespace spn::test {

class Visit : public Expedition {
 public:
  using Expedition::Expedition;

  int32_t hit_points() const { return health[hero()].points; }

  // The tiles that have a terrain or a thing of that name.
  std::vector<Point> all(const std::string& name) const {
    std::vector<Point> found;
    const Row wanted = id("terrain,objects,items", name);
    const auto terrain = span(maps[map()].terrain);
    for (auto it = std::ranges::find(terrain, wanted); it != terrain.end();
         it = std::find(it + 1, terrain.end(), wanted))
      found.push_back(point_of(plan(), static_cast<size_t>(it - terrain.begin())));
    for (const Entity thing : maps[map()].things) {
      if (kind_of(thing) == wanted) found.push_back(positions[thing].at);
    }
    return found;
  }
  Point the(const std::string& name) const { return all(name).at(0); }

  // The nearest tile to the entrance, on foot, from which there is a clear line to another.
  Point vantage(Point at, int32_t reach = 1, uint32_t blocked = SPN_TILE_SOLID) const {
    for (const Point from :
         geometry.flood(plan(), {.from = place().entrance, .blocked = blocked}).reached) {
      if (from != at && distance(from, at) <= reach &&
          geometry.clear(plan(), from, at, SPN_TILE_BARRIER | SPN_TILE_OPAQUE))
        return from;
    }
    return nowhere;
  }
  bool can_walk_beside(Point at) const { return vantage(at) != nowhere; }
  bool can_walk_safely_beside(Point at) const {
    return vantage(at, 1, SPN_TILE_SOLID | SPN_TILE_HAZARD) != nowhere;
  }

  // Each is false if the hero cannot get near enough, or is refused.
  bool use(Point at) const { return approach(at, 1) && act("effects:use", {.target = at}).empty(); }
  bool spin(const std::string& ability, Point at, int32_t reach) const {
    return approach(at, reach) &&
           act("silk:spin", {.target = at, .choice = id("abilities", ability)}).empty();
  }
  bool answer(Row choice, int32_t slot = 0) const {
    return act("answer", {.slot = slot, .choice = choice}).empty();
  }

  void wait(int32_t count) const {
    for (const int32_t end = turn() + count; turn() < end;) act("wait");
  }
  void toughen() const {
    stats.modify(hero(), {id("stats", "max_health"), 5000, {floor(1)}});
    combat.heal(hero(), 10'000);
  }
  Entity give(const std::string& item) const {
    const Entity made = spawn(id("items", item));
    items.give(hero(), made);
    return made;
  }

 private:
  bool approach(Point at, int32_t reach) const {
    const Point from = vantage(at, reach);
    if (from != nowhere && from != here()) stand_at(from);
    return from != nowhere;
  }
};

}  // namespace spn::test
