// Nobody is stranded or walled in, and nothing is lost, however it comes to be moved.
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>

#include "bazaar.hpp"

namespace spn::test::landing_test {

constexpr auto spells = R"({"abilities": {
  "blink": {"effects": {"do": "move", "how": "teleport", "distance": 6}},
  "vanish": {"effects": {"do": "move", "how": "teleport"}},
  "banish": {"aim": "tile", "range": 9, "effects": {"do": "move", "how": "teleport"}},
  "leap": {"aim": "tile", "range": 9, "effects": {"do": "move", "how": "leap"}},
  "swap": {"aim": "tile", "range": 9, "effects": {"do": "move", "how": "swap"}},
  "shuffle": {"aim": "tile", "range": 9, "effects": {"do": "shuffle", "radius": 4}},
  "wall": {"aim": "tile", "range": 9, "effects": {"do": "terrain", "terrain": "grid:wall"}},
  "forge": {"aim": "tile", "range": 9, "effects": {"do": "spawn", "kind": "dagger"}},
  "call": {"aim": "tile", "range": 9, "effects": {"do": "spawn", "kind": "miser", "wild": true}}},
  "monsters": {"miser": {"like": "arena:dummy", "drops": {"kind": "dagger"}}}})";

// The shore is where x is below 4, and the island is at (7, 2).
Layout lake(char island = '.', uint64_t seed = 1) {
  return {.rows = {"###########", "#...~~~~~~#", std::string("#.@.~~~") + island + "~~#",
                   "#...~~~~~~#", "###########"},
          .legend = {{'~', "deep_water"}, {'m', "test:miser"}},
          .packs = {.json = spells},
          .seed = seed};
}

constexpr Point island{7, 2};

int32_t ashore(const Bazaar& bazaar, const std::string& kind) {
  int32_t total = 0;
  for (Point at{1, 1}; at.y <= 3; ++at.y) {
    for (at.x = 1; at.x <= 3; ++at.x) total += bazaar.lying(kind, at);
  }
  return total;
}

TEST(Landing, NoTeleportOrLeapPutsAHeroOnAnIsland) {
  for (const char* spell : {"test:blink", "test:vanish", "test:leap"}) {
    const Bazaar bazaar(lake());
    for (int32_t tries = 0; tries < 40; ++tries) {
      ASSERT_EQ(bazaar.cast(spell, island), "");
      ASSERT_LT(bazaar.where(bazaar.hero()).x, 4) << spell;
    }
  }
}

TEST(Landing, NoSwapPutsAHeroOnAnIsland) {
  for (const char* spell : {"test:swap", "test:shuffle"}) {
    const Bazaar bazaar(lake('d'));
    ASSERT_EQ(bazaar.cast(spell, island), "");
    EXPECT_EQ(bazaar.where(bazaar.hero()), (Point{2, 2})) << spell;
  }
}

TEST(Landing, NoMonsterIsSentWhereItCannotBeFollowed) {
  Bazaar bazaar(lake());
  const Entity quarry = bazaar.put("arena:dummy", {3, 2});
  for (int32_t tries = 0; tries < 40; ++tries) {
    ASSERT_EQ(bazaar.cast("test:banish", bazaar.where(quarry)), "");
    ASSERT_LT(bazaar.where(quarry).x, 4);
  }
}

TEST(Landing, APluginsOwnForcedMoveObeysTheSameRule) {
  const Bazaar bazaar(lake());
  const Entity hero = bazaar.hero();
  EXPECT_FALSE(
      bazaar.grid.move({.entity = hero, .to = island, .cause = SPN_MOVE_PUSH, .source = {hero}}));
}

TEST(Landing, AHeroWhoIsOnAnIslandCanTeleportToTheWayOut) {
  const Bazaar bazaar(lake());
  Place& place = Components<Place>(bazaar).add(bazaar.map);
  place.entrance = {1, 1};
  place.exit = {1, 3};
  bazaar.grid.move({.entity = bazaar.hero(), .to = island});
  bazaar.effects.run_on(Facet<Ability>(bazaar)[bazaar.id("abilities", "test:vanish")].effects,
                        bazaar.hero(), {bazaar.hero()});
  EXPECT_LT(bazaar.where(bazaar.hero()).x, 4);
}

TEST(Landing, AHeroChangesPlacesWithARootedFriend) {
  const Bazaar bazaar({.rows = {"#####", "#@v.#", "#####"}, .legend = {{'v', "strangler"}}});
  Components<Creature>(bazaar)[bazaar.find('v')].side = SPN_SIDE_HEROES;
  bazaar.walk(east);
  EXPECT_EQ(bazaar.where(bazaar.hero()), (Point{2, 1}));
}

TEST(Landing, AHeroWhoJoinsAPartyDoesNotStartOnATrap) {
  Arena arena(Layout{.seed = 2});
  arena.act("journey:route", {.choice = arena.id("routes", "dungeon:dungeon")});
  const Command join{.choice = arena.id("classes", "arena:tester")};
  arena.act("journey:join", join);
  const auto [map, at] = arena.positions[arena.hero()];
  for (const Point step : directions)
    arena.grid.move(
        {.entity = arena.spawn(arena.id("objects", "spike_pit")), .map = map, .to = at + step});
  ASSERT_EQ(arena.act("journey:join", join, 1), "");
  EXPECT_EQ(arena.health_of(arena.hero(1)), 100);
  EXPECT_EQ(distance(arena.where(arena.hero(1)), at), 2);
}

TEST(Landing, NoEffectWallsUpTheOnlyWay) {
  const Bazaar bazaar(
      {.rows = {"########", "#..#####", "#@.....#", "########"}, .packs = {.json = spells}});
  const auto walls_up = [&](Point at) {
    EXPECT_EQ(bazaar.cast("test:wall", at), "");
    return tile_is(bazaar.grid.plan(bazaar.map), at, SPN_TILE_SOLID);
  };
  EXPECT_FALSE(walls_up({4, 2}));
  EXPECT_TRUE(walls_up({2, 2}));
  EXPECT_FALSE(walls_up({2, 1}));
}

TEST(Landing, WhatIsThrownOntoWaterOrAnIslandComesToRestOnTheShore) {
  for (const Point aim : {Point{6, 2}, island}) {
    Bazaar bazaar(lake());
    ASSERT_EQ(bazaar.use("throw", bazaar.hand("dagger"), aim), "");
    EXPECT_EQ(ashore(bazaar, "dagger"), 1);
    EXPECT_TRUE(bazaar.told("bounces_clear"));
  }
}

TEST(Landing, SoDoesWhatIsMadeOrDeliveredOverWater) {
  const Bazaar bazaar(lake());
  ASSERT_EQ(bazaar.cast("test:forge", {9, 2}), "");
  EXPECT_EQ(ashore(bazaar, "dagger"), 1);
  Population(bazaar).deliver({bazaar.id("items", "dagger"), bazaar.map, {9, 2}});
  EXPECT_EQ(ashore(bazaar, "dagger"), 2);
}

TEST(Landing, SoDoesWhatAMonsterOnAnIslandLeaves) {
  const Bazaar bazaar(lake('m'));
  bazaar.combat.kill({.victim = bazaar.find('m')});
  EXPECT_EQ(ashore(bazaar, "dagger"), 1);
}

TEST(Drops, AreGivenOnceToAMonsterThatAnEffectMakes) {
  const Bazaar bazaar(lake());
  ASSERT_EQ(bazaar.cast("test:call", {3, 2}), "");
  const Entity miser = bazaar.grid.creature_at(bazaar.map, {3, 2});
  bazaar.grid.lift(miser);
  bazaar.grid.move({.entity = miser, .map = bazaar.map, .to = {3, 2}});
  bazaar.combat.kill({.victim = miser});
  EXPECT_EQ(ashore(bazaar, "dagger"), 1);
}

TEST(Missiles, ThatBreakSaySo) {
  Bazaar bazaar({.rows = {"#####", "#@.d#", "#####"},
                 .packs = {.json = R"({"items": {"armoury:dagger": {"breaks": 100}}})"}});
  ASSERT_EQ(bazaar.use("throw", bazaar.hand("dagger"), {3, 1}), "");
  EXPECT_TRUE(bazaar.told("missile_breaks"));
}

// The modifiers of `stats` stand in for a pack's component: they have a list, and `items` does not
// know them.
TEST(Stacks, KeepOtherPluginsComponentsInBothPartsWhenSplit) {
  Bazaar bazaar(hall());
  const Entity arrows = bazaar.hand("arrow", 5);
  const Row power = bazaar.id("stats", "power");
  bazaar.stats.modify(arrows, {power, 3, {power}});
  const Entity part = bazaar.items.take(arrows, 2);
  bazaar.stats.modify(part, {power, 1, {power}});
  EXPECT_EQ(bazaar.stats.value(arrows, power), 3);
  EXPECT_EQ(bazaar.stats.value(part, power), 4);

  bazaar.items.drop(part, bazaar.map, {3, 1});
  const Entity one = bazaar.items.take(part, 1);
  EXPECT_FALSE(bazaar.positions.has(one));
  bazaar.destroy(part);
  bazaar.wait();
  EXPECT_EQ(Arena::reloaded(bazaar).stats.value(one, power), 4);
}

TEST(Armour, TakesAsLongToDropOrThrowAsToTakeOff) {
  for (const char* action : {"take_off", "drop", "throw"}) {
    Bazaar bazaar(hall());
    const Entity plate = bazaar.hand("plate_armour");
    bazaar.use("equip", plate);
    const int32_t before = bazaar.turn();
    ASSERT_EQ(bazaar.use(action, plate, {3, 1}), "");
    EXPECT_EQ(bazaar.turn() - before, 2) << action;
  }
}

}  // namespace spn::test::landing_test
