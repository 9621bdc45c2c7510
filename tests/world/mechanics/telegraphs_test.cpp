#include "field.hpp"

namespace spn::test::weather::warnings {

TEST(Telegraphs, InterruptOnlyTheHeroThatTheyCover) {
  const Field field;
  field.warn("hailstone", middle + east * 2);
  EXPECT_FALSE(field.was_interrupted());
  field.warn("hailstone", middle);
  EXPECT_TRUE(field.was_interrupted());
  EXPECT_THAT(danger_in(field.view()), testing::ElementsAre(middle + east * 2, middle));
}

TEST(Telegraphs, AreNotShownOutOfSight) {
  const Field field;
  field.warn("hailstone", middle + east * 12);
  EXPECT_THAT(danger_in(field.view()), IsEmpty());
}

// At each speed, and at each point in a slow hero's stride.
TEST(Telegraphs, AlwaysLeaveTimeToWalkOut) {
  for (const int32_t slowing : {0, 30, 65}) {
    for (int32_t phase = 0; phase < 4; ++phase) {
      Field field;
      field.stats.modify(field.hero(),
                         {field.id("stats", "speed"), -slowing, {field.mechanic("hail")}});
      field.wait(phase);
      field.warn("quake", middle, field.put("arena:dummy", {3, 3}));
      for (int32_t step = 0; step < 5; ++step) field.walk(east);
      field.pass(20);
      EXPECT_EQ(field.life(), 100) << slowing << ' ' << phase;
    }
  }
}

TEST(Telegraphs, OfAMechanicWaitForAHeroWhoIsStuckHeldOrAsleep) {
  for (const char* status : {"restrained", "held", "asleep"}) {
    const Field field;
    field.statuses.apply({field.hero(), field.id("statuses", status), 6});
    field.warn("drake_dive", middle);
    field.pass(6);
    field.walk(east);
    field.walk(east);
    field.pass(10);
    EXPECT_EQ(field.life(), 100) << status;
  }
}

TEST(Telegraphs, LeaveTimeToGoRoundAHazard) {
  const Field field;
  // It covers a path that runs east between embers.
  const std::vector<Point> strip{middle, middle + east, middle + east * 2, middle + east * 3};
  for (const Point at : strip) {
    for (const Point side : {north, south}) field.lay("dungeon:embers", at + side);
  }
  for (const Point side : {north, {}, south}) field.lay("dungeon:embers", middle + west + side);
  field.mechanics.warn({field.id("telegraphs", "quake"), field.map, middle, middle, lend(strip)});
  for (size_t step = 0; step < strip.size(); ++step) field.walk(east);
  field.pass(10);
  EXPECT_EQ(field.life(), 100);
}

TEST(Telegraphs, SpareTheTileOfAHeroWithNoWayOut) {
  const Field field;
  for (const Point step : directions) field.lay("wall", middle + step);
  field.warn("quake", middle);
  field.pass(10);
  EXPECT_EQ(field.life(), 100);
}

TEST(Telegraphs, OfACreatureCanKillOnItsAccountAndSpareIt) {
  Field field;
  const Entity boss = field.put("arena:dummy", middle + east);
  field.abilities.use(boss, field.id("abilities", "squalls:quake"), middle);
  field.pass(12);
  EXPECT_EQ(field.heroes[field.hero()].outcome, SPN_DIED);
  EXPECT_EQ(field.heroes[field.hero()].cause.actor, boss);
  EXPECT_EQ(field.health_of(boss), 100);
}

TEST(Telegraphs, AreCalledOffWhenTheirSourceDies) {
  Field field;
  const Entity boss = field.put("arena:dummy", middle + east);
  field.warn("quake", middle, boss);
  field.combat.kill({.victim = boss});
  EXPECT_THAT(danger_in(field.view()), IsEmpty());
  field.pass(12);
  EXPECT_EQ(field.life(), 100);
}

TEST(Telegraphs, RunFromTheirSourceAsALineOrACone) {
  Field field;
  const Entity boss = field.put("arena:dummy", {20, 10});
  const auto tiles = [&](const char* kind) {
    return copy_of(field.telegraphs[field.warn(kind, {22, 10}, boss)].tiles);
  };
  EXPECT_THAT(tiles("squalls:lance"),
              AllOf(SizeIs(5), Contains(Point{21, 10}), Contains(Point{25, 10})));
  EXPECT_THAT(tiles("squalls:breath"),
              AllOf(Contains(Point{23, 10}), Contains(Point{22, 12}), Not(Contains(Point{21, 12})),
                    Not(Contains(Point{19, 10}))));
}

TEST(Telegraphs, ThatAreRingsHarmNobodyStopNothingAndStay) {
  const Field field;
  const Entity ring = field.warn("halo", middle + east * 2);
  EXPECT_FALSE(field.was_interrupted());
  field.pass(30);
  EXPECT_EQ(field.view().marks.size, 12);
  EXPECT_THAT(danger_in(field.view()), IsEmpty());
  field.destroy(ring);
  EXPECT_EQ(field.view().marks.size, 0);
}

}  // namespace spn::test::weather::warnings
