#include <spinneret/sight.hpp>

#include "core/journey/expedition.hpp"

namespace spn::test::creatures {

using testing::ElementsAre;

// A long room, with the hero at its west end and a monster of one kind so many steps east.
Layout facing(const std::string& kind, size_t steps) {
  Layout layout{
      .rows = {"############", "#..........#", "#@.........#", "#..........#", "############"},
      .legend = {{'m', kind}}};
  layout.rows[2][1 + steps] = 'm';
  return layout;
}

std::vector<std::string> monsters_in(const Arena& arena) {
  std::vector<std::string> kinds;
  for (const Entity creature : Components<Map>(arena)[arena.map].creatures) {
    if (creature != arena.hero()) kinds.push_back(arena.bare_id(arena.kind_of(creature)));
  }
  return kinds;
}

// Every monster fights a hero who only waits, so that each ability and death is run.
TEST(Bestiary, EveryMonsterCanHurtAHeroAndBeKilled) {
  const Arena any({.rows = {"###", "#@#", "###"}});
  int32_t kinds = 0;
  for (const Row kind : any.rows("monsters")) {
    const std::string id(any.id_of(kind));
    if (!id.starts_with("bestiary:")) continue;
    ++kinds;
    const Arena arena(facing(id, 1));
    arena.intents[arena.find('m')].mood = SPN_WANDERING;
    for (int32_t turn = 0; turn < 60 && arena.health_of(arena.hero()) > 70; ++turn) arena.wait();
    EXPECT_LT(arena.health_of(arena.hero()), 100) << id;
    arena.combat.kill({.victim = arena.find('m'), .source = {arena.hero()}});
    EXPECT_FALSE(arena.exists(arena.find('m'))) << id;
    arena.world.check();
  }
  EXPECT_GE(kinds, 33);
}

TEST(Bestiary, AStalkerCanBeSeenOnceItHasDrawnBlood) {
  const Arena arena(facing("bestiary:stalker", 1));
  const Sight sight(arena);
  EXPECT_FALSE(sight.perceives(arena.hero(), arena.find('m')));
  arena.intents[arena.find('m')].mood = SPN_WANDERING;
  for (int32_t turn = 0; turn < 60 && arena.health_of(arena.hero()) == 100; ++turn) arena.wait();
  EXPECT_TRUE(sight.perceives(arena.hero(), arena.find('m')));
}

TEST(Bestiary, AnOozeDiesInTwo) {
  const Arena arena(facing("bestiary:ooze", 4));
  arena.combat.kill({.victim = arena.find('m')});
  EXPECT_THAT(monsters_in(arena), ElementsAre("oozeling", "oozeling"));
}

TEST(Bestiary, AHeapOfBonesLeftAloneGetsUp) {
  const Arena arena(facing("bestiary:bone_heap", 3));
  for (int32_t turn = 0; turn < 100 && arena.exists(arena.find('m')); ++turn) arena.wait();
  EXPECT_THAT(monsters_in(arena), ElementsAre("risen"));
}

TEST(Bestiary, APowderNewtHurtsOnlyWhatIsBesideItsDeath) {
  for (const size_t steps : {1U, 2U}) {
    const Arena arena(facing("bestiary:newt", steps));
    arena.combat.kill({.victim = arena.find('m')});
    EXPECT_EQ(arena.health_of(arena.hero()) < 100, steps == 1);
  }
}

TEST(Talents, AShieldBashKnocksBackAndConfuses) {
  const Arena arena(facing("arena:dummy", 1));
  ASSERT_EQ(arena.cast("heroes:shield_bash", {2, 2}), "");
  EXPECT_EQ(arena.where(arena.find('m')), (Point{4, 2}));
  EXPECT_TRUE(arena.has_status(arena.find('m'), "confused"));
}

TEST(Talents, AChargeEndsBesideItsVictimAndHurtsOnlyIt) {
  const Arena arena(facing("arena:dummy", 5));
  ASSERT_EQ(arena.cast("heroes:charge", {6, 2}), "");
  EXPECT_EQ(arena.where(arena.hero()), (Point{5, 2}));
  EXPECT_LT(arena.health_of(arena.find('m')), 100);
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
}

TEST(Talents, SparkAndFireBloomCostManaAndHurtAtRange) {
  for (const char* spell : {"heroes:spark", "heroes:fire_bloom"}) {
    const Arena arena(facing("arena:dummy", 6));
    ASSERT_EQ(arena.cast(spell, {7, 2}), "");
    EXPECT_LT(arena.health_of(arena.find('m')), 100) << spell;
    EXPECT_LT(Components<Mana>(arena)[arena.hero()].points, 50) << spell;
  }
}

TEST(Talents, SidestepAndRepulseEachOpenAGap) {
  for (const char* talent : {"heroes:sidestep", "heroes:repulse"}) {
    const Arena arena(facing("arena:dummy", 1));
    ASSERT_EQ(arena.cast(talent), "");
    EXPECT_GT(distance(arena.where(arena.hero()), arena.where(arena.find('m'))), 1) << talent;
  }
}

// It lands at random, perhaps beside the same enemy: the haste is what gets the ranger away.
TEST(Talents, ATumbleMovesAndHastes) {
  const Arena arena(facing("arena:dummy", 1));
  ASSERT_EQ(arena.cast("heroes:tumble"), "");
  EXPECT_GT(distance(arena.where(arena.hero()), {1, 2}), 1);
  EXPECT_TRUE(arena.has_status(arena.hero(), "hasted"));
}

TEST(Bestiary, AMonsterMostlyUsesTheAbilityThatItRatesHigher) {
  Layout layout = facing("test:chooser", 3);
  layout.packs.json = R"({
    "abilities": {
      "jab": {"aim": "tile", "purposes": "harms", "utility": 100, "effects": {"do": "damage", "amount": 1}},
      "jolt": {"like": "jab", "utility": 120, "effects": {"do": "damage", "amount": 2}}},
    "monsters": {"chooser": {"like": "arena:brute", "abilities": ["jab", "jolt"]}}})";
  const Arena arena(layout);
  constexpr int32_t acts = 40;
  arena.wait(acts);
  const int32_t jolts = 100 - arena.health_of(arena.hero()) - acts;
  EXPECT_THAT(jolts, testing::AllOf(testing::Gt(acts * 2 / 3), testing::Lt(acts)));
}

TEST(Bestiary, EveryGuardianIsABoss) {
  const Expedition run;
  const Facet<Stage> stages(run);
  for (const Row stage : run.rows("stages")) {
    if (const Row guardian = stages[stage].guardian) {
      EXPECT_TRUE(run.has(run.spawn(guardian), "boss")) << run.id_of(guardian);
    }
  }
}

TEST(Talents, ManaThatIsSpentComesBack) {
  const Expedition run({.hero_class = "adept"});
  run.clear_monsters();
  int32_t& mana = Components<Mana>{run}[run.hero()].points;
  const int32_t full = std::exchange(mana, 0);
  for (int32_t turn = 0; turn < 100; ++turn) {
    run.clear_monsters();
    run.act("wait");
  }
  EXPECT_EQ(Components<Mana>{run}[run.hero()].points, full);
}

}  // namespace spn::test::creatures
