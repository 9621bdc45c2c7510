#pragma once

#include <spinneret/landing.hpp>

#include "maps.hpp"

namespace spn::grid {

class Moves : public Rules {
 public:
  explicit Moves(const Context& context) : Rules(context) {
    on<&Moves::clear_away>("take off the map", SPN_PRIORITY_OBSERVE);
  }

  bool move(const Move& order) {
    if (!exists(order.entity)) return false;
    const Position* position = positions_.find(order.entity);
    const Position from = position != nullptr ? *position : Position{nobody, nowhere};
    const Position to{order.map != nobody ? order.map : from.map, order.to};
    if (to.map == nobody || tile_is(map_store_.plan(to.map), to.at, SPN_TILE_SOLID)) return false;

    const bool is_creature = creatures_.has(order.entity);
    const Entity other = is_creature ? map_store_.creature_at(to.map, to.at) : nobody;
    if (other != nobody &&
        (order.cause != SPN_MOVE_SWAP || other == order.entity || from.map != to.map)) {
      return false;
    }
    if (is_creature && from.map == to.map) {
      if (is_forced(order) && !may_land(order.entity, other, from.at, to.at)) return false;
      shift(order.entity, other, from, to);
    } else {
      lift(order.entity);
      put(order.entity, to, is_creature);
    }
    announce({order.entity, from, to, order.cause, order.source}, is_creature);
    if (other != nobody) announce({other, to, from, order.cause, order.source}, true);
    return true;
  }

  void lift(Entity entity) {
    const Position* position = positions_.find(entity);
    if (position == nullptr) return;
    TileIndex& index = map_store_.index_for(position->map);
    Map& map = maps_[position->map];
    if (map_store_.creature_at(position->map, position->at) == entity) {
      index.set_creature(position->at, nobody);
      erase(map.creatures, entity);
    } else {
      index.remove_thing(position->at, entity);
      erase(map.things, entity);
    }
    positions_.remove(entity);
  }

 private:
  void clear_away(const OnEntityDestroyed& destroyed) { lift(destroyed.entity); }

  static bool is_forced(const Move& order) {
    return order.cause != SPN_MOVE_WALK && order.cause != SPN_MOVE_PLACE &&
           (order.source.actor || order.source.means);
  }

  bool may_land(Entity creature, Entity other, Point from, Point to) const {
    return landing_.allows(creature, to) && (!other || landing_.allows(other, from));
  }

  // Within one map, trading tiles with `other`, who may be nobody.
  void shift(Entity creature, Entity other, Position from, Position to) {
    TileIndex& index = map_store_.index_for(to.map);
    index.set_creature(from.at, other);
    index.set_creature(to.at, creature);
    positions_[creature] = to;
    if (other != nobody) positions_[other] = from;
  }

  void put(Entity entity, Position to, bool is_creature) {
    TileIndex& index = map_store_.index_for(to.map);
    Map& map = maps_[to.map];
    positions_.add(entity) = to;
    push(is_creature ? map.creatures : map.things, entity);
    if (is_creature) {
      index.set_creature(to.at, entity);
    } else {
      index.add_thing(to.at, entity);
    }
  }

  void announce(const OnMoved& moved, bool is_creature) {
    if (moved.cause != SPN_MOVE_WALK) displaced_.emit({moved});
    moved_.emit(moved);
    if (!is_creature ||
        !tile_is(map_store_.plan(moved.to.map), moved.to.at, SPN_TILE_THINGS | SPN_TILE_REACTIVE))
      return;
    // A handler may have moved it on already.
    if (map_store_.creature_at(moved.to.map, moved.to.at) == moved.entity) arrived_.emit({moved});
  }

  Maps& map_store_ = part<Maps>();
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Creature> creatures_{*this};
  Landing landing_{*this};
  Event<OnDisplaced> displaced_{*this};
  Event<OnMoved> moved_{*this};
  Event<OnArrived> arrived_{*this};
};

}  // namespace spn::grid
