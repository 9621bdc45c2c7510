// The interface tells nothing that the hero does not know, and changes nothing but by commands.
#include <deque>
#include <random>

#include "front/player.hpp"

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

struct Tape {
  void accepted(int32_t /*seat*/, const Command& command) {
    commands.push_back(command);
    commands.back().text = words.emplace_back(command.text ? command.text : "").c_str();
  }

  std::vector<Command> commands;
  std::deque<std::string> words;
};

// Any key but the one that saves, a click or a resize.
void strike(const Puppet& puppet, std::minstd_rand& dice) {
  const auto below = [&](size_t bound) { return static_cast<int32_t>(dice() % bound); };
  constexpr std::string_view common = "hjklyubnabc\r\r\r\033\033\033\033\t\t F";
  const int32_t kind = below(100);
  const Point place{below(90), below(28)};
  Key key = typed(static_cast<char32_t>(common[static_cast<size_t>(below(common.size()))]));
  if (kind < 40) key = static_cast<Key>(1 + below(127));
  if (kind < 10) key = static_cast<Key>(SPN_KEY_UP + below(8));
  if (kind < 6) key = moused(static_cast<Key>(SPN_KEY_CLICK * (1 + below(5))), place);
  if (kind == 99) return puppet.resize(Point{49, 15} + place);
  if (key != 'S') puppet.add_key(key, below(4) != 0);
}

// Whatever was looked at, cancelled or skipped on the way, the commands alone make the same world.
void mash_keys(uint64_t seed, int32_t keys) {
  constexpr std::array stages{"floor_1", "duskmoor",     "floor_5",   "frostpeak",  "floor_9",
                              "sunscar", "ember_wastes", "hellmouth", "shadowlands"};
  const Player::Practice practice{stages[seed % stages.size()], seed};
  Player player(practice);
  const World copy(player.tool, player.world.snapshot());
  Tape tape;
  player.world.on_accepted(tape);
  std::minstd_rand dice(static_cast<uint32_t>(seed + 1));
  for (int32_t stroke = 0; stroke < keys; ++stroke) strike(player.puppet, dice);
  // Saving from the menu of commands leaves keys unread.
  for (int32_t sittings = 0; sittings < 5 && player.play() == SPN_LEAVE;) ++sittings;
  player.world.check();
  for (const Command& command : tape.commands)
    ASSERT_EQ(copy.submit(0, command).reception, SPN_ACCEPTED) << "seed " << seed;
  EXPECT_FALSE(tape.commands.empty()) << "seed " << seed;
  EXPECT_EQ(copy.hash(), player.world.hash()) << "seed " << seed;
}

TEST(RandomKeys, BreakNothingAndLeaveATrueRecording) {
  for (uint64_t seed = 0; seed < 4; ++seed) mash_keys(seed, 500);
}

TEST(RandomKeysSoak, NorDoAMillionOfThem) {
  for (uint64_t seed = 0; seed < 1000; ++seed) mash_keys(seed, 1000);
}

// Presses the key until the badge shows. The command that brought it must have been the last.
void expect_to_stop_for(Player& player, const char* key, const std::string& badge) {
  const auto shows = [&] {
    const auto badges = span(player.view().badges);
    return std::any_of(badges.begin(), badges.end(),
                       [&](const Badge& one) { return player.bare_id(one.look) == badge; });
  };
  for (int32_t presses = 0; presses < 20 && !shows(); ++presses) player.queue(key).press("\033");
  EXPECT_THAT(player.cues(), testing::Contains(badge)) << player.text();
}

TEST(Hazards, ExploringAndRestingStopAtEachNewTierOfAMeter) {
  Player player(Player::Practice{.stage = "sunscar", .disable = {"wildlife"}});
  expect_to_stop_for(player, "o", "parched");
  EXPECT_THAT(player.text(), HasSubstr("Parched"));
  player.health[player.hero()].points -= 10;
  expect_to_stop_for(player, "R", "sunstruck");
}

TEST(Exploring, StaysWhereAnErrandAsksAndSoFinishesIt) {
  Player player(Player::Practice{.stage = "sunscar", .disable = {"wildlife"}});
  const auto arrived = [&] { return player.text().find("to go down") != std::string::npos; };
  for (int32_t presses = 0; presses < 60 && !arrived(); ++presses) player.press("o\033");
  EXPECT_TRUE(arrived()) << player.text();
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
