#pragma once

#include <spinneret/items.hpp>
#include <spinneret/population.hpp>

#include "mode.hpp"

namespace spn::wizard {

// A wizard's commands over the map. They answer from the real map: a wizard has no secrets to
// spoil.
class MapCommands : public Rules {
 public:
  static void declare(Declarations& declare) {
    using Self = MapCommands;
    declare_action<&Self::conjure, &Self::refuse_conjure>(declare, "conjure",
                                                          "Makes the chosen kind at a tile");
    declare_action<&Self::reshape, &Self::refuse_reshape>(declare, "reshape",
                                                          "Lays the chosen terrain on a tile");
    declare_action<&Self::teleport, &Self::refuse_teleport>(declare, "teleport",
                                                            "Moves a wizard to a tile");
    declare_action<&Self::travel, &Self::refuse>(declare, "travel", "Goes to the chosen stage");
    declare_action<&Self::reveal, &Self::refuse>(declare, "reveal", "Shows a wizard the whole map");
  }

  explicit MapCommands(const Context& context) : Rules(context) {}

 private:
  Row refuse(const Plain& /*action*/, const Order& order) const { return mode_.refusal(order); }

  Row refuse_on(const Order& order, uint32_t flags) const {
    if (const Row refusal = mode_.refusal(order)) return refusal;
    return tile_is(grid_.plan(map_of(order)), order.command.target, flags) ? no_room_ : no_row;
  }

  Row refuse_conjure(const Plain& /*action*/, const Order& order) const {
    return refuse_on(order, SPN_TILE_SOLID);
  }

  Row refuse_teleport(const Plain& /*action*/, const Order& order) const {
    return refuse_on(order, SPN_TILE_SOLID | SPN_TILE_OCCUPIED);
  }

  Row refuse_reshape(const Plain& /*action*/, const Order& order) const {
    constexpr uint32_t fixed = SPN_TILE_EDGE | SPN_TILE_FIXTURE;
    const Terrain* terrain = terrain_.find(order.command.choice);
    const bool buries = terrain != nullptr && (terrain->flags & SPN_TILE_SOLID);
    return refuse_on(order, buries ? fixed | SPN_TILE_OCCUPIED | SPN_TILE_THINGS : fixed);
  }

  Ticks conjure(const Plain& /*action*/, const Order& order) {
    const Entity map = map_of(order);
    const Point at = order.command.target;
    const Row kind = order.command.choice;
    if (table_of(kind) == "monsters") {
      const bool made = !population_.deliver({kind, map, at}).empty();
      tell(made ? conjured_ : no_room_, order);
      return SPN_FREE;
    }
    const Place* place = places_.find(map);
    const Entity thing = spawn(kind, place != nullptr ? place->depth : 1);
    tell(hidden_.has(thing) ? conjured_hidden_ : conjured_, order);
    const bool pocketed =
        items_.category(kind) && at == positions_[order.hero].at && items_.give(order.hero, thing);
    if (!pocketed) grid_.move({.entity = thing, .map = map, .to = at});
    return SPN_FREE;
  }

  Ticks reshape(const Plain& /*action*/, const Order& order) {
    grid_.set_terrain(map_of(order), order.command.target, order.command.choice);
    views_.reveal_tile(order.hero, order.command.target);
    return SPN_FREE;
  }

  Ticks teleport(const Plain& /*action*/, const Order& order) {
    grid_.move({.entity = order.hero, .to = order.command.target, .cause = SPN_MOVE_TELEPORT});
    return SPN_FREE;
  }

  Ticks travel(const Plain& /*action*/, const Order& order) {
    journey_.travel(order.command.choice);
    return SPN_FREE;
  }

  Ticks reveal(const Plain& /*action*/, const Order& order) {
    const Map& map = maps_[map_of(order)];
    for (size_t index = 0; index < tile_count(map); ++index)
      views_.reveal_tile(order.hero, point_of(map, index));
    for (const Entity thing : map.things) {
      hidden_.remove(thing);
      views_.reveal_thing(order.hero, thing);
    }
    tell(revealed_, order);
    return SPN_FREE;
  }

  Entity map_of(const Order& order) const { return positions_[order.hero].map; }

  void tell(Row what, const Order& order) const {
    views_.tell({.message = what, .subject = order.hero, .means = order.command.choice});
  }

  Mode& mode_ = part<Mode>();
  Components<Hidden> hidden_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Facet<Terrain> terrain_{*this};
  Grid grid_{*this};
  Items items_{*this};
  Journey journey_{*this};
  Population population_{*this};
  Views views_{*this};
  Row no_room_ = message("no_room_there");
  Row conjured_ = message("conjured");
  Row conjured_hidden_ = message("conjured_hidden");
  Row revealed_ = message("all_revealed");
};

}  // namespace spn::wizard
