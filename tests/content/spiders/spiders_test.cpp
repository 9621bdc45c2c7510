#include <spinneret/journey.hpp>

#include "field.hpp"

namespace spn::test::hazards {

// Of 40 blows.
int32_t poisonings(const Field& field, Entity attacker, Entity victim) {
  int32_t count = 0;
  for (int32_t blow = 0; blow < 40; ++blow) {
    field.combat.heal(victim, 100);
    field.combat.strike({attacker, victim});
    count += field.has_status(victim, "poisoned") ? 1 : 0;
    field.statuses.end(victim, field.id("statuses", "poisoned"));
  }
  return count;
}

TEST(Poisonous, GivesNaturalAttacksAChanceToPoison) {
  const Field field({"#####", "#p@b#", "#####"}, {{'p', "props:biter"}});
  EXPECT_THAT(poisonings(field, field.find('p'), field.hero()),
              testing::AllOf(testing::Gt(4), testing::Lt(24)));
  EXPECT_EQ(poisonings(field, field.find('b'), field.hero()), 0);
}

TEST(Poisonous, DoesNothingForAWieldedWeapon) {
  const Field field({"####", "#@d#", "####"});
  field.grant(field.hero(), "poisonous");
  EXPECT_GT(poisonings(field, field.hero(), field.find('d')), 0);
  field.give("armoury:dagger");
  EXPECT_EQ(poisonings(field, field.hero(), field.find('d')), 0);
}

TEST(Poison, HurtsOnEachOfSeveralTurns) {
  const Field field({"#####", "#@#p#", "#####"}, {{'p', "props:biter"}});
  while (!field.has_status(field.hero(), "poisoned"))
    field.combat.strike({field.find('p'), field.hero()});
  const int32_t before = field.health_of(field.hero());
  field.wait(10);
  EXPECT_THAT(before - field.health_of(field.hero()), testing::AnyOf(3, 4, 5));
}

TEST(AWebSpinner, SometimesWebsAnEnemyInRangeAndSometimesBites) {
  int32_t webbed = 0;
  for (uint64_t seed = 1; seed <= 30; ++seed) {
    const Field field({"####", "#@s#", "####"}, {}, seed);
    field.wait();
    EXPECT_NE(field.is_stuck(field.hero()), field.health_of(field.hero()) < 100);
    webbed += field.is_stuck(field.hero()) ? 1 : 0;
  }
  EXPECT_THAT(webbed, testing::AllOf(testing::Gt(5), testing::Lt(25)));
}

TEST(AWebSpinner, WithNoEnemyAboutSometimesWebsANeighbouringTile) {
  const Field field(
      {"#########", "#@#.....#", "###.....#", "###..s..#", "###.....#", "###.....#", "#########"});
  field.wait(100);
  EXPECT_THAT(field.webs(), Not(IsEmpty()));
  for (const Point web : field.webs()) EXPECT_EQ(distance(web, {5, 3}), 1);
}

TEST(AWebSpinner, AlsoSpinsWhileItsQuarryIsOutOfRange) {
  const Field field({"########", "#@~....#", "#.~.s..#", "#.~....#", "########"},
                    {{'~', "deep_water"}});
  for (int32_t turn = 0; turn < 100 && field.webs().empty(); ++turn) field.wait();
  EXPECT_EQ(field.intents[field.find('s')].mood, SPN_HUNTING);
  EXPECT_THAT(field.webs(), Not(IsEmpty()));
}

TEST(OneWhoOnlyKnowsTheSpell, NeverSpinsIdly) {
  const Field field({"#######", "#@#...#", "###.m.#", "###...#", "#######"},
                    {{'m', "props:silk_mage"}});
  field.wait(100);
  EXPECT_THAT(field.webs(), IsEmpty());
}

// Waits, at full health, for a cue.
bool comes_to_pass(const Field& field, const std::string& cue) {
  for (int32_t turn = 0; turn < 40; ++turn) {
    field.combat.heal(field.hero(), 100);
    field.wait();
    if (testing::Value(field.cues(), Contains(cue))) return true;
  }
  return false;
}

TEST(Spiders, OneKindPounces) {
  const Field field({"########", "#@...x.#", "########"}, {{'x', "jumping_spider"}});
  ASSERT_TRUE(comes_to_pass(field, "pounces"));
  EXPECT_EQ(field.where(field.find('x')), (Point{2, 1}));
  EXPECT_LT(field.health_of(field.hero()), 100);
}

TEST(Spiders, OneKindReelsItsPreyIn) {
  const Field field({"#########", "#@.....x#", "#########"}, {{'x', "bolas_spider"}});
  ASSERT_TRUE(comes_to_pass(field, "reels"));
  EXPECT_EQ(distance(field.where(field.hero()), field.where(field.find('x'))), 1);
  EXPECT_TRUE(field.is_stuck(field.hero()));
}

TEST(Spiders, OneKindShedsYoungAliveAndDead) {
  Field field(room(9));
  const Entity mother = field.put("broodmother", {1, 1});
  ASSERT_TRUE(comes_to_pass(field, "shudders"));
  EXPECT_EQ(field.tiles_of("spiderling").size(), 2);
  field.combat.kill({.victim = mother});
  EXPECT_EQ(field.tiles_of("spiderling").size(), 5);
}

TEST(AnEggSac, HatchesEnemiesEvenForWhoeverPushedTheVictim) {
  const Field field({"#######", "#@do..#", "#######"}, {{'o', "egg_sac"}});
  field.cast("props:push", {2, 1});
  const std::vector<Point> young = field.tiles_of("spiderling");
  ASSERT_EQ(young.size(), 2);
  const Entity one = field.grid.creature_at(field.map, young[0]);
  EXPECT_EQ(Components<Creature>(field)[one].side, SPN_SIDE_MONSTERS);
}

TEST(Nests, AreFoundOnTheFloorsWithWebsAndSpidersInThem) {
  const Field field(Field::no_hero());
  Field::begin_run(field, false);
  const Journey journey(field);
  const Components<Site> sites(field);
  for (const Row stage : copy_of(journey.stages())) journey.travel(stage);
  int32_t nests = 0;
  int32_t webs = 0;
  int32_t spiders = 0;
  for (const Entity site : sites) {
    if (field.kind_of(site) != field.id("sites", "spiders:nest")) continue;
    ++nests;
    for (const Point tile : sites[site].tiles) {
      const Entity creature = field.grid.creature_at(sites[site].map, tile);
      spiders += field.stats.has(creature, field.id("traits", "web_spinner")) ? 1 : 0;
      for (const Entity thing : field.grid.things_at(sites[site].map, tile))
        webs += field.kind_of(thing) == field.id("objects", "spiders:web") ? 1 : 0;
    }
  }
  EXPECT_GT(nests, 0);
  EXPECT_GE(spiders, nests);
  EXPECT_GE(webs, 2 * nests);
}

}  // namespace spn::test::hazards
