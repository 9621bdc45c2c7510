#pragma once

#include <spinneret/audit.hpp>

#include "maps.hpp"
#include "rim.hpp"

namespace spn::grid {

// Checks that each map is whole, and agrees with the positions of what is on it.
class Auditor : public Rules {
 public:
  explicit Auditor(const Context& context) : Rules(context) {
    on<&Auditor::audit>("check maps and positions", SPN_PRIORITY_PREPARE);
  }

 private:
  void audit(const OnAudit& /*occasion*/) const {
    std::vector<Entity> listed;
    for (const Entity entity : maps_) {
      const Map& map = maps_[entity];
      const size_t count = tile_count(map);
      insist(map.terrain.size == count && map.light.size == count &&
                 (map.heights.size == count || map.heights.size == 0),
             "a layer does not fit its map");
      insist(!air_.has(entity) || air_[entity].flags.size == count, "the air does not fit its map");
      std::vector<bool> taken(count);
      for (const Entity creature : map.creatures) {
        auto tile = taken[index_of(map, tile_of(creature, entity))];
        insist(!tile, "two creatures share a tile");
        tile = true;
        listed.push_back(creature);
      }
      for (const Entity thing : map.things) {
        tile_of(thing, entity);
        insist(!creatures_.has(thing), "a creature is listed as a thing");
        listed.push_back(thing);
      }
    }
    std::sort(listed.begin(), listed.end());
    auto next = listed.begin();
    for (const Entity placed : positions_)
      insist(next != listed.end() && *next++ == placed, "a map does not list what is on it");
    insist(next == listed.end(), "a map lists something twice");
  }

  Point tile_of(Entity listed, Entity on) const {
    const auto [map, at] = positions_[listed];
    insist(map == on && !maps_.has(listed), "a map lists what is not on it");
    insist(is_inside_rim(maps_[on], at), "something lies outside its map");
    return at;
  }

  Components<Air> air_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Creature> creatures_{*this};
};

}  // namespace spn::grid
