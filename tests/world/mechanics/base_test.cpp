#include <set>

#include "field.hpp"

namespace spn::test::weather::base {

TEST(Scale, SecondsAndMetresRoundUp) {
  const Field field;
  EXPECT_EQ(field.mechanics.turns(2400), 3);
  EXPECT_EQ(field.mechanics.turns(20'000), 20);
  EXPECT_EQ(field.mechanics.tiles(70), 14);
  EXPECT_EQ(field.mechanics.tiles(71), 15);
}

TEST(Scale, ALongerTurnShortensEveryTimerAndQuickensEveryMeter) {
  const Field field({middle}, 1, {.json = R"({"scale": {"mechanics:rules": {"turn_ms": 2000}}})"});
  field.start("heat");
  EXPECT_EQ(field.pass_until(200, [&] { return field.level("heat") == 100; }), 90);
  EXPECT_EQ(field.telegraphs[field.warn("lava_cracks", {30, 10})].turns, 10);
}

TEST(Timers, AHazardMadeOfDataFiresOnTimeAndExplainsItselfOnce) {
  const Field field;
  field.start("hail");
  const auto warned = [&] { return field.warning() != nullptr; };
  EXPECT_EQ(field.pass_until(30, warned), 5);
  EXPECT_TRUE(field.was_told("squalls:lesson"));
  field.pass(2);
  EXPECT_EQ(field.life(), 95);
  EXPECT_EQ(field.pass_until(30, warned), 18);
  EXPECT_FALSE(field.was_told("squalls:lesson"));
}

TEST(Timers, StandStillWhileNoHeroIsOnTheMap) {
  const Wilds wilds("sunscar");
  const Mechanism& storm = wilds.state("sandstorm");
  const int32_t before = storm.countdown;
  const Entity entity = wilds.running("sandstorm");
  wilds.go_to(wilds.floor(3));
  wilds.clear_monsters();
  wilds.pass(10);
  EXPECT_EQ(wilds.mechanisms[entity].countdown, before);
}

TEST(Timers, ThatRunBackwardsAreRefusedByName) {
  const Packs backwards{.json =
                            R"({"mechanics": {"tide": {"every_seconds": {"from": 9, "to": 3}}}})"};
  EXPECT_THAT([&] { World(game(backwards), 1).check(); },
              testing::ThrowsMessage<std::exception>(testing::HasSubstr("test:tide")));
}

TEST(Wear, CarriesFractionsAndLeavesTheLastPoint) {
  const Field field;
  const Wear three_tenths{.victim = field.hero(), .millionths = 3000};
  for (int32_t count = 0; count < 3; ++count) EXPECT_EQ(field.mechanics.wear(three_tenths), 0);
  for (int32_t count = 3; count < 100; ++count) field.mechanics.wear(three_tenths);
  EXPECT_EQ(field.life(), 70);
  for (int32_t count = 0; count < 2; ++count)
    field.mechanics.wear({.victim = field.hero(), .millionths = INT32_MAX});
  EXPECT_EQ(field.life(), 1);
}

TEST(Rewards, GoToEachHeroInRangeWithLootOfTheirOwn) {
  const Field field({middle, middle + east * 6, middle + east * 7});
  ASSERT_EQ(field.cast("feast"), "");
  const Components<Progress> progress(field);
  for (const int32_t seat : {0, 1}) {
    EXPECT_EQ(progress.add(field.hero(seat)).gold, 1500);
    EXPECT_GE(progress.add(field.hero(seat)).experience, 1);
  }
  EXPECT_EQ(progress.add(field.hero(2)).gold, 0);
  std::set<Entity> owners;
  const Components<spn_reserved> reserved(field);
  for (const Entity item : reserved) owners.insert(reserved[item].hero);
  EXPECT_THAT(owners, testing::ElementsAre(field.hero(0), field.hero(1)));
}

TEST(WorldEvents, HaveALookADurationAndAnAftermath) {
  Field field;
  field.start("eclipse");
  ASSERT_TRUE(field.force("eclipse"));
  const Entity latecomer = field.put("arena:dummy", {30, 10});
  field.pass(9);
  EXPECT_EQ(field.view().sky, field.id("skies", "dark"));
  EXPECT_EQ(field.own("armour"), 7);
  EXPECT_EQ(field.stats.value(latecomer, field.id("stats", "armour")), 7);
  field.pass();
  EXPECT_EQ(field.view().sky, no_row);
  EXPECT_EQ(field.own("armour"), 0);
  EXPECT_EQ(field.life(), 91);
}

TEST(Meters, MadeOfDataCanBeResistedDrainByDegreesAndBurst) {
  const Field field;
  field.start("damp");
  field.stats.modify(field.hero(), {field.id("stats", "oilskin"), 50, {field.mechanic("damp")}});
  field.pass(12);
  EXPECT_EQ(field.level("damp"), 60);
  EXPECT_EQ(field.life(), 100);
  field.pass(7);
  EXPECT_EQ(field.life(), 96);  // 0.15 + 0.3 + ... + 1.05 is 4.2.
  field.pass();
  EXPECT_EQ(field.level("damp"), 65);
  EXPECT_EQ(field.life(), 84);
}

TEST(Meters, CanBeLoweredForEveryoneNearATile) {
  const Field field({middle, middle + east * 7, middle + east * 8});
  field.start("damp");
  for (const int32_t seat : {0, 1, 2}) field.set_level("damp", 50, seat);
  field.cast("towel");
  EXPECT_EQ(field.level("damp", 0), 5);
  EXPECT_EQ(field.level("damp", 1), 5);
  EXPECT_EQ(field.level("damp", 2), 50);
}

TEST(Meters, CannotBeSetWhereTheyDoNotRun) {
  const Field field;
  field.set_level("cold", 90);
  EXPECT_EQ(field.level("cold"), 0);
  EXPECT_EQ(field.own("speed"), 100);
}

TEST(Placement, OneMapsMechanicsAreSwitchedOnInAnotherByData) {
  const Wilds wilds("floor_3", 1, squalls);
  EXPECT_THAT(wilds.pass_until(35, [&] { return wilds.warning() != nullptr; }), between(9, 35));
  EXPECT_GT(wilds.level("heat"), 0);
}

TEST(Wizards, CanForceAMechanicAndAreToldIfItIsNotThere) {
  const Expedition run({.route = "overworld:world", .practise = "ember_wastes", .hero_class = ""});
  run.act("wizard:enable");
  run.join(0, "warden");
  EXPECT_EQ(run.act("mechanics:force", {.choice = run.id("mechanics", "drakes")}), "");
  EXPECT_THAT(danger_in(run.view()), Contains(run.view().at));
  run.act("mechanics:force", {.choice = run.id("mechanics", "cold")});
  EXPECT_THAT(run.cues(), Contains("inert"));
}

TEST(Mechanics, EachHoldsWithEveryStatAtItsEdges) {
  for (const int32_t amount : {INT32_MIN, INT32_MAX}) {
    const Field field;
    for (const char* tag : {"chute", "buried_cache", "lip_portal"}) field.mark(tag, middle, 1);
    for (const Row stat : field.rows("stats")) {
      if (stat != field.id("stats", "max_food")) field.stats.modify(field.hero(), {stat, amount});
    }
    field.life() = field.own("max_health");
    for (const char* name : {"heat", "cold", "shade", "sandstorm", "avalanche", "drakes"}) {
      field.start(name);
      field.force(name);
      field.set_level(name, 100);
    }
    for (int32_t command = 0; command < 12; ++command) {
      field.wait();
      field.view();
    }
    EXPECT_THAT(field.life(), between(1, field.own("max_health"))) << amount;
  }
}

}  // namespace spn::test::weather::base
