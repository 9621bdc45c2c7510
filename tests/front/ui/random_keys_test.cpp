// Whatever was looked at, cancelled or skipped on the way, the commands alone make the same world.
#include <deque>
#include <random>
#include <set>

#include "player.hpp"

namespace spn::test::random_keys_test {

struct Tape {
  void accepted(int32_t /*seat*/, const Command& command) {
    commands.push_back(command);
    commands.back().text = words.emplace_back(command.text ? command.text : "").c_str();
  }

  std::vector<Command> commands;
  std::deque<std::string> words;
};

class RandomKeys : public testing::Test {
 protected:
  // Run after run, until the interface has read that many.
  void mash(int64_t keys, int32_t batch) {
    batch_ = batch;
    for (uint64_t seed = 0; read < keys && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      visit(seed);
    }
  }

  int64_t read = 0, commands = 0;
  // Words of each screen that has yet to be shown.
  std::set<std::string> unseen{"Daily run",
                               "Continue ─",
                               "New run ─",
                               "Daily run ─",
                               "Where to practise",
                               "Join a party",
                               "A new hero",
                               "A number, or",
                               "Class ─",
                               "Route ─",
                               "Packs ─",
                               "High scores",
                               "Replays ─",
                               "Options ─",
                               "Keys ─",
                               "Replace its keys",
                               "Press the key for",
                               "Take it?",
                               "Palette ─",
                               "Window too small",
                               "--MORE--",
                               "Hint:",
                               "Tracker ─",
                               "Inventory ─",
                               "Do what with it?",
                               "Throw what?",
                               "Buy what?",
                               "Sell what?",
                               "Chant what?",
                               "Which one?",
                               "travel there",
                               "Travel where?",
                               ", reach ",
                               "next place",
                               "In view ─",
                               "Commands ─",
                               "Help ─",
                               "Ann the",
                               "Messages ─",
                               "Discoveries ─",
                               "n no",
                               "D I E D",
                               "Morgue file",
                               "Enter step",
                               "Paused",
                               "Go to turn",
                               "Play or pause"};

 private:
  void visit(uint64_t seed) {
    constexpr std::array stages{"floor_1", "duskmoor",     "floor_5",   "frostpeak",   "floor_9",
                                "sunscar", "ember_wastes", "hellmouth", "shadowlands", "floor_13"};
    constexpr std::array classes{"warden", "ranger", "adept", "weaver"};
    const char* hero_class = classes[seed / 3 % classes.size()];
    Player player(
        Player::Practice{stages[seed % stages.size()], seed, {}, seed % 7 == 6, hero_class});
    EXPECT_STREQ(player.screen.adjust("colours", "true"), nullptr);
    dice_.seed(static_cast<uint32_t>(seed + 1));
    player.puppet.on_show([&] {
      const std::string text = unseen.empty() ? "" : player.text();
      std::erase_if(unseen,
                    [&](const std::string& sign) { return text.find(sign) != std::string::npos; });
    });
    const Scratch home;
    const std::string settings = home.path() + "/settings.json";
    if (seed % 8 == 7) {
      player.screen.adjust("settings_file", settings.c_str());
      player.screen.adjust("hints_file", (home.path() + "/hints").c_str());
    }
    play(player);
    look_on(player);
    browse_title(player);
    EXPECT_STREQ(player.screen.adjust("settings_file", settings.c_str()), nullptr);
  }

  void play(Player& player) {
    const World copy(player.tool, player.world.snapshot());
    Tape tape;
    player.world.on_accepted(tape);
    bool over = false;
    for (int32_t round = 0; round < 8 && !over; ++round) {
      feed(
          player, [&] { over = player.play() == SPN_OVER; }, over);
      for (const Command& command : tape.commands)
        ASSERT_EQ(copy.submit(0, command).reception, SPN_ACCEPTED);
      commands += std::ssize(std::exchange(tape.commands, {}));
      ASSERT_EQ(copy.hash(), player.world.hash());
    }
    World(player.tool, player.world.snapshot()).check();
    if (!over) return;
    player.screen.obituary();
    feed(player, [&] { player.screen.show_ending(lend(scores_), {"/morgue", true}); });
  }

  void look_on(Player& player) {
    const uint64_t hash = player.world.hash();
    feed(player, [&] {
      player.screen.review({below(900), 900, below(9) == 0});
      if (below(4) == 0) player.screen.watch(below(2) == 0 ? 100 : -1);
    });
    EXPECT_EQ(player.world.hash(), hash);
  }

  void browse_title(Player& player) {
    const std::array entries{MenuEntry{"Bo", "level 2"}, MenuEntry{"蜘蛛", "level 1"}};
    const std::array packs{PackSwitch{"tides", "The sea comes in", false}};
    feed(player, [&] {
      player.screen.welcome({lend(entries),
                             lend(entries),
                             lend(scores_),
                             lend(packs),
                             20270102,
                             {.route = player.rows("routes").front()},
                             SPN_ANY_SEED,
                             below(20) == 0 ? SPN_AS_GUEST : SPN_AT_TITLE});
    });
  }

  // Shows the screen again and again, until it has read a batch of keys or is done.
  void feed(const Player& player, const std::function<void()>& screen, const bool& done = false) {
    while (player.puppet.keys_left() < batch_) strike(player.puppet);
    while (player.puppet.keys_left() > 0 && !done) screen();
    player.world.check();
    read += batch_ - player.puppet.keys_left();
  }

  // Any key, a gesture of the mouse or a resize.
  void strike(const Puppet& puppet) {
    constexpr std::string_view common = "hjklyubnabcop\r\r\r\033\033\033\033\t\t F";
    const int32_t kind = below(200);
    const Point place{below(90), below(28)};
    Key key = typed(static_cast<char32_t>(common[dice_() % common.size()]));
    if (kind < 80) key = static_cast<Key>(1 + below(127));
    if (kind < 22)
      key = static_cast<Key>(SPN_KEY_UP + below(8) + (below(4) == 0 ? SPN_KEY_SHIFT : 0));
    if (kind < 13) key = moused(static_cast<Key>(SPN_KEY_CLICK * (1 + below(5))), place);
    if (kind == 0) key = typed(U'蜘');
    if (kind >= 198) return puppet.resize(Point{49, 15} + place);
    puppet.add_key(key, below(4) != 0);
  }

  int32_t below(uint32_t bound) { return static_cast<int32_t>(dice_() % bound); }

  std::minstd_rand dice_;
  int32_t batch_ = 0;
  std::array<Score, 2> scores_{
      {{"Bo", 900, "won", 1, false, "seed 7"}, {"Ann", 1, "died", 2, true}}};
};

TEST_F(RandomKeys, BreakNothingAndLeaveATrueRecording) {
  mash(2000, 50);
  EXPECT_GT(commands, 0);
}

using RandomKeysSoak = RandomKeys;

// SOAK_KEYS asks for fewer, as under a sanitizer.
TEST_F(RandomKeysSoak, NorDoAMillionWhichReachEveryScreen) {
  const char* fewer = std::getenv("SOAK_KEYS");
  mash(fewer != nullptr ? std::stoll(fewer) : 1'000'000, 150);
  std::cout << read << " keys gave " << commands << " commands\n";
  if (fewer == nullptr) {
    EXPECT_THAT(unseen, testing::IsEmpty());
  }
}

}  // namespace spn::test::random_keys_test
