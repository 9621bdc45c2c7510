// The game as built, in a real pseudo-terminal.
#include "terminal.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <map>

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

  static Place floor_beside(const Terminal& terminal) {
    const Place hero = terminal.cursor();
    for (const Place step : {Place{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Place place{hero.x + step.x, hero.y + step.y};
      if (terminal.cell(place).glyph == U'·') return place;
    }
    return hero;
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
      {"O\r\ra", "Press the key", [](Terminal& terminal) { terminal.hang_up(); }},
      {"x", "Look", [](Terminal& terminal) { terminal.hang_up(); }},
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

TEST_F(InATerminal, ASignalInTheMiddleOfAnAnimationSavesTheTurn) {
  int before = 0;
  {
    Launch slow = play();
    slow.command.insert(slow.command.end(), {"--anim-rate", "5"});
    Terminal terminal(slow);
    ASSERT_TRUE(on_map(terminal));
    before = turn(terminal);
    terminal.send(floor_beside(terminal).x > terminal.cursor().x ? "taL\r" : "taH\r");
    ASSERT_TRUE(terminal.await("You throw")) << terminal.text();
    terminal.signal(SIGTERM);
    ASSERT_EQ(terminal.await_exit(), 0);
  }
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  EXPECT_GT(turn(terminal), before);
}

TEST_F(InATerminal, ResizingSpendsNoTurnOnAnyScreen) {
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  const int before = turn(terminal);
  const std::map<std::string, std::string> screens{
      {"i", "Pack"},     {"?", "Help"},    {"x", "Look"},        {"ta", "confirm"},
      {"/", "Commands"}, {"O", "Options"}, {"D", "Discoveries"}, {"m", "Messages"},
      {"M", "close"},    {"@", "Ann the"}};
  for (const auto& [keys, title] : screens) {
    terminal.send(keys);
    ASSERT_TRUE(terminal.await(title)) << terminal.text();
    for (const auto& [columns, rows] : {std::pair{200, 90}, {80, 24}}) {
      terminal.resize(10, 3);
      ASSERT_TRUE(terminal.await("small")) << title;
      terminal.resize(columns, rows);
      ASSERT_TRUE(terminal.await(title)) << terminal.text();
    }
    terminal.send("\033");
    ASSERT_TRUE(on_map(terminal));
  }
  EXPECT_EQ(turn(terminal), before);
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
  ASSERT_TRUE(terminal.await("Begin"));
  terminal.send("na");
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
  terminal.send("\rb");
  EXPECT_TRUE(on_map(terminal));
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
  terminal.send(std::string("\033[M ") + char('!' + start.x) + char('!' + start.y));
  ASSERT_TRUE(terminal.await([&] { return terminal.cursor() == start; }));
  terminal.send("S");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_GT(terminal.output().rfind("\033[?1000l"), terminal.output().rfind("\033[?1000h"));
}

TEST_F(InATerminal, TheCursorRestsOnTheSelectedRowAndTheChoiceOutlivesTheGame) {
  {
    Terminal terminal(play());
    ASSERT_TRUE(on_map(terminal));
    terminal.send("Ojjj");
    ASSERT_TRUE(terminal.await(
        [&] { return terminal.row(terminal.cursor().y).find("ASCII only") != std::string::npos; }));
    terminal.send("\rS");
    ASSERT_EQ(terminal.await_exit(), 0);
  }
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  for (const char byte : terminal.output()) ASSERT_EQ(byte & 0x80, 0);
}

TEST_F(InATerminal, BadSettingsAreNamedAndLeftAlone) {
  const std::string bad = "{\"version\": 1,\n \"options\": {\"mouse\" false}}";
  const std::string path = home.write("spinneret/settings.json", bad);
  Terminal terminal(play());
  EXPECT_EQ(terminal.await_exit(), 1);
  EXPECT_THAT(terminal.output(), HasSubstr("settings.json:2:"));
  EXPECT_EQ(read_file(path), bad);
}

TEST_F(InATerminal, AnEscapeSequenceInAPackIsOnlyText) {
  home.write("evil/pack.json", R"({"id": "evil", "version": "1.0.0"})");
  home.write("evil/evil.json",
             R"({"items": {"armoury:long_sword": {"name": "pie\u001b]0;x\u0007"}}})");
  Launch with_pack = play();
  with_pack.command.insert(with_pack.command.end(),
                           {"--plugin-dir", home.path() + "/evil", "--enable", "evil"});
  Terminal terminal(with_pack);
  ASSERT_TRUE(on_map(terminal)) << terminal.text();
  terminal.send("i");
  ASSERT_TRUE(terminal.await("]0;x")) << terminal.text();
  EXPECT_THAT(terminal.output(), testing::Not(HasSubstr("\033]")));
}

TEST_F(InATerminal, MovesTypedAheadAreDroppedWhenAnEnemyAppears) {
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
