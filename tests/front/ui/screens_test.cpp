#include <random>
#include <spinneret/rewards.hpp>
#include <spinneret/runs.hpp>

#include "player.hpp"

namespace spn::test::screens_test {

// The keys that open each screen.
constexpr std::array screens{"",  "i", "ia", "t", "ta", "x", "x\r", "_", "?",
                             "@", "m", "e",  "/", "v",  "D", "M",   "O", "O\r"};

void equip(Player& player) {
  player.carry("armoury:dart", 5);
  player.carry("armoury:ration", 2);
}

TEST(Menus, AnOfferedActionListsOnlyItsOffers) {
  Player player(small_room);
  equip(player);
  player.press("e");
  EXPECT_THAT(player.text(), HasSubstr("ration"));
  EXPECT_THAT(player.text(), Not(testing::ContainsRegex("│[^\n]*dart")));
  player.press("T");
  EXPECT_THAT(player.text(), HasSubstr("You have nothing to take off."));
  player.press("p");
  EXPECT_THAT(player.text(), HasSubstr("no merchant"));
}

TEST(Menus, ThePackLeadsToAnItemsActions) {
  Player player(small_room);
  equip(player);
  player.press("ibd");
  EXPECT_EQ(player.view().pack.size, 1U);
  EXPECT_THAT(player.text(), HasSubstr("You drop"));
}

TEST(Menus, APendingChoiceCannotBeEscaped) {
  Player player(small_room);
  player.press("(\033\033");
  EXPECT_THAT(player.text(), HasSubstr("Which one?"));
  player.press("b");
  EXPECT_THAT(player.text(), HasSubstr("You settle on the omen."));
  EXPECT_EQ(player.view().pending, no_row);
}

TEST(Menus, TooManyOffersAreSortedByActionAndCanBeSearched) {
  Player player(small_room);
  player.press("{b");
  EXPECT_THAT(player.text(), HasSubstr("Farewell!"));
  player.press("{a/uni%cor\177RN\r");
  EXPECT_THAT(player.text(), HasSubstr("You settle on the unicorn."));
}

TEST(Menus, WhatIsInHandIsTheLastThingOfferedToThrow) {
  Player player(passage("@..d"));
  player.carry("armoury:long_sword");
  equip(player);
  player.press("t\r\r");
  EXPECT_THAT(player.text(), HasSubstr("You throw a dart"));
}

void go_to_market(Player& player) {
  std::string keys = "M";
  for (player.press(keys); keys.size() < 30 && player.text().find("Merchant") == std::string::npos;)
    player.press(keys += '\t');
  player.press(keys + '\r');
}

TEST(Menus, ATradeLeadsBackToTheMerchantsList) {
  Player player(Player::Practice{.stage = "duskmoor", .disable = {"wildlife"}});
  go_to_market(player);
  const int64_t before = player.commands();
  player.press("pb\r");
  EXPECT_EQ(player.commands(), before + 1);
  EXPECT_THAT(player.text(), HasSubstr("Sell what?"));
}

TEST(Menus, AWareThatSellsOutKeepsItsLineAndItsKeyDoesNothing) {
  Player player(Player::Practice{.stage = "duskmoor", .disable = {"wildlife"}});
  go_to_market(player);
  Rewards(player).award(player.hero(), {.gold = 100'000});
  const Point stall = player.at();
  player.press("pa" + std::string(40, 'b'));
  EXPECT_THAT(player.text(), HasSubstr("Buy what?"));
  EXPECT_THAT(player.text(), testing::ContainsRegex(" b  [^\n]*none left"));
  EXPECT_EQ(player.at(), stall);
}

TEST(Menus, NorDoesAShopCloseOnWhatTheHeroCannotAfford) {
  Player player(Player::Practice{.stage = "duskmoor", .disable = {"wildlife"}});
  go_to_market(player);
  const int64_t before = player.commands();
  player.press("pabb");
  EXPECT_THAT(player.text(), HasSubstr("Buy what?"));
  EXPECT_EQ(player.commands(), before);
}

TEST(Menus, InTheFindBoxTheKeyThatSavesIsALetter) {
  Player player(small_room);
  player.press("O\r/Save");
  EXPECT_EQ(player.puppet.keys_left(), 0);
  EXPECT_THAT(player.text(), HasSubstr("/Save"));
}

TEST(Aiming, StartsOnTheNearestEnemyAndNextGoesOn) {
  Player player(passage("d...@.d"));
  equip(player);
  const auto cursor_after = [&](const char* keys) {
    player.press(keys);
    return player.puppet.frame().cursor;
  };
  const Point hero = cursor_after("");
  EXPECT_EQ(cursor_after("ta"), (hero + Point{2, 0}));
  EXPECT_EQ(cursor_after("ta\t"), (hero + Point{-4, 0}));
  player.press("tat");
  EXPECT_LT(player.health_of(player.find('d', 1)), 100);
}

TEST(Screens, LookingAndCancellingChangeNothing) {
  for (const char* status : {"", "confused", "restrained"}) {
    Player player(passage("d...@^.d"));
    equip(player);
    if (*status != 0) player.afflict(player.hero(), status, 20);
    const uint64_t hash = player.world.hash();
    for (const char* keys : screens) player.queue(keys).press("\033\033\033");
    for (const char* keys : {"ta\t\tlh", "x\t\r", "_\t\t", "]abc", ",", "a"})
      player.queue(keys).press("\033\033\033");
    EXPECT_EQ(player.world.hash(), hash) << status;
    EXPECT_EQ(player.commands(), 0) << status;
  }
}

TEST(Screens, SavingWorksFromEveryOne) {
  for (const char* keys : screens) {
    Player player(small_room);
    equip(player);
    EXPECT_EQ(player.queue(keys).press("S\033\033\033l"), SPN_LEAVE);
    EXPECT_EQ(player.commands(), 0) << keys;
  }
}

TEST(Screens, EachComesBackAsItWasAfterAnyResize) {
  Player player(passage("d...@.d"));
  equip(player);
  for (const char* keys : screens) {
    player.press(keys);
    const std::string before = player.text();
    player.queue(keys);
    for (const Point size : {Point{140, 40}, {10, 3}, {0, 0}, {50, 16}, {80, 24}}) {
      player.puppet.resize(size);
    }
    player.play();
    EXPECT_EQ(player.text(), before);
  }
  EXPECT_EQ(player.commands(), 0);
}

TEST(Screens, ATinyWindowSaysSoAndObeysNoMove) {
  Player player(small_room);
  player.puppet.resize({20, 4});
  player.press("l");
  EXPECT_THAT(player.text(), HasSubstr("too small"));
  EXPECT_EQ(player.commands(), 0);
}

TEST(Screens, AWideWindowListsTheCreaturesInView) {
  Player player(passage("s...@"));
  player.puppet.resize({140, 40});
  player.play();
  EXPECT_THAT(player.text(), HasSubstr("Sleeper"));
  EXPECT_THAT(player.text(), HasSubstr("asleep"));
}

TEST(Screens, WhatIsInViewIncludesTheStairs) {
  Player player(small_room);
  player.grid.set_terrain(player.map, player.at() + east, player.id("terrain", "stairs_down"));
  player.wait();
  player.press("v");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("Places"), HasSubstr("stair")));
}

TEST(Screens, AreGivenNoPlaceThatIsOffTheMap) {
  Player player(small_room);
  player.grid.set_terrain(player.map, player.at() + east, player.id("terrain", "test:mirage"));
  player.wait();
  ASSERT_EQ(player.view().goals.size, 1U);
  EXPECT_EQ(player.view().goals.data[0].at, nowhere);
  EXPECT_EQ(player.view().marks.size + player.view().landmarks.size, 0U);
}

TEST(Help, ShowsAPacksActionsUnderTheKeysThatReachThem) {
  Player player(small_room);
  player.puppet.resize({80, 150});
  player.press("?");
  EXPECT_THAT(player.text(), testing::ContainsRegex("\\( +Ponder"));
  EXPECT_THAT(player.text(), Not(HasSubstr("decide")));
}

TEST(Keys, OneThatIsMisspeltIsRefusedByName) {
  const Packs packs{.json = R"({"bindings": {"ui:help": {"keys": "control-h"}}})"};
  EXPECT_THAT([&] { game(packs); }, testing::ThrowsMessage<std::exception>(
                                        HasSubstr("ui:help has the key \"control-h\"")));
}

TEST(Log, WaitsAtMoreSoThatNothingScrollsAwayUnread) {
  Player player(small_room);
  player.queue(")lll").play();
  EXPECT_THAT(player.text(), HasSubstr("Friends!"));
  EXPECT_THAT(player.text(), HasSubstr("--MORE--"));
  EXPECT_EQ(player.commands(), 1);
  player.press(" ");
  EXPECT_THAT(player.text(), HasSubstr("Farewell!"));
  EXPECT_THAT(player.text(), Not(HasSubstr("--MORE--")));
}

TEST(Log, ButAsARunOpensTheFirstKeyDoesItsJob) {
  Player player(small_room);
  player.screen.notify(std::string(400, 'x').c_str(), false);
  player.press("l");
  EXPECT_EQ(player.commands(), 1);
}

TEST(Log, FoldsRepeats) {
  Player player(passage("@"));
  player.press("lllm");
  EXPECT_THAT(player.text(), HasSubstr("The way is blocked. (x3)"));
}

TEST(Log, ShowsForeignTextAsText) {
  Player player(small_room);
  player.screen.notify("a\033[2J\x9B\xFF蜘蛛z", true);
  player.play();
  EXPECT_THAT(player.text(), HasSubstr("a?[2J\uFFFD\uFFFD蜘蛛z"));
}

TEST(Opening, OffersSavedHeroesAndRefusesTheirNamesToNewOnes) {
  Player player(small_room);
  const std::array saved{MenuEntry{"Bo", "level 2"}, MenuEntry{"Ann", "level 1"}};
  const Lobby lobby{.saved = lend(saved), .seed = SPN_ANY_SEED};
  Decision decision = player.queue("cj\r").screen.welcome(lobby);
  EXPECT_EQ(decision.errand, SPN_CONTINUE);
  EXPECT_EQ(decision.index, 1);

  decision = player.queue("nnAnn\rAnné蜘\177S\rcj\rb").screen.welcome(lobby);
  EXPECT_EQ(decision.errand, SPN_BEGIN);
  EXPECT_STREQ(decision.plan.name, "AnnéS");
  EXPECT_EQ(decision.plan.hero_class, player.rows("classes")[1]);
  EXPECT_EQ(decision.seed, SPN_ANY_SEED);

  EXPECT_EQ(player.queue("n\033qn\r").screen.welcome(lobby).errand, SPN_DEPART);
}

TEST(Opening, ASeedIsANumberAndTheDailyOneIsFixed) {
  Player player(small_room);
  const Lobby lobby{.daily_seed = 20270102, .seed = SPN_ANY_SEED};
  EXPECT_EQ(player.queue("ns-4\r4x\r99999999999999999999\r42\rb").screen.welcome(lobby).seed, 42);
  const Decision daily = player.queue("ds7b").screen.welcome(lobby);
  EXPECT_EQ(daily.seed, 20270102);
  EXPECT_EQ(daily.plan.start, no_row);
}

TEST(Reviewing, KeysWindTheRecordingAndItWaitsAtTheEnd) {
  Player player(small_room);
  const auto winding = [&](std::string_view keys, bool ended = false) {
    const Winding wish = player.queue(keys, true).screen.review({500, 900, ended});
    return std::pair(wish.way, wish.amount);
  };
  EXPECT_EQ(winding(""), std::pair(SPN_FORWARD, 1));
  EXPECT_EQ(winding("+++++"), std::pair(SPN_FORWARD, 16));
  EXPECT_EQ(winding("["), std::pair(SPN_SEEK, 400));
  EXPECT_EQ(winding("g77\r"), std::pair(SPN_SEEK, 77));
  EXPECT_EQ(winding("h"), std::pair(SPN_BACK, 1));
  EXPECT_EQ(winding(" ", true), std::pair(SPN_SEEK, 0));
  EXPECT_EQ(winding("", true).first, SPN_EJECT)
      << "only a key, or the display going, ends the wait";
  EXPECT_EQ(player.commands(), 0);
}

TEST(Ending, DeathIsSeenAndThenTheLatestScoreHoweverLow) {
  Player player(passage("@b"));
  player.health[player.hero()].points = 1;
  EXPECT_EQ(player.press(".."), SPN_OVER);
  EXPECT_THAT(player.text(), HasSubstr("You die"));

  std::vector<Score> scores(40, {"Other", 100, "won", 1, false});
  scores.push_back({"Latest", 1, "killed", 41, true});
  EXPECT_TRUE(player.queue("l\r").screen.show_ending(lend(scores)));
  EXPECT_THAT(player.text(), HasSubstr("Latest"));
  EXPECT_THAT(player.text(), HasSubstr("brute"));
  EXPECT_FALSE(player.screen.show_ending(lend(scores)));
}

TEST(Watching, GivesNoCommandAndEndsWhenTheWatcherLeaves) {
  Player player(small_room);
  EXPECT_TRUE(player.queue("l", true).screen.watch(100));
  EXPECT_TRUE(player.screen.watch(100));
  EXPECT_FALSE(player.queue(" q", true).screen.watch(100));
  EXPECT_EQ(player.commands(), 0);
}

TEST(Seats, OneThatHasFailedLendsNoServiceThatWasNeverSetUp) {
  const Seat seat(game());
  seat.context().fail("it broke");
  EXPECT_THROW(Runs(seat.context()).report(), Failure);
}

}  // namespace spn::test::screens_test
