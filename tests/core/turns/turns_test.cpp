#include "core/content.hpp"

namespace spn::test::core {

TEST(Turns, TheFastStrikeTwiceATurnAndTheSlowEveryOther) {
  for (const auto& [kind, blows] : {std::pair{"hare", 16}, {"rover", 8}, {"snail", 4}}) {
    const Arena arena(layout({"####", "#@m#", "####"}, {{'m', kind}}));
    arena.wait(8);
    EXPECT_EQ(arena.health_of(arena.hero()), 100 - 3 * blows) << kind;
  }
}

TEST(Turns, AHastedHeroActsTwiceATurn) {
  const Arena arena(layout({"###", "#@#", "###"}));
  arena.afflict(arena.hero(), "hasted", 50);
  arena.wait(10);
  EXPECT_EQ(arena.turn(), 5);
}

TEST(Turns, ARefusedCommandChangesNothing) {
  const Arena arena(layout({"#####", "#@.b#", "#####"}));
  arena.afflict(arena.hero(), "confused", 9);
  const uint64_t before = arena.world.hash();
  EXPECT_EQ(arena.walk(north), "blocked");
  EXPECT_EQ(arena.walk({2, 0}), "not_adjacent");
  EXPECT_EQ(arena.act("walking:walk", {.target = {INT32_MIN, INT32_MAX}}), "off_the_map");
  EXPECT_EQ(arena.act("walking:wait", {}, 7), "no_hero");
  EXPECT_EQ(arena.submit({.action = arena.id("monsters", "dummy")}), "no_such_action");
  EXPECT_EQ(arena.act("abilities:cast", {.choice = arena.id("monsters", "dummy")}),
            "unknown_ability");
  EXPECT_EQ(arena.world.hash(), before);
}

TEST(Turns, AHelplessHeroLosesItsTurns) {
  const Arena arena(layout({"####", "#@b#", "####"}));
  arena.afflict(arena.hero(), "held", 5);
  arena.wait();
  EXPECT_EQ(arena.turn(), 5);
  EXPECT_EQ(arena.health_of(arena.hero()), 85);
}

TEST(Turns, NoCommandRunsForEver) {
  const Arena arena(layout({"####", "#@.#", "####"}));
  arena.afflict(arena.hero(), "held", 1'000'000);
  EXPECT_EQ(arena.walk(east), "");
  EXPECT_EQ(arena.turn(), 100);
  EXPECT_EQ(arena.where(arena.hero()), (Point{1, 1}));
}

TEST(Turns, AMapWithNoHeroStandsStill) {
  const Arena arena(layout({"#####", "#@.r#", "#####"}, {{'r', "rover"}}));
  arena.afflict(arena.find('r'), "poisoned", 5);
  const std::vector<Row> floor(9, arena.id("terrain", "grid:floor"));
  const Entity elsewhere =
      arena.grid.create_map({.width = 3, .height = 3, .terrain = floor.data()});
  arena.grid.move({.entity = arena.hero(), .map = elsewhere, .to = {1, 1}});
  arena.wait(30);
  EXPECT_EQ(arena.health_of(arena.find('r')), 20);
  EXPECT_EQ(arena.where(arena.find('r')), (Point{3, 1}));

  arena.grid.move({.entity = arena.hero(), .map = arena.map, .to = {2, 1}});
  arena.wait();
  EXPECT_EQ(arena.health_of(arena.hero()), 97) << "the time away is not owed to it";
}

TEST(Turns, TheDeadGiveNoOrders) {
  const Arena arena(layout({"####", "#@b#", "####"}));
  arena.health[arena.hero()].points = 1;
  arena.wait();
  EXPECT_EQ(arena.act("walking:wait"), "run_over");
  EXPECT_EQ(arena.view().outcome, SPN_DIED);
  EXPECT_EQ(arena.view().ending.subject.look, arena.id("monsters", "arena:brute"));
}

TEST(TwoHeroes, TakeTurnsOnOneClock) {
  const Arena arena(layout({"######", "#@..@#", "######"}));
  EXPECT_EQ(arena.walk(west, 1), "not_your_turn");
  EXPECT_EQ(arena.walk(east, 0), "");
  EXPECT_TRUE(arena.view(1).due);
  EXPECT_FALSE(arena.view(0).due);
  EXPECT_EQ(arena.walk(west, 1), "");
  EXPECT_EQ(arena.turn(), 1);
}

TEST(TwoHeroes, EachHaveTheirOwnView) {
  const Arena arena(layout({"#########", "#@d.#..@#", "#########"}));
  arena.walk(east, 0);
  EXPECT_EQ(arena.view(0).cues.data[0].phrase.object.look, arena.id("monsters", "dummy"));
  EXPECT_EQ(arena.view(1).cues.data[0].phrase.object.flags, SPN_NOUN_UNSEEN);
  const View& left = arena.view(0);
  const View& right = arena.view(1);
  EXPECT_EQ(left.sightings.size, 3);
  EXPECT_EQ(right.sightings.size, 2)
      << "each knows where the other is, but not what the other sees";
  EXPECT_TRUE(left.terrain[index_of(left, {3, 1})] && !left.terrain[index_of(left, {5, 1})]);
  EXPECT_TRUE(!right.terrain[index_of(right, {3, 1})] && right.terrain[index_of(right, {5, 1})]);
}

TEST(TwoHeroes, IdlingCostsNoFoodAndNoHealthButOnlyForThatTurn) {
  const Arena arena(layout({"#####", "#@.@#", "#####"}));
  const auto gauges = [&] {
    std::vector<int32_t> values;
    for (const Gauge& gauge : arena.view(1).gauges) values.push_back(gauge.value);
    return values;
  };
  arena.wait(2);
  arena.afflict(arena.hero(1), "poisoned", 50);
  const std::vector<int32_t> before = gauges();
  for (int turn = 0; turn < 20; ++turn) {
    arena.act("walking:wait", {}, 0);
    arena.act("walking:idle", {}, 1);
  }
  EXPECT_EQ(gauges(), before);
  arena.wait(2);
  EXPECT_EQ(arena.health_of(arena.hero(1)), 99);
}

TEST(TwoHeroes, ChangePlacesAndOutliveEachOther) {
  const Arena arena(layout({"####", "#@@#", "####"}));
  arena.walk(east, 0);
  EXPECT_EQ(arena.where(arena.hero(1)), (Point{1, 1}));
  EXPECT_EQ(arena.health_of(arena.hero(1)), 100);
  arena.combat.kill({.victim = arena.hero(0)});
  arena.wait(3);
  EXPECT_EQ(arena.turns.due(), arena.hero(1));
  EXPECT_EQ(arena.view(0).sightings.size, 1) << "the fallen watch on";
}

TEST(Turns, AFightGoesTheSameWhenReloadedEveryTurn) {
  const Layout brawl =
      layout({"##########", "#@...#..r#", "#.#....s.#", "#c..#..hm#", "##########"},
             {{'r', "rover"}, {'s', "sniper"}, {'c', "caller"}, {'h', "hare"}, {'m', "medic"}});
  const Arena steady(brawl);
  auto reloaded = std::make_unique<Arena>(brawl);
  for (size_t step = 0; steady.turns.due() && step < 30; ++step) {
    steady.walk(directions[step * 3 % 8]);
    reloaded->walk(directions[step * 3 % 8]);
    reloaded = std::make_unique<Arena>(*reloaded, reloaded->world.snapshot());
    ASSERT_EQ(reloaded->world.hash(), steady.world.hash()) << "step " << step;
  }
}

}  // namespace spn::test::core
