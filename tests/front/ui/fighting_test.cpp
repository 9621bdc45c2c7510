// The fight key keeps the hero alive, and never undoes what exploring does.
#include "automation.hpp"

namespace spn::test::automation {

TEST(FightGuard, CountsEveryEnemyBesideTheHero) {
  for (const auto& [points, swings] : {std::pair{30, false}, {31, true}}) {
    Player player(passage(".@."));
    for (const Point side : {west, east}) put_hunter(player, "test:mauler", player.at() + side);
    weaken_to(player, points);
    player.press("\t");
    EXPECT_EQ(player.commands(), swings ? 1 : 0) << points;
    EXPECT_EQ(shows(player, "2 enemies together could kill you"), !swings);
  }
}

TEST(FightGuard, CountsTheExtraBlowsThatASlowedHeroTakes) {
  Player player(passage("@."));
  put_hunter(player, "test:mauler", player.at() + east);
  weaken_to(player, 30);
  player.afflict(player.hero(), "slowed", 50);
  player.press("\t");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("walk into it"));
}

TEST(FightGuard, CountsAnArcherAndAFastEnemyThatAreNotYetAtHand) {
  for (const auto& [kind, x] : {std::pair{"test:archer", 7}, {"test:sprinter", 4}}) {
    Player player(passage(".@......"));
    put_hunter(player, "test:mauler", {1, 1});
    put_hunter(player, kind, {x, 1});
    weaken_to(player, 20);
    player.press("\t");
    EXPECT_THAT(player.text(), HasSubstr("2 enemies together could kill you")) << kind;
  }
}

TEST(FightGuard, FearsOneCriticalHit) {
  for (const auto& [points, swings] : {std::pair{22, false}, {24, true}}) {
    Player player(passage("@."));
    put_hunter(player, "test:mauler", player.at() + east);
    weaken_to(player, points);
    player.press("\t");
    EXPECT_EQ(player.commands(), swings ? 1 : 0) << points;
  }
}

TEST(FightGuard, WillNotStepUpToWhatCouldKillAtOnce) {
  Player player(passage("@.."));
  player.put("test:ogre", {3, 1});
  player.press("\t");
  EXPECT_EQ(player.at().x, 1);
}

TEST(FightGuard, DoesNotFearABlastThatIsSpent) {
  Player player(passage("@."));
  put_hunter(player, "test:bomber", player.at() + east);
  player.press(".");
  ASSERT_LE(player.health_of(player.hero()), 60) << player.text();
  ASSERT_GT(player.view().marks.size, 0U);
  player.press("\t");
  EXPECT_EQ(player.commands(), 2) << player.text();
}

TEST(Fleeing, BlocksExploringOnlyFromCloseBy) {
  for (const auto& [x, explores] : {std::pair{26, false}, {30, true}}) {
    Player player(passage(far + "@" + std::string(8, '.')));
    player.health[put_hunter(player, "test:coward", {x, 1})].points = 1;
    player.press(".o");
    EXPECT_EQ(player.commands() > 1, explores) << player.text();
  }
}

TEST(Fighting, LetsAnEnemyCloseTheLastStepAndSoStrikesFirst) {
  Player player(passage("@......"));
  const Entity brute = put_hunter(player, "arena:brute", {3, 1});
  player.press("\t");
  EXPECT_EQ(player.at().x, 1);
  EXPECT_EQ(player.health_of(player.hero()), 100);
  player.press("\t");
  EXPECT_EQ(player.health_of(brute), 15);
}

TEST(Fighting, WaitsOnlyOnceForAnEnemyThatHangsBackAndActs) {
  Player player(passage("@.."));
  put_hunter(player, "test:heckler", {3, 1});
  player.press("\t\t");
  EXPECT_EQ(player.at().x, 2) << player.text();
}

TEST(Fighting, StepsUpToAnEnemyThatCannotCome) {
  Player player(passage("@......"));
  player.afflict(put_hunter(player, "arena:brute", {3, 1}), "tripped", 5);
  player.press("\t");
  EXPECT_EQ(player.at().x, 2);
}

TEST(Fighting, TradesBlowForBlowWithWhatKnocksTheHeroBack) {
  Player player(passage(far + "@."));
  const Entity butter = put_hunter(player, "test:butter", player.at() + east);
  player.press(std::string(12, '\t'));
  EXPECT_LE((100 - player.health_of(player.hero())) / 3, (100 - player.health_of(butter)) / 5);
  EXPECT_LT(player.health_of(butter), 90);
}

TEST(Fighting, StrikesFromAfarWithALongWeapon) {
  Player player(passage("@......"));
  player.carry("armoury:spear");
  const Entity brute = put_hunter(player, "arena:brute", {3, 1});
  player.press("\t");
  EXPECT_LT(player.health_of(brute), 20);
}

class UnderFire : public Player {
 public:
  UnderFire() : Player(passage("@,,,,,,,,,"), "test:mender") {
    health[hero()].points = 60;
    archer = put_hunter(*this, "test:archer", {8, 1});
    press("R");
  }

  Entity archer = nobody;
};

TEST(UnseenAttackers, AreMarkedAndNamedByDirectionAndPreventRest) {
  UnderFire player;
  ASSERT_EQ(player.commands(), 1);
  EXPECT_EQ(player.under_cursor({7, 0}).glyph, U'¿');
  EXPECT_THAT(player.text(), HasSubstr("Attacked from 7 E"));
  player.press("R");
  EXPECT_EQ(player.commands(), 1);
  EXPECT_THAT(player.text(), HasSubstr("You cannot rest: something unseen"));
}

TEST(UnseenAttackers, AreWhatTheFightKeyGoesFor) {
  UnderFire player;
  player.press("\t");
  EXPECT_EQ(player.at().x, 2);
}

TEST(UnseenAttackers, AreStillMarkedAfterASaveAndForgottenInTime) {
  UnderFire player;
  const auto is_marked = [](const Arena& arena) {
    return std::ranges::any_of(span(arena.view().sightings), [](const Sighting& one) {
      return one.flags & SPN_SIGHTING_UNSEEN_ATTACKER;
    });
  };
  EXPECT_TRUE(is_marked(Arena::reloaded(player)));
  player.afflict(player.archer, "held", 50);
  player.wait(8);
  EXPECT_FALSE(is_marked(player));
}

TEST(UnseenAttackers, PreventNoRestOnceDead) {
  UnderFire player;
  player.destroy(player.archer);
  player.wait();
  player.press("R");
  EXPECT_EQ(player.health_of(player.hero()), 100);
}

TEST(UnseenAttackers, AreNotGivenAwayByTheirPoison) {
  Player player(passage("@,,,,,,,,,"));
  const Entity poisoner = player.put("arena:dummy", {8, 1});
  player.statuses.apply({.target = player.hero(),
                         .status = player.id("statuses", "poisoned"),
                         .turns = 9,
                         .source = {poisoner}});
  player.press("..");
  ASSERT_LT(player.health_of(player.hero()), 100);
  EXPECT_THAT(player.text(), Not(HasSubstr("Attacked from")));
}

// The enemy is seen through a slit, and the way to it leads out of its sight.
TEST(Alternating, GetsPastAnEnemyThatStaysPutOutOfReach) {
  for (const char* kind : {"test:creeper", "arena:dummy", "test:sleeper"}) {
    Player player({"##############################",  //
                   "#......#######################",  //
                   "#.####.#######################",  //
                   "#@...........................#",  //
                   "##############################"});
    lay(player, "overworld:lava", {6, 2});
    player.put(kind, {6, 1});
    player.turns.settle();
    for (int32_t round = 0; round < 40 && player.at().x < 20; ++round) player.press("o\tR");
    EXPECT_GE(player.at().x, 20) << kind;
  }
}

TEST(Alternating, ExploresOnPastAMonsterThatIsSealedIn) {
  Player player(passage("...@" + far));
  lay(player, "overworld:lava", {2, 1});
  put_hunter(player, "arena:brute", {1, 1});
  player.press("\t");
  EXPECT_THAT(player.text(), HasSubstr("no way to the brute. Shoot at it, or explore on (o)."));
  player.press("o");
  EXPECT_GT(player.at().x, 15);
}

TEST(Alternating, NeverSendsTheHeroToAKeyThatWouldRefuse) {
  Player player(passage("@..b"));
  set_health(player, 10);
  for (const char* key : {"o", "R"}) {
    player.press(key);
    EXPECT_THAT(player.text(), Not(HasSubstr("Tab fights")));
    EXPECT_THAT(player.text(), HasSubstr("Retreat"));
  }
}

TEST(Alternating, LeavesASafeZoneToFight) {
  Player player(small_room);
  lay(player, "overworld:street", player.at());
  const Entity dummy = player.put("arena:dummy", player.at() + east);
  player.press("\t\t\t");
  EXPECT_LT(player.health_of(dummy), 100);
}

}  // namespace spn::test::automation
