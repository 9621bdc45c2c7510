// Makes a proved draft real.
#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/items.hpp>
#include <spinneret/population.hpp>

#include "fitter.hpp"
#include "notices.hpp"

namespace spn::set_pieces {

class Builder : public Rules {
 public:
  explicit Builder(const Context& context) : Rules(context) {}

  void build(const Draft& draft, const Survey& survey, Entity map) const {
    std::vector<Point> elsewhere = survey.commons;
    std::erase_if(elsewhere, [&](Point at) {
      return draft.taken[index_of(draft, at)] || distance(at, survey.entrance) < clearance;
    });
    for (const FittedPiece& piece : draft.pieces) clear(*piece.room, map, elsewhere);
    for (const FittedPart& fitted : draft.parts) lay(fitted, map);
    for (const FittedPiece& piece : draft.pieces) record(piece, map);
    for (const FittedPart& fitted : draft.parts) stock(fitted, map);
  }

 private:
  static constexpr uint32_t unfit = obstacles | SPN_TILE_OCCUPIED | SPN_TILE_FIXTURE;

  // Leaves bare, lit ground. What the map was stocked with is moved out, so that none of it is
  // lost.
  void clear(const DeadEnd& room, Entity map, const std::vector<Point>& elsewhere) const {
    const Row ground = commonest_ground(room, map);
    for (const Point at : room.tiles) {
      std::vector<Entity> tenants = copy_of(grid_.things_at(map, at));
      if (const Entity creature = grid_.creature_at(map, at)) tenants.push_back(creature);
      for (const Entity tenant : tenants) {
        const Point to = elsewhere.empty() ? room.door : dice_.pick(elsewhere);
        if (!grid_.move({.entity = tenant, .to = grid_.nearest_room(map, to, unfit)}))
          destroy(tenant);
      }
      grid_.set_terrain(map, at, ground);
      for_square(at, 1, [&](Point near) {
        if (!is_lit(map, near)) grid_.set_light(map, near, true);
      });
    }
  }

  Row commonest_ground(const DeadEnd& room, Entity map) const {
    std::vector<Row> ground;
    for (const Point at : room.tiles) {
      if (!tile_is(grid_.plan(map), at, obstacles | SPN_TILE_REACTIVE | SPN_TILE_OPAQUE))
        ground.push_back(terrain_at(maps_[map], at));
    }
    if (ground.empty()) return floor_;
    std::vector<Row> kinds;
    for (const Row one : ground) {
      if (!holds(kinds, one)) kinds.push_back(one);
    }
    return std::ranges::max(kinds, {}, [&](Row one) { return std::ranges::count(ground, one); });
  }

  void lay(const FittedPart& fitted, Entity map) const {
    if (fitted.tiles.empty()) return;
    for (const Point at : fitted.tiles) {
      if (fitted.part->terrain) grid_.set_terrain(map, at, fitted.part->terrain);
    }
    if (fitted.part->site)
      journey_.mark_site({fitted.part->site, map, fitted.tiles.front(), 0, lend(fitted.tiles)});
  }

  // Not in the order of its parts, which would tell a true prize from a false one.
  void record(const FittedPiece& piece, Entity map) const {
    std::vector<Point> prizes = piece.room->tiles;
    prizes.push_back(piece.room->door);
    std::erase_if(prizes, [&](Point at) { return !signposted_.find(terrain_at(maps_[map], at)); });
    std::ranges::stable_sort(prizes, {}, [&](Point at) { return distance(at, piece.room->door); });
    Built& built = built_.add(map);
    push(built.pieces, {piece.row, piece.room->site});
    for (const Point at : prizes) push(built.prizes, {piece.room->site, at});
  }

  void stock(const FittedPart& fitted, Entity map) const {
    if (!fitted.put) return;
    for (const Point at : fitted.tiles) {
      const Row escort = fitted.part->carried_by;
      const Entity carrier = escort ? put(escort, {map, at}, *fitted.part, nobody) : nobody;
      put(fitted.put, {map, at}, *fitted.part, carrier);
    }
  }

  // Returns the first monster.
  Entity put(Row what, Position place, const Part& part, Entity carrier) const {
    Entity first = nobody;
    for (const Entity made : copy_of(population_.deliver({what, place.map, place.at}))) {
      if (Intent* intent = intents_.find(made)) {
        if (part.asleep) intent->mood = SPN_ASLEEP;
        if (!first) first = made;
      } else if (!carrier || !items_.give(carrier, made)) {
        set_down(made, place);
      }
    }
    return first;
  }

  // Nothing can be moved on to solid terrain, so a case is lifted for what goes in it.
  void set_down(Entity thing, Position place) const {
    const Row terrain = terrain_at(maps_[place.map], place.at);
    if (tile_is(grid_.plan(place.map), place.at, SPN_TILE_SOLID))
      grid_.set_terrain(place.map, place.at, floor_);
    grid_.move({.entity = thing, .to = place.at});
    grid_.set_terrain(place.map, place.at, terrain);
  }

  bool is_lit(Entity map, Point at) const {
    const Map& whole = maps_[map];
    return contains(whole, at) && whole.light.data[index_of(whole, at)] != 0;
  }

  Components<Built> built_{*this};
  Components<Intent> intents_{*this};
  Components<Map> maps_{*this};
  Facet<Signposted> signposted_{*this};
  Grid grid_{*this};
  Items items_{*this};
  Journey journey_{*this};
  Population population_{*this};
  Dice dice_{*this, "evictions"};
  Row floor_ = row("terrain", "grid:floor");
};

}  // namespace spn::set_pieces
