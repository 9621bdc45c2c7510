#include "field.hpp"

namespace spn::test::weather::hazards {

// Three tiles wide, running south.
void cut_chute(const Field& field, int32_t x) {
  std::vector<Point> tiles;
  for (int32_t y = 5; y <= 15; ++y) {
    for (const int32_t side : {-1, 0, 1}) tiles.push_back({x + side, y});
  }
  field.mark("chute", {x, 10}, 5, tiles);
}

TEST(Avalanches, ComeEvery110To220Seconds) {
  const Field field;
  cut_chute(field, 20);
  field.start("avalanche");
  EXPECT_EQ(range_of_waits(field, "avalanche"), std::pair(110, 220));
}

TEST(Avalanches, WaitForAHeroWithin70MetresAndTakeTheNearestChute) {
  const Field field;
  cut_chute(field, 40);
  cut_chute(field, 26);
  field.start("avalanche");
  EXPECT_EQ(field.pass_until(230, [&] { return field.warning() != nullptr; }), -1);
  field.walk(east);
  ASSERT_NE(field.warning(), nullptr);
  EXPECT_THAT(danger_in(field.view()), AllOf(SizeIs(33), Contains(Point{26, 10})));
  EXPECT_EQ(field.tracked("avalanche:countdown").at, (Point{25, 10}));
}

TEST(Avalanches, WarnForFourTurnsThenTake14PercentAndChillBy25) {
  const Field field;
  cut_chute(field, middle.x);
  field.start("avalanche");
  field.start("cold");
  field.force("avalanche");
  field.pass(3);
  EXPECT_EQ(field.life(), 100);
  const int32_t before = field.mechanics.meter(field.hero(), field.mechanic("cold"));
  field.pass();
  EXPECT_EQ(field.life(), 86);
  EXPECT_EQ(field.mechanics.meter(field.hero(), field.mechanic("cold")), before * 4 / 3 + 25'000);
}

TEST(Avalanches, CarryTheHeroDownEachOfNineChutesAndNeverKill) {
  const Wilds wilds("frostpeak");
  ASSERT_EQ(wilds.state("avalanche").sites.size, 9);
  for (size_t chute = 0; chute < 9; ++chute) {
    const Point start = wilds.site("chute", chute);
    wilds.clear_monsters();
    wilds.go(start);
    wilds.life() = 2;
    wilds.force("avalanche");
    wilds.pass(4);
    EXPECT_LT(wilds.height_at(wilds.here()), wilds.height_at(start));
    EXPECT_GE(wilds.life(), 1);
  }
}

// From the middle, whenever in the hero's stride the timer runs out.
TEST(Hazards, CanBeWalkedOutOfAtFullCold) {
  for (const char* name : {"avalanche", "drakes"}) {
    for (int32_t phase = 1; phase <= 10; ++phase) {
      const Field field;
      cut_chute(field, middle.x);
      field.start(name);
      field.start("cold");
      field.set_level("cold", 100);
      field.state(name).countdown = phase;
      field.pass_until(12, [&] { return field.warning() != nullptr; });
      field.walk(east);
      field.walk(east);
      field.pass(5);
      EXPECT_EQ(field.state(name).meetings, 1);
      EXPECT_EQ(field.life(), 100) << name << ' ' << phase;
    }
  }
}

TEST(Drakes, DiveEvery35To60Seconds) {
  const Field field;
  field.start("drakes");
  EXPECT_EQ(range_of_waits(field, "drakes"), std::pair(35, 60));
}

TEST(Drakes, HuntOnlyOverTheLavaFieldsAndTheCaldera) {
  for (const char* ground : {"lava_fields", "caldera"}) {
    const Field field({middle, {40, 10}});
    field.mark(ground, {30, 10}, 4);
    field.start("drakes");
    EXPECT_EQ(field.pass_until(61, [&] { return field.warning() != nullptr; }), -1);
    field.go({33, 10}, 1);
    field.pass();
    ASSERT_NE(field.warning(), nullptr);
    EXPECT_EQ(field.warning()->at, (Point{33, 10}));
  }
}

TEST(Drakes, WarnForThreeTurnsAsTheShadowClosesThenTake10PercentAndKnockBack) {
  const Field field;
  field.start("drakes");
  field.force("drakes");
  EXPECT_THAT(danger_in(field.view()), SizeIs(9));
  const auto shadow = [&] { return distance(field.view().marks.data[0].at, middle); };
  const int32_t far = shadow();
  field.walk(east);
  field.pass();
  EXPECT_LT(shadow(), far);
  EXPECT_EQ(field.life(), 100);
  field.pass();
  EXPECT_EQ(field.life(), 90);
  EXPECT_EQ(field.spot().at, middle + east * 3);
}

TEST(Drakes, KnockNobodyOntoEmbers) {
  const Field field;
  field.lay("dungeon:embers", middle + east * 3);
  field.life() = 1;
  field.warn("drake_dive", middle);
  field.walk(east);
  field.pass(10);
  EXPECT_EQ(field.spot().at, middle + east * 2);
  EXPECT_EQ(field.life(), 1);
}

TEST(Sandstorms, ShortenSightHideTheSunAndLeaveCaches) {
  const Wilds wilds("sunscar");
  wilds.go(wilds.site("buried_cache") + east * 2);
  const int32_t sight = wilds.own("sight");
  const Row sky = wilds.view().sky;
  wilds.set_level("heat", 40);
  wilds.force("sandstorm");
  wilds.pass(5);
  EXPECT_LT(wilds.own("sight"), sight);
  EXPECT_NE(wilds.view().sky, sky);
  EXPECT_LT(wilds.level("heat"), 40);
  EXPECT_EQ(wilds.tracked("sandstorm:countdown").phrase.amount, 115);

  const uint32_t things = wilds.maps[wilds.map()].things.size;
  wilds.state("sandstorm").remaining = 1;
  wilds.pass();
  EXPECT_EQ(wilds.own("sight"), sight);
  EXPECT_EQ(wilds.view().sky, sky);
  EXPECT_GT(wilds.maps[wilds.map()].things.size, things);
  EXPECT_EQ(wilds.tracked("find_cache").at, wilds.site("buried_cache"));
  wilds.go(wilds.site("buried_cache"));
  wilds.pass();
  EXPECT_NE(wilds.tracked("find_cache").at, wilds.site("buried_cache"));
}

TEST(Sandstorms, OpenEachCacheOnceAndStayInTheDesert) {
  const Wilds wilds("sunscar");
  const int32_t sight = wilds.own("sight");
  for (int32_t turn = 0; turn < 10; ++turn) wilds.force("sandstorm");
  const uint32_t things = wilds.maps[wilds.map()].things.size;
  for (int32_t turn = 0; turn < 3; ++turn) wilds.force("sandstorm");
  EXPECT_EQ(wilds.maps[wilds.map()].things.size, things);
  wilds.go_to(wilds.floor(3));
  EXPECT_EQ(wilds.own("sight"), sight);
  wilds.go_to(wilds.stage("sunscar"));
  EXPECT_LT(wilds.own("sight"), sight);
}

}  // namespace spn::test::weather::hazards
