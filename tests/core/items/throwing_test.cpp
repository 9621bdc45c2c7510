#include "bazaar.hpp"

namespace spn::test::throwing {

TEST(Throwing, HeavyThingsGoFourTilesLightOnesSixAndShotsEight) {
  Bazaar arena(hall());
  arena.use("throw", arena.hand("mace"), {12, 1});
  arena.use("throw", arena.hand("dagger"), {12, 1});
  arena.use("equip", arena.hand("short_bow"));
  arena.use("fire", arena.hand("arrow"), {12, 1});
  EXPECT_EQ(arena.lying("mace", {5, 1}), 1);
  EXPECT_EQ(arena.lying("dagger", {7, 1}), 1);
  EXPECT_EQ(arena.lying("arrow", {9, 1}), 1);
}

TEST(Throwing, AShotIsLessLikelyToHitANeighbour) {
  Bazaar arena({.rows = {"######", "#b@.b#", "######"}});
  arena.stats.modify(arena.hero(), {arena.id("stats", "accuracy"),
                                    -arena.stats.value(arena.hero(), arena.id("stats", "accuracy")),
                                    {arena.kind_of(arena.hero())}});
  const Entity bow = arena.hand("short_bow");
  const Entity arrow = arena.hand("arrow");
  const auto chance = [&](size_t nth, Entity launcher) {
    return arena.combat.odds({arena.hero(), arena.find('b', nth), arrow, launcher}).chance;
  };
  EXPECT_EQ(chance(0, bow), chance(1, bow) - 25);
  EXPECT_EQ(chance(0, nobody), chance(1, nobody));
}

TEST(Throwing, OneOfAStackFliesAndJoinsThoseBeforeIt) {
  Bazaar arena(hall());
  const Entity darts = arena.hand("dart", 5);
  arena.use("throw", darts, {4, 1});
  arena.use("throw", darts, {4, 1});
  EXPECT_EQ(arena.carried("dart"), 3);
  EXPECT_EQ(arena.lying("dart", {4, 1}), 2);
  EXPECT_EQ(arena.grid.things_at(arena.map, {4, 1}).size(), 1U);
}

TEST(Throwing, AShotNeedsItsOwnLauncherAndHitsTheFirstCreatureInLine) {
  Bazaar arena({.rows = {"########", "#@..d.d#", "########"}});
  const Entity stones = arena.hand("stone", 3);
  const Entity sling = arena.hand("sling");
  arena.use("equip", arena.hand("short_bow"));
  EXPECT_EQ(arena.use("fire", stones, {6, 1}), "no_launcher");
  arena.state[sling].plus = 10;
  arena.use("equip", sling);
  EXPECT_EQ(arena.use("fire", stones, {1, 1}), "aim_elsewhere");
  arena.use("fire", stones, {6, 1});
  EXPECT_THAT(100 - arena.health_of(arena.find('d')),
              testing::AllOf(testing::Ge(12), testing::Le(16)));
  EXPECT_EQ(arena.health_of(arena.find('d', 1)), 100);
  EXPECT_EQ(arena.lying("stone", {4, 1}), 1);
}

TEST(Throwing, AMissileBreaksOnlyOnAHit) {
  Bazaar arena({.rows = {"######", "#@..d#", "######"}});
  const Entity darts = arena.hand("poison_dart", 2);
  arena.use("throw", darts, {3, 1});
  arena.use("throw", darts, {4, 1});
  EXPECT_EQ(arena.lying("poison_dart", {3, 1}), 1);
  EXPECT_EQ(arena.lying("poison_dart", {4, 1}), 0);
  EXPECT_TRUE(arena.has_status(arena.find('d'), "poisoned"));
}

TEST(Throwing, ThePreviewDoesNotBetrayAnUnseenCreature) {
  Bazaar arena({.rows = {"########", "#@,,,,,#", "########"}});
  const Entity dart = arena.hand("dart");
  const std::vector<Point> alone = copy_of(arena.preview("throw", dart, {6, 1}).path);
  arena.put("arena:dummy", {5, 1});
  arena.turns.settle();
  EXPECT_EQ(copy_of(arena.preview("throw", dart, {6, 1}).path), alone);
}

TEST(Throwing, ACreatureIsDescribedWithTheOddsOfShootingItOnceThereIsAmmunition) {
  Bazaar arena({.rows = {"######", "#@..d#", "######"}});
  const auto shots_to_kill = [&] {
    for (const Phrase& line : arena.seat().ask(SPN_ASK_ABOUT, {.target = {4, 1}}).lines) {
      if (arena.bare_id(line.message) == "about_shots") return line.total;
    }
    return 0;
  };
  ASSERT_EQ(arena.use("equip", arena.hand("sling")), "");
  EXPECT_EQ(shots_to_kill(), 0);
  arena.hand("stone", 5);
  EXPECT_THAT(shots_to_kill(), testing::AllOf(testing::Ge(10), testing::Le(50)));
}

}  // namespace spn::test::throwing
