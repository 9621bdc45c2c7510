// A real run, begun through the commands that a player gives, with handles to reach into it.
#pragma once

#include <gmock/gmock.h>

#include <spinneret/geometry.hpp>
#include <spinneret/items.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/rewards.hpp>

#include "support/arena.hpp"

namespace spn::test {

struct Outset {
  uint64_t seed = 1;
  std::string route = "dungeon:dungeon";
  std::string practise;
  std::string hero_class = "warden";  // Empty: nobody joins.
  Packs packs;
};

class Expedition : public TestWorld {
 public:
  explicit Expedition(const Outset& outset = {}) : TestWorld(game(outset.packs), outset.seed) {
    world.check();
    if (!outset.route.empty()) insist(act("route", {.choice = id("routes", outset.route)}));
    if (!outset.practise.empty()) insist(act("practise", {.choice = stage(outset.practise)}));
    if (!outset.hero_class.empty()) insist(join(0, outset.hero_class));
  }

  Row stage(const std::string& name) const { return id("stages", name); }
  Row floor(int32_t number) const { return stage("floor_" + std::to_string(number)); }

  std::string join(int32_t seat, const std::string& hero_class) const {
    return act("join", {.choice = id("classes", hero_class), .text = "Tester"}, seat);
  }

  Hero& record(int32_t seat = 0) const { return heroes[hero(seat)]; }
  Entity map() const { return positions[hero()].map; }
  const Place& place() const { return places[map()]; }
  const Plan& plan() const { return grid.plan(map()); }
  Point here(int32_t seat = 0) const { return where(hero(seat)); }
  std::string terrain_at(Point at) const { return bare_id(spn::terrain_at(maps[map()], at)); }
  int32_t stat(Entity entity, const char* name) const {
    return stats.value(entity, id("stats", name));
  }
  bool has(Entity entity, const char* trait) const {
    return stats.has(entity, id("traits", trait));
  }

  void go_to(Row destination) const {
    journey.travel(destination);
    turns.settle();
    world.check();
  }
  void stand_at(Point at) const {
    if (const Entity other = grid.creature_at(map(), at); other && other != hero()) destroy(other);
    grid.move({.entity = hero(), .to = at, .cause = SPN_MOVE_TELEPORT});
    turns.settle();
  }
  std::vector<Entity> monsters() const {
    std::vector<Entity> all = copy_of(maps[map()].creatures);
    std::erase_if(all, [&](Entity creature) { return heroes.has(creature); });
    return all;
  }
  void clear_monsters() const {
    for (const Entity monster : monsters()) destroy(monster);
  }
  // As near the hero as there is room.
  std::vector<Entity> deliver(const std::string& what) const {
    const auto made = population.deliver({id("monsters,items,lots", what), map(), here()});
    world.check();
    return {made.begin(), made.end()};
  }
  void slay(Entity victim, Entity killer) const {
    combat.kill({.victim = victim, .source = {killer}});
    world.check();
  }
  // On the last floor: kills the guardian, and walks onto what it leaves.
  void take_the_element() const {
    const Point lair = positions[place().guardian].at;
    slay(place().guardian, hero());
    clear_monsters();
    stand_at(lair);
    if (!journey.bearer()) insist(act("pick_up"));
  }

  Geometry geometry{*this};
  Items items{*this};
  Journey journey{*this};
  Population population{*this};
  Rewards rewards{*this};
  Components<Item> wares{*this};
  Components<Map> maps{*this};
  Components<Place> places{*this};
  Components<Progress> progress{*this};
  Components<Site> sites{*this};

 private:
  static void insist(const std::string& refusal) {
    if (!refusal.empty()) throw Failure("refused: " + refusal);
  }
};

// One pack for every test that needs rows of its own, since each choice of packs is a fresh load.
inline const Packs trial_pack{.json = R"({
  "habitats": {"pen": {}, "barren": {}, "lonely": {}},
  "monsters": {
    "sheep": {"name": "sheep", "glyph": "s", "traits": "helpless",
              "stats": {"max_health": 10, "experience": 4}, "drops": {"kind": "ration", "count": 2},
              "found": {"weight": 30, "habitats": "pen"}},
    "goat": {"like": "sheep", "found": {"weight": 10, "habitats": "pen"}},
    "yak": {"like": "sheep", "found": {"from": 50, "habitats": "pen"}},
    "ram_king": {"like": "sheep", "traits": "boss", "found": {"weight": 1000, "habitats": "pen"}},
    "hermit": {"like": "sheep", "found": {"habitats": "lonely"}}
  },
  "items": {"bauble": {"name": "bauble", "glyph": "*", "category": "food", "effects": {"do": "do_it_with_style"}}},
  "lots": {
    "ouroboros": {"all": {"kind": "ouroboros"}},
    "stampede": {"all": {"kind": "sheep", "count": 5000}}
  },
  "sites": {"camp": {"safe": true}},
  "rooms": {"campsite": {"width": 9, "height": 5, "site": "camp", "found": {"weight": 3, "habitats": "pen"}},
            "paddock": {"found": {"habitats": ["pen", "barren"]}}},
  "prefabs": {"sealed": {"drawing": ["###+###", "#..#..#", "+..#.$#", "#######"], "legend": {"$": {"site": "hoard"}}}},
  "stages": {
    "meadow": {"name": "meadow", "habitats": "pen", "contents": {"any": "monsters", "count": 60}, "set_pieces": 0,
               "generator": {"make": "floor", "rock": "wall", "wall": "wall", "floor": "floor", "passage": "floor"}},
    "crush": {"like": "meadow", "contents": [{"kind": "stampede"}, {"any": "items", "count": 900}]},
    "waste": {"name": "waste", "habitats": "barren",
              "generator": {"make": "floor", "rock": "wall", "wall": "wall", "floor": "floor", "passage": "floor",
                            "width": 12, "height": 8, "landmarks": "sealed"}}
  },
  "routes": {
    "pasture": {"stages": ["meadow", "waste"], "prize": "element", "preference": 1000},
    "crowded": {"stages": ["waste", "crush"], "prize": "element"},
    "dungeon:dungeon": {"insert+": {"stage": "meadow", "after": "floor_3"}}
  }
})"};

}  // namespace spn::test
