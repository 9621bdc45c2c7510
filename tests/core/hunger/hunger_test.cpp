#include "core/items/bazaar.hpp"

namespace spn::test::hunger {

Layout small_belly() {
  return with_json(hall(), R"({"stats": {"hunger:max_food": {"base": 420}}})");
}

int32_t food(const Bazaar& arena) {
  for (const Gauge& gauge : arena.view().gauges) {
    if (gauge.gauge == arena.id("gauges", "food")) return gauge.value;
  }
  return -1;
}

TEST(Hunger, ATurnCostsOneAndAMealFillsNoFurtherThanFull) {
  Bazaar arena(small_belly());
  const int32_t before = food(arena);
  arena.wait(25);
  EXPECT_EQ(food(arena), before - 25);
  ASSERT_EQ(arena.view().badges.size, 1U);
  EXPECT_EQ(arena.view().badges.data[0].remedy, uint32_t{SPN_FEEDS});
  arena.use("eat", arena.hand("ration"));
  EXPECT_EQ(food(arena), 419);
  EXPECT_EQ(arena.view().badges.size, 0U);
}

TEST(Hunger, OnlyAnEmptyBellyHurtsAndAMealUndoesItsPenalties) {
  Bazaar arena(small_belly());
  const int32_t accuracy = arena.stat("accuracy");
  arena.wait(415);
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
  EXPECT_LT(arena.stat("accuracy"), accuracy);
  arena.wait(40);
  EXPECT_LT(arena.health_of(arena.hero()), 100);
  arena.use("eat", arena.hand("ration"));
  EXPECT_EQ(arena.stat("accuracy"), accuracy);
}

TEST(Hunger, StarvationKillsInTheEnd) {
  Bazaar arena(small_belly());
  arena.health[arena.hero()].points = 5;
  arena.wait(460);
  EXPECT_EQ(arena.health_of(arena.hero()), 0);
}

}  // namespace spn::test::hunger
