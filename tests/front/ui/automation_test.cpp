// Exploring, fighting and resting: they keep the hero alive, always get on, and choose well.
#include <spinneret/ground.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/views.hpp>

#include "player.hpp"

namespace spn::test::automation_test {

const std::string far(24, '.');

Entity put_hunter(Player& player, const std::string& kind, Point at) {
  const Entity monster = player.put(kind, at);
  Mind(player).incite({monster, player.hero(), player.at(), 1000});
  player.turns.settle();
  return monster;
}

void set_health(Player& player, int32_t points) { player.health[player.hero()].points = points; }

// With all its health, so that it is never badly hurt.
void weaken_to(Player& player, int32_t points) {
  player.stats.modify(
      player.hero(),
      {player.id("stats", "max_health"), points - 100, {player.id("classes", "arena:tester")}});
  set_health(player, points);
}

void lay(Player& player, const char* terrain, Point at) {
  player.grid.set_terrain(player.map, at, player.id("terrain", terrain));
  player.turns.settle();
}

void reveal_map(Player& player) {
  const Plan& plan = player.grid.plan(player.map);
  for (size_t index = 0; index < tile_count(plan); ++index)
    Views(player).reveal_tile(player.hero(), point_of(plan, index));
  player.turns.settle();
}

bool shows(const Player& player, const char* words) {
  return player.text().find(words) != std::string::npos;
}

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

TEST(Fighting, LetsAnEnemyCloseTheLastStepAndSoStrikesFirst) {
  Player player(passage("@......"));
  const Entity brute = put_hunter(player, "arena:brute", {3, 1});
  player.press("\t");
  EXPECT_EQ(player.at().x, 1);
  EXPECT_EQ(player.health_of(player.hero()), 100);
  player.press("\t");
  EXPECT_EQ(player.health_of(brute), 15);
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

TEST(Resting, WaitsOutAnAilment) {
  Player player(small_room);
  player.afflict(player.hero(), "confused", 6);
  player.press("R");
  EXPECT_FALSE(player.has_status(player.hero(), "confused"));
  EXPECT_THAT(player.text(), HasSubstr("You are rested."));
}

TEST(Resting, IsRefusedUnderFireFromBeyondReach) {
  Player player(passage("@......"), "test:mender");
  lay(player, "overworld:lava", {3, 1});
  put_hunter(player, "test:archer", {5, 1});
  set_health(player, 60);
  player.press("R");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("Shoot at it"));
}

TEST(Shelter, IsNotSoughtInABosssLair) {
  Player player(passage(far + '@' + far));
  const Mechanics mechanics(player);
  const Row cold = player.id("mechanics", "cold");
  mechanics.start(cold, player.map);
  for (const int32_t x : {5, 39}) lay(player, "dungeon:brazier", {x, 1});
  player.put("wildlife:old_white", {41, 1});
  reveal_map(player);
  mechanics.set_meter(player.hero(), cold, 70'000);
  player.wait();
  ASSERT_EQ(player.view().goals.size, 1U);
  EXPECT_EQ(player.view().goals.data[0].at, (Point{7, 1}));
}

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

TEST(Resting, WaitsForNearbyFireToDieDown) {
  Player player(passage("@....."));
  lay(player, "fields:oil", player.at() + east * 3);
  const Point oil = player.at() + east * 3;
  const Cast cast{.map = player.map, .from = oil, .at = oil};
  Event<OnElement>(player).emit({cast, player.id("elements", "fire")});
  player.turns.settle();
  ASSERT_GT(player.view().marks.size, 0U);
  player.press("RR");
  EXPECT_EQ(player.view().marks.size, 0U);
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

TEST(Telepathy, StopsNoRestForWhatIsFarOffAndUnaware) {
  Player player(passage("@,,,,,,,,,,,,,,,,,,,,"), "test:mender");
  player.put("arena:dummy", {19, 1});
  player.afflict(player.hero(), "telepathic", 80);
  set_health(player, 80);
  player.press(".R");
  EXPECT_EQ(player.health_of(player.hero()), 100) << player.text();
  player.press("\t");
  EXPECT_EQ(player.at().x, 1);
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

void fill_inventory(Player& player, const char* kind, uint32_t slots) {
  while (player.view().pack.size < slots) {
    const Entity item = player.put(kind, player.at());
    Components<Item>{player}[item] = {.count = 1};
    Items(player).give(player.hero(), item);
  }
}

bool carries(Player& player, const char* kind) {
  return Items(player).carries(player.hero(), player.id("items", kind));
}

TEST(Clutter, IsLeftLyingOnceTheInventoryIsHalfFullButCanBePickedUp) {
  Player player(passage("@....."));
  player.carry("armoury:plate_armour");
  fill_inventory(player, "armoury:ring_mail", 13);
  player.put("armoury:arrow", {2, 1});
  player.put("scrolls:identify", {3, 1});
  player.put("armoury:leather_armour", {6, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_EQ(player.at().x, 3);
  EXPECT_EQ(player.view().pack.size, 14U);
  player.press("h,");
  EXPECT_TRUE(carries(player, "armoury:arrow"));
}

TEST(Clutter, MakesWayForAScroll) {
  Player player(passage("@....."));
  player.carry("armoury:plate_armour");
  fill_inventory(player, "armoury:ring_mail", SPN_PACK_SLOTS);
  player.put("scrolls:identify", {4, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_TRUE(carries(player, "scrolls:identify"));
  EXPECT_THAT(player.text(), HasSubstr("You drop ring mail"));
}

TEST(Clutter, IsNeverGearThatHasBeenWorn) {
  Player player(passage("@....."));
  while (player.view().pack.size < SPN_PACK_SLOTS) player.carry("armoury:dagger");
  player.put("scrolls:identify", {2, 1});
  player.press("l");
  EXPECT_FALSE(carries(player, "scrolls:identify"));
}

TEST(Clutter, WhatThereIsNoRoomForIsMentionedAtTheWayOn) {
  Player player(passage("@....G."));
  while (player.view().pack.size < SPN_PACK_SLOTS) player.carry("armoury:dagger");
  player.put("scrolls:identify", {7, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_THAT(player.text(), HasSubstr("You have no room for"));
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

}  // namespace spn::test::automation_test
