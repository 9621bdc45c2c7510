#include "core/items/bazaar.hpp"

namespace spn::test::rings {

TEST(Rings, AdornmentDoublesTheScoreAndDisintegrates) {
  Bazaar arena(hall());
  arena.heroes[arena.hero()].score = 321;
  const Entity ring = arena.hand("rings:adornment");
  arena.use("equip", ring);
  EXPECT_EQ(arena.view().score, 642);
  EXPECT_THAT(arena.cues(),
              testing::IsSupersetOf({"style", "fanfare_1", "fanfare_2", "fanfare_3", "fanfare_4"}));
  EXPECT_FALSE(arena.exists(ring));
  EXPECT_EQ(arena.view().pack.size, 0U);
}

TEST(Rings, OneThatVanishesGivesItsHandBack) {
  Bazaar arena(hall());
  const Entity left = arena.hand("rings:protection");
  const Entity right = arena.hand("rings:might");
  for (const Entity ring : {left, right, arena.hand("rings:adornment")}) arena.use("equip", ring);
  EXPECT_NE(arena.state[left].worn_on, no_row);
  EXPECT_NE(arena.state[right].worn_on, no_row);
}

TEST(Rings, TwoAreWornAndAThirdTakesThePlaceOfTheWeaker) {
  Bazaar arena(hall());
  const Entity strong = arena.hand("rings:protection");
  arena.state[strong].plus = 2;
  arena.use("equip", strong);
  arena.use("equip", arena.hand("rings:protection"));
  EXPECT_EQ(arena.stat("armour"), 4);
  arena.use("equip", arena.hand("rings:might"));
  EXPECT_EQ(arena.stat("armour"), 3);
  EXPECT_EQ(arena.stat("power"), 1);
  EXPECT_TRUE(arena.knows("rings:might"));
}

TEST(Rings, ThornsCanKillAnAttackerAndReapingProfitsByIt) {
  Bazaar arena(hall());
  arena.use("equip", arena.hand("rings:thorns"));
  arena.use("equip", arena.hand("rings:reaping"));
  const Entity brute = arena.put("arena:brute", {2, 1});
  arena.health[brute].points = 1;
  arena.health[arena.hero()].points = 50;
  arena.wait(3);
  EXPECT_FALSE(arena.exists(brute));
  EXPECT_EQ(arena.health_of(arena.hero()), 50 - 3 + 5);
}

TEST(Rings, WanderlustMovesItsWearerSoonerOrLater) {
  Bazaar arena(hall());
  arena.use("equip", arena.hand("rings:wanderlust"));
  for (int32_t waited = 0; arena.where(arena.hero()) == Point{1, 1}; ++waited) {
    ASSERT_LT(waited, 1000);
    arena.wait();
  }
}

}  // namespace spn::test::rings
