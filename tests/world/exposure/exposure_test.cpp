#include "world/mechanics/field.hpp"

namespace spn::test::weather::exposure {

void pace(const Field& field, int32_t steps) {
  for (int32_t step = 0; step < steps; ++step) field.walk(step % 2 == 0 ? east : west);
}

TEST(Heat, FillsInThreeMinutesOfSunAndStopsAtAHundred) {
  const Field field;
  field.start("heat");
  pace(field, 100);
  EXPECT_EQ(field.pass_until(200, [&] { return field.level("heat") == 100; }), 80);
  field.pass(10);
  EXPECT_EQ(field.mechanics.meter(field.hero(), field.mechanic("heat")), SPN_FULL_METER);
}

TEST(Heat, FallsInShadeToNothingAndIsResetByAnOasis) {
  const Field field;
  field.lay("overworld:shade", middle);
  field.mark("oasis", {30, 10}, 2);
  field.start("heat");
  field.set_level("heat", 70);
  field.pass();
  EXPECT_THAT(field.level("heat"), between(1, 69));
  field.pass(20);
  EXPECT_EQ(field.mechanics.meter(field.hero(), field.mechanic("heat")), 0);
  field.set_level("heat", 100);
  field.go({31, 10});
  field.pass();
  EXPECT_EQ(field.level("heat"), 0);
}

TEST(Heat, StopsMendingFromFiftyAndDrainsFromEighty) {
  const Field field;
  field.start("heat");
  field.stats.modify(field.hero(),
                     {field.id("stats", "regeneration"), 5, {field.mechanic("hail")}});
  field.set_level("heat", 49);
  EXPECT_EQ(field.own("regeneration"), 5);
  field.set_level("heat", 50);
  EXPECT_EQ(field.own("regeneration"), 0);
  field.pass(53);
  EXPECT_EQ(field.level("heat"), 79);
  EXPECT_EQ(field.life(), 100);
  field.pass(100);
  EXPECT_EQ(field.life(), 70);
  field.pass(300);
  EXPECT_EQ(field.life(), 1);
}

TEST(Heat, PointsToTheNearestShadeThatIsKnownUntilTheHeroHasCooled) {
  const Field field;
  field.lay("overworld:shade", middle + east * 12);
  field.start("heat");
  field.set_level("heat", 70);
  EXPECT_GT(field.tracked("find_shade").urgency, 1);
  EXPECT_EQ(field.tracked("find_shade").at, nowhere);
  field.go(middle + east * 5);
  EXPECT_EQ(field.tracked("find_shade").at, middle + east * 12);
  field.set_level("heat", 30);
  EXPECT_NE(field.tracked("find_shade").at, nowhere);
  field.set_level("heat", 0);
  EXPECT_EQ(field.tracked("find_shade").phrase.message, no_row);
}

TEST(Cold, FillsInUnderAMinuteOfStandingAndInterruptsAtEachTier) {
  const Field field;
  field.start("cold");
  std::vector<int32_t> stops;
  while (field.level("cold") < 100 && field.turn() < 99) {
    field.wait();
    if (field.was_interrupted()) stops.push_back(field.own("speed"));
  }
  EXPECT_THAT(field.turn(), between(40, 59));
  EXPECT_THAT(stops, testing::ElementsAre(85, 70));
}

TEST(Cold, SlowsFromFortyAndMoreFromSeventyFive) {
  const Field field;
  field.start("cold");
  for (const auto& [level, speed] :
       {std::pair{39, 100}, {40, 85}, {74, 85}, {75, 70}, {100, 70}, {0, 100}}) {
    field.set_level("cold", level);
    EXPECT_EQ(field.own("speed"), speed) << level;
  }
}

TEST(Cold, FallsWithEveryStepHoweverSlowButNotWithFighting) {
  Field field;
  field.start("cold");
  field.set_level("cold", 100);
  field.wait();
  int32_t before = SPN_FULL_METER;
  for (int32_t step = 0; step < 20; ++step) {
    field.walk(east);
    const int32_t now = field.mechanics.meter(field.hero(), field.mechanic("cold"));
    EXPECT_LT(now, before);
    before = now;
  }
  field.set_level("cold", 0);
  field.put("arena:dummy", field.spot().at + east);
  for (int32_t blow = 0; blow < 10; ++blow) field.walk(east);
  EXPECT_GE(field.level("cold"), 15);
}

TEST(Cold, FallsInTownAndByACampfire) {
  const Wilds wilds("frostpeak");
  for (const Point at : {wilds.here(), wilds.site("campfire") + east * 2}) {
    wilds.go(at);
    wilds.set_level("cold", 30);
    wilds.pass(5);
    EXPECT_EQ(wilds.level("cold"), 0);
  }
}

TEST(Cold, FindsShelterAsTheGroundIsNow) {
  const Field field;
  field.start("cold");
  const auto is_sheltered = [&] {
    field.set_level("cold", 50);
    field.pass();
    return field.level("cold") < 45;
  };
  EXPECT_FALSE(is_sheltered());
  field.lay("dungeon:brazier", middle + east * 2);
  EXPECT_TRUE(is_sheltered());
  field.lay("grid:wall", middle + east);
  EXPECT_FALSE(is_sheltered());
  field.lay("grid:floor", middle + east);
  EXPECT_TRUE(is_sheltered());
  field.lay("grid:floor", middle + east * 2);
  EXPECT_FALSE(is_sheltered());
}

TEST(Cold, IsResetByAChangeOfMapAndByDeath) {
  const Wilds wilds("frostpeak");
  const int32_t speed = wilds.own("speed");
  wilds.set_level("cold", 90);
  wilds.go_to(wilds.floor(5));
  EXPECT_EQ(wilds.level("cold"), 0);
  EXPECT_EQ(wilds.own("speed"), speed);
  wilds.set_level("cold", 90);
  wilds.slay(wilds.hero(), nobody);
  EXPECT_EQ(wilds.level("cold"), 0);
}

TEST(Monastery, IsColdAwayFromItsBraziers) {
  for (const char* floor : {"cloister", "crypt"}) {
    const Wilds wilds(floor);
    EXPECT_EQ(wilds.view().sky, wilds.id("skies", "monastery"));
    std::vector<Point> braziers;
    for (size_t index = 0; index < tile_count(wilds.plan()); ++index) {
      const Point at = point_of(wilds.plan(), index);
      if (wilds.terrain_at(at) == "brazier") braziers.push_back(at);
    }
    ASSERT_THAT(braziers, SizeIs(Ge(3)));
    wilds.set_level("cold", 20);
    ASSERT_EQ(wilds.level("cold"), 20);
    wilds.go(wilds.grid.nearest_room(wilds.map(), braziers.front(), 0));
    wilds.pass(3);
    EXPECT_EQ(wilds.level("cold"), 0);
  }
}

TEST(Monastery, NamesAndBuildsItsFloorsOnRouteLongAlone) {
  for (const std::string floor : {"floor_5", "floor_6"}) {
    const Expedition wilds({.route = "overworld:long", .practise = floor});
    const Expedition straight_down({.practise = floor});
    EXPECT_EQ(wilds.view().stage, wilds.id("guises", "overworld:" + floor));
    EXPECT_EQ(wilds.place().stage, wilds.id("stages", floor));
    EXPECT_NE(Mechanics(wilds).find(wilds.id("mechanics", "cold"), wilds.map()), nobody);
    EXPECT_THAT(copy_of(wilds.maps[wilds.map()].terrain),
                Contains(wilds.id("terrain", "frosted_flags")));
    EXPECT_EQ(straight_down.view().stage, straight_down.id("stages", floor));
  }
}

TEST(Monastery, IsOnlyTheTwoFloorsUnderFrostpeak) {
  EXPECT_EQ(Wilds("floor_4").running("cold"), nobody);
  EXPECT_EQ(Wilds("floor_7").running("cold"), nobody);
  const Expedition straight_down({.practise = "floor_5"});
  EXPECT_EQ(
      Mechanics(straight_down).find(straight_down.id("mechanics", "cold"), straight_down.map()),
      nobody);
}

}  // namespace spn::test::weather::exposure
