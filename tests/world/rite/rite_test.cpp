#include <set>

#include "world/scene.hpp"

namespace spn::test::events::rite {

constexpr Point circle{20, 10};
constexpr Point far_off{47, 2};

// One circle, lit.
class Moor : public Scene {
 public:
  explicit Moor(const std::vector<Point>& party = {far_off}) : Scene(party) {
    mark("ritual_circle", circle, 3);
    start("rite");
    force("rite");
  }
};

TEST(Rite, ComesWithinFourMinutesOfArrivingAndThenEvery40To70) {
  const Scene scene({far_off});
  scene.mark("ritual_circle", circle, 3);
  scene.start("rite");
  EXPECT_THAT(scene.pass_until(240, [&] { return scene.was_told("rite:begins"); }), Ge(1));
  EXPECT_TRUE(scene.was_told("rite:lesson"));
  std::set<int32_t> minutes;
  for (int32_t count = 0; count < 200; ++count) {
    minutes.insert(scene.state("rite").countdown / 60);
    scene.slay(scene.monsters());
    scene.force("rite");
    scene.force("rite");
  }
  EXPECT_EQ(*minutes.begin(), 40);
  EXPECT_THAT(*minutes.rbegin(), between(69, 70));
}

TEST(Rite, LightsOneOrTwoOfTheFourCirclesEachWithThreePriestsAndTwoGuards) {
  std::set<size_t> counts;
  std::set<std::string> names;
  const Scene scene({{2, 2}});
  scene.mark("ritual_circle", {20, 5}, 3);
  scene.mark("nine_widows", {20, 15}, 3);
  scene.mark("witchlight_hollow", {40, 5}, 3);
  scene.mark("hanging_tree", {40, 15}, 3);
  scene.start("rite");
  for (int32_t count = 0; count < 20; ++count) {
    scene.state("rite").countdown = 1;
    scene.pass();
    size_t lit = 0;
    for (const Goal& goal : scene.view().goals) {
      if (scene.bare_id(goal.phrase.message) != "goal_burning") continue;
      names.insert(scene.bare_id(goal.phrase.means.look));
      ++lit;
    }
    counts.insert(lit);
    EXPECT_THAT(scene.all("rite:priest"), SizeIs(3 * lit));
    EXPECT_THAT(scene.all("rite:guard"), SizeIs(2 * lit));
    scene.slay(scene.monsters());
    scene.pass();
  }
  EXPECT_THAT(counts, testing::ElementsAre(1, 2));
  EXPECT_THAT(names, SizeIs(4));
}

TEST(Rite, TheSkyIsPurpleForSixMinutesAndThenAShadowRises) {
  const Moor moor;
  const Row purple = moor.id("skies", "rite:lightless");
  EXPECT_EQ(moor.pass_until(400, [&] { return moor.view().sky != purple; }), 360);
  EXPECT_THAT(moor.all("ritual_shadow"), SizeIs(1));
  EXPECT_THAT(moor.all("rite:priest"), IsEmpty());
  EXPECT_EQ(moor.takings(0), Scene::Takings{});
}

TEST(Rite, KillingTheLastPriestPaysEveryHeroWithin55Metres) {
  const Moor moor({circle + Point{-11, 0}, circle + Point{11, 0}, circle + Point{12, 0}});
  for (const int32_t seat : {0, 1, 2}) moor.promote(seat);
  moor.hold(moor.monsters());
  const std::vector<Entity> priests = moor.all("rite:priest");
  moor.slay({priests[0], priests[1]});
  moor.pass();
  EXPECT_EQ(moor.takings(0), Scene::Takings{});
  moor.slay({priests[2]});
  moor.pass(3);
  EXPECT_EQ(moor.takings(0), (Scene::Takings{4, 700, true}));
  EXPECT_EQ(moor.takings(1), (Scene::Takings{4, 700, true}));
  EXPECT_EQ(moor.takings(2), Scene::Takings{});
}

TEST(Rite, EndsEarlyOnlyWhenEveryCircleIsBroken) {
  const Scene scene({far_off});
  scene.mark("ritual_circle", {8, 10}, 3);
  scene.mark("nine_widows", circle, 3);
  scene.start("rite");
  while (scene.force("rite") && scene.all("rite:priest").size() < 6) {
    scene.slay(scene.monsters());
    scene.pass();
  }
  const std::vector<Entity> priests = scene.all("rite:priest");
  scene.slay({priests.begin(), priests.begin() + 3});
  scene.pass();
  EXPECT_GT(scene.state("rite").remaining, 0);
  scene.slay(priests);
  scene.pass();
  EXPECT_TRUE(scene.was_told("rite:ends"));
  EXPECT_EQ(scene.view().sky, no_row);
  EXPECT_THAT(scene.all("ritual_shadow"), IsEmpty());
}

TEST(Rite, APriestWhoIsChangedCharmedOrThrownOutChantsNoLonger) {
  const Moor moor;
  const std::vector<Entity> priests = moor.all("rite:priest");
  moor.set_kind(priests[0], moor.id("monsters", "dummy"));
  Components<Creature>{moor}[priests[1]].side = SPN_SIDE_HEROES;
  moor.grid.move({.entity = priests[2], .to = {2, 18}, .cause = SPN_MOVE_TELEPORT});
  moor.pass();
  EXPECT_TRUE(moor.was_told("rite:circle_broken"));
}

TEST(Rite, TheShadowMakesElitesWithin45MetresUntilItIsBroken) {
  Moor moor;
  const Entity near = moor.put("dummy", circle + Point{-9, 0});
  const Entity beyond = moor.put("dummy", circle + Point{-10, 0});
  const Entity born = moor.put("dummy", circle + Point{-5, 0});
  Population(moor).set_elite(born, true);
  moor.force("rite");
  moor.pass(5);
  EXPECT_TRUE(moor.is_elite(near));
  EXPECT_FALSE(moor.is_elite(beyond));
  moor.slay(moor.all("ritual_shadow"));
  moor.pass();
  EXPECT_FALSE(moor.is_elite(near));
  EXPECT_TRUE(moor.is_elite(born));
  EXPECT_EQ(moor.tracked("rite:goal_risen").at, nowhere);
}

TEST(Rite, TheShadowMakesAtMostEightElites) {
  Moor moor;
  for (int32_t x = -5; x <= 5; ++x) moor.put("dummy", circle + Point{x, 5});
  moor.force("rite");
  const std::vector<Entity> all = moor.monsters();
  EXPECT_EQ(std::count_if(all.begin(), all.end(), [&](Entity one) { return moor.is_elite(one); }),
            8);
}

TEST(Rite, ItsRingIsHarmlessAndItsGoalCountsDown) {
  const Moor moor({circle + Point{10, 0}});
  moor.pass(2);
  EXPECT_THAT(moor.marked("ritual_ring"), Not(IsEmpty()));
  EXPECT_THAT(danger_in(moor.view()), IsEmpty());
  EXPECT_EQ(moor.tracked("rite:goal_burning").phrase.amount, 358);
}

TEST(Rite, SavingAsItBurnsAndRisesChangesNothing) {
  const Moor moor({circle + Point{6, 0}});
  moor.state("rite").remaining = 4;
  moor.expect_saving_changes_nothing(8);
  EXPECT_THAT(moor.all("ritual_shadow"), SizeIs(1));
}

}  // namespace spn::test::events::rite
