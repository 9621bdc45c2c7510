#include "world/scene.hpp"

namespace spn::test::events::shade {

class Waste : public Scene {
 public:
  explicit Waste(const std::vector<Point>& party = {middle}) : Scene(party) { start("shade"); }

  int32_t thousandths() const { return mechanics.meter(hero(), mechanic("shade")); }
  // Over one turn, from half full.
  int32_t rate() const {
    set_level("shade", 50);
    pass();
    return thousandths() - 50'000;
  }
};

TEST(Shade, BuildsAt035ASecondInTheOpenAndExplainsItself) {
  const Waste waste;
  waste.pass();
  EXPECT_TRUE(waste.was_told("shade:lesson"));
  waste.pass(99);
  EXPECT_EQ(waste.thousandths(), 35'000);
}

TEST(Shade, FallsAt12ASecondByAShardAWaystoneOrInASafeZone) {
  const Waste waste;
  waste.mark("sanctuary_shard", {20, 10}, 2);
  waste.mark("waystone", {30, 10}, 2);
  waste.lay("overworld:street", {40, 10});
  for (const auto& [x, rate] : {std::pair{22, -12'000}, {23, 350}, {32, -12'000}, {40, -12'000}}) {
    waste.go({x, 10});
    EXPECT_EQ(waste.rate(), rate) << x;
  }
}

TEST(Shade, TheShadowlandsHave18ShardsByTheirRoadsAndAStoneAtEachSite) {
  const Trek trek("shadowlands");
  EXPECT_THAT(trek.sites_of("sanctuary_shard"), SizeIs(18));
  for (const Site& shard : trek.sites_of("sanctuary_shard")) {
    const auto near = trek.geometry.cover(trek.plan(), {shard.at, 3, SPN_SQUARE});
    EXPECT_TRUE(std::any_of(near.begin(), near.end(), [&](Point at) {
      return trek.terrain_at(at) == "road";
    })) << testing::PrintToString(shard.at);
  }
  for (const Site& site : trek.sites_of("shadow_stone"))
    EXPECT_EQ(trek.bare_id(trek.kind_of(trek.grid.creature_at(trek.map(), site.at))),
              "shadow_stone");
}

TEST(Shade, FallsBesideEveryShardOfAGeneratedMap) {
  const Wilds waste("shadowlands");
  for (const Site& shard : waste.sites_of("sanctuary_shard")) {
    for (const Point side : directions) {
      if (waste.terrain_at(shard.at + side) != "jade_moss") continue;
      waste.go(shard.at + side);
      waste.set_level("shade", 50);
      waste.pass();
      EXPECT_EQ(waste.level("shade"), 38);
      break;
    }
  }
}

TEST(Shade, BreakingAStoneTakes45OffEveryHeroWithin35Metres) {
  Waste waste({middle, middle + Point{8, 0}, middle + Point{9, 0}});
  const Entity stone = waste.put("shadow_stone", middle + east);
  for (const int32_t seat : {0, 1, 2}) waste.set_level("shade", 55, seat);
  waste.health[stone].points = 1;
  waste.walk(east);
  EXPECT_EQ(waste.level("shade", 0), 10);
  EXPECT_EQ(waste.level("shade", 1), 10);
  EXPECT_EQ(waste.level("shade", 2), 55);
}

TEST(Shade, AStoneInSightIsAGoalOnlyWhileTheBarIsHigh) {
  const Waste waste;
  waste.mark("shadow_stone", {15, 10}, 0);
  waste.mark("shadow_stone", {40, 10}, 0);
  waste.start("shadow_stones");
  EXPECT_EQ(waste.tracked("goal_stone").at, nowhere);
  waste.set_level("shade", 70);
  EXPECT_EQ(waste.tracked("goal_stone").at, (Point{15, 10}));
  waste.go({28, 10});
  EXPECT_EQ(waste.tracked("goal_stone").at, nowhere);
}

TEST(Shade, EachStoneThatIsBrokenCountsAsAMeeting) {
  const Waste waste;
  waste.mark("shadow_stone", {15, 10}, 0);
  waste.start("shadow_stones");
  waste.pass();
  EXPECT_EQ(waste.state("shadow_stones").meetings, 0);
  waste.slay(waste.monsters());
  waste.pass(2);
  EXPECT_EQ(waste.state("shadow_stones").meetings, 1);
}

TEST(Shade, KillingAShadowTakesSomeOff) {
  Waste waste;
  waste.set_level("shade", 50);
  waste.slay({waste.put("wildlife:shadow", middle + east)});
  EXPECT_THAT(waste.level("shade"), between(30, 49));
}

TEST(Shade, AFullmoonWeaponHalvesTheBuildUpInHandButNotInThePack) {
  for (const char* weapon : {"fullmoon_blade", "fullmoon_staff", "fullmoon_bow"}) {
    const Waste waste;
    const Items items(waste);
    items.give(waste.hero(), waste.spawn(waste.id("items", weapon)));
    EXPECT_EQ(waste.rate(), 350) << weapon;
    items.issue(waste.hero(), waste.id("items", weapon), 1, 0);
    EXPECT_EQ(waste.rate(), 175) << weapon;
    items.issue(waste.hero(), waste.id("items", "fullmoon_bow"), 1, 0);
    EXPECT_EQ(waste.rate(), 175) << weapon << " and a bow";
  }
}

TEST(Shade, AFullmoonWeaponIsWonFromTheMoonEaterAndNowAndThenFromEliteLoot) {
  const Trek trek("shadowlands");
  const auto is_fullmoon = [&](Entity item) {
    return item && trek.bare_id(trek.kind_of(item)).starts_with("fullmoon");
  };
  const auto held = span(Components<Inventory>(trek)[trek.deliver("moon_eater")[0]].slots);
  EXPECT_EQ(std::count_if(held.begin(), held.end(), is_fullmoon), 1);
  int32_t found = 0;
  for (int32_t roll = 0; roll < 60; ++roll) {
    for (const Entity item : trek.deliver("elite_loot")) {
      found += is_fullmoon(item) ? 1 : 0;
      trek.destroy(item);
    }
  }
  EXPECT_THAT(found, between(1, 20));
}

// The map and the boss share one set of rules, so each test of them runs on both.
class Corruption : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Shade, Corruption, testing::Values("shade", "citadel_shade"));

TEST_P(Corruption, HurtsNothingBelow60AndUpTo12TenthsOfAPercentASecond) {
  const Scene scene;
  scene.start(GetParam());
  for (const auto& [level, least, most] : {std::tuple{59, 0, 0}, {80, 29, 31}, {99, 58, 60}}) {
    scene.life() = 100;
    for (int32_t turn = 0; turn < 50; ++turn) {
      scene.set_level(GetParam(), level);
      scene.pass();
    }
    EXPECT_THAT(100 - scene.life(), between(least, most)) << level;
  }
}

TEST_P(Corruption, AFullBarBurstsFor12PercentAndSettlesTo65ButNeverKills) {
  const Scene scene;
  scene.start(GetParam());
  scene.set_level(GetParam(), 100);
  EXPECT_EQ(scene.life(), 88);
  EXPECT_EQ(scene.level(GetParam()), 65);
  scene.life() = 2;
  scene.set_level(GetParam(), 100);
  scene.pass(30);
  EXPECT_EQ(scene.life(), 1);
}

TEST(Shade, SavingAsItBurstsChangesNothing) {
  const Waste waste;
  waste.set_level("shade", 99);
  waste.expect_saving_changes_nothing(5);
  EXPECT_EQ(waste.level("shade"), 65);
}

}  // namespace spn::test::events::shade
