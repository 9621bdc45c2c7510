#include "core/content.hpp"

namespace spn::test::core {

TEST(Stats, AModifierChangesItsOwnerAloneAndOnlyUntilItIsRevoked) {
  const Arena arena(layout({"#####", "#@dd#", "#####"}));
  const Row armour = arena.id("stats", "armour");
  const Row flying = arena.id("traits", "flying");
  const Entity one = arena.find('d', 0);
  const Grantor grantor{armour};
  for (int32_t round = 1; round <= 2; ++round) {
    ASSERT_EQ(arena.stats.value(one, armour), 0);
    ASSERT_FALSE(arena.stats.has(one, flying));
    arena.stats.modify(one, {armour, round, grantor});
    arena.stats.modify(one, {flying, 1, grantor});
    EXPECT_EQ(arena.stats.value(one, armour), round);
    EXPECT_TRUE(arena.stats.has(one, flying));
    EXPECT_EQ(arena.stats.value(arena.find('d', 1), armour), 0);
    arena.stats.revoke(one, grantor);
  }
}

TEST(Stats, CanBeReckonedAsIfForAnotherKind) {
  const Arena arena(layout({"####", "#@d#", "####"}));
  const Row most = arena.id("stats", "max_health");
  const Row brute = arena.id("monsters", "brute");
  arena.stats.modify(arena.find('d'), {most, 5});
  EXPECT_EQ(arena.stats.value_as(arena.find('d'), brute, most), 25);
  EXPECT_EQ(arena.stats.value_as(nobody, brute, most), 20);
  EXPECT_EQ(arena.stats.value(arena.find('d'), most), 105);
}

TEST(Stats, APackMayLetHealthAndSpeedFallToNothing) {
  const Arena arena(
      {.rows = {"#####", "#@.b#", "#####"},
       .packs = {
           .json =
               R"({"stats": {"combat:max_health": {"least": 0}, "turns:speed": {"least": 0}}})"}});
  arena.stats.modify(arena.find('b'), {arena.id("stats", "max_health"), -20});
  arena.stats.modify(arena.hero(), {arena.id("stats", "speed"), -100});
  EXPECT_EQ(arena.view().sightings.size, 2U);
  EXPECT_EQ(arena.seat().ask(SPN_ASK_ABOUT, {.target = {3, 1}}).matchup.health, 20);
}

TEST(Stats, WhatAPackLetsFallBelowNothingLeavesALastHitPoint) {
  for (const char* stat : {"max_health", "regeneration"}) {
    const Arena arena({.rows = {"###", "#@#", "###"}, .packs = {.json = R"({"stats": {
      "combat:max_health": {"least": 0}, "combat:regeneration": {"least": -1000}}})"}});
    arena.health[arena.hero()].points = 90;
    arena.stats.modify(arena.hero(), {arena.id("stats", stat), -500});
    arena.wait(5);
    const Arena loaded = Arena::reloaded(arena);
    ASSERT_EQ(loaded.health_of(loaded.hero()), 1) << stat;
    loaded.combat.harm({.victim = loaded.hero(), .amount = 9});
    EXPECT_EQ(loaded.view().outcome, SPN_DIED) << stat;
  }
}

}  // namespace spn::test::core
