// Maps, and where things are on them. grid.h says what each call promises.
#pragma once

#include <spinneret/grid.h>

#include <spinneret/rules.hpp>
#include <spinneret/shapes/grid.hpp>
#include <spinneret/source.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Blueprint = spn_blueprint;
using Creature = spn_creature;
using Hidden = spn_hidden;
using Map = spn_map;
using Move = spn_move;
using OnMoved = spn_on_moved;
using Position = spn_position;

template <>
inline constexpr const char* name_of<Creature> = SPN_CREATURE;
template <>
inline constexpr const char* name_of<Hidden> = SPN_HIDDEN;
template <>
inline constexpr const char* name_of<Map> = SPN_MAP;
template <>
inline constexpr const char* name_of<OnMoved> = SPN_ON_MOVED;
template <>
inline constexpr const char* name_of<Position> = SPN_POSITION;
template <>
inline constexpr const char* name_of<spn_grid> = SPN_GRID;

class Grid : public Service<spn_grid> {
 public:
  using Service::Service;

  // The rest is generated from grid.h.
  Entity create_map(const Blueprint& blueprint) const {
    return call<&spn_grid::create_map>(&blueprint);
  }
  const Plan& plan(Entity map) const { return given(call<&spn_grid::plan>(map)); }
  void set_terrain(Entity map, Point at, Row terrain) const {
    call<&spn_grid::set_terrain>(map, at, terrain);
  }
  void set_light(Entity map, Point at, bool lit) const { call<&spn_grid::set_light>(map, at, lit); }
  uint32_t revision(Entity map) const { return call<&spn_grid::revision>(map); }
  Entity creature_at(Entity map, Point at) const { return call<&spn_grid::creature_at>(map, at); }
  std::span<const Entity> things_at(Entity map, Point at) const {
    return span(call<&spn_grid::things_at>(map, at));
  }
  bool move(const Move& move) const { return call<&spn_grid::move>(&move); }
  void lift(Entity entity) const { call<&spn_grid::lift>(entity); }
  Point nearest_room(Entity map, Point at, uint32_t avoid) const {
    return call<&spn_grid::nearest_room>(map, at, avoid);
  }
  Point random_room(Entity map, uint32_t avoid) const {
    return call<&spn_grid::random_room>(map, avoid);
  }
};

struct OnDisplaced : OnMoved {
  static constexpr auto type_name = SPN_ON_DISPLACED;
};

struct OnArrived : OnMoved {
  static constexpr auto type_name = SPN_ON_ARRIVED;
};

// The tile must be on the map.
constexpr Row terrain_at(const Map& map, Point at) { return map.terrain.data[index_of(map, at)]; }

// Either may be null: what is no creature has no enemies.
constexpr bool are_enemies(const Creature* one, const Creature* other) {
  return one != nullptr && other != nullptr && one->side != other->side &&
         one->side != SPN_SIDE_NEUTRAL && other->side != SPN_SIDE_NEUTRAL;
}

}  // namespace spn
