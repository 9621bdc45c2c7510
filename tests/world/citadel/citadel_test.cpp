#include "world/scene.hpp"

namespace spn::test::events::citadel {

class Duel : public Scene {
 public:
  explicit Duel(int32_t apart = 2) : boss(put("first_shadow", middle + east * apart)) {
    start("citadel_shade");
  }

  void loose(const std::string& blow) const {
    abilities.use(boss, id("abilities", "citadel:" + blow), where(hero()));
    turns.settle();
  }

  // One step of a shortest walk off the ground that the hero can see is marked.
  void flee() const {
    const std::vector<Point> danger = danger_in(view());
    const Geometry geometry(*this);
    Search search{.from = where(hero()), .blocked = SPN_TILE_SOLID | SPN_TILE_OCCUPIED};
    const std::vector<Point> near = copy_of(geometry.flood(grid.plan(map), search).reached);
    search.to = *std::find_if(near.begin(), near.end(), [&](Point at) {
      return std::count(danger.begin(), danger.end(), at) == 0;
    });
    if (search.to == search.from) return pass();
    walk(geometry.route(grid.plan(map), search).front() - search.from);
  }

  Entity boss;
};

class GreatBlow : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(FirstShadow, GreatBlow,
                         testing::Values("lance", "totality", "scythe", "nightfall"));

TEST_P(GreatBlow, CanBeSeenAndEscapedByAHeroWhoIsBlindAndSlow) {
  for (const int32_t apart : {1, 2}) {
    const Duel duel(apart);
    duel.afflict(duel.hero(), "blind", 50);
    duel.afflict(duel.hero(), "slowed", 50);
    duel.loose(GetParam());
    ASSERT_THAT(danger_in(duel.view()), Contains(middle));
    duel.hold({duel.boss});
    while (duel.warning() != nullptr) duel.flee();
    EXPECT_EQ(duel.life(), 100);
    EXPECT_EQ(duel.level("citadel_shade"), 0);
  }
}

TEST_P(GreatBlow, IsAllThatTheBossDoesUntilItFallsAndThenHurtsAndCorrupts) {
  const Duel duel(1);
  duel.loose(GetParam());
  while (duel.warning()->turns > 1) duel.pass();
  EXPECT_EQ(duel.life(), 100);
  EXPECT_TRUE(duel.has_status(duel.boss, "gathering"));
  duel.hold({duel.boss});
  duel.pass();
  EXPECT_LE(duel.life(), 80);
  EXPECT_GT(duel.level("citadel_shade"), 10);
  EXPECT_FALSE(duel.has_status(duel.boss, "gathering"));
}

TEST(FirstShadow, ItsBlowsCanKillAndDieWithIt) {
  const Duel lost;
  lost.life() = 1;
  lost.loose("lance");
  lost.pass(5);
  EXPECT_EQ(lost.heroes[lost.hero()].outcome, SPN_DIED);

  const Duel won;
  won.loose("pall");
  won.loose("lance");
  won.slay({won.boss});
  won.pass(5);
  EXPECT_EQ(won.life(), 100);
  EXPECT_EQ(won.level("citadel_shade"), 0);
}

TEST(FirstShadow, ItsPallIsHalvedByAFullmoonWeaponAndLiftedByABrazier) {
  const Duel duel;
  duel.hold({duel.boss});
  duel.loose("pall");
  const int32_t whole = duel.level("citadel_shade");
  Items(duel).issue(duel.hero(), duel.id("items", "fullmoon_blade"), 1, 0);
  duel.loose("pall");
  EXPECT_EQ(duel.level("citadel_shade"), whole + whole / 2);
  duel.lay("dungeon:brazier", middle + west);
  duel.pass();
  EXPECT_EQ(duel.level("citadel_shade"), whole + whole / 2 - 12);
}

TEST(FirstShadow, GainsNewBlowsWhenBadlyHurt) {
  const Duel duel;
  const Row scythe = duel.id("abilities", "citadel:scythe");
  duel.pass(3);
  EXPECT_THAT(copy_of(duel.abilities.known(duel.boss)), Not(Contains(scythe)));
  duel.health[duel.boss].points /= 2;
  duel.pass(6);
  EXPECT_THAT(copy_of(duel.abilities.known(duel.boss)), Contains(scythe));
}

TEST(FirstShadow, KeepsItsTelegraphsWithoutTheShadeAndItsOldBlowsWithoutMechanics) {
  for (const auto& [disabled, blow] :
       {std::pair{"shade", "citadel:lance"}, {"mechanics", "bestiary:night_lance"}}) {
    const Expedition run({.practise = "floor_13", .packs = {.disable = {disabled}}});
    EXPECT_THAT(copy_of(run.abilities.known(run.place().guardian)),
                AllOf(Contains(run.id("abilities", blow)), SizeIs(Ge(4))));
  }
}

TEST(FirstShadow, SavingWhileItGathersChangesNothing) {
  const Duel duel;
  duel.loose("totality");
  duel.expect_saving_changes_nothing(6);
}

}  // namespace spn::test::events::citadel
