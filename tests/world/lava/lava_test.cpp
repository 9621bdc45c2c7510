#include <set>

#include "world/mechanics/field.hpp"

namespace spn::test::weather::lava {

// Its shapes are single tiles, in a row to the east of its centre.
void dig_pool(const Field& field, Point centre) {
  field.mark("lava_pool", centre, 3);
  for (const int32_t step : {0, 1, 2}) field.mark("lava_shape", centre, 3, {centre + east * step});
  field.lay("overworld:lava", centre);
  field.start("lava");
}

TEST(Lava, ShiftsEvery170To260Seconds) {
  const Field field;
  dig_pool(field, {30, 10});
  EXPECT_EQ(range_of_waits(field, "lava"), std::pair(170, 260));
}

TEST(Lava, WarnsHeroesWithin70MetresAndCountsDownFromTwenty) {
  const Field field({{16, 10}, {17, 10}});
  dig_pool(field, {30, 10});
  field.force("lava");
  EXPECT_FALSE(field.was_told("lava:cracks", 0));
  EXPECT_TRUE(field.was_told("lava:cracks", 1));
  EXPECT_EQ(field.tracked("lava:countdown", 0).phrase.message, no_row);
  EXPECT_EQ(field.tracked("lava:countdown", 1).phrase.amount, 20);
  field.pass(19);
  EXPECT_EQ(field.tracked("lava:countdown", 1).phrase.amount, 1);
  EXPECT_FALSE(tile_is(field.grid.plan(field.map), {31, 10}, SPN_TILE_SOLID));
  field.pass();
  EXPECT_TRUE(tile_is(field.grid.plan(field.map), {31, 10}, SPN_TILE_SOLID));
  EXPECT_FALSE(tile_is(field.grid.plan(field.map), {30, 10}, SPN_TILE_SOLID));
}

TEST(Lava, BurnsForATenthAndCarriesCreaturesAndThingsAshore) {
  Field field;
  dig_pool(field, middle + west);
  field.force("lava");
  field.pass(20);
  EXPECT_EQ(field.life(), 90);
  EXPECT_EQ(distance(field.spot().at, middle), 1);
  EXPECT_NE(field.walk(middle - field.spot().at), "");

  field.go({30, 10});
  const Entity ration = field.put("ration", middle + east);
  field.force("lava");
  field.pass(20);
  EXPECT_EQ(distance(field.where(ration), middle + east), 1);
}

TEST(Lava, HasEightPoolsWhoseTimersAreStaggered) {
  const Wilds wilds("ember_wastes");
  std::set<int32_t> countdowns;
  for (const Site& pool : wilds.sites_of("lava_pool")) {
    const Entity timer = wilds.mechanics.find(wilds.mechanic("lava"), wilds.map(), pool.at);
    countdowns.insert(wilds.mechanisms[timer].countdown);
  }
  ASSERT_THAT(countdowns, SizeIs(8));
  EXPECT_LT(*countdowns.begin(), 40);
  EXPECT_GT(*countdowns.rbegin(), 170);
}

// Every pool goes round its shapes, and the hero stands in the way of one.
void shift_every_pool(uint64_t seed) {
  const Wilds wilds("ember_wastes", seed);
  const std::vector<Site> pools = wilds.sites_of("lava_pool");
  // Only the lava comes back. What it sets alight does not.
  const auto land = [&, lava = wilds.id("terrain", "lava")] {
    std::vector<bool> molten;
    for (const Row terrain : wilds.maps[wilds.map()].terrain) molten.push_back(terrain == lava);
    return molten;
  };
  std::vector<std::vector<bool>> lands{land()};
  for (int32_t round = 0; round < 3; ++round) {
    for (const Site& pool : pools)
      wilds.mechanics.force(wilds.mechanics.find(wilds.mechanic("lava"), wilds.map(), pool.at));
    ASSERT_NE(wilds.warning(), nullptr);
    wilds.clear_monsters();
    wilds.go(wilds.warning()->tiles.data[seed % wilds.warning()->tiles.size]);
    wilds.state("drakes").countdown = 99;
    wilds.wait(20);
    ASSERT_FALSE(tile_is(wilds.plan(), wilds.here(), SPN_TILE_SOLID)) << seed;
    const Search way{.from = wilds.here(), .blocked = SPN_TILE_SOLID, .to = wilds.place().exit};
    EXPECT_FALSE(wilds.geometry.route(wilds.plan(), way).empty()) << seed;
    lands.push_back(land());
  }
  EXPECT_TRUE(lands[0] != lands[1] && lands[1] != lands[2] && lands[2] != lands[0]) << seed;
  EXPECT_TRUE(lands[3] == lands[0]) << seed;
}

TEST(Lava, GoesRoundThreeShapesAndTrapsNobody) {
  for (uint64_t seed = 1; seed <= 3; ++seed) shift_every_pool(seed);
}

TEST(LavaSoak, GoesRoundThreeShapesAndTrapsNobody) {
  for (uint64_t seed = 1; seed <= 1000; ++seed) shift_every_pool(seed);
}

}  // namespace spn::test::weather::lava
