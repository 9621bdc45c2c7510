#include "range.hpp"

namespace spn::test::wands {

TEST(UtilityWands, ABurstIsHarmlessAndCatchesEveryoneWithinTwoTiles) {
  Range range;
  const Entity rim = range.put("arena:dummy", Range::butt + Point{2, 0});
  const Entity beyond = range.put("arena:dummy", Range::butt + Point{3, 0});
  range.loose("slow", Way::thrown_at_monster);
  EXPECT_TRUE(range.has_status(rim, "slowed"));
  EXPECT_FALSE(range.has_status(beyond, "slowed"));
  EXPECT_EQ(range.loss(range.dummy), 0);
  EXPECT_THAT(range.cues(), testing::Contains("caught").Times(2));
}

TEST(UtilityWands, NoBurstButLightsHurtsOrReachesFurtherThanTwoTiles) {
  for (const char* kind : {"polymorph", "haste", "slow", "teleport_away", "teleport_to",
                           "cancellation", "swapping", "digging", "charming"}) {
    const std::string wand = std::string("wands:") + kind;
    Range range;
    range.put("arena:dummy", Range::butt + Point{2, 0});
    range.put("arena:dummy", Range::butt + Point{3, 0});
    range.loose(kind, Way::thrown_at_monster);
    EXPECT_THAT(range.cues(), testing::Contains("caught").Times(2)) << kind;
    EXPECT_NE(range.cue("hurt_by").phrase.means.look, range.id("items", wand)) << kind;
  }
}

TEST(UtilityWands, HasteSlownessAndLightWorkOnHeroAndMonsterAlike) {
  for (const auto& ways : {at_monster, at_hero}) {
    for (const Way way : ways) {
      for (const auto& [kind, speed] : {std::pair{"haste", 200}, {"slow", 50}}) {
        Range range;
        EXPECT_EQ(range.stats.value(range.loose(kind, way), range.id("stats", "speed")), speed);
      }
      Range range;
      EXPECT_TRUE(range.has_status(range.loose("light", way), "confused"));
      EXPECT_THAT(text(Facet<Message>(range)[range.cue("dazzled").phrase.message].text),
                  testing::HasSubstr("dazzle"));
    }
  }
}

TEST(UtilityWands, LightBurstsAsAGrenadeThatDazzlesAndLightsTheDark) {
  Bazaar arena({.rows = {"############", "#@,,,,d,,d,#", "############"}});
  arena.use("throw", arena.hand("wands:light"), {6, 1});
  EXPECT_THAT(100 - arena.health_of(arena.find('d', 1)), AllOf(Ge(6), Le(24)));
  EXPECT_TRUE(arena.has_status(arena.find('d', 1), "confused"));
  EXPECT_TRUE(tile_is(arena.grid.plan(arena.map), {10, 1}, SPN_TILE_LIT));
}

TEST(UtilityWands, PolymorphDrawsFromTheBestiaryAndNeverABoss) {
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    Range range(seeded(hall(16, 7, Range::mark), seed));
    range.loose("polymorph", at_monster[seed % 2]);
    EXPECT_NE(range.kind_of(range.dummy), range.id("monsters", "arena:dummy"));
    EXPECT_FALSE(range.stats.has(range.dummy, range.id("traits", "boss")));
  }
}

TEST(UtilityWands, PolymorphNeverDrawsAgainForTheSameKind) {
  Range range(with_json(hall(16, 7, Range::mark),
                        R"({"monsters": {"arena:dummy": {"found": {"weight": 10000}}}})"));
  range.loose("polymorph", Way::zapped_at_monster);
  EXPECT_TRUE(range.told("warps_in_place"));
}

TEST(UtilityWands, AHeroIsNeitherPolymorphedNorCharmed) {
  for (const Way way : at_hero) {
    Range range;
    range.loose("polymorph", way);
    EXPECT_TRUE(range.told("new_person"));
    range.loose("charming", way);
    EXPECT_TRUE(range.told("self_regard"));
    EXPECT_EQ(range.kind_of(range.hero()), range.id("classes", "arena:tester"));
  }
}

TEST(UtilityWands, ACharmedMonsterFightsForTheHero) {
  for (const Way way : at_monster) {
    Range range;
    range.destroy(range.dummy);
    range.put("arena:brute", Range::butt);
    range.loose("charming", way);
    const Entity foe = range.put("arena:dummy", {9, 3});
    range.wait(12);
    EXPECT_GT(range.loss(foe), 0);
    EXPECT_EQ(range.loss(range.hero()), 0);
  }
}

TEST(UtilityWands, TeleportAwayMovesHeroAndMonsterAndFreesThem) {
  for (const auto& ways : {at_monster, at_hero}) {
    for (const Way way : ways) {
      Range range;
      range.afflict(range.hero(), "restrained", 20);
      range.afflict(range.dummy, "restrained", 20);
      const Entity moved = range.loose("teleport_away", way);
      EXPECT_NE(range.where(moved), moved == range.dummy ? Range::butt : Range::mark);
      EXPECT_FALSE(range.has_status(moved, "restrained"));
    }
  }
}

TEST(UtilityWands, TeleportToFetchesAMonsterOrWithNobodyElseMakesAJoke) {
  for (const Way way : at_monster) {
    Range range;
    EXPECT_EQ(distance(range.where(range.loose("teleport_to", way)), Range::mark), 1);
    EXPECT_FALSE(range.told("straight_to_yourself"));
  }
  for (const Way way : at_hero) {
    Range range;
    EXPECT_EQ(range.where(range.loose("teleport_to", way)), Range::mark);
    EXPECT_TRUE(range.told("straight_to_yourself"));
  }
}

TEST(UtilityWands, AMonsterTeleportedWithNowhereToGoBurstsUnlessItIsABoss) {
  for (const char* kind : {"wands:teleport_away", "wands:teleport_to"}) {
    for (const bool boss : {false, true}) {
      Bazaar arena({.rows = {"####", "#@d#", "####"}});
      const Entity dummy = arena.find('d');
      if (boss) arena.stats.modify(dummy, {arena.id("traits", "boss"), 1});
      arena.use("zap", arena.hand(kind), {2, 1});
      EXPECT_EQ(arena.exists(dummy), boss);
      EXPECT_EQ(arena.told("gore"), !boss);
      EXPECT_EQ(Components<Progress>(arena).add(arena.hero()).kills, boss ? 0 : 1);
    }
  }
}

TEST(UtilityWands, ABossIsNeitherPolymorphedNorCharmed) {
  Range range;
  range.boost(range.dummy, "traits", "boss", 1);
  range.loose("polymorph", Way::zapped_at_monster);
  range.loose("charming", Way::thrown_at_monster);
  EXPECT_EQ(range.kind_of(range.dummy), range.id("monsters", "arena:dummy"));
  EXPECT_EQ(Components<Creature>(range)[range.dummy].side, SPN_SIDE_MONSTERS);
}

TEST(UtilityWands, SwappingTradesPlacesAndItsBurstLeavesNobodyWhereTheyWere) {
  Range range;
  range.loose("swapping", Way::zapped_at_hero);
  range.loose("swapping", Way::thrown_at_monster);
  EXPECT_EQ(range.where(range.dummy), Range::butt);

  const std::array crowd{range.hero(), range.put("arena:dummy", {2, 2}),
                         range.put("arena:dummy", {3, 4})};
  const auto places = [&] {
    return std::array{range.where(crowd[0]), range.where(crowd[1]), range.where(crowd[2])};
  };
  const auto before = places();
  range.loose("swapping", Way::thrown_at_hero);
  EXPECT_THAT(places(), testing::UnorderedElementsAreArray(before));
  EXPECT_THAT(places(), testing::Pointwise(testing::Ne(), before));

  Range pair;
  pair.loose("swapping", Way::zapped_at_monster);
  EXPECT_EQ(pair.where(pair.hero()), Range::butt);
  EXPECT_EQ(pair.where(pair.dummy), Range::mark);
}

TEST(UtilityWands, NothingAndDiggingLeaveCreaturesAlone) {
  for (const auto& ways : {at_monster, at_hero}) {
    for (const Way way : ways) {
      Range range;
      EXPECT_EQ(range.loss(range.loose("digging", way)), 0);
      EXPECT_EQ(range.loss(range.loose("nothing", way)), 0);
      EXPECT_EQ(range.told("confetti"), way == ways[1]);
      EXPECT_FALSE(range.told("puff"));
    }
  }
}

TEST(UtilityWands, DiggingOpensRockButNeverTheRim) {
  Bazaar arena({.rows = {"#######", "#######", "#@###.#", "#######"}});
  const auto solid = [&](Point at) {
    return tile_is(arena.grid.plan(arena.map), at, SPN_TILE_SOLID);
  };
  const Entity wand = arena.hand("wands:digging");
  arena.use("zap", wand, {2, 2});
  EXPECT_FALSE(solid({2, 2}) || solid({3, 2}) || solid({4, 2}));
  EXPECT_TRUE(solid({5, 1}));
  arena.use("throw", wand, {6, 2});
  EXPECT_FALSE(solid({5, 1}));
  EXPECT_TRUE(solid({6, 2}));
}

TEST(UtilityWands, CancellationEndsAMonstersEnchantments) {
  for (const Way way : at_monster) {
    Range range;
    range.afflict(range.dummy, "hasted", 20);
    EXPECT_FALSE(range.has_status(range.loose("cancellation", way), "hasted"));
  }
}

TEST(UtilityWands, CancellationOnAHeroZeroesBonusesSpoilsScrollsAndPotionsAndLiftsCurses) {
  for (const Way way : at_hero) {
    Range range;
    const Entity mail = range.hand("ring_mail");
    const Entity mace = range.hand("mace");
    range.state[mail].plus = 3;
    range.state[mace] = {.count = 1, .plus = -1, .cursed = true, .holder = range.hero()};
    range.use("equip", mail);
    range.use("equip", mace);
    range.hand("potions:healing", 2);
    range.hand("potions:venom");
    range.hand("scrolls:identify");
    range.loose("cancellation", way);
    EXPECT_EQ(range.stat("armour"), 3);
    EXPECT_EQ(range.state[mace].plus, 0);
    EXPECT_EQ(range.carried("potions:water"), 3);
    EXPECT_EQ(range.carried("scrolls:blank_paper"), 1);
    EXPECT_EQ(range.use("take_off", mace), "");
  }
}

}  // namespace spn::test::wands
