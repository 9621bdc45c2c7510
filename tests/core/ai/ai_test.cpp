#include "core/content.hpp"

namespace spn::test::core {

TEST(Monsters, SleepUntilHurt) {
  const Arena arena(layout({"####", "#@s#", "####"}, {{'s', "sleeper"}}));
  arena.wait(10);
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
  arena.walk(east);
  EXPECT_EQ(arena.health_of(arena.hero()), 97);
}

TEST(Monsters, WakeLaterForTheStealthy) {
  const auto turns_asleep = [](int32_t stealth) {
    int32_t total = 0;
    for (uint64_t seed = 1; seed <= 8; ++seed) {
      const Arena arena(layout({"######", "#@..z#", "######"}, {{'z', "dozer"}}, seed));
      arena.stats.modify(arena.hero(), {arena.id("stats", "stealth"), stealth});
      for (; arena.intents[arena.find('z')].mood == SPN_ASLEEP; ++total) arena.wait();
    }
    return total;
  };
  EXPECT_GT(turns_asleep(80), 2 * turns_asleep(0));
}

TEST(Monsters, FarOffAreStillQuickToMeetAHeroWhoTeleports) {
  const std::string wall(64, '#');
  const Arena arena(layout({wall, "#@" + std::string(60, '.') + "b#", wall}));
  arena.wait();
  arena.grid.move({.entity = arena.hero(), .to = {61, 1}, .cause = SPN_MOVE_TELEPORT});
  arena.wait();
  EXPECT_EQ(arena.health_of(arena.hero()), 97);
}

TEST(Monsters, WanderOutOfView) {
  const Arena arena(layout(
      {"##############", "#@#..........#", "###.....r....#", "###..........#", "##############"},
      {{'r', "rover"}}));
  bool moved = false;
  for (int turn = 0; turn < 300 && !moved; ++turn) {
    arena.wait();
    moved = arena.where(arena.find('r')) != Point{8, 2};
  }
  EXPECT_TRUE(moved);
}

TEST(Monsters, FindTheirWayRoundWaterAndHazards) {
  const Arena arena(layout({"#######", "#@.~.b#", "#..^..#", "#.....#", "#######"},
                           {{'~', "pool"}, {'^', "embers"}}));
  arena.wait(7);
  EXPECT_LT(arena.health_of(arena.hero()), 100);
  EXPECT_EQ(arena.health_of(arena.find('b')), 20);
}

TEST(Monsters, HuntRoundACornerAndInTheEndGiveUp) {
  const Arena arena(
      layout({"#########", "#@....b.#", "#.#######", "#.#######", "#.....#.#", "#########"}));
  arena.wait();
  for (const Point step : {south, south, south, east}) arena.walk(step);
  arena.wait(6);
  EXPECT_LT(arena.health_of(arena.hero()), 100);
  arena.grid.move({.entity = arena.hero(), .to = {7, 4}, .cause = SPN_MOVE_TELEPORT});
  arena.wait(25);
  EXPECT_EQ(arena.intents[arena.find('b')].mood, SPN_WANDERING);
}

TEST(Monsters, FleeWhenHurtAndFightWhenCornered) {
  const Arena arena(layout({"#######", "#@c...#", "#######"}, {{'c', "coward"}}));
  arena.walk(east);
  arena.wait(8);
  EXPECT_EQ(arena.where(arena.find('c')), (Point{5, 1}));
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
  for (int step = 0; step < 3; ++step) arena.walk(east);
  EXPECT_EQ(arena.health_of(arena.hero()), 97);
}

TEST(Monsters, KeepTheirDistanceAndShoot) {
  const Arena arena(layout({"#########", "#@.s....#", "#########"}, {{'s', "sniper"}}));
  arena.wait(12);
  EXPECT_EQ(arena.where(arena.find('s')), (Point{4, 1}));
  EXPECT_LE(arena.health_of(arena.hero()), 80);
}

TEST(Monsters, DoNotShootThroughAFriend) {
  const Arena arena(layout({"######", "#@.ds#", "######"}, {{'s', "sniper"}}));
  arena.wait(5);
  EXPECT_EQ(arena.health_of(arena.find('d')), 100);
}

TEST(Monsters, HealOnlyTheHurt) {
  const Arena arena(layout({"######", "#@.dm#", "######"}, {{'m', "medic"}}));
  arena.wait();
  EXPECT_THAT(arena.cues(), Not(Contains("uses")));
  arena.health[arena.find('d')].points = 10;
  arena.wait();
  EXPECT_EQ(arena.health_of(arena.find('d')), 17);
}

TEST(Monsters, SummonNoMoreThanTheLimit) {
  const Arena arena(layout({"########", "#@.....#", "#.....c#", "########"}, {{'c', "caller"}}));
  arena.wait(8);
  EXPECT_EQ(Components<Map>(arena)[arena.map].creatures.size, 4);
  EXPECT_LT(arena.health_of(arena.hero()), 100);
}

TEST(Monsters, OnTheHeroesSideFightForThem) {
  const Arena arena(layout({"#######", "#@b..d#", "#######"}));
  Components<Creature>(arena)[arena.find('b')].side = SPN_SIDE_HEROES;
  arena.wait(5);
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
  EXPECT_LT(arena.health_of(arena.find('d')), 100);
}

TEST(Monsters, AnAlarmEndsTheDozeOfAMonsterFarAway) {
  const std::string wall(63, '#');
  const Arena arena(
      {.rows = {wall, "#@" + std::string(59, '.') + "b#", wall},
       .packs = {.json =
                     R"({"abilities": {"yell": {"name": "yell", "effects": {"do": "betray"}}}})"}});
  arena.wait(2);
  ASSERT_EQ(arena.cast("test:yell"), "");
  arena.wait(3);
  EXPECT_LE(arena.where(arena.find('b')).x, 58);
}

TEST(Monsters, CanBeIncitedFromSleepAndCalmedAgain) {
  const Arena arena(layout({"##########", "#@#.....s#", "##########"}, {{'s', "sleeper"}}));
  const Mind mind(arena);
  const Entity monster = arena.find('s');
  mind.incite({.monster = monster, .quarry = arena.hero(), .at = {4, 1}, .patience = 30});
  arena.wait(3);
  EXPECT_LT(arena.where(monster).x, 7);
  mind.calm(monster);
  EXPECT_EQ(arena.intents[monster].mood, SPN_WANDERING);
  EXPECT_EQ(arena.intents[monster].quarry, nobody);
}

}  // namespace spn::test::core
