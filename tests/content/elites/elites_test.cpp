// Who bears a mark. What each mark and each named monster does is in its scenario.
#include <filesystem>
#include <spinneret/affixes.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/population.hpp>
#include <spinneret/views.hpp>

#include "content/ground.hpp"

namespace spn::test::elites_test {

Layout with_a_gnawer(uint64_t seed) {
  return {.rows = {"#####", "#@.g#", "#####"}, .legend = {{'g', "bestiary:gnawer"}}, .seed = seed};
}

TEST(Elites, EachScenarioHolds) { ground::expect_scenarios_to_hold("elites"); }

TEST(Elites, EachMarkAndNamedMonsterHasAScenario) {
  const Arena arena(with_a_gnawer(1));
  int32_t found = 0;
  for (const char* table : {"affixes", "monsters"}) {
    for (const Row row : arena.rows(table)) {
      if (!arena.id_of(row).starts_with("elites:")) continue;
      const std::string name = arena.bare_id(row) + ".json";
      EXPECT_TRUE(
          std::filesystem::exists(SPINNERET_SOURCE_DIR "/tests/content/elites/scenarios/" + name))
          << name;
      ++found;
    }
  }
  EXPECT_GE(found, 12 + 16);
}

TEST(Elites, TheOddsOfAFightReckonWithAMark) {
  Arena arena(with_a_gnawer(1));
  const Entity gnawer = arena.find('g');
  const Entity sword = arena.put("armoury:long_sword", {2, 1});
  const Strike blow{.attacker = arena.hero(), .victim = gnawer, .missile = sword};
  const Odds bare = Combat(arena).odds(blow);
  Moments(arena).attach(gnawer, arena.id("affixes", "elites:shelled"));
  const Odds shelled = Combat(arena).odds(blow);
  EXPECT_EQ(shelled.most, bare.most / 2);
  EXPECT_LT(shelled.mean, bare.mean * 2 / 3);
  arena.afflict(gnawer, "held", 5);
  EXPECT_EQ(Combat(arena).odds(blow).most, bare.most);
}

TEST(Elites, BearAMarkThatIsSeenOnSightAndGoesWithTheirRank) {
  for (uint64_t seed = 1; seed <= 8; ++seed) {
    const Arena arena(with_a_gnawer(seed));
    const Entity gnawer = arena.find('g');
    Population(arena).set_elite(gnawer, true);
    const Row mark = BorneAffixes(arena).of(gnawer);
    ASSERT_NE(mark, no_row);
    EXPECT_EQ(affix_of(Views(arena).noun(arena.hero(), gnawer)), mark);
    Population(arena).set_elite(gnawer, false);
    EXPECT_EQ(BorneAffixes(arena).of(gnawer), no_row);
  }
}

TEST(Elites, LoseTheirMarkAndItsTraitsToCancellation) {
  const Arena arena(with_a_gnawer(1));
  const Entity gnawer = arena.find('g');
  Affixes(arena).set(gnawer, arena.id("affixes", "elites:blazing"));
  EXPECT_TRUE(Stats(arena).has(gnawer, arena.id("traits", "fireproof")));
  Event<OnCancelled>(arena).emit({gnawer});
  EXPECT_EQ(BorneAffixes(arena).of(gnawer), no_row);
  EXPECT_FALSE(Stats(arena).has(gnawer, arena.id("traits", "fireproof")));
}

}  // namespace spn::test::elites_test
