#pragma once

#include <algorithm>
#include <map>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/ground.hpp>
#include <utility>

namespace spn::grid {

inline constexpr int32_t shortest_side = 3;
inline constexpr int32_t longest_side = 1024;

// A map indexed by tile. It is a cache: all of it follows from the map and its things' positions.
struct TileIndex {
  struct Pile {
    int32_t x;
    std::vector<Entity> things;
  };

  Plan plan{};
  std::vector<uint16_t> tiles;
  std::vector<Entity> creatures;         // Let go now and then, until it is asked for again.
  std::vector<std::vector<Pile>> piles;  // For each line of the map.
  uint32_t revision = 0;

  void flag(size_t index, uint32_t flags, bool on) {
    tiles[index] = static_cast<uint16_t>(on ? tiles[index] | flags : tiles[index] & ~flags);
  }

  void set_creature(Point at, Entity creature) {
    const size_t index = index_of(plan, at);
    if (!creatures.empty()) creatures[index] = creature;
    flag(index, SPN_TILE_OCCUPIED, creature != nobody);
  }

  // Null if nothing lies there.
  Pile* find_pile(Point at) {
    for (Pile& pile : piles[static_cast<size_t>(at.y)]) {
      if (pile.x == at.x) return &pile;
    }
    return nullptr;
  }

  std::vector<Entity>& pile_at(Point at) {
    Pile* pile = find_pile(at);
    return (pile ? *pile : piles[static_cast<size_t>(at.y)].emplace_back(Pile{at.x})).things;
  }

  void add_thing(Point at, Entity thing) {
    pile_at(at).push_back(thing);
    flag(index_of(plan, at), SPN_TILE_THINGS, true);
  }

  void remove_thing(Point at, Entity thing) {
    std::vector<Entity>& things = pile_at(at);
    std::erase(things, thing);
    flag(index_of(plan, at), SPN_TILE_THINGS, !things.empty());
    std::erase_if(piles[static_cast<size_t>(at.y)],
                  [](const Pile& pile) { return pile.things.empty(); });
  }
};

class Maps : public Rules {
 public:
  explicit Maps(const Context& context) : Rules(context) {}

  Entity create_map(const Blueprint& blueprint) {
    if (std::min(blueprint.width, blueprint.height) < shortest_side ||
        std::max(blueprint.width, blueprint.height) > longest_side) {
      throw Failure("each side of a map must be 3 to 1,024 tiles");
    }
    const Entity entity = spawn(no_row);
    Map& map = maps_.add(entity);
    map.stage = blueprint.stage;
    map.width = blueprint.width;
    map.height = blueprint.height;
    const size_t count = tile_count(map);
    assign(map.terrain, {blueprint.terrain, count});
    if (blueprint.heights != nullptr) assign(map.heights, {blueprint.heights, count});
    if (blueprint.light != nullptr) {
      assign(map.light, {blueprint.light, count});
    } else {
      assign(map.light, std::vector<uint8_t>(count, 1));
    }
    return entity;
  }

  // Nearly every call is about the map of the last.
  TileIndex& index_for(Entity map) {
    return map == latest_map_ && latest_ != nullptr ? *latest_ : switch_to(map);
  }

  const Plan& plan(Entity map) { return index_for(map).plan; }
  uint32_t revision(Entity map) { return index_for(map).revision; }

  void set_terrain(Entity map, Point at, Row terrain) {
    if (tile_is(plan(map), at, SPN_TILE_EDGE)) return;
    const Row was = std::exchange(maps_[map].terrain.data[index_of(plan(map), at)], terrain);
    update_tile(map, at);
    if (was != terrain) terrain_changed_.emit({{map, at}, was});
  }

  void set_air(Entity map, Point at, uint32_t flags) {
    TileIndex& here = index_for(map);
    flags &= SPN_TILE_OPAQUE | SPN_TILE_GLOWS | SPN_TILE_NOXIOUS;
    if (tile_is(here.plan, at, SPN_TILE_EDGE) || (flags == 0 && !air_.has(map))) return;
    Air& air = air_.add(map);
    if (air.flags.size == 0) resize(air.flags, tile_count(here.plan));
    const size_t index = index_of(here.plan, at);
    const uint32_t old = std::exchange(air.flags.data[index], static_cast<uint8_t>(flags));
    air.tiles += static_cast<int32_t>(flags != 0) - static_cast<int32_t>(old != 0);
    if (air.tiles <= 0) air_.remove(map);
    if (old != flags) update_tile(map, at);
  }

  void set_light(Entity map, Point at, bool lit) {
    if (tile_is(plan(map), at, SPN_TILE_EDGE)) return;
    maps_[map].light.data[index_of(plan(map), at)] = lit ? 1 : 0;
    update_tile(map, at);
  }

  Entity creature_at(Entity map, Point at) {
    TileIndex& here = index_for(map);
    if (here.creatures.empty()) index_creatures(here, maps_[map]);
    return contains(here.plan, at) ? here.creatures[index_of(here.plan, at)] : nobody;
  }

  spn_entities things_at(Entity map, Point at) {
    TileIndex& here = index_for(map);
    const TileIndex::Pile* pile = contains(here.plan, at) ? here.find_pile(at) : nullptr;
    return pile != nullptr ? lend(pile->things) : spn_entities{};
  }

  Point nearest_room(Entity map, Point at, uint32_t avoid) {
    const Plan& ground = plan(map);
    avoid |= SPN_TILE_SOLID;
    if (!tile_is(ground, at, avoid)) return at;
    // Room is nearly always close by, so look there before flooding the whole map.
    for (const int32_t limit : {1, 3, 8, 0}) {
      const Flood flood =
          geometry_.flood(ground, {.from = at, .blocked = SPN_TILE_SOLID, .limit = limit});
      for (const Point tile : flood.reached) {
        if (!tile_is(ground, tile, avoid)) return tile;
      }
    }
    return nowhere;
  }

  Point random_room(Entity map, uint32_t avoid) {
    const TileIndex& here = index_for(map);
    avoid |= SPN_TILE_SOLID;
    for (int attempt = 0; attempt < 24; ++attempt) {
      const auto index = static_cast<size_t>(dice_.below(static_cast<int32_t>(here.tiles.size())));
      if (!(here.tiles[index] & avoid)) return point_of(here.plan, index);
    }
    std::vector<size_t> free;
    for (size_t index = 0; index < here.tiles.size(); ++index) {
      if (!(here.tiles[index] & avoid)) free.push_back(index);
    }
    return free.empty() ? nowhere : point_of(here.plan, dice_.pick(free));
  }

 private:
  uint16_t ground_flags(const Map& map, const Air* air, size_t index) const {
    const Row terrain = map.terrain.data[index];
    uint32_t flags = terrain_[terrain].flags;
    if (air != nullptr) flags |= air->flags.data[index];
    if (map.light.data[index] != 0 || (flags & SPN_TILE_GLOWS)) flags |= SPN_TILE_LIT;
    if (triggers_.find(terrain) != nullptr) flags |= SPN_TILE_REACTIVE;
    return static_cast<uint16_t>(flags);
  }

  [[gnu::noinline]] TileIndex& switch_to(Entity map) {
    const auto found = indexes_.find(map);
    latest_ = found != indexes_.end() ? &found->second : &build_index(map);
    latest_map_ = map;
    return *latest_;
  }

  TileIndex& build_index(Entity entity) {
    const Map& map = maps_[entity];
    const size_t count = tile_count(map);
    TileIndex& made = indexes_[entity];
    made.tiles.resize(count);
    made.piles.resize(static_cast<size_t>(map.height));
    made.plan = {map.width, map.height, made.tiles.data()};
    const Air* air = air_.find(entity);
    uint16_t* const tiles = made.tiles.data();
    for (size_t index = 0; index < count; ++index) tiles[index] = ground_flags(map, air, index);
    for (int32_t x = 0; x < map.width; ++x) {
      for (const int32_t y : {0, map.height - 1}) made.flag(index_of(map, {x, y}), rim_flags, true);
    }
    for (int32_t y = 0; y < map.height; ++y) {
      for (const int32_t x : {0, map.width - 1}) made.flag(index_of(map, {x, y}), rim_flags, true);
    }
    index_creatures(made, map);
    for (const Entity thing : map.things) made.add_thing(positions_[thing].at, thing);
    return made;
  }

  [[gnu::noinline]] void index_creatures(TileIndex& index, const Map& map) {
    if (++creature_tables_ % most_creature_tables == 0) {
      for (auto& [entity, other] : indexes_) other.creatures = std::vector<Entity>();
    }
    index.creatures.resize(tile_count(map));
    for (const Entity creature : map.creatures)
      index.set_creature(positions_[creature].at, creature);
  }

  void update_tile(Entity map, Point at) {
    TileIndex& here = index_for(map);
    const size_t index = index_of(here.plan, at);
    here.tiles[index] &= SPN_TILE_OCCUPIED | SPN_TILE_THINGS;
    here.tiles[index] |= ground_flags(maps_[map], air_.find(map), index);
    ++here.revision;
  }

  Event<OnTerrainChanged> terrain_changed_{*this};
  Components<Air> air_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Terrain> terrain_{*this};
  Facet<Triggers> triggers_{*this, optional};
  Geometry geometry_{*this};
  Dice dice_{*this, "room"};
  static constexpr size_t most_creature_tables = 5;  // Few maps are in use at once.
  size_t creature_tables_ = 0;                       // That have been made.
  std::map<Entity, TileIndex> indexes_;
  Entity latest_map_ = nobody;
  TileIndex* latest_ = nullptr;
};

}  // namespace spn::grid
