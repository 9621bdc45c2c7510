// The game as built, in a real pseudo-terminal.
#include "terminal.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "support/scratch.hpp"

namespace spn::test::terminal_test {

using testing::HasSubstr;
using Words = std::vector<std::string>;

const std::string program = SPINNERET_BUILD_DIR "/bin/spinneret";

class InATerminal : public testing::Test {
 protected:
  Launch launch(Words command, Words environment = {}) const {
    for (const char* folder : {"DATA", "STATE", "CONFIG"}) {
      environment.push_back(std::string("XDG_") + folder + "_HOME=" + home.path());
    }
    return {std::move(command), std::move(environment)};
  }
  Launch play(Words environment = {}, const std::string& name = "Ann") const {
    return launch({program, "--name", name, "--seed", "1", "--route", "dungeon"},
                  std::move(environment));
  }
  Launch shell(const std::string& script) const {
    return launch({"/bin/sh", "-c", script, program});
  }

  static bool on_map(Terminal& terminal) {
    return terminal.await([&] {
      return terminal.cell(terminal.cursor()).glyph == '@' && terminal.shows("HP") &&
             !terminal.shows("Esc");
    });
  }

  static int turn(const Terminal& terminal) {
    const std::string text = terminal.text();
    const size_t label = text.rfind("Turn ");
    return label == std::string::npos ? -1 : std::atoi(&text[label + 5]);
  }

  static bool spend_a_turn(Terminal& terminal) {
    const int before = turn(terminal);
    terminal.send(".");
    return terminal.await([&] { return turn(terminal) > before; }) && on_map(terminal);
  }

  Scratch home;
};

TEST_F(InATerminal, EveryWayOfLeavingSavesTheRunFromAnyScreen) {
  struct Leaving {
    const char* keys;
    const char* screen;
    std::function<void(Terminal&)> leave;
  };
  const std::vector<Leaving> ways{
      {"", "HP", [](Terminal& terminal) { terminal.hang_up(); }},
      {"i", "Pack", [](Terminal& terminal) { terminal.signal(SIGHUP); }},
      {"ta", "confirm", [](Terminal& terminal) { terminal.signal(SIGTERM); }},
      {"?", "Help", [](Terminal& terminal) { terminal.send("\003"); }},
      {"", "HP", [](Terminal& terminal) { terminal.send("S"); }}};
  int saved_turn = -1;
  for (const Leaving& way : ways) {
    Terminal terminal(play());
    ASSERT_TRUE(on_map(terminal)) << terminal.text();
    EXPECT_TRUE(saved_turn < 0 || turn(terminal) == saved_turn) << way.screen;
    ASSERT_TRUE(spend_a_turn(terminal));
    saved_turn = turn(terminal);
    terminal.send(way.keys);
    ASSERT_TRUE(terminal.await(way.screen)) << terminal.text();
    way.leave(terminal);
    EXPECT_EQ(terminal.await_exit(), 0) << way.screen;
  }
}

TEST_F(InATerminal, ResizingSpendsNoTurn) {
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  terminal.send("i");
  ASSERT_TRUE(terminal.await("Pack"));
  const int before = turn(terminal);
  terminal.resize(200, 90);
  EXPECT_TRUE(terminal.await("Score"));
  terminal.resize(10, 3);
  EXPECT_TRUE(terminal.await("small"));
  terminal.resize(80, 24);
  EXPECT_TRUE(terminal.await([&] { return terminal.shows("Pack") && turn(terminal) == before; }));
  terminal.send("S");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_TRUE(terminal.echoes());
}

// Under a shell with job control, as the kernel will not stop a process that nobody could continue.
TEST_F(InATerminal, SuspendingHandsTheTerminalBackUntilItIsResumed) {
  Terminal terminal(
      shell(R"(set -m; "$0" --name Ann --route dungeon --seed 1; echo away; read -r line; fg)"));
  ASSERT_TRUE(on_map(terminal));
  const int before = turn(terminal);
  terminal.send("\032");
  ASSERT_TRUE(terminal.await("away"));
  EXPECT_TRUE(terminal.echoes());
  EXPECT_FALSE(terminal.shows("HP"));
  terminal.send("\n");
  ASSERT_TRUE(on_map(terminal));
  EXPECT_EQ(turn(terminal), before);
  EXPECT_TRUE(spend_a_turn(terminal));
  terminal.send("S");
  EXPECT_EQ(terminal.await_exit(), 0);
}

class OnEachKind : public InATerminal, public testing::WithParamInterface<const char*> {};

// The cursor of the look screen goes anywhere, so it shows where each key points.
TEST_P(OnEachKind, KeysArriveAndNothingIsInvisible) {
  Terminal terminal(play({std::string("TERM=") + GetParam()}));
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  for (int index = 0; index < 80 * 24; ++index) {
    const ScreenCell cell = terminal.cell({index % 80, index / 80});
    ASSERT_TRUE(cell.glyph == ' ' || cell.colour == -1 || cell.colour != cell.background);
  }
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

TEST_F(InATerminal, WithoutUtf8OrColourAllIsAsciiAndTheTargetStillStandsOut) {
  Terminal terminal(play({"LANG=C", "NO_COLOR=1"}, "Zoë蜘"));
  ASSERT_TRUE(on_map(terminal));
  terminal.send("x");
  EXPECT_TRUE(terminal.await([&] { return terminal.cell(terminal.cursor()).reverse; }));
  terminal.send("\033@");
  ASSERT_TRUE(terminal.await("Zo??"));
  for (const char byte : terminal.output()) ASSERT_EQ(byte & 0x80, 0);
}

TEST_F(InATerminal, WideNamesKeepTheirColumnsInALocaleThatIsNotInstalled) {
  Terminal terminal(launch({program, "--seed", "1", "--route", "dungeon"}, {"LANG=xx_XX.UTF-8"}));
  ASSERT_TRUE(terminal.await("accept"));
  terminal.send("a");
  ASSERT_TRUE(terminal.await([&] {
    const Place cursor = terminal.cursor();
    return terminal.shows("Name: a ") && terminal.cell({cursor.x - 1, cursor.y}).glyph == 'a';
  }));
  const Place start = terminal.cursor();
  terminal.send("蜘蛛é\033[31m");
  EXPECT_TRUE(terminal.await([&] { return terminal.cursor() == Place{start.x + 5, start.y}; }));
  EXPECT_THAT(terminal.text(), HasSubstr("Name: a蜘蛛é "));
  terminal.send("\177\177z");
  EXPECT_TRUE(terminal.await("Name: a蜘z  "));
  terminal.send("\r\r");
  EXPECT_TRUE(on_map(terminal));
}

TEST_F(InATerminal, AnUnusableTerminalIsAClearError) {
  for (const char* script :
       {R"("$0" --name Ann </dev/null)", R"(TERM=nonesuch "$0" --name Ann)", R"(TERM=dumb "$0")"}) {
    Terminal terminal(shell(script));
    EXPECT_EQ(terminal.await_exit(), 1) << script;
    EXPECT_THAT(terminal.output(), HasSubstr("terminal"));
    EXPECT_TRUE(terminal.echoes());
  }
}

TEST_F(InATerminal, AnIdleGameIsNeverWoken) {
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  const auto switches = [&] {
    const std::string status = read_file("/proc/" + std::to_string(terminal.pid()) + "/status");
    return status.substr(status.find("voluntary_ctxt_switches"));
  };
  EXPECT_TRUE(terminal.await([&] {
    const std::string before = switches();
    return terminal.time("", 150ms).bytes == 0 && switches() == before;
  }));
}

}  // namespace spn::test::terminal_test
