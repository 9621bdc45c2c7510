#include "player.hpp"

namespace spn::test::comfort_test {

// Keeps the text of the last accepted command.
struct Listener {
  void accepted(int32_t /*seat*/, const Command& command) {
    heard = command.text ? command.text : "";
  }
  std::string heard;
};

TEST(Commands, TheMenuDoesWhatTheKeyWould) {
  Player player(small_room);
  player.press("//wait\r");
  EXPECT_EQ(player.commands(), 1);
  player.press("/.");
  EXPECT_EQ(player.commands(), 2);
}

TEST(Commands, ASecretActionIsNotListedUntilItIsOffered) {
  Player player(small_room);
  player.puppet.resize({80, 150});
  for (const char* keys : {"?", "/", "O\r"}) {
    player.press(keys);
    EXPECT_THAT(player.text(), HasSubstr("Quaff"));
    EXPECT_THAT(player.text(), Not(HasSubstr("&")));
  }
}

TEST(Commands, OneThatTakesTextGetsWhatWasTypedUpToTheLimit) {
  Player player(small_room);
  Listener listener;
  player.world.on_accepted(listener);
  player.press("]no\025 Sé蜘\177!\r");
  EXPECT_EQ(listener.heard, "Sé!");
  player.press("]" + std::string(254, 'a') + "ébc\r");
  EXPECT_EQ(listener.heard, std::string(254, 'a') + "b");
  player.press("]\r");
  EXPECT_EQ(player.commands(), 2);
}

TEST(Sights, AreListedInTheSmallestClassicWindowWithTheOddsAKeyAway) {
  Player player(passage("b...@..s"));
  player.press("");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("sleeper"), HasSubstr("brute")));
  player.press("vj");
  EXPECT_THAT(player.text(), HasSubstr("The brute hits you for"));
}

TEST(Gear, IsComparedInNumbersWithWhatIsWorn) {
  Player player(small_room);
  player.carry("armoury:plate_armour");
  player.carry("armoury:robe");
  player.press("ia");
  EXPECT_THAT(player.text(), testing::ContainsRegex("\\+[0-9] armour against your robe"));
}

TEST(Inventory, MarksWhatWouldBeAGain) {
  Player player(small_room);
  player.carry("armoury:plate_armour");
  player.press("i");
  EXPECT_THAT(player.text(), Not(HasSubstr("(a gain)")));
  player.carry("potions:vigour");
  player.press("i");
  EXPECT_THAT(player.text(), HasSubstr("(a gain)"));
}

TEST(Discoveries, NameADisguiseOnlyOnceItIsSeenThrough) {
  Player player(small_room);
  player.press("D");
  EXPECT_THAT(player.text(), HasSubstr("Potion of healing "));
  player.carry("potions:healing");
  player.press("D");
  EXPECT_THAT(player.text(), HasSubstr("Potion of healing: "));
}

TEST(Repeating, ThrowsAgainAtTheSameEnemyUntilNoneAreLeft) {
  Player player(passage("d...@.d"));
  player.carry("armoury:dart", 12);
  player.press("F");
  EXPECT_EQ(player.commands(), 0);
  player.press("ta\t\r" + std::string(13, 'F'));
  EXPECT_EQ(player.commands(), 12);
  EXPECT_LT(player.health_of(player.find('d', 0)), 100);
  EXPECT_EQ(player.health_of(player.find('d', 1)), 100);
  EXPECT_THAT(player.text(), HasSubstr("no more"));
}

TEST(Repeating, PassesOverATrickWithTheGround) {
  Player player(passage("@...d"));
  player.carry("armoury:dart", 3);
  player.press("ta\rWb\rF");
  EXPECT_EQ(player.commands(), 3) << player.text();
  EXPECT_EQ(player.view().pack.data[0].noun.count, 1);
}

TEST(Repeating, WastesNothingOnAnEmptyRoom) {
  Player player(small_room);
  player.carry("armoury:dart", 3);
  player.press("tal\rF");
  EXPECT_EQ(player.commands(), 1);
  EXPECT_THAT(player.text(), HasSubstr("No enemy"));
}

TEST(Fighting, HoldsBackWhenBadlyHurtButAStepStillStrikes) {
  Player player(passage("@d"));
  player.health[player.hero()].points = 5;
  player.press("\t");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("badly hurt"));
  player.press("l");
  EXPECT_EQ(player.commands(), 1);
}

TEST(Fighting, HoldsBackFromWhatCouldKillInTwoBlows) {
  Player player(passage("@."));
  player.put("test:ogre", player.at() + east);
  player.press("\t");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("could kill you"));
}

TEST(Fighting, PlainBlowsNeverWaitAtMore) {
  Player player({"#####", "#bbb#", "#b@b#", "#bbb#", "#####"});
  player.puppet.resize({50, 16});
  player.press(".");
  EXPECT_THAT(player.text(), HasSubstr("The brute"));
  EXPECT_THAT(player.text(), Not(HasSubstr("--MORE--")));
}

TEST(Warnings, AHeldKeyCannotAnswerItsOwnQuestion) {
  Player player({"####", "#^.#", "#.@#", "####"});
  player.press("yyyy");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("Pit! "));
  player.press("yY");
  EXPECT_EQ(player.at(), (Point{1, 1}));
}

TEST(Warnings, AHazardStandsOutEvenWithoutColour) {
  Player player(passage(".@^"));
  player.play();
  EXPECT_TRUE(player.under_cursor(east).flags & SPN_CELL_STANDS_OUT);
  EXPECT_FALSE(player.under_cursor(west).flags & SPN_CELL_STANDS_OUT);
}

TEST(Mouse, AClickStepsOrTravelsAndARightClickLooks) {
  Player player(passage("s....@....."));
  const Point start = player.at();
  player.play();
  player.mouse(SPN_KEY_RIGHT_CLICK, {-5, 0}).play();
  EXPECT_THAT(player.text(), HasSubstr("blows to kill"));
  EXPECT_EQ(player.commands(), 0);
  player.play();
  player.mouse(SPN_KEY_HOVER, {2, 0}).mouse(SPN_KEY_CLICK, {1, 0}).play();
  EXPECT_EQ(player.at(), start + east);
  player.mouse(SPN_KEY_CLICK, {4, 0}).play();
  EXPECT_EQ(player.at(), start + east * 5);
}

TEST(Mouse, AimsAndChoosesFromMenus) {
  Player player(passage("d...@.d"));
  player.carry("armoury:dart", 9);
  player.press("ta");
  player.queue("ta").mouse(SPN_KEY_HOVER, {-6, 0}).play();
  EXPECT_EQ(player.under_cursor().glyph, 'd');
  for (int throws = 0; throws < 8; ++throws) player.queue("ta").mouse(SPN_KEY_CLICK, {});
  player.play();
  EXPECT_LT(player.health_of(player.find('d', 0)), 100);
  EXPECT_EQ(player.health_of(player.find('d', 1)), 100);

  player.press("(");
  player.mouse(SPN_KEY_CLICK, {2, 1}).play();
  EXPECT_THAT(player.text(), HasSubstr("You settle on the omen."));
}

TEST(Hints, ComeOnceEvenAcrossGamesAndNameTheKeysInForce) {
  const Scratch home;
  const std::string settings = home.write("s.json", R"({"version": 1, "keys": {"fight": "A"}})");
  const auto first_frame = [&] {
    Player player(passage("@..d"));
    player.screen.adjust("settings_file", settings.c_str());
    player.screen.adjust("hints_file", (home.path() + "/state/hints").c_str());
    player.press(".");
    return player.text();
  };
  EXPECT_THAT(first_frame(), HasSubstr("or press A."));
  EXPECT_THAT(first_frame(), Not(HasSubstr("Hint")));
}

}  // namespace spn::test::comfort_test
