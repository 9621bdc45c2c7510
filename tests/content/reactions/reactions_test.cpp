#include <spinneret/journey.hpp>

#include "content/ground.hpp"

namespace spn::test::ground::reactions {

TEST(Reactions, EachScenarioHolds) { expect_scenarios_to_hold("reactions"); }

TEST(Reactions, ABridgeHoldsWhileItIsAHerosOnlyWayBack) {
  const Arena arena({{"#######", "#.@=..#", "#######"}, {{'=', "deep_water"}}});
  Components<Place>(arena).add(arena.map) = {.entrance = {1, 1}, .exit = {2, 1}};
  const auto is_open = [&] { return !tile_is(arena.grid.plan(arena.map), {3, 1}, SPN_TILE_SOLID); };
  touch(arena, {arena.map, {3, 1}}, "cold");
  arena.walk(east);
  arena.walk(east);
  arena.wait(40);
  ASSERT_TRUE(is_open());
  arena.walk(west);
  arena.walk(west);
  arena.wait(12);
  EXPECT_FALSE(is_open());
}

TEST(Reactions, OneBoltThroughAPoolIsOneCurrent) {
  Arena arena({{"#########", "#@.~~~~~#", "#..~~~~~#", "#########"}, {{'~', "shallows"}}});
  const Entity victim = arena.put("dummy", {7, 2});
  touch(arena, {arena.map, {3, 1}}, "shock", arena.hero());
  const int32_t after_one = arena.health_of(victim);
  EXPECT_LT(after_one, arena.stats.value(victim, arena.id("stats", "max_health")));
  touch(arena, {arena.map, {4, 1}}, "shock", arena.hero());
  EXPECT_EQ(arena.health_of(victim), after_one);
}

}  // namespace spn::test::ground::reactions
