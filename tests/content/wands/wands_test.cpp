#include "range.hpp"

namespace spn::test::wands {

TEST(AttackWands, AZapIsABoltForAboutTwoD4ThatIgnoresArmour) {
  for (const char* kind : attack_wands) {
    Range range;
    range.boost(range.dummy, "stats", "armour", 50);
    range.boost(range.dummy, "traits", "fireproof", 1);
    range.loose(kind, Way::zapped_at_monster);
    EXPECT_THAT(range.loss(range.dummy), AllOf(Ge(2), Le(9))) << kind;
    EXPECT_GE(range.cue("beam").tiles.size, 5U) << kind;
    EXPECT_EQ(range.state[range.slots()[0]].charges, 5) << kind;
  }
}

TEST(AttackWands, TheyReachSixToEightTilesAsTheirOffersSay) {
  for (const char* kind : attack_wands) {
    Bazaar arena(hall());
    const Entity wand = arena.hand_known(std::string("wands:") + kind);
    const int32_t offered = arena.offer("zap", wand).range;
    arena.use("zap", wand, {12, 1});
    EXPECT_THAT(offered, AllOf(Ge(6), Le(8))) << kind;
    EXPECT_EQ(arena.cue("beam").at.x, 1 + offered) << kind;
  }
}

TEST(AttackWands, TheirOwnUserIsNotSparedSaveByMagicMissile) {
  for (const std::string kind : attack_wands) {
    Range zapped;
    zapped.loose(kind, Way::zapped_at_hero);
    EXPECT_EQ(zapped.told("wound"), kind != "magic_missile") << kind;
    Layout bare = hall(16, 7, Range::mark);
    bare.packs.disable.emplace_back("fields");  // Or the flames that it leaves would add to it.
    Range thrown(bare);
    EXPECT_THAT(thrown.loss(thrown.loose(kind, Way::thrown_at_hero)), AllOf(Ge(6), Le(24))) << kind;
  }
}

TEST(AttackWands, DamageIsToldInTheWordsOfItsElement) {
  for (const auto& [kind, message] :
       {std::pair{"fire", "burnt"}, {"lightning", "shocked"}, {"drain_life", "hurt_by"}}) {
    Range range;
    range.loose(kind, Way::zapped_at_monster);
    EXPECT_TRUE(range.told(message)) << kind;
  }
}

TEST(AttackWands, DamageGrowsWithPlusAndLevel) {
  const auto damage = [](int32_t plus, int32_t level) {
    Range range;
    const Entity wand = range.hand("wands:lightning");
    range.state[wand].plus = plus;
    range.heroes[range.hero()].level = level;
    range.use("zap", wand, Range::butt);
    return range.loss(range.dummy);
  };
  EXPECT_EQ(damage(5, 1), 2 * damage(0, 1));
  EXPECT_EQ(damage(0, 26), 4 * damage(0, 1));
}

TEST(AttackWands, DrainLifeHealsTheZapper) {
  Range range;
  range.health[range.hero()].points = 50;
  range.loose("drain_life", Way::zapped_at_monster);
  EXPECT_EQ(range.health_of(range.hero()), 50 + range.loss(range.dummy));
}

TEST(AttackWands, FireAndColdEndInABlastOfRadiusOne) {
  for (const char* kind : {"fire", "cold"}) {
    Range range;
    const Entity near = range.put("arena:dummy", Range::butt + Point{1, 1});
    const Entity far = range.put("arena:dummy", Range::butt + Point{2, 0});
    range.loose(kind, Way::zapped_at_monster);
    EXPECT_GT(range.loss(near), 0);
    EXPECT_EQ(range.loss(far), 0);
  }
}

TEST(ThrownWands, TheyBurstOnACreatureAWallOrAtFullReachButNotOnASoftLob) {
  const auto bursts = [](Point target, int32_t charges) {
    Range range;
    const Entity wand = range.hand("wands:cold");
    range.state[wand].charges = charges;
    range.use("throw", wand, target);
    EXPECT_EQ(range.knows("wands:cold"), !range.exists(wand));
    EXPECT_TRUE(!range.exists(wand) || range.state[wand].charges == charges);
    return !range.exists(wand);
  };
  for (const Point impact : {Range::butt, Point{1, 0}, Point{7, 1}}) {
    EXPECT_TRUE(bursts(impact, 3));
    EXPECT_FALSE(bursts(impact, 0));
  }
  EXPECT_FALSE(bursts({6, 1}, 3));
}

TEST(ThrownWands, AGrenadeIsOneD4AChargeOverRadiusThreeAndOnlyFireAndColdHaveAnElement) {
  for (const std::string kind : attack_wands) {
    Range range;
    const Entity rim = range.put("arena:dummy", Range::butt + Point{3, 0});
    const Entity beyond = range.put("arena:dummy", Range::butt + Point{4, 0});
    range.boost(rim, "stats", "armour", 50);
    for (const char* resistance : {"fire_resistance", "cold_resistance", "shock_resistance"}) {
      range.boost(range.dummy, "stats", resistance, 100);
    }
    range.loose(kind, Way::thrown_at_monster);
    EXPECT_THAT(range.loss(rim), AllOf(Ge(6), Le(24))) << kind;
    EXPECT_EQ(range.loss(beyond), 0) << kind;
    EXPECT_EQ(range.loss(range.dummy) == 0, kind == "fire" || kind == "cold") << kind;
    EXPECT_FALSE(range.told("caught")) << kind;
  }
}

TEST(ThrownWands, ABurstOwesNothingToPlusOrLevel) {
  const auto damage = [](int32_t plus, int32_t level) {
    Range range;
    const Entity wand = range.hand("wands:lightning");
    range.state[wand].plus = plus;
    range.heroes[range.hero()].level = level;
    range.use("throw", wand, Range::butt);
    return range.loss(range.dummy);
  };
  EXPECT_THAT(damage(5, 26), AllOf(Ge(1), damage(0, 1)));
}

TEST(ThrownWands, WhoeverABlastKillsDiesAtOnceAndTheDeathKnowsItsCentre) {
  Range range;
  const Entity frail = range.put("arena:dummy", Range::butt + Point{0, 2});
  range.health[frail].points = 1;
  range.loose("striking", Way::thrown_at_monster);
  EXPECT_FALSE(range.exists(frail));
  EXPECT_EQ(range.cue("dies").from, Range::butt);
}

TEST(Wands, NoneIsFoundEmptyOrWithMoreThanSixCharges) {
  const Bazaar arena(hall());
  for (const Row kind : arena.rows("items")) {
    if (arena.items.category(kind) != arena.id("categories", "wands")) continue;
    for (int32_t level = 0; level < 30; ++level)
      EXPECT_THAT(arena.state[arena.spawn(kind, level)].charges, AllOf(Ge(1), Le(6)));
  }
}

TEST(Wands, AnEmptyOneWastesOneTurnAndNoMore) {
  Range range;
  const Entity wand = range.hand("wands:fire");
  range.state[wand].charges = 0;
  EXPECT_EQ(range.use("zap", wand, Range::butt), "");
  EXPECT_FALSE(range.knows("wands:fire"));
  EXPECT_EQ(range.use("zap", wand, Range::butt), "known_empty");
  const auto is_counted = [](const Belonging& held) {
    return (held.noun.flags & SPN_NOUN_CHARGES_KNOWN) != 0;
  };
  const auto pack = range.view().pack;
  EXPECT_TRUE(std::any_of(begin(pack), end(pack), is_counted));
}

}  // namespace spn::test::wands
