// Keys and the mouse, on each kind of terminal.
#include <filesystem>
#include <random>

#include "in_a_terminal.hpp"

namespace spn::test::keys_test {

class OnEachKind : public InATerminal, public testing::WithParamInterface<const char*> {
 protected:
  using Strokes = std::vector<std::pair<std::string, std::string>>;  // The bytes, and the name.

  // All that can be bound, as far as this kind has them, but for Enter and Esc.
  static Strokes documented_keys() {
    Strokes strokes{{"\t", "Tab"}, {" ", "Space"}};
    for (char key = '!'; key <= '~'; ++key)
      strokes.emplace_back(std::string{key}, std::string{key});
    for (const char letter : std::string_view("abdefgknopqrstuvwxy"))
      strokes.emplace_back(std::string{static_cast<char>(letter & 0x1F)},
                           std::string("Ctrl-") + letter);
    const Strokes named{{"kbs", "Backspace"},   {"kcuu1", "Up"},         {"kcud1", "Down"},
                        {"kcub1", "Left"},      {"kcuf1", "Right"},      {"khome", "Home"},
                        {"kend", "End"},        {"kpp", "PgUp"},         {"knp", "PgDn"},
                        {"kcbt", "Shift-Tab"},  {"kri", "Shift-Up"},     {"kind", "Shift-Down"},
                        {"kLFT", "Shift-Left"}, {"kRIT", "Shift-Right"}, {"kHOM", "Shift-Home"},
                        {"kEND", "Shift-End"},  {"kPRV", "Shift-PgUp"},  {"kNXT", "Shift-PgDn"}};
    for (const auto& [capability, name] : named) {
      const std::string bytes = key_sequence(GetParam(), capability.c_str());
      if (!bytes.empty()) strokes.emplace_back(bytes, name);
    }
    return strokes;
  }

  void unbind_everything() const {
    const Context content = game();
    std::string keys;
    for (const char* table : {"bindings", "actions"}) {
      for (const Row row : content.rows(table))
        keys.append(keys.empty() ? "\"" : ", \"").append(content.id_of(row)).append("\": []");
    }
    home.write("config/spinneret/settings.json", R"({"version": 1, "keys": {)" + keys + "}}");
  }
};

// The game names a key that does nothing.
TEST_P(OnEachKind, EveryDocumentedKeyArrivesAsItself) {
  unbind_everything();
  Terminal terminal(play({std::string("TERM=") + GetParam()}));
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  for (const auto& stroke : documented_keys()) {
    const std::string sign = "The " + stroke.second + " key does nothing";
    terminal.send(stroke.first);
    ASSERT_TRUE(terminal.await([&] { return terminal.row(23).starts_with(sign); }))
        << sign << '\n'
        << terminal.text();
  }
}

// The cursor of the look screen goes anywhere, so it shows where each key points.
TEST_P(OnEachKind, TheSequencesOfOtherKindsArriveToo) {
  Terminal terminal(play({std::string("TERM=") + GetParam()}));
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  const int before = turn(terminal);
  Place at = terminal.cursor();
  terminal.send("x");
  struct Stroke {
    const char* bytes;
    int across, down;
  };
  const std::vector<Stroke> strokes{{"\033OA", 0, -1},
                                    {"\033[B", 0, 1},
                                    {"\033OD", -1, 0},
                                    {"\033[C", 1, 0},
                                    {"\033OH", -1, -1},
                                    {"\033[6~", 1, 1},
                                    {"\033[5~", 1, -1},
                                    {"\033OF", -1, 1},
                                    {"\033[1~", -1, -1},
                                    {"\033Os", 1, 1},
                                    {"9", 1, -1},
                                    {"\033[4~", -1, 1},
                                    {"\033[15~\033[1;5A\033[[Ak", 0, -1}};
  for (const Stroke& stroke : strokes) {
    at = {at.x + stroke.across, at.y + stroke.down};
    terminal.send(stroke.bytes);
    ASSERT_TRUE(terminal.await([&] { return terminal.cursor() == at; })) << stroke.bytes + 1;
  }
  terminal.time("", 10ms);
  EXPECT_EQ(terminal.cursor(), at) << "keys that it does not know are not taken for others";
  terminal.send("\033");
  EXPECT_TRUE(on_map(terminal)) << "a lone Esc arrives";
  EXPECT_EQ(turn(terminal), before);
}

INSTANTIATE_TEST_SUITE_P(Terminals, OnEachKind,
                         testing::Values("xterm", "tmux-256color", "screen", "linux", "vt100"));

using InATerminalSoak = InATerminal;

TEST_F(InATerminalSoak, ALoneEscArrivesWithinATenthOfASecond) {
  for (const char* kind : {"xterm", "tmux-256color", "screen", "linux"}) {
    Terminal terminal(play({std::string("TERM=") + kind}));
    ASSERT_TRUE(on_map(terminal));
    std::vector<std::chrono::nanoseconds> waits;
    for (int trial = 0; trial < 5; ++trial) {
      terminal.send("i");
      ASSERT_TRUE(terminal.await("Inventory"));
      waits.push_back(terminal.time("\033", 200ms).until_last_byte);
      ASSERT_TRUE(on_map(terminal));
    }
    std::sort(waits.begin(), waits.end());
    EXPECT_GT(waits[2], 0ms) << kind;
    EXPECT_LT(waits[2], 100ms) << kind;
  }
}

TEST_F(InATerminal, OfFiftyQueuedMovesThoseAfterAnEnemyAppearsAreDropped) {
  const std::string wall(43, '#');
  const Layout passage{{wall, "#@" + std::string(39, '.') + "d#", wall}};
  int steps_to_see_it = 0;
  for (Arena rehearsal(passage); rehearsal.view().sightings.size == 1; ++steps_to_see_it)
    ASSERT_EQ(rehearsal.walk({1, 0}), "");
  ASSERT_GT(steps_to_see_it, 5);

  Terminal terminal(resume(Arena(passage)));
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  terminal.send(std::string(50, 'l'));
  ASSERT_TRUE(terminal.await("typed ahead were dropped")) << terminal.text();
  EXPECT_THAT(terminal.text(), HasSubstr("a dummy is in view"));
  terminal.send("@");
  ASSERT_TRUE(terminal.await(" the tester"));
  EXPECT_EQ(turn(terminal), steps_to_see_it);
}

TEST_F(InATerminal, SoAreQueuedRepeatsOfTheKeyThatExplores) {
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  terminal.send(std::string(1000, 'o'));
  ASSERT_TRUE(terminal.await("typed ahead were dropped")) << terminal.text();
  EXPECT_THAT(terminal.text(), HasSubstr("in view"));
  const int stopped = turn(terminal);
  terminal.send("@");
  ASSERT_TRUE(terminal.await("Ann the"));
  EXPECT_EQ(turn(terminal), stopped);
}

TEST_F(InATerminal, TheMouseWalksAndIsHandedBackAtTheEnd) {
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  EXPECT_THAT(terminal.output(), HasSubstr("\033[?1000h"));
  const Place start = terminal.cursor();
  const Place beside = floor_beside(terminal);
  const std::string cell = std::to_string(beside.x + 1) + ';' + std::to_string(beside.y + 1);
  terminal.send("\033[<0;" + cell + "M\033[<0;" + cell + "m\033[<0;99999999999;-1M\033[<M");
  ASSERT_TRUE(terminal.await([&] { return terminal.cursor() == beside; }));
  terminal.send(std::string("\033[M ") + static_cast<char>('!' + start.x) +
                static_cast<char>('!' + start.y));
  ASSERT_TRUE(terminal.await([&] { return terminal.cursor() == start; }));
  terminal.send("S");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_GT(terminal.output().rfind("\033[?1000l"), terminal.output().rfind("\033[?1000h"));
}

// Bytes of every kind, whole sequences and broken ones, with a resize now and then.
TEST_F(InATerminalSoak, RandomBytesLeaveARecordingThatVerifies) {
  const Words pieces{"\r",
                     "\r",
                     "\033",
                     "\033",
                     "\033",
                     "\t",
                     " ",
                     "o",
                     "h",
                     "j",
                     "k",
                     "l",
                     "a",
                     "b",
                     "\033[A",
                     "\033[6~",
                     "\033[1;2C",
                     "\033[<0;40;9M",
                     "\033[<35;9;9M",
                     "\033[",
                     "蜘"};
  constexpr std::string_view stoppers = "\003\032\034";
  std::minstd_rand dice(1);
  for (int seed = 1; seed <= 40; ++seed) {
    const std::string name = "Hero" + std::to_string(seed);
    Terminal terminal(launch({game_program, "--name", name, "--seed", std::to_string(seed)}));
    ASSERT_TRUE(terminal.await("HP")) << terminal.text();
    for (int batch = 0; batch < 40 && !terminal.shows("HP 0/") && !terminal.shows("D I E D");
         ++batch) {
      std::string bytes;
      for (int key = 0; key < 25; ++key)
        bytes += dice() % 3 == 0 ? std::string{static_cast<char>(dice() % 256)}
                                 : pieces[dice() % pieces.size()];
      std::erase_if(bytes,
                    [&](char byte) { return byte == 'S' || byte == 'O' || holds(stoppers, byte); });
      if (batch % 10 == 9)
        terminal.resize(50 + static_cast<int>(dice() % 90), 16 + static_cast<int>(dice() % 30));
      terminal.time(bytes, 5ms);
      if (terminal.await_exit(1ms)) break;
    }
    terminal.hang_up();
    ASSERT_EQ(terminal.await_exit(), 0) << "seed " << seed << '\n' << terminal.text();
  }
  int verified = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(home.data(""))) {
    if (file.path().extension() != ".jsonl" || file.path().stem() == "scores") continue;
    const Exit verdict = home.run({"replay", file.path(), "--verify"});
    EXPECT_EQ(verdict.status, 0) << file.path() << verdict.out << verdict.err;
    ++verified;
  }
  EXPECT_GE(verified, 40);
}

}  // namespace spn::test::keys_test
