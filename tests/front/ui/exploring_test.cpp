// Exploring always gets on, and stops where the player has a choice.
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>

#include "automation.hpp"

namespace spn::test::automation {

struct Footsteps {
  void accepted(int32_t /*seat*/, const Command& command) { tiles.push_back(command.target); }
  std::vector<Point> tiles;
};

TEST(OptionalFights, AreNotWhereExploringOrTheOverviewLeads) {
  for (const auto& [stage, mechanic] : {std::pair{"hellmouth", "portals"}, {"duskmoor", "rite"}}) {
    Footsteps calm_steps;
    Footsteps tempted_steps;
    Player calm(Player::Practice{.stage = stage, .disable = {"wildlife"}});
    Player tempted(Player::Practice{.stage = stage, .disable = {"wildlife"}});
    const uint32_t goals = tempted.view().goals.size;
    tempted.press("\033\033");
    calm.press("\033\033");
    const Mechanics mechanics(tempted);
    mechanics.force(
        mechanics.find(tempted.id("mechanics", mechanic), tempted.positions[tempted.hero()].map));
    tempted.turns.settle();
    ASSERT_GT(tempted.view().goals.size, goals) << stage;
    const auto first_steps = [](Player& player, Footsteps& steps) {
      player.world.on_accepted(steps);
      for (int32_t presses = 0; presses < 16 && steps.tiles.size() < 30; ++presses)
        player.press("o\033");
      steps.tiles.resize(30);
      player.press("M");
      return steps.tiles;
    };
    EXPECT_EQ(first_steps(tempted, tempted_steps), first_steps(calm, calm_steps)) << stage;
    EXPECT_THAT(tempted.text(), Not(testing::ContainsRegex("Close portal|Circle \\(")));
  }
}

TEST(Exploring, PausesOnceBeforeAnErrandsPlaceWhenHurt) {
  Player player(Player::Practice{.stage = "duskmoor", .disable = {"wildlife", "rite", "silk"}});
  for (int32_t presses = 0; presses < 20 && !shows(player, "just short"); ++presses) {
    set_health(player, 5);
    player.press("o\033");
  }
  ASSERT_THAT(player.text(), HasSubstr("just short"));
  const Point before = player.at();
  player.press("o\033");
  EXPECT_NE(player.at(), before);
}

TEST(Exploring, AsksWhichWayOnceAndThenKeepsToIt) {
  Player player(Player::Practice{.stage = "ember_wastes", .disable = {"towns"}});
  const Entity map = player.positions[player.hero()].map;
  const auto clear = [&] {
    for (const Entity other : copy_of(Components<Map>(player)[map].creatures)) {
      if (other != player.hero()) player.destroy(other);
    }
    player.turns.settle();
  };
  clear();
  player.press("\033");
  const Point start = player.at();
  player.press("o\033");
  EXPECT_EQ(player.at(), start);
  player.press("oc");
  const Point chosen = player.at();
  EXPECT_NE(chosen, start) << player.text();
  clear();
  player.press("o\033");
  EXPECT_NE(player.at(), chosen);
}

TEST(Exploring, KeepsToATrailFromOneOfItsPlacesToTheNext) {
  Player player(Player::Practice{.stage = "frostpeak", .disable = {"towns", "exposure"}});
  const Entity map = player.positions[player.hero()].map;
  int32_t questions = 0;
  player.puppet.on_show([&] {
    if (player.puppet.keys_left() > 0 || !shows(player, "Which way?")) return;
    ++questions;
    player.queue("o");
  });
  for (int32_t presses = 0; presses < 40 && !shows(player, "trail (2/3)"); ++presses) {
    for (const Entity other : copy_of(Components<Map>(player)[map].creatures)) {
      if (other != player.hero() && !player.stats.has(other, player.id("traits", "boss")))
        player.destroy(other);
    }
    player.turns.settle();
    player.press("\033o");
  }
  EXPECT_TRUE(shows(player, "trail (2/3)")) << player.text();
  EXPECT_EQ(questions, 1);
}

TEST(Exploring, MakesForAnOptionalFightThatWasChosenInPlaceOfAnErrand) {
  Player player(Player::Practice{.stage = "hellmouth", .disable = {"towns"}});
  const Entity map = player.positions[player.hero()].map;
  const Mechanics mechanics(player);
  mechanics.force(mechanics.find(player.id("mechanics", "portals"), map));
  player.turns.settle();
  player.press("\033\033");
  const Point start = player.at();
  player.press("oc");
  EXPECT_NE(player.at(), start);
  EXPECT_TRUE(shows(player, "Close portal"));
  EXPECT_FALSE(shows(player, "Slay a jailer"));
}

TEST(Exploring, DoesNotWalkIntoASleepingCrowd) {
  Player player({"################",  //
                 "#..............#",  //
                 "#@.............#",  //
                 "#..............#",  //
                 "################"});
  for (const Point at : {Point{9, 1}, {9, 3}, {10, 1}}) player.put("test:sleeper", at);
  player.put("armoury:ration", {9, 2});
  player.turns.settle();
  player.press("oooo");
  EXPECT_LE(player.at().x, 4);
  EXPECT_THAT(player.text(), HasSubstr("a crowd is asleep ahead"));
}

TEST(Exploring, StopsOnceBeforeItPassesASleeper) {
  Player player({"################################",  //
                 "#.........s....................#",  //
                 "#@............................G#",  //
                 "################################"});
  reveal_map(player);
  player.press("o");
  if (!shows(player, "may wake")) player.press("o");
  EXPECT_EQ(player.at().x, 5);
  EXPECT_THAT(player.text(), HasSubstr("may wake the sleeper"));
  player.press("o");
  EXPECT_GT(player.at().x, 20);
}

TEST(Exploring, StopsAtADistanceFromASleeperInItsOnlyWay) {
  Player player(passage("@.....s" + far));
  player.press("o");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("asleep in the way. Tab fights."));
}

TEST(Exploring, KeepsToItsWayRoundASleeperThatHasGoneOutOfSight) {
  Player player({"############",  //
                 "#....@s...G#",  //
                 "#.########.#",  //
                 "#..........#",  //
                 "############"});
  reveal_map(player);
  player.press("o");
  EXPECT_EQ(player.at(), (Point{10, 1})) << player.text();
  EXPECT_LT(player.commands(), 25);
}

TEST(Exploring, WalksAwayFromAnArcherThatCannotFollow) {
  Player player(passage("....@" + far));
  put_hunter(player, "test:archer", {1, 1});
  player.press("oooooooo");
  EXPECT_GT(player.at().x, 15);
}

TEST(Exploring, NeverStrikesWithALongWeapon) {
  Player player({"##########", "#@.s.....#", "##.#####.#", "##......G#", "##########"});
  player.carry("armoury:spear");
  reveal_map(player);
  player.press("oo");
  EXPECT_EQ(player.health_of(player.find('s')), 100);
}

TEST(Exploring, OffersTheWayOnOnceADangerousWayHasBeenDeclined) {
  Player player(passage("G..@.^,,,,,,,,,,,,"));
  player.press("on");
  player.press("o");
  EXPECT_EQ(player.at().x, 1) << player.text();
}

TEST(Exploring, LeavesWhatASleeperLiesOn) {
  Player player(passage("s..@" + far));
  player.put("potions:healing", {1, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_GT(player.at().x, 15);
}

TEST(Exploring, DoesNotStepBackOnTheMarkThatItHasLeft) {
  Player player(passage(".@!!!G"));
  player.walk(east);
  player.wait(2);
  player.press("o");
  EXPECT_EQ(player.at().x, 2) << player.text();
}

TEST(Exploring, NeverLeadsToAWarning) {
  Player player(small_room);
  const Point tile{5, 3};
  Mechanics(player).warn(
      {player.id("telegraphs", "snowslide"), player.map, tile, tile, {&tile, 1}});
  player.turns.settle();
  player.press("oy");
  EXPECT_NE(player.at(), tile);
  EXPECT_THAT(player.text(), Not(HasSubstr("threatens you")));
}

TEST(Exploring, CallsOnTheMerchantBeforeItLeavesTown) {
  for (const char* stage : {"duskmoor", "sunscar", "frostpeak"}) {
    Player player(Player::Practice{.stage = stage, .disable = {"wildlife"}});
    player.press("\033\033o\033");
    player.press("m");
    EXPECT_THAT(player.text(), HasSubstr("Buying or selling?")) << stage;
  }
}

TEST(Floating, NoTrapOrThornsStopTheHeroUntilItComesDown) {
  Player player(passage("@" + far + "G"));
  lay(player, "dungeon:brambles", {4, 1});
  const Entity trap = player.put("traps:dart_trap", {22, 1});
  Components<Hidden>{player}.remove(trap);
  Views(player).reveal_thing(player.hero(), trap);
  player.put("traps:dart_trap", {8, 1});
  reveal_map(player);
  const auto warns = [&] { return player.seat().ask(SPN_ASK_ROUTE, {.target = {24, 1}}).warning; };
  ASSERT_TRUE(warns());
  player.afflict(player.hero(), "aloft", 30);
  player.turns.settle();
  EXPECT_FALSE(warns());
  player.press("G");
  EXPECT_EQ(player.at().x, 26) << player.text();
  player.wait(10);
  EXPECT_TRUE(player.seat().ask(SPN_ASK_ROUTE, {.target = {1, 1}}).warning);
}

}  // namespace spn::test::automation
