#include <set>

#include "core/content.hpp"

namespace spn::test::core {

TEST(Combat, WalkingIntoAnEnemyStrikesIt) {
  const Arena arena(layout({"####", "#@d#", "####"}));
  arena.walk(east);
  EXPECT_EQ(arena.health_of(arena.find('d')), 95);
}

TEST(Combat, ArmourStopsHalfToAllOfItsValueButNeverEverything) {
  const Arena arena(layout({"####", "#@k#", "####"}, {{'k', "knight"}}));
  const Entity knight = arena.find('k');
  std::set<int32_t> dealt;
  for (int blow = 0; blow < 40; ++blow) {
    arena.health[knight].points = 100;
    dealt.insert(arena.combat.harm({.victim = knight, .amount = 10}));
  }
  EXPECT_THAT(dealt, ElementsAre(6, 7, 8));
  EXPECT_EQ(arena.combat.harm({.victim = knight, .amount = 2}), 1);
  EXPECT_EQ(arena.combat.harm({.victim = knight, .amount = 10, .piercing = 100}), 10);
}

TEST(Combat, ACriticalHitDoesDouble) {
  const Arena arena(layout({"####", "#@d#", "####"}));
  arena.stats.modify(arena.hero(), {arena.id("stats", "critical"), 100});
  arena.walk(east);
  EXPECT_EQ(arena.health_of(arena.find('d')), 90);
}

TEST(Combat, BlowsLandAsOftenAsTheOddsSay) {
  const Arena arena(layout({"####", "#@m#", "####"}, {{'m', "dancer"}}));
  const Strike blow{arena.hero(), arena.find('m')};
  const Odds odds = arena.combat.odds(blow);
  EXPECT_EQ(odds.chance, 50);
  EXPECT_EQ(odds.mean, 250);
  int landed = 0;
  for (int count = 0; count < 400; ++count) landed += arena.combat.strike(blow) ? 1 : 0;
  EXPECT_NEAR(landed, 200, 35);
}

TEST(Combat, ElementsMeetImmunityAndWeakness) {
  const Arena arena(layout({"####", "#@s#", "####"}, {{'s', "salamander"}}));
  const auto harm = [&](const char* element) {
    return arena.combat.harm(
        {.victim = arena.find('s'), .amount = 10, .element = arena.id("elements", element)});
  };
  EXPECT_EQ(harm("fire"), 0);
  EXPECT_EQ(harm("cold"), 20);
  EXPECT_EQ(harm("shock"), 10);
}

TEST(Combat, WoundsMendWithFractionsCarried) {
  const Arena arena(layout({"####", "#@t#", "####"}, {{'t', "troll"}}));
  arena.combat.harm({.victim = arena.find('t'), .amount = 50});
  arena.wait(4);
  EXPECT_EQ(arena.health_of(arena.find('t')), 60);
  arena.wait(30);
  EXPECT_EQ(arena.health_of(arena.find('t')), 100);
}

TEST(Combat, HarmThatSparesLeavesTheLastPoint) {
  const Arena arena(layout({"####", "#@d#", "####"}));
  cast(arena, "squeeze", {2, 1});
  cast(arena, "squeeze", {2, 1});
  EXPECT_EQ(arena.health_of(arena.find('d')), 1);
}

TEST(Combat, EachOfAChainOfBombsDiesOnce) {
  const Arena arena(layout({"#######", "#@BBBB#", "#######"}, {{'B', "bomb"}}));
  arena.walk(east);
  EXPECT_THAT(arena.cues(), Contains("dies").Times(4));
  EXPECT_EQ(arena.health_of(arena.hero()), 90);
}

TEST(Combat, ALongWeaponStrikesFromAfarAndASweepAllRound) {
  const Arena line(layout({"#####", "#@.p#", "#####"}, {{'p', "pikeman"}}));
  line.wait();
  EXPECT_EQ(line.health_of(line.hero()), 97);

  Layout crowd = layout({"#####", "#d@d#", "#####"});
  crowd.hero_class = "fixtures:reaper";
  const Arena ring(crowd);
  ring.walk(east);
  EXPECT_EQ(ring.health_of(ring.find('d')), 95);
}

TEST(Combat, ArithmeticHoldsAtTheEdges) {
  for (const int32_t amount : {INT32_MIN, -1, 1, INT32_MAX}) {
    const Arena arena(layout({"####", "#@b#", "####"}));
    for (const Row stat : arena.rows("stats")) {
      for (const Entity entity : {arena.hero(), arena.find('b'), arena.hero()})
        arena.stats.modify(entity, {stat, amount});
    }
    arena.view();
    arena.seat().ask(SPN_ASK_ABOUT, {.target = {2, 1}});
    EXPECT_EQ(arena.walk(east), "");
    EXPECT_GE(arena.combat.harm({.victim = arena.hero(), .amount = amount}), 0);
    EXPECT_GE(arena.health_of(arena.hero()), 0);
  }
}

TEST(Stats, AModifierGoesWithItsSource) {
  const Arena arena(layout({"###", "#@#", "###"}));
  const Row armour = arena.id("stats", "armour");
  const Grantor ring{arena.id("statuses", "hasted"), arena.hero()};
  arena.stats.modify(arena.hero(), {armour, 2, ring});
  arena.stats.modify(arena.hero(), {armour, 3, {}});
  EXPECT_EQ(arena.stats.value(arena.hero(), armour), 5);
  arena.stats.revoke(arena.hero(), ring);
  EXPECT_EQ(arena.stats.value(arena.hero(), armour), 3);
}

}  // namespace spn::test::core
