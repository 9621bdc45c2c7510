#include <gtest/gtest.h>

#include "support/arena.hpp"

namespace spn::test::idling {

// An asp cannot be seen, and its bite poisons.
const Packs with_asps{.json = R"({"monsters": {"asp": {"like": "arena:brute", "traits": "invisible",
  "on_hit": {"do": "status", "status": "poisoned", "turns": 30}}}})"};

TEST(Idling, NoBlowLandsOnAnIdleHero) {
  Arena arena(
      {.rows = {"####", "#@a#", "####"}, .legend = {{'a', "test:asp"}}, .packs = with_asps});
  arena.wait(2);
  const Row poisoned = arena.id("statuses", "poisoned");
  ASSERT_TRUE(arena.has_status(arena.hero(), "poisoned"));
  arena.statuses.end(arena.hero(), poisoned);
  for (int turn = 0; turn < 10; ++turn) ASSERT_EQ(arena.act("walking:idle"), "");
  EXPECT_FALSE(arena.has_status(arena.hero(), "poisoned"));
}

TEST(Idling, AnIdleHeroIsNoDecoy) {
  const Arena arena({.rows = {"#######", "#@b..@#", "#######"}});
  for (int turn = 0; turn < 6; ++turn) {
    ASSERT_EQ(arena.act("walking:idle", {}, 0), "");
    ASSERT_EQ(arena.act("walking:wait", {}, 1), "");
  }
  EXPECT_EQ(arena.health_of(arena.hero(0)), 100);
  EXPECT_LT(arena.health_of(arena.hero(1)), 100);
}

TEST(Idling, AWelcomeStatusKeepsWhileAHarmfulOneRunsOut) {
  const Arena arena({.rows = {"###", "#@#", "###"}});
  arena.afflict(arena.hero(), "hasted", 3);
  arena.afflict(arena.hero(), "poisoned", 3);
  for (int turn = 0; turn < 12; ++turn) ASSERT_EQ(arena.act("walking:idle"), "");
  EXPECT_TRUE(arena.has_status(arena.hero(), "hasted"));
  EXPECT_FALSE(arena.has_status(arena.hero(), "poisoned"));
}

TEST(Idling, AnIdleHeroDoesNotPlugACorridor) {
  const Arena arena({.rows = {"########", "#b@...@#", "########"}});
  for (int turn = 0; turn < 8; ++turn) {
    ASSERT_EQ(arena.act("walking:idle", {}, 0), "");
    ASSERT_EQ(arena.act("walking:wait", {}, 1), "");
  }
  EXPECT_EQ(arena.where(arena.hero(0)), (Point{1, 1}));
  EXPECT_LT(arena.health_of(arena.hero(1)), 100);
}

TEST(Idling, AnIdleHeroMakesWayEvenFromAWeb) {
  const Arena arena({.rows = {"#####", "#.@@#", "#####"}});
  arena.afflict(arena.hero(0), "restrained", 9);
  ASSERT_EQ(arena.act("walking:idle", {}, 0), "");
  ASSERT_EQ(arena.walk(west, 1), "");
  EXPECT_EQ(arena.where(arena.hero(1)), (Point{2, 1}));
}

TEST(Idling, AnIdleHeroIsNotPutOnAHazard) {
  const Arena arena({.rows = {"####", "#@@#", "####"}});
  arena.grid.set_terrain(arena.map, {2, 1}, arena.id("terrain", "dungeon:embers"));
  ASSERT_EQ(arena.act("walking:idle", {}, 0), "");
  arena.walk(west, 1);
  EXPECT_EQ(arena.where(arena.hero(0)), (Point{1, 1}));
}

}  // namespace spn::test::idling
