// Resizing and suspending, on every screen.
#include "in_a_terminal.hpp"

namespace spn::test::window_test {

// A hero with something to throw, something that takes pages to tell of, and something deadly.
constexpr auto provisions = R"({
  "classes": {"scout": {"like": "heroes:warden", "name": "scout", "kit": [{"item": "dart", "count": 9}, {"item": "humbug"}, {"item": "hemlock"}]}},
  "items": {
    "humbug": {"like": "armoury:ration", "name": "humbug", "found": null,
               "effects": [{"do": "say", "message": "sermon"}, {"do": "say", "message": "amen"}]},
    "hemlock": {"like": "armoury:ration", "name": "hemlock", "found": null, "effects": {"do": "kill"}}
  },
  "messages": {
    "sermon": {"text": "It is a long time going down, and while it does you think of all that you have ever eaten, and of all that you have not, and of the order in which you would eat it if you had your time again, and of who might be there."},
    "amen": {"text": "Then at last it is gone, and you feel just as you did before."}
  }
})";

class EveryScreen : public InATerminal {
 protected:
  struct Screen {
    const char* keys;
    const char* sign;  // Shown only once the last of the keys has been obeyed.
  };

  // Under a shell with job control, as the kernel will not stop a process that nobody could
  // continue.
  void start(const std::string& arguments) {
    game = std::make_unique<Terminal>(
        shell("set -m; \"$0\" " + arguments +
              "; while status=$?; [ $status -gt 128 ]; do echo Away $((away += 1)).; read "
              "-r line; fg; done;"
              " exit $status"));
  }

  void go(const Screen& screen) {
    if (HasFatalFailure()) return;
    game->send(screen.keys);
    ASSERT_TRUE(game->await(screen.sign)) << screen.sign << '\n' << game->text();
  }

  void visit(std::initializer_list<Screen> screens) {
    for (const Screen& screen : screens) {
      go(screen);
      if (!HasFatalFailure()) disturb(screen.sign);
    }
  }

  // It must come back cell for cell, and so with the same turn on it.
  void disturb(const char* sign) {
    SCOPED_TRACE(sign);
    game->signal_foreground(SIGTSTP);
    ASSERT_TRUE(game->await("Away " + std::to_string(++suspensions) + ".")) << game->text();
    EXPECT_TRUE(game->echoes());
    const std::vector<ScreenCell> before = game->parting_cells();
    const auto is_back = [&] { return game->cells() == before; };
    game->send("\n");
    ASSERT_TRUE(game->await(is_back)) << game->text();
    game->resize(200, 90);
    ASSERT_TRUE(game->await([&] {
      return game->cell({0, 89}).background != -1 && game->shows(sign);
    })) << game->text();
    game->resize(10, 3);
    ASSERT_TRUE(game->await("small")) << game->text();
    game->resize(80, 24);
    ASSERT_TRUE(game->await(is_back)) << game->text();
  }

  // Each is opened from the map.
  void visit_in_play(std::initializer_list<Screen> screens) {
    for (const Screen& screen : screens) {
      visit({screen});
      go({"\033\033\033\033@", "Wren the scout"});
      game->send("q");
      ASSERT_TRUE(on_map(*game)) << game->text();
    }
  }

  void expect_to_quit_by(const char* keys) {
    if (HasFatalFailure()) return;
    game->send(keys);
    EXPECT_EQ(game->await_exit(), 0) << game->text();
    EXPECT_TRUE(game->echoes());
  }

  std::unique_ptr<Terminal> game;
  int suspensions = 0;
};

TEST_F(EveryScreen, OfTheTitleSurvivesResizingAndSuspending) {
  start("");
  visit({{"", "Daily run"},
         {"n", "Begin"},
         {"n", "A new hero"},
         {"\033c", "Ranger"},
         {"\033s", "A number, or"},
         {"\033p", "switch"},
         {"\033\033p", "Where to practise"},
         {"\033s", "No run has been"},
         {"\033o", "Keyboard layout"},
         {"j\r", "Dvorak"},
         {"\033k\r", "Walk west"},
         {"\r", "Replace its keys"},
         {"a", "Press the key"},
         {"o", "Take it?"},
         {"n\033\033m", "Blows"}});
  visit({{"\r ", "Enter step"}});
  go({"\033", "Blows"});
  go({"\033", "Daily run"});
  expect_to_quit_by("q");
}

TEST_F(EveryScreen, OfARunSurvivesThemAndNoTurnIsSpent) {
  install_pack(provisions);
  home.write("config/spinneret/settings.json", R"({"version": 1, "options": {"hints": false}})");
  start("--name Wren --class scout --seed 1 --disable wildlife --no-feel");
  visit({{"", "HP"}});
  visit_in_play({{"i", "Inventory"},
                 {"ia", "Do what with it?"},
                 {"t", "Throw what?"},
                 {"ta", "confirm"},
                 {"x", "travel there"},
                 {"x\r", "Esc close"},
                 {"_", "Travel where?"},
                 {"M", "next place"},
                 {"?", "Help"},
                 {"/", "Commands"},
                 {"D", "Discoveries"},
                 {"m", "Messages"},
                 {"O", "Keyboard layout"}});
  visit({{"@", "Wren the scout"}});
  EXPECT_THAT(game->text(), HasSubstr("Turn 0"));

  go({"q_L\r", "Buying or selling"});  // The merchant is eight tiles east.
  visit_in_play({{"v", "In view"}, {"p", "Do what?"}, {"pa", "Buy what?"}});
  visit({{"eb", "--MORE--"}});
  go({"\033ec", "You die"});
  visit({{"", "--MORE--"}, {"\033", "D I E D"}, {"m", "Morgue file"}});
  go({"\033t", "leave"});
  visit({{"\033[F", "The end"}, {"?", "Play or pause"}, {"\033g", "Go to turn"}});
  go({"\033q", "D I E D"});
  go({"\r", "Begin"});
  visit({{"\033s", "High scores"}, {"\033r", "Esc back"}});
  expect_to_quit_by("\033q");
}

TEST_F(InATerminal, CtrlZHandsTheTerminalBackUntilItIsResumed) {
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

}  // namespace spn::test::window_test
