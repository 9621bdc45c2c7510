#include <spinneret/bot.hpp>

#include "core/items/bazaar.hpp"

namespace spn::test::explorer {

Layout picture(std::vector<std::string> rows) {
  return {.rows = std::move(rows),
          .legend = {{'^', "strange:coals"},
                     {'~', "strange:moat"},
                     {'*', "strange:beacon"},
                     {'2', "strange:flare"},
                     {'3', "strange:siren"},
                     {'!', "strange:portent"},
                     {'x', "strange:jaws"},
                     {'G', "strange:sleeping_giant"},
                     {'t', "strange:thug"},
                     {'O', "strange:ogre"},
                     {'n', "strange:newt"},
                     {'g', "strange:ghost"},
                     {')', "strange:maul"}},
          .packs = {.plugin_dirs = {OMENS_DIR, SPINNERET_SOURCE_DIR "/tests/front/bot/content"}}};
}

// An arena whose hero is played by the explorer.
class Outing : public Bazaar {
 public:
  explicit Outing(const Layout& layout) : Bazaar(layout) { chair_.sit(world); }
  explicit Outing(std::initializer_list<std::string> rows) : Outing(picture(rows)) {}

  void play(int32_t commands = 1) {
    const auto bot = chair_.link<Bot>();
    for (int32_t count = 0; count < commands; ++count) {
      if (!bot.play(SPN_BOT_EXPLORER)) throw Failure("the bot cannot move");
    }
  }

  template <class Done>
  bool play_until(Done done, int32_t most = 200) {
    for (int32_t count = 0; count < most && !done(); ++count) play();
    return done();
  }

  // Until that monster is dead, or that goal is reached.
  bool finish(char letter, size_t nth = 0) {
    return play_until([&] { return !exists(find(letter, nth)); });
  }

  int32_t& hit_points() const { return health[hero()].points; }

 private:
  Seat chair_{tool};
};

TEST(Explorer, SeesEverythingBeforeAGoalThatCanWait) {
  Outing outing({"###########",  //
                 "#*@.......#",  //
                 "#########.#",  //
                 "#)........#",  //
                 "###########"});
  ASSERT_TRUE(outing.finish('*'));
  EXPECT_EQ(outing.carried("strange:maul"), 1);
}

TEST(Explorer, TakesUrgentGoalsFirstAndTheMostUrgentFirstOfAll) {
  Outing outing({"############", "#2@.....3.*#", "############"});
  ASSERT_TRUE(outing.finish('3'));
  EXPECT_TRUE(outing.exists(outing.find('2')));
  ASSERT_TRUE(outing.finish('2'));
  EXPECT_TRUE(outing.exists(outing.find('*')));
}

TEST(Explorer, CrossesALargeMapWithoutSurveyingIt) {
  std::vector<std::string> rows = hall(100, 45).rows;
  rows[40][90] = '*';
  Outing outing(picture(rows));
  ASSERT_TRUE(outing.finish('*'));
  EXPECT_EQ(outing.turn(), 89);
}

TEST(Explorer, StepsOutOfATelegraphAndGoesRoundIt) {
  Outing outing({"#########",  //
                 "#.@!...2#",  //
                 "#.......#",  //
                 "#.......#",  //
                 "#########"});
  const Point centre = outing.where(outing.find('!'));
  for (int32_t count = 0; count < 20 && outing.exists(outing.find('2')); ++count) {
    outing.play();
    EXPECT_GT(distance(outing.where(outing.hero()), centre), 1);
  }
  EXPECT_FALSE(outing.exists(outing.find('2')));
}

TEST(Explorer, CrossesBadGroundOnlyIfThereIsNoOtherWay) {
  Outing detour({"#######", "#@.^.*#", "#.###.#", "#.....#", "#######"});
  ASSERT_TRUE(detour.finish('*'));
  EXPECT_EQ(detour.hit_points(), 100);

  Outing ford({"#######", "#@.^.*#", "#######"});
  ASSERT_TRUE(ford.finish('*'));
  EXPECT_EQ(ford.hit_points(), 96);
}

TEST(Explorer, RemovesASnareThatBarsItsWay) {
  Outing outing({"#######", "#@.x.*#", "#######"});
  ASSERT_TRUE(outing.finish('*'));
  EXPECT_EQ(outing.hit_points(), 100);
}

TEST(Explorer, IsNotHeldUpByAnEnemyThatItCannotReach) {
  Outing outing({"#########", "#*..@.~b#", "#########"});
  EXPECT_TRUE(outing.finish('*'));
}

TEST(Explorer, LetsASleeperLieThatItCannotBeat) {
  Outing outing({"#########", "#.......#", "#.......#", "#@..G..*#", "#########"});
  ASSERT_TRUE(outing.finish('*'));
  EXPECT_EQ(outing.health_of(outing.find('G')), 500);
}

TEST(Explorer, MeetsAPackInACorridor) {
  Outing outing({"###############",  //
                 "#####........t#",  //
                 "#.....@......t#",  //
                 "#####........t#",  //
                 "###############"});
  const auto at_close_quarters = [&] {
    return outing.health_of(outing.find('t', 1)) < 20 || outing.hit_points() < 100;
  };
  ASSERT_TRUE(outing.play_until(at_close_quarters));
  EXPECT_LE(outing.where(outing.hero()).x, 3);
}

TEST(Explorer, FindsAnInvisibleAttackerByTouch) {
  Outing outing({"##########", "#g..@....#", "##########"});
  EXPECT_TRUE(outing.finish('g'));
}

TEST(Explorer, BlastsFromAfarButNeverItself) {
  Outing outing({"##########", "#@......O#", "##########"});
  outing.abilities.learn(outing.hero(), outing.id("abilities", "strange:burst"));
  outing.play(2);
  EXPECT_LT(outing.health_of(outing.find('O')), 60);
  ASSERT_TRUE(outing.finish('O'));
  EXPECT_EQ((100 - outing.hit_points()) % 12, 0) << "only the ogre's blows have hurt it";
  EXPECT_GT(outing.hit_points(), 20);
}

TEST(Explorer, GivesUpAnAttackThatAnEnemyShrugsOff) {
  Outing outing({"########", "#@....n#", "########"});
  outing.abilities.learn(outing.hero(), outing.id("abilities", "strange:scorch"));
  outing.play(8);
  EXPECT_EQ(Components<Mana>(outing)[outing.hero()].points, 49);
  EXPECT_LT(outing.health_of(outing.find('n')), 60);
}

TEST(Explorer, SavesWhatIsUsedUpForARealThreat) {
  for (const auto& [row, left] : {std::pair{"#@...b#", 1}, std::pair{"#@...O#", 0}}) {
    Outing outing({"#######", row, "#######"});
    outing.hand_known("strange:thunderstone");
    ASSERT_TRUE(outing.finish(row[5]));
    EXPECT_EQ(outing.carried("strange:thunderstone"), left) << row;
  }
}

TEST(Explorer, HealsWhenDeathIsNearAndNotBefore) {
  for (const auto& [points, left] : {std::pair{70, 1}, std::pair{15, 0}}) {
    Outing outing({"####", "#@t#", "####"});
    outing.hand_known("strange:balm");
    outing.hit_points() = points;
    ASSERT_TRUE(outing.finish('t'));
    EXPECT_EQ(outing.carried("strange:balm"), left) << points;
  }
}

TEST(Explorer, RestsOnlyIfItDoesSomeGood) {
  for (const auto& [hero_class, points] :
       {std::pair{"strange:mender", 95}, std::pair{"tester", 40}}) {
    Layout layout = picture({"#####", "#@.*#", "#####"});
    layout.hero_class = hero_class;
    Outing outing(layout);
    outing.hit_points() = 40;
    ASSERT_TRUE(outing.finish('*'));
    EXPECT_GE(outing.hit_points(), points);
  }
}

TEST(Explorer, RestsOnTheMoveWhenAPressingGoalHasNoPlace) {
  Outing outing({"#######", "#.@..*#", "#######"});
  outing.put("strange:chill", {1, 1});
  outing.hit_points() = 40;
  for (int32_t count = 0; count < 10; ++count) {
    const Point before = outing.where(outing.hero());
    outing.play();
    EXPECT_NE(outing.where(outing.hero()), before);
  }
  EXPECT_TRUE(outing.exists(outing.find('*')));
}

TEST(Explorer, EatsWhenHungry) {
  Outing outing({"###", "#@#", "###"});
  outing.hand_known("armoury:ration");
  outing.play(70);
  EXPECT_EQ(outing.carried("armoury:ration"), 1);
  outing.wait(2000);
  outing.play();
  EXPECT_EQ(outing.carried("armoury:ration"), 0);
}

TEST(Explorer, MakesRoomForSomethingBetterAndWieldsIt) {
  Outing outing({"#######", "#@..).#", "#######"});
  outing.burden();
  EXPECT_TRUE(outing.play_until([&] { return outing.state[outing.find(')')].worn_on != no_row; }));
}

TEST(Explorer, TriesWhatIsUnknownAndAnswersItsQuestion) {
  Outing outing({"######", "#@...#", "######"});
  const Entity maul = outing.hand_known("strange:maul");
  outing.hand("scrolls:enchant_weapon");
  outing.play(5);
  EXPECT_TRUE(outing.knows("scrolls:enchant_weapon"));
  EXPECT_EQ(outing.state[maul].plus, 1);
}

}  // namespace spn::test::explorer
