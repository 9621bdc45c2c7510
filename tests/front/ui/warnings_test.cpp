// The world's own dangers, as the interface shows them and stops for them.
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/views.hpp>

#include "player.hpp"

namespace spn::test::warnings_test {

// A hurt hero at one end of a long passage, who has been told of the gate at the other.
class Wayfarer : public Player {
 public:
  explicit Wayfarer(const std::string& first_tiles = "")
      : Player(passage('@' + first_tiles + std::string(30, '.') + 'G'), "test:mender") {
    health[hero()].points = 40;
    Views(*this).reveal_tile(hero(), {grid.plan(map).width - 2, 1});
    turns.settle();
  }

  // It fires in four turns, if it has a timer.
  Row start(const char* name) const {
    const Row mechanic = id("mechanics", name);
    mechanics.start(mechanic, map);
    Components<Mechanism>{*this}[mechanics.find(mechanic, map)].countdown = 4;
    return mechanic;
  }

  void cut_chute(int32_t x) const {
    const std::vector<Point> tiles{{x - 1, 1}, {x, 1}, {x + 1, 1}};
    Journey(*this).mark_site({id("sites", "chute"), map, {x, 1}, 1, lend(tiles)});
    Components<Place>{*this}[map].stage = id("stages", "floor_1");
  }

  Mechanics mechanics{*this};
};

class EachTrip : public testing::TestWithParam<const char*> {};
// Resting, travelling, exploring and running.
INSTANTIATE_TEST_SUITE_P(Hazards, EachTrip, testing::Values("R", "G", "o", "L"));

TEST_P(EachTrip, StopsAtANewTierOfAMeterAndNamesIt) {
  Wayfarer player;
  player.mechanics.set_meter(player.hero(), player.start("heat"), 48'000);
  player.press(GetParam());
  EXPECT_EQ(player.commands(), 4);
  EXPECT_THAT(player.text(), HasSubstr("You are parched"));
}

TEST_P(EachTrip, StopsAtTheShadesTierAndNamesIt) {
  Wayfarer player;
  player.mechanics.set_meter(player.hero(), player.start("shade"), 59'000);
  player.press(GetParam());
  EXPECT_EQ(player.commands(), 3);
  EXPECT_THAT(player.text(), HasSubstr("under your skin"));
}

TEST_P(EachTrip, StopsAtDamageAndNamesIt) {
  Wayfarer player;
  player.afflict(player.hero(), "poisoned", 50);
  player.press(GetParam());
  EXPECT_EQ(player.commands(), 1);
  EXPECT_THAT(player.text(), HasSubstr("hurt (poison)"));
}

TEST_P(EachTrip, StopsAtAWarningOverTheHeroAndNamesIt) {
  Wayfarer player;
  player.start("drakes");
  player.press(GetParam());
  EXPECT_EQ(player.commands(), 4);
  EXPECT_THAT(player.text(), HasSubstr("drake's dive threatens you"));
}

TEST_P(EachTrip, GoesOnThroughAHarmlessRing) {
  Wayfarer player;
  player.mechanics.warn({player.id("telegraphs", "ritual_ring"), player.map, {4, 1}, {4, 1}});
  player.press(GetParam());
  EXPECT_GT(player.commands(), 10);
}

TEST(Hazards, AWarningOnThePathStopsEvenATripThroughDangerThatWasAgreedTo) {
  for (const auto& [first_tiles, keys] : {std::pair{"", "G"}, {"", "o"}, {".......^", "Gy"}}) {
    Wayfarer player(first_tiles);
    player.cut_chute(8);
    player.start("avalanche");
    player.press(keys);
    EXPECT_EQ(player.commands(), 4) << keys;
    EXPECT_THAT(player.text(), HasSubstr("avalanche is in the way")) << keys;
  }
}

TEST(Hazards, ExploringWaitsForAnAvalancheAndThenCrossesItsChute) {
  Wayfarer player;
  player.cut_chute(8);
  player.start("avalanche");
  player.press("ooo");
  EXPECT_GT(player.at().x, 9) << player.text();
  EXPECT_GE(player.health_of(player.hero()), 40);
}

TEST(Warnings, TwoThatReadAlikeAreOneLineOfTheTracker) {
  Player player(small_room);
  const Point tile = player.at() + east;
  const Row dive = player.id("telegraphs", "drake_dive");
  for (int32_t drake = 0; drake < 2; ++drake)
    Mechanics(player).warn({dive, player.map, tile, tile, {&tile, 1}});
  player.turns.interject();
  player.turns.settle();
  player.play();
  const std::string shown = player.text();
  ASSERT_THAT(shown, HasSubstr("Drake dives"));
  EXPECT_EQ(shown.find("Drake dives"), shown.rfind("Drake dives")) << shown;
}

TEST(Warnings, StandOutWithoutColourOnEveryTerrainAndOverThingsCreaturesAndRings) {
  Player player(small_room);
  const Mechanics mechanics(player);
  const Point tile = player.at() + east;
  const auto warn = [&](const char* kind) {
    return mechanics.warn({player.id("telegraphs", kind), player.map, tile, tile, {&tile, 1}});
  };
  const auto stands_out = [&] {
    player.turns.interject();
    player.turns.settle();
    player.play();
    return (player.under_cursor(east).flags & SPN_CELL_STANDS_OUT) != 0;
  };
  ASSERT_FALSE(stands_out());
  warn("lava_cracks");
  ASSERT_TRUE(stands_out());
  const char32_t glyph = player.under_cursor(east).glyph;
  const auto is_shown = [&] { return stands_out() && player.under_cursor(east).glyph == glyph; };

  for (const Row terrain : player.rows("terrain")) {
    player.grid.set_terrain(player.map, tile, terrain);
    EXPECT_TRUE(is_shown()) << player.id_of(terrain);
  }
  player.grid.set_terrain(player.map, tile, player.id("terrain", "grid:floor"));
  player.put("armoury:dagger", tile);
  EXPECT_TRUE(is_shown()) << "over an item";
  warn("ritual_ring");
  EXPECT_TRUE(is_shown()) << "over a ring";
  player.put("test:sleeper", tile);
  EXPECT_TRUE(stands_out()) << "under a creature";
}

TEST(Exploring, GoesRoundLavaAndSaysSoWhenItHasSeenAllThatItCanReach) {
  Player player({"################",  //
                 "#@....,,,,,,,,,#",  //
                 "#.....,,,,,,,,,#",  //
                 "#.....,,,,,,,,,#",  //
                 "################"});
  const Row lava = player.id("terrain", "overworld:lava");
  for (const Point at : {Point{5, 1}, {5, 2}, {10, 1}, {10, 2}, {10, 3}})
    player.grid.set_terrain(player.map, at, lava);
  player.turns.settle();
  player.press("o");
  EXPECT_GT(player.at().x, 5);
  const int64_t commands = player.commands();
  player.press("o");
  EXPECT_EQ(player.commands(), commands);
  const Row refusal = player.seat().ask(SPN_ASK_EXPLORE).refusal;
  EXPECT_THAT(player.text(), HasSubstr(text(Facet<Message>(player)[refusal].text)));
}

TEST(Exploring, WithAnEnemyBeyondLavaGoesOnOrNamesIt) {
  Player player(passage("b..@" + std::string(24, '.')));
  player.grid.set_terrain(player.map, {2, 1}, player.id("terrain", "overworld:lava"));
  player.wait();
  player.press("o");
  if (player.at().x < 20) {
    EXPECT_THAT(player.text(), HasSubstr("a brute is in view"));
  }
  player.press("\t");
  EXPECT_EQ(player.health_of(player.find('b')), 20);
  player.press("llllllllo");
  EXPECT_GE(player.at().x, 19) << player.text();
}

TEST(Layout, AWholeFloorFitsEightyByTwentyFour) {
  Player player(walled_room(80, 19, {{40, 9}}));
  const Plan& plan = player.grid.plan(player.map);
  for (size_t index = 0; index < tile_count(plan); ++index)
    Views(player).reveal_tile(player.hero(), point_of(plan, index));
  player.wait();
  player.play();
  ASSERT_EQ((Point{player.puppet.frame().width, player.puppet.frame().height}), (Point{80, 24}));
  const char32_t wall = player.under_cursor({39, 0}).glyph;
  for (const Point corner : {Point{-40, -9}, {39, 9}})
    EXPECT_EQ(player.under_cursor(corner).glyph, wall);
}

TEST(Layout, AnEnemyInViewIsNeverOffTheScreen) {
  std::vector<std::string> rows(60, "#.#");
  rows.front() = rows.back() = "###";
  rows[45] = "#@#";
  for (int32_t y = 20; y < 28; ++y) {
    Player player(rows);
    player.put("test:sleeper", {1, y});
    for (int32_t step = 0; step < 30 && player.view().sightings.size < 2; ++step) player.press("k");
    ASSERT_EQ(player.view().sightings.size, 2U);
    EXPECT_GE(player.puppet.frame().cursor.y, player.at().y - y) << y;
  }
}

TEST(Layout, ALargeMapScrollsInJumps) {
  Player player(passage('@' + std::string(157, '.')));
  player.play();
  int32_t scrolls = 0;
  for (int32_t step = 0; step < 150; ++step) {
    const int32_t before = player.puppet.frame().cursor.x;
    player.press("l");
    scrolls += player.puppet.frame().cursor.x != before + 1 ? 1 : 0;
  }
  EXPECT_THAT(scrolls, testing::AllOf(testing::Ge(1), testing::Le(5)));
}

}  // namespace spn::test::warnings_test
