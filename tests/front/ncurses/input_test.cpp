// What is not a key is never played, and the terminal is put right whatever it is or does.
#include "in_a_terminal.hpp"

namespace spn::test::input_test {

class Input : public InATerminal {
 protected:
  void start(const Words& environment = {}) {
    const std::string wall(9, '#');
    const std::string floor = "#.......#";
    const Arena arena({.rows = {wall, floor, floor, "#...@...#", floor, floor, wall}});
    game = std::make_unique<Terminal>(resume(arena, environment));
    ASSERT_TRUE(on_map(*game)) << game->text();
    hero = game->cursor();
  }

  // With a pause after each piece.
  void trickle(const Words& pieces, Terminal::Duration pause = 80ms) const {
    for (const std::string& piece : pieces) game->time(piece, pause);
  }

  // By the history, which shows once all that was sent before has been read.
  void expect_nothing_was_played() const {
    game->send("m");
    ASSERT_TRUE(game->await("Messages")) << game->text();
    EXPECT_THAT(game->text(), Not(testing::ContainsRegex("You|key does|Nobody|There is")));
    game->send("\033");
    ASSERT_TRUE(on_map(*game));
    EXPECT_EQ(turn(*game), 0);
  }

  std::unique_ptr<Terminal> game;
  Place hero;
};

std::string paste(const std::string& text) { return "\033[200~" + text + "\033[201~"; }

TEST_F(Input, APasteIsNothingOnTheMapOrInAMenu) {
  start();
  EXPECT_THAT(game->output(), HasSubstr("\033[?2004h"));
  game->send(paste("Search the quiet cellar\r\033[A\033 jjj" + std::string(3000, '.')));
  game->send("/" + paste(".S\r"));
  ASSERT_TRUE(game->await("Commands"));
  game->send("\033");
  ASSERT_TRUE(on_map(*game));
  trickle({"\033[20", "0~kk", "kk\033", "[201~"});
  expect_nothing_was_played();
  game->send("S");
  EXPECT_EQ(game->await_exit(), 0);
  EXPECT_GT(game->output().rfind("\033[?2004l"), game->output().rfind("\033[?2004h"));
}

TEST_F(Input, APasteIsTextInAPromptAndItsLineEndsAcceptNothing) {
  Terminal terminal(launch({game_program, "--seed", "1"}));
  ASSERT_TRUE(terminal.await("Begin"));
  terminal.send("n" + paste("Zoë\r\033[31mSmith\177") + "!");
  EXPECT_TRUE(terminal.await("Name: Zoë Smith!")) << terminal.text();
}

TEST_F(Input, AnArrowWhoseTailComesLateIsStillThatArrow) {
  start();
  trickle({"\033[", "B", "\033O", "C"}, 200ms);
  EXPECT_TRUE(game->await([&] { return game->cursor() == Place{hero.x + 1, hero.y + 1}; }));
  EXPECT_EQ(turn(*game), 2);
}

TEST_F(Input, ATailThatComesAfterItsEscWasTakenIsNoCommand) {
  for (const Words& pieces : {Words{"\033", "[B"}, {"\033", "O", "B"}}) {
    start();
    trickle(pieces, 100ms);
    game->send("@");
    ASSERT_TRUE(game->await(" the tester"));
    game->send(" ");
    ASSERT_TRUE(on_map(*game));
    // A game that was kept waiting for the processor finds the arrow whole.
    EXPECT_EQ(game->cursor(), (Place{hero.x, hero.y + turn(*game)}));
    EXPECT_LE(turn(*game), 1);
    game.reset();
  }
}

TEST_F(Input, AKeyThatCouldStartATailStillWorksAfterEsc) {
  start();
  trickle({"\033", "O"}, 100ms);
  EXPECT_TRUE(game->await("Keyboard layout"));
}

TEST_F(Input, NoByteOfAReplyOrAnUnknownSequenceIsPlayed) {
  start();
  for (const std::string& bytes :
       Words{"\033]11;rgb:bbbb/1111/2222\a", "\033]l hjkl\033\\", "\033P>|kitty(0.31)\033\\",
             "\033_Gi=1;OK\033\\", "\033[?2004;1$y", "\033[?64;1;2;6;9;15;16;17;18;21;22;28;32;42c",
             "\033[" + std::string(3000, '6') + "u", "\2332;2R", "\033[I\033[O", "\033Oa"}) {
    game->send(bytes);
  }
  expect_nothing_was_played();
}

TEST_F(Input, UrxvtsShiftedKeysAndPuttysKeypadArriveAsThemselves) {
  start({"TERM=rxvt-unicode-256color"});
  game->send("\033[a");
  EXPECT_TRUE(game->await([&] { return game->cursor() == Place{hero.x, hero.y - 2}; }));
  game.reset();
  start({"TERM=putty"});
  EXPECT_GT(game->output().rfind("\033>") + 1, game->output().rfind("\033=") + 1);
  game->send("\033Ol");
  EXPECT_TRUE(game->await("No perk is on offer")) << game->text();
  game->send("\033OQ");
  EXPECT_TRUE(game->await("Commands")) << game->text();
}

TEST_F(Input, ControlKeysThatDoubleAsOthersCanBeBound) {
  home.write("config/spinneret/settings.json",
             R"({"version": 1, "keys": {"walking:wait": ["ctrl-h", "ctrl-j", "ctrl-l"]}})");
  Terminal terminal(play());
  ASSERT_TRUE(on_map(terminal));
  terminal.send("\b\n\f");
  EXPECT_TRUE(terminal.await([&] { return turn(terminal) == 3; })) << terminal.text();
  terminal.send("//wait\b\b");
  EXPECT_TRUE(terminal.await("/wa ")) << "in text they are as usual\n" << terminal.text();
}

TEST_F(Input, CtrlLRepaintsAnyScreenAndIsNoKeyThere) {
  start();
  for (const char* keys : {"", "?"}) {
    game->send(keys);
    ASSERT_TRUE(game->await(*keys == 0 ? "HP" : "Advice"));
    game->scribble("\033[2JBroadcast message");
    game->send("\f");
    EXPECT_TRUE(game->await(*keys == 0 ? "HP" : "Advice"));
    EXPECT_FALSE(game->shows("Broadcast"));
  }
  game->send("\033");
  ASSERT_TRUE(on_map(*game));
  expect_nothing_was_played();
}

TEST_F(Input, ATerminalThatTheSystemDoesNotKnowIsTakenForAnXterm) {
  for (const char* kind : {"TERM=xterm-ghostty", "TERM=nonesuch", "TERM="}) {
    start({kind});
    game->send("\033OC");
    EXPECT_TRUE(game->await([&] { return turn(*game) == 1; })) << kind;
    game.reset();
  }
}

TEST_F(Input, WhereAmbiguousCharactersAreWideTheMapIsDrawnInAscii) {
  start();
  ASSERT_THAT(game->output(), HasSubstr("\033[6n"));
  const Place floor{hero.x + 1, hero.y};
  EXPECT_EQ(game->cell(floor).glyph, U'·');
  game->send("\033[1;11R");
  EXPECT_TRUE(game->await([&] { return game->cell(floor).glyph == '.' && game->shows("HP"); }));
  const size_t learnt = game->output().size();
  expect_nothing_was_played();
  for (const char byte : game->output().substr(learnt)) ASSERT_EQ(byte & 0x80, 0);
}

TEST_F(Input, ASignalSavesWhileTheTerminalHasStoppedReading) {
  for (const int number : {SIGTERM, SIGHUP}) {
    const std::string name = "Ann" + std::to_string(number);
    Terminal terminal(play({}, name));
    ASSERT_TRUE(on_map(terminal));
    ASSERT_TRUE(spend_a_turn(terminal));
    terminal.stop_output();
    terminal.time("?", 50ms);
    terminal.signal(number);
    EXPECT_EQ(terminal.await_exit(), 0);
    EXPECT_TRUE(terminal.echoes());
    Terminal again(play({}, name));
    ASSERT_TRUE(on_map(again));
    EXPECT_EQ(turn(again), 1);
  }
}

}  // namespace spn::test::input_test
