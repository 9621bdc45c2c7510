#include "player.hpp"

namespace spn::test::movement_test {

const std::string far(24, '.');

TEST(Travelling, GoesOnInSightOfAFarEnemyThatHasNotNoticed) {
  Player player(passage("......@......"));
  const Entity idler = player.put("test:idler", {13, 1});
  player.turns.settle();
  player.press("");
  player.mouse(SPN_KEY_CLICK, {-2, 0}).play();
  EXPECT_EQ(player.intents[idler].mood, SPN_WANDERING);
  EXPECT_EQ(player.at().x, 5);
}

TEST(Running, IsFollowedRoundAWebWhereThereIsRoom) {
  Player player({"############", "#....@.....#", "#..........#", "############"});
  const Entity follower = player.put("arena:brute", {1, 1});
  Components<Creature>(player)[follower].side = SPN_SIDE_HEROES;
  const Entity web = player.put("spiders:web", {2, 1});
  player.press("lllll");
  EXPECT_TRUE(player.exists(web));
  EXPECT_GT(player.where(follower).x, 4);
}

TEST(Running, GoesOnWhenAFollowerIsCaughtInAWeb) {
  Player player(passage("...@........"));
  const Entity follower = player.put("arena:brute", {1, 1});
  Components<Creature>(player)[follower].side = SPN_SIDE_HEROES;
  player.put("spiders:web", {2, 1});
  player.press("L");
  EXPECT_THAT(player.text(), HasSubstr("A web wraps round"));
  EXPECT_EQ(player.at().x, 12);
}

TEST(Walking, LettersDigitsAndArrowsGoTheSameWays) {
  constexpr std::string_view letters = "kulnjbhy";
  constexpr std::string_view digits = "89632147";
  constexpr std::array arrows{SPN_KEY_UP,   SPN_KEY_PAGE_UP, SPN_KEY_RIGHT, SPN_KEY_PAGE_DOWN,
                              SPN_KEY_DOWN, SPN_KEY_END,     SPN_KEY_LEFT,  SPN_KEY_HOME};
  Player player(small_room);
  const Point start = player.at();
  for (size_t way = 0; way < directions.size(); ++way) {
    for (const Key key : {Key(letters[way]), Key(digits[way]), arrows[way]}) {
      player.puppet.add_key(key, false);
      player.play();
      EXPECT_EQ(player.at(), start + directions[way]);
      EXPECT_EQ(player.under_cursor().glyph, '@');
      player.walk(directions[way] * -1);
    }
  }
}

TEST(Walking, AStepIsOneFrame) {
  Player player(small_room);
  player.queue("lh").screen.step();
  const int32_t before = player.puppet.frames_shown();
  player.screen.step();
  EXPECT_EQ(player.puppet.frames_shown(), before + 1);
}

TEST(Walking, AKnownHazardIsConfirmedFirst) {
  Player player(passage("@^."));
  player.press("ll\rn");
  EXPECT_EQ(player.commands(), 0);
  player.press("ly");
  EXPECT_EQ(player.at().x, 2);
}

TEST(Walking, RepeatsTypedAheadAreDroppedWhenAnEnemyAppears) {
  Player player(passage('@' + far + 'd'));
  player.type_ahead(std::string(50, 'l') + '.');
  EXPECT_THAT(player.text(), HasSubstr("dummy is in view"));
  EXPECT_THAT(player.text(), HasSubstr("dropped"));
  EXPECT_GT(distance(player.at(), player.where(player.find('d'))), 5);
  EXPECT_EQ(player.commands(), player.at().x) << "the wait that followed them is kept";
}

TEST(Walking, TheHeroStaysOnScreenOnALargeMap) {
  Player player(walled_room(160, 60, {{1, 1}}));
  for (const char* keys : {"N", "L", "K"}) {
    player.press(keys);
    EXPECT_EQ(player.under_cursor().glyph, '@');
  }
  EXPECT_EQ(player.at(), (Point{158, 1}));
}

TEST(Running, FollowsAPassageRoundBendsToItsFirstFork) {
  Player player({"#########",  //
                 "#@...####",  //
                 "####.#.##",  //
                 "####....#",  //
                 "#########"});
  player.press("L");
  EXPECT_EQ(player.at(), (Point{6, 3}));
}

TEST(Running, StopsShortOfAHazard) {
  Player player(passage("@....^."));
  player.press("L");
  EXPECT_EQ(player.at().x, 5);
}

TEST(Exploring, EndsAtTheGoalAndNamesItsKey) {
  Player player(passage("G@" + far));
  player.press("o");
  EXPECT_EQ(player.at().x, 1);
  EXPECT_NE(player.view().terrain[index_of(player.view(), {26, 1})], no_row);
  EXPECT_THAT(player.text(), HasSubstr("Press G to enter the gate."));
}

TEST(Exploring, StopsForAnEnemyAndWillNotStartAgainWhileItThreatens) {
  Player player(passage('@' + far + 'd'));
  player.press("o");
  EXPECT_THAT(player.text(), HasSubstr("You stop: a dummy is in view"));
  const int64_t commands = player.commands();
  player.press("o");
  EXPECT_THAT(player.text(), HasSubstr("You cannot explore: a dummy is in view"));
  EXPECT_EQ(player.commands(), commands);
}

TEST(Exploring, GoesOnPastASleeperThatHasBeenSeen) {
  Player player(passage("s..@" + far));
  player.press("o");
  EXPECT_GT(player.at().x, 10);
}

TEST(Exploring, WillNotStrikeASleeperInTheWayButSaysHowTo) {
  Player player(passage("@..s" + far));
  player.press("oo");
  EXPECT_EQ(player.health_of(player.find('s')), 100);
  EXPECT_THAT(player.text(), HasSubstr("asleep in the way. Tab fights."));
}

TEST(Exploring, TakesNoNoticeOfAStoneThatCanOnlyBeBroken) {
  Player player(passage(".@" + far));
  player.put("shade:shadow_stone", {1, 1});
  player.press("o");
  EXPECT_GT(player.at().x, 10);
}

TEST(Exploring, StopsAtAKeyWhichThenDoesItsJob) {
  Player player(passage('@' + far));
  player.type_ahead("o?");
  EXPECT_EQ(player.commands(), 1);
  EXPECT_THAT(player.text(), HasSubstr("Help"));
}

TEST(Exploring, SaysSoWhenItCannotMove) {
  Player player(passage('@' + far));
  player.afflict(player.hero(), "held", 500);
  player.press("o");
  EXPECT_LE(player.commands(), 10);
  EXPECT_THAT(player.text(), HasSubstr("holds you back"));
}

TEST(Travelling, TheKeyOfAGoalsActionGoesThereAndThenDoesIt) {
  Player player(passage("@.....G"));
  player.press("");
  EXPECT_THAT(player.text(), HasSubstr("Reach the gate 6 E"));
  player.press("G");
  EXPECT_EQ(player.at().x, 7);
  EXPECT_THAT(player.text(), Not(HasSubstr("You pass")));
  player.press("G");
  EXPECT_THAT(player.text(), HasSubstr("You pass the gate."));
}

TEST(Travelling, GoesWhereThePlayerPoints) {
  Player player(small_room);
  player.press("_hy\r");
  EXPECT_EQ(player.at(), (Point{1, 1}));
}

TEST(Travelling, StopsWhenADangerousMarkCoversTheWay) {
  Player player(passage("@.....!.G"));
  player.press("G");
  EXPECT_LT(player.at().x, 7);
  EXPECT_THAT(player.text(), HasSubstr("You stop: a falling rock is in the way."));
  const Cell mark = player.under_cursor({7 - player.at().x, 0});
  EXPECT_TRUE(mark.flags & SPN_CELL_STANDS_OUT);
}

TEST(Travelling, AWayThroughDangerIsConfirmedOnce) {
  Player player(passage("@.^.^.G"));
  player.press("Gn");
  EXPECT_EQ(player.commands(), 0);
  player.press("Gy");
  EXPECT_EQ(player.at().x, 7);
}

TEST(Travelling, NamesEveryKindOfHazardThatOneYesWouldCoverAndWhereTheWayEnds) {
  Player player(passage("@...^.G"));
  player.put("spiders:web", {3, 1});
  player.turns.settle();
  player.press("G");
  EXPECT_THAT(player.text(), HasSubstr("Web! Pit!"));
  EXPECT_THAT(player.text(), HasSubstr("(6 E)"));
}

TEST(Travelling, GoesOnThroughWebsOnceThePlayerHasAgreed) {
  Player player(passage("@.....G"));
  for (const int32_t x : {3, 5}) player.put("spiders:web", {x, 1});
  player.turns.settle();
  player.press("Gy");
  EXPECT_EQ(player.at().x, 7) << player.text();
}

TEST(Walking, OneYesLastsThroughAPatchOfWebsButNotOnToAnotherHazard) {
  Player player(passage("@..^."));
  for (const int32_t x : {2, 3}) player.put("spiders:web", {x, 1});
  player.turns.settle();
  player.press("ly" + std::string(15, 'l'));
  EXPECT_EQ(player.at().x, 3);
  EXPECT_THAT(player.text(), HasSubstr("Pit!"));
}

TEST(Exploring, StrugglesFreeAndGoesOn) {
  Player player(passage('@' + far));
  player.afflict(player.hero(), "held", 8);
  player.press("o");
  EXPECT_GT(player.at().x, 10) << player.text();
}

TEST(Exploring, StepsOffMarkedGroundWithoutAsking) {
  Player player(passage("@!!!" + far));
  player.walk({1, 0});
  player.walk({1, 0});
  player.wait(2);
  player.type_ahead("o");
  EXPECT_GE(player.commands(), 6) << player.text();
}

TEST(Fighting, TabFinishesOffTheMoreWoundedOfTwoNeighbours) {
  for (const size_t wounded : {0U, 1U}) {
    Player player(passage("d@d"));
    player.health[player.find('d', wounded)].points = 50;
    player.turns.settle();
    player.press("\t");
    EXPECT_EQ(player.health_of(player.find('d', wounded)), 45);
  }
}

TEST(Resting, LastsUntilHealthIsFull) {
  Player player(small_room, "test:mender");
  player.health[player.hero()].points = 40;
  player.press("R");
  EXPECT_EQ(player.health_of(player.hero()), 100);
  const int64_t commands = player.commands();
  player.press("R");
  EXPECT_EQ(player.commands(), commands);
}

TEST(Resting, GivesUpWhenItDoesNoGood) {
  Player player(small_room);
  player.health[player.hero()].points = 40;
  player.press("R");
  EXPECT_THAT(player.text(), HasSubstr("no good"));
  EXPECT_LE(player.commands(), 15);
}

TEST(Resting, StopsAtTheFirstHarm) {
  Player player(small_room);
  player.health[player.hero()].points = 40;
  player.afflict(player.hero(), "poisoned", 50);
  player.press("R");
  EXPECT_THAT(player.text(), HasSubstr("You stop: you are being hurt (poison)."));
  EXPECT_LE(player.commands(), 3);
}

TEST(Fighting, TabClosesWithTheNearestEnemyAndStrikesIt) {
  Player player(passage("d...@.d"));
  player.press("\t\t");
  EXPECT_EQ(player.health_of(player.find('d', 0)), 100);
  EXPECT_EQ(player.health_of(player.find('d', 1)), 95);
}

}  // namespace spn::test::movement_test
