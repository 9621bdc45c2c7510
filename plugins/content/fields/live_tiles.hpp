// Keeps which field lies on which tile. A tile has one at most, and a map with none has no state.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/stats.hpp>

#include "content.hpp"

namespace spn::fields {

struct LiveTile {
  Point at{};
  Row field = no_row;
  int32_t strength = 0;  // At 0 it is gone, and waits to be swept from the list.
  int32_t reach = 0;
  Entity actor = nobody;
  Entity carrier = nobody;  // One who brought it here, and has until their next move to get clear.

  static void describe(Fields<LiveTile>& field) {
    field(&LiveTile::at, "at");
    field(&LiveTile::field, "field").of("fields").required();
    field(&LiveTile::strength, "strength").range(0, strongest);
    field(&LiveTile::reach, "reach").range(0, 30);
    field(&LiveTile::actor, "actor");
    field(&LiveTile::carrier, "carrier");
  }
};

// A component of maps.
struct Live {
  List<LiveTile> tiles;

  static constexpr auto type_name = "live";
  static void describe(Fields<Live>& field) { field(&Live::tiles, "tiles"); }
};

// One map's tiles by index, for work that reads many of them. It lasts until the next change.
struct MapReader {
  Plan plan;
  const Row* terrain;
  const uint32_t* numbers;
  const LiveTile* tiles;

  const LiveTile* find(size_t index) const {
    const uint32_t number = numbers[index];
    return number > 0 && tiles[number - 1].strength > 0 ? &tiles[number - 1] : nullptr;
  }
};

class LiveTiles : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("fields", "What fills the air of a tile: fire and gases");
    declare.facet<FieldRules>("fields", SPN_ALWAYS);
    declare.facet<Sink>("terrain");
    declare.component<Live>();
    declare.service(spn_field_map{.field_at = slot<&LiveTiles::field_at>});
  }

  explicit LiveTiles(const Context& context) : Rules(context) {
    on<&LiveTiles::audit>("check the fields");
  }

  // It lasts until the next change.
  LiveTile* find(Entity map, Point at) {
    Live* live = live_.find(map);
    if (live == nullptr) return nullptr;
    const uint32_t number = number_at(map, *live, at);
    LiveTile* tile = number > 0 ? &live->tiles.data[number - 1] : nullptr;
    return tile != nullptr && tile->strength > 0 ? tile : nullptr;
  }

  // The map must have a field on it.
  MapReader read(Entity map) {
    const Live& live = live_[map];
    return {grid_.plan(map), maps_[map].terrain.data, &number_at(map, live, {0, 0}),
            live.tiles.data};
  }

  Row field_at(Entity map, Point at) {
    const LiveTile* tile = contains(grid_.plan(map), at) ? find(map, at) : nullptr;
    return tile != nullptr ? tile->field : no_row;
  }

  Row terrain_at(Entity map, Point at) const { return spn::terrain_at(maps_[map], at); }

  bool can_lie(const FieldRules& rules, const Plan& plan, Entity map, Point at) const {
    constexpr uint32_t closed = SPN_TILE_BARRIER | SPN_TILE_SAFE;
    if (tile_is(plan, at, rules.gas ? closed : closed | SPN_TILE_SOLID)) return false;
    const Sink* sink = sinks_.find(terrain_at(map, at));
    if (sink == nullptr) return true;
    if (rules.gas && sink->drains_gas) return false;
    return !rules.element || sink->quenches != rules.element;
  }

  // Lays it where it can lie and is the stronger. True if its field is new to the tile.
  bool put(Entity map, LiveTile tile) {
    tile.strength = std::min(tile.strength, strongest);
    const LiveTile* old = find(map, tile.at);
    const FieldRules& rules = rules_[tile.field];
    if (tile.strength <= (old != nullptr ? old->strength : 0) ||
        !can_lie(rules, grid_.plan(map), map, tile.at))
      return false;
    const bool is_new = old == nullptr || old->field != tile.field;
    Live& live = live_.add(map);
    uint32_t& number = number_at(map, live, tile.at);
    if (number == 0) {
      if (live.tiles.size >= most_tiles) return false;
      push(live.tiles, tile);
      number = live.tiles.size;
    }
    live.tiles.data[number - 1] = tile;
    if (is_new) air_.set(map, tile.at, rules.tile_flags());
    return is_new;
  }

  void weaken(Entity map, LiveTile& tile, int32_t by) const {
    tile.strength = std::max(0, tile.strength - by);
    if (tile.strength == 0) air_.set(map, tile.at, 0);
  }

  void clear(Entity map, Point at) {
    if (LiveTile* tile = find(map, at)) weaken(map, *tile, strongest);
  }

  bool harms(Row field, Entity creature) const {
    const FieldRules& rules = rules_[field];
    return rules.is_harmful() && !stats_.has(creature, rules.harmless_to);
  }

  // Runs the effects of a tile's field on whoever is in it.
  void afflict(Entity map, Point at) {
    const LiveTile* tile = find(map, at);
    const Entity victim = tile != nullptr ? grid_.creature_at(map, at) : nobody;
    if (!victim || victim == tile->carrier || !harms(tile->field, victim)) return;
    effects_.run(
        rules_[tile->field].each_turn,
        {.source = {tile->actor, tile->field}, .map = map, .from = at, .at = at, .target = victim});
  }

  void sweep(Entity map) {
    Live& live = live_[map];
    for (const LiveTile& tile : live.tiles) number_at(map, live, tile.at) = 0;
    erase_if(live.tiles, [](const LiveTile& tile) { return tile.strength == 0; });
    renumber(live);
    if (live.tiles.size == 0) live_.remove(map);
  }

 private:
  static constexpr uint32_t most_tiles = 8000;

  // From 1, by its place in the list. The tile must be on the map.
  uint32_t& number_at(Entity map, const Live& live, Point at) {
    if (map != numbered_) turn_to(map, live);
    return numbers_[index_of(size_, at)];
  }

  [[gnu::noinline]] void turn_to(Entity map, const Live& live) {
    numbered_ = map;
    size_ = {maps_[map].width, maps_[map].height};
    numbers_.assign(tile_count(size_), 0);
    renumber(live);
  }

  void renumber(const Live& live) {
    uint32_t number = 0;
    for (const LiveTile& tile : live.tiles) numbers_[index_of(size_, tile.at)] = ++number;
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity map : live_) {
      const Plan& plan = grid_.plan(map);
      std::vector<bool> taken(tile_count(plan));
      for (const LiveTile& tile : live_[map].tiles) {
        insist(!tile_is(plan, tile.at, SPN_TILE_EDGE), "a field lies outside its map");
        insist(!taken[index_of(plan, tile.at)], "two fields lie on one tile");
        taken[index_of(plan, tile.at)] = true;
      }
    }
  }

  Components<Live> live_{*this};
  Components<Map> maps_{*this};
  Facet<FieldRules> rules_{*this};
  Facet<Sink> sinks_{*this};
  AirFlags air_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  // A cache, for the map that was last asked about.
  Entity numbered_ = nobody;
  Plan size_{};
  std::vector<uint32_t> numbers_;
};

}  // namespace spn::fields
