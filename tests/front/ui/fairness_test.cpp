// The interface tells nothing that the hero does not know, and stops for what the hero does.
#include "player.hpp"

namespace spn::test::fairness_test {

// Every cell of every screen that could give something away, colours and all.
std::string frames(Player& player) {
  player.carry("armoury:dart", 5);
  std::string all;
  for (const char* keys : {"", "xlll", "xlll\r", "xlllll\r", "x\t\t\r", "talll", "talllll", "_lll",
                           "_lllll", "v", "i", "ib", "q", "D", "M", "/"}) {
    player.press(keys);
    all += player.text();
    const Frame& frame = player.puppet.frame();
    for (const Cell& cell : std::span(frame.cells, tile_count(frame)))
      all += {static_cast<char>('a' + cell.colour), static_cast<char>('a' + cell.background)};
  }
  return all;
}

std::string frames_with(const std::string& hidden, Point at) {
  Player player(passage("@...#.."));
  if (!hidden.empty()) player.put(hidden, at);
  return frames(player);
}

TEST(Secrets, AnUnseenMonsterOrAHiddenTrapChangesNoFrame) {
  const std::string plain = frames_with("", {});
  EXPECT_TRUE(frames_with("arena:dummy", {6, 1}) == plain);
  EXPECT_TRUE(frames_with("traps:dart_trap", {4, 1}) == plain);
  EXPECT_FALSE(frames_with("arena:dummy", {4, 1}) == plain);
}

TEST(Secrets, AnUnknownPlusOrCurseChangesNoFrame) {
  const auto frames_for = [](int32_t plus) {
    Player player(passage("@...#.."));
    player.carry("armoury:dagger");
    const Entity sword = player.put("armoury:long_sword", {2, 1});
    Item& item = Components<Item>(player)[sword];
    item.plus = plus;
    item.cursed = plus < 0;
    item.appraised = false;
    Items(player).give(player.hero(), sword);
    return frames(player);
  };
  EXPECT_TRUE(frames_for(3) == frames_for(-2));
}

// The second world is the first seed in which the other kind has the same disguise.
TEST(Secrets, WhatAnUnknownItemIsChangesNoFrame) {
  for (const auto& pair : {std::pair{"potions:healing", "potions:venom"},
                           {"scrolls:identify", "scrolls:teleportation"},
                           {"wands:fire", "wands:swapping"},
                           {"rings:adornment", "rings:regeneration"}}) {
    const auto frames_of = [](const char* kind, uint64_t seed, Row wanted, Row& disguise) {
      Player player(passage("@..d#.."), "tester", seed);
      Items(player).give(player.hero(), player.put(kind, {2, 1}));
      player.turns.settle();
      disguise = player.view().pack.data[0].noun.look;
      if (wanted && disguise != wanted) return std::string();
      EXPECT_TRUE(player.view().pack.data[0].noun.flags & SPN_NOUN_UNIDENTIFIED) << kind;
      player.put(kind, {2, 1});
      std::string all = frames(player);
      for (const char* keys : {"ia", "xl\r", "z", "zl", "r", "P"}) {
        player.press(keys);
        all += player.text();
      }
      return all;
    };
    Row wanted = no_row;
    const std::string first = frames_of(pair.first, 1, no_row, wanted);
    std::string second;
    Row disguise = no_row;
    for (uint64_t seed = 2; seed < 500 && second.empty(); ++seed)
      second = frames_of(pair.second, seed, wanted, disguise);
    EXPECT_TRUE(first == second) << pair.first;
  }
}

// Presses the key until the badge shows. The command that brought it must have been the last.
// False if it never shows, as shade or a storm may come first.
bool stops_for(Player& player, const char* key, const std::string& badge) {
  const auto shows = [&] {
    const auto badges = span(player.view().badges);
    return std::any_of(badges.begin(), badges.end(),
                       [&](const Badge& one) { return player.bare_id(one.look) == badge; });
  };
  for (int32_t presses = 0; presses < 20 && !shows(); ++presses) player.queue(key).press("\033");
  if (!shows()) return false;
  EXPECT_THAT(player.cues(), testing::Contains(badge)) << player.text();
  return true;
}

TEST(Hazards, ExploringAndRestingStopAtEachNewTierOfAMeter) {
  for (uint64_t seed = 1; seed <= 20; ++seed) {
    Player player(Player::Practice{.stage = "sunscar", .seed = seed, .disable = {"wildlife"}});
    if (!stops_for(player, "o", "parched")) continue;
    EXPECT_THAT(player.text(), HasSubstr("Parched"));
    player.health[player.hero()].points -= 10;
    if (stops_for(player, "R", "sunstruck")) return;
  }
  FAIL() << "no hero reached both tiers";
}

TEST(Hazards, RestingInTheSunSendsTheHeroToTheShade) {
  Player player(Player::Practice{.stage = "sunscar", .seed = 9, .disable = {"wildlife"}});
  ASSERT_TRUE(stops_for(player, "o", "parched"));
  player.health[player.hero()].points -= 10;
  const auto warned = [&] { return player.text().find("no place to rest") != std::string::npos; };
  for (int32_t presses = 0; presses < 6 && !warned(); ++presses) player.press("R");
  EXPECT_TRUE(warned()) << player.text();
  const int64_t before = player.commands();
  player.press("R");
  EXPECT_GT(player.commands(), before) << "the player may insist";
}

TEST(Exploring, StaysWhereAnErrandAsksAndSoFinishesIt) {
  Player player(Player::Practice{.stage = "sunscar", .disable = {"exposure"}});
  const Entity map = player.positions[player.hero()].map;
  const auto arrived = [&] { return player.text().find("to go down") != std::string::npos; };
  for (int32_t presses = 0; presses < 100 && !arrived(); ++presses) {
    for (const Entity creature : copy_of(Components<Map>{player}[map].creatures)) {
      if (creature != player.hero()) player.destroy(creature);
    }
    player.turns.interject();
    player.turns.settle();
    player.press("oo\033");  // The second answers "Which way?".
  }
  EXPECT_TRUE(arrived()) << player.text();
}

TEST(Exploring, FinishesTheWorkUnderfootBeforeItFetchesAnything) {
  Player player(Player::Practice{.stage = "duskmoor", .disable = {"wildlife", "spiders"}});
  const Entity map = player.positions[player.hero()].map;
  const Point beacon = player.view().goals.data[0].at;
  player.grid.move({.entity = player.hero(), .to = beacon, .cause = SPN_MOVE_TELEPORT});
  const Entity gold = player.spawn(player.id("items", "journey:gold"));
  player.grid.move({.entity = gold, .map = map, .to = beacon + east * 2});
  player.turns.interject();
  player.turns.settle();
  const int64_t before = player.commands();
  player.queue("o");
  while (player.commands() == before && player.screen.step() == SPN_PLAY_ON) {
  }
  EXPECT_EQ(player.commands(), before + 1);
  EXPECT_EQ(player.at(), beacon);
}

TEST(Exploring, InTheOpenMakesForTheErrand) {
  Player player(Player::Practice{.stage = "duskmoor", .disable = {"wildlife"}});
  const Point goal = player.view().goals.data[0].at;
  const int32_t far = distance(player.at(), goal);
  for (int32_t presses = 0; presses < 20 && distance(player.at(), goal) > 3; ++presses)
    player.press("o\033");
  EXPECT_LE(distance(player.at(), goal), 3) << player.text();
  EXPECT_LT(player.commands(), 2 * far + 40);
}

}  // namespace spn::test::fairness_test
