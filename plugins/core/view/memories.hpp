#pragma once

#include <algorithm>
#include <map>
#include <spinneret/audit.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/turns.hpp>

#include "nouns.hpp"

namespace spn::view {

// A thing as it was last seen. It keeps its true kind, so that identifying one names them all.
struct RememberedThing {
  Point at{};
  Noun noun{};
  spn_layer layer = SPN_LAYER_OBJECT;
  uint32_t flags = 0;
  Row affix = no_row;  // Apart from the noun's flags, where it could not be saved.

  static void describe(Fields<RememberedThing>& field) {
    field(&RememberedThing::at, "at");
    field(&RememberedThing::noun, "noun");
    field(&RememberedThing::layer, "layer").of("object,item");
    field(&RememberedThing::flags, "flags");
    field(&RememberedThing::affix, "affix");
  }
};

// What one hero knows of one map. It is an entity of its own.
struct Memory {
  Entity hero = nobody;
  Entity map = nobody;
  List<Row> terrain;
  List<RememberedThing> things;

  static constexpr auto type_name = "memory";
  static void describe(Fields<Memory>& field) {
    field(&Memory::hero, "hero").of("turns:hero").required();
    field(&Memory::map, "map").of("grid:map").required();
    field(&Memory::terrain, "terrain").of("terrain");
    field(&Memory::things, "things");
  }
};

// A hero's memory of the map it is on, with its terrain as flags.
struct KnownMap {
  Entity map = nobody;
  Entity memory = nobody;
  Plan plan{};
  std::vector<uint16_t> tiles;
  // The same, but for flags added at these few tiles. Copying a big map for each preview is dear.
  std::vector<uint16_t> annotated;
  std::vector<size_t> notes;
  bool notes_stand = false;   // They are just what is known to be there, until the next command.
  std::vector<Row> harmless;  // Hazardous terrain that cannot hurt the hero as it is now.
  std::pair<uint64_t, Row>
      basis{};  // The stats' revision and the hero's kind, when that was checked.

  void annotate(size_t index, uint32_t flags) {
    annotated[index] |= static_cast<uint16_t>(flags);
    notes.push_back(index);
  }

  void erase_notes() {
    for (const size_t index : notes) annotated[index] = tiles[index];
    notes.clear();
  }
};

class Memories : public Rules {
 public:
  explicit Memories(const Context& context) : Rules(context) {
    on<&Memories::look_around>("remember what is seen", SPN_PRIORITY_OBSERVE);
    on<&Memories::audit>("check the memories");
    for (const Row terrain : rows("terrain")) {
      const Triggers* triggers = triggers_.find(terrain);
      if (triggers == nullptr || !(terrain_[terrain].flags & SPN_TILE_HAZARD)) continue;
      if (!triggers->harmless_to) continue;
      escapable_[triggers->harmless_to].push_back(terrain);
    }
  }

  // Null until the hero has had a look at the map.
  KnownMap* find_known_map(Entity hero, Entity map) {
    const auto found = known_maps_.find(hero);
    if (found != known_maps_.end() && found->second.map == map) return &found->second;
    return recall(hero, map);
  }

  void reveal_tile(Entity hero, Point at) {
    KnownMap& known_map = known_map_of(hero, map_of(hero));
    if (!contains(known_map.plan, at)) return;
    const size_t index = index_of(known_map.plan, at);
    learn(known_map, memories_[known_map.memory], index, maps_[known_map.map].terrain.data[index]);
  }

  void reveal_thing(Entity hero, Entity thing) {
    const Position* position = positions_.find(thing);
    if (position == nullptr || creatures_.has(thing) || position->map != map_of(hero)) return;
    Memory& memory = memories_[known_map_of(hero, position->map).memory];
    const Row kind = kind_of(thing);
    erase_if(memory.things, [&](const RememberedThing& old) {
      return old.at == position->at && old.noun.look == kind;
    });
    push(memory.things, as_remembered(hero, thing, position->at));
  }

 private:
  Entity map_of(Entity hero) const {
    const Position* position = positions_.find(hero);
    return position != nullptr ? position->map : heroes_[hero].last_map;
  }

  [[gnu::noinline]] KnownMap* recall(Entity hero, Entity map) {
    KnownMap& known_map = known_maps_[hero];
    for (const Entity entity : memories_) {
      const Memory& memory = memories_[entity];
      if (memory.hero != hero || memory.map != map) continue;
      redraw(known_map, entity);
      return &known_map;
    }
    return nullptr;
  }

  KnownMap& known_map_of(Entity hero, Entity map) {
    if (KnownMap* known_map = find_known_map(hero, map)) return *known_map;
    const Entity entity = spawn(no_row);
    Memory& memory = memories_.add(entity);
    memory.hero = hero;
    memory.map = map;
    resize(memory.terrain, tile_count(maps_[map]));
    redraw(known_maps_[hero], entity);
    return known_maps_[hero];
  }

  void redraw(KnownMap& known_map, Entity entity) {
    Memory& memory = memories_[entity];
    const Plan& real = grid_.plan(memory.map);
    known_map.map = memory.map;
    known_map.memory = entity;
    known_map.tiles.resize(tile_count(real));
    known_map.notes.clear();
    known_map.notes_stand = false;
    known_map.harmless = harmless_to(memory.hero);
    known_map.plan = {real.width, real.height, known_map.tiles.data()};
    std::transform(
        begin(memory.terrain), end(memory.terrain), real.tiles, known_map.tiles.begin(),
        [&](Row terrain, uint16_t flags) { return flags_of(known_map, terrain, flags); });
    known_map.annotated = known_map.tiles;
  }

  std::vector<Row> harmless_to(Entity hero) const {
    std::vector<Row> all;
    for (const auto& [trait, terrain] : escapable_) {
      if (stats_.has(hero, trait)) all.insert(all.end(), terrain.begin(), terrain.end());
    }
    return all;
  }

  // Of `former`, only whether it is on the map's edge matters.
  uint16_t flags_of(const KnownMap& known_map, Row terrain, uint16_t former) const {
    uint32_t flags = terrain ? terrain_[terrain].flags : uint32_t{SPN_TILE_UNKNOWN};
    if ((flags & SPN_TILE_HAZARD) && holds(known_map.harmless, terrain))
      flags &= ~uint32_t{SPN_TILE_HAZARD};
    return static_cast<uint16_t>((former & SPN_TILE_EDGE) ? flags | rim_flags : flags);
  }

  [[gnu::noinline]] void learn(KnownMap& known_map, Memory& memory, size_t index,
                               Row terrain) const {
    known_map.annotated[index] = known_map.tiles[index] =
        flags_of(known_map, terrain, known_map.tiles[index]);
    memory.terrain.data[index] = terrain;
  }

  void look_around(const OnSettled& settled) {
    for (const Entity hero : settled.heroes) {
      if (heroes_[hero].last_map) remember(hero, sight_.field(hero));
    }
  }

  void remember(Entity hero, const FieldOfView& field) {
    KnownMap& known_map = known_map_of(hero, field.map);
    known_map.notes_stand = false;
    const std::pair basis(stats_.revision(), kind_of(hero));
    if (std::exchange(known_map.basis, basis) != basis && known_map.harmless != harmless_to(hero))
      redraw(known_map, known_map.memory);
    Memory& memory = memories_[known_map.memory];
    const Plan real = grid_.plan(field.map);
    const Row* terrain = maps_[field.map].terrain.data;
    things_.clear();
    for (const FieldOfView now = field; const RememberedThing& old : memory.things) {
      if (!sees(now, old.at)) things_.push_back(old);
    }
    const Row* known = memory.terrain.data;
    // Nearly every tile is as it was remembered, and bare: those are passed over in a tight loop.
    const uint16_t* const flags = real.tiles;
    const auto width = static_cast<uint32_t>(real.width);
#pragma GCC unroll 4
    for (const Point& tile : span(field.tiles)) {
      const uint32_t index = static_cast<uint32_t>(tile.y) * width + static_cast<uint32_t>(tile.x);
      if (known[index] != terrain[index]) [[unlikely]]
        learn(known_map, memory, index, terrain[index]);
      if (flags[index] & SPN_TILE_THINGS) [[unlikely]]
        note_things(hero, {field.map, tile});
    }
    assign(memory.things, things_);
  }

  [[gnu::noinline, gnu::flatten]] void note_things(Entity hero, Position place) {
    for (const Entity thing : grid_.things_at(place.map, place.at)) {
      if (!hidden_.has(thing)) things_.push_back(as_remembered(hero, thing, place.at));
    }
  }

  // What lies under another creature cannot be walked to.
  bool is_guarded(Entity hero, Point at) const {
    const Entity creature = grid_.creature_at(map_of(hero), at);
    return creature && creature != hero && sight_.perceives(hero, creature);
  }

  RememberedThing as_remembered(Entity hero, Entity thing, Point at) const {
    const Noun noun = nouns_.undisguised(thing);
    RememberedThing made{.at = at, .noun = with_affix(noun, no_row), .affix = affix_of(noun)};
    if (items_.has(thing)) {
      made.layer = SPN_LAYER_ITEM;
      if (item_service_.wants(hero, thing) && !is_guarded(hero, at))
        made.flags |= SPN_SIGHTING_WANTED;
    }
    return made;
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity entity : memories_) {
      const Memory& memory = memories_[entity];
      const Map& map = maps_[memory.map];
      insist(memory.terrain.size == tile_count(map), "a memory does not fit its map");
      for (const RememberedThing& thing : memory.things)
        insist(contains(map, thing.at), "something is remembered outside its map");
    }
  }

  Nouns& nouns_ = part<Nouns>();
  Components<Memory> memories_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Components<Creature> creatures_{*this};
  Components<Hidden> hidden_{*this};
  Components<Hero> heroes_{*this};
  Components<Item> items_{*this, optional};
  Facet<Terrain> terrain_{*this};
  Facet<Triggers> triggers_{*this, optional};
  Grid grid_{*this};
  Items item_service_{*this, optional};
  Sight sight_{*this};
  Stats stats_{*this};
  std::map<Row, std::vector<Row>> escapable_;  // Hazardous terrain, by the trait that it spares.
  std::map<Entity, KnownMap> known_maps_;
  std::vector<RememberedThing> things_;
};

}  // namespace spn::view
