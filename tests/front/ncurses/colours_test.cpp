// Which colours are sent to which terminal, and what an asciicast does to the one it is played in.
#include <nlohmann/json.hpp>
#include <sstream>

#include "in_a_terminal.hpp"

namespace spn::test::colours_test {

constexpr auto exact = "8;2;";
constexpr auto numbered = "8;5;";

TEST_F(InATerminal, TheColoursAreTheBestThatItClaimsUnlessOthersAreAskedFor) {
  struct Case {
    Words environment, options;
    std::string sent, not_sent;
  };
  for (const Case& one :
       {Case{{"COLORTERM=truecolor"}, {}, exact, numbered}, Case{{}, {}, numbered, exact},
        Case{{"TERM=linux", "COLORTERM=truecolor"}, {}, "40m", exact},
        Case{{"COLORTERM=truecolor"}, {"--colours=16"}, "40m", exact},
        Case{{"NO_COLOR=1"}, {"--colours=true"}, exact, numbered},
        Case{{"COLORTERM=truecolor"}, {"--colours=none"}, "\033[1m", "8;2;"}}) {
    Launch game = play(one.environment);
    game.command = game.command + one.options;
    Terminal terminal(game);
    ASSERT_TRUE(on_map(terminal)) << terminal.text();
    EXPECT_THAT(terminal.output(), HasSubstr(one.sent));
    EXPECT_THAT(terminal.output(), Not(HasSubstr('4' + one.not_sent)));
  }
  EXPECT_THAT(home.run({"--colours", "lots"}).err, HasSubstr("--colours: it must be auto, true"));
}

// Solarized gives bright black the colour of the background, and some themes do so to bright white.
TEST_F(InATerminal, NothingIsDrawnInAColourThatAThemeMayHide) {
  for (const Words& options : {Words{}, Words{"--colours=16"}}) {
    for (const std::string kind : {"xterm-256color", "xterm-16color"}) {
      Launch game = play({"TERM=" + kind});
      game.command = game.command + options;
      Terminal terminal(game);
      ASSERT_TRUE(on_map(terminal)) << terminal.text();
      for (const ScreenCell& cell : terminal.cells()) {
        ASSERT_NE(cell.colour, SPN_DARK_GREY) << kind;
        ASSERT_TRUE(cell.glyph == ' ' || cell.background != -1) << kind;
      }
    }
  }
}

class Asciicast : public InATerminal {
 protected:
  // What each event sends.
  Words events(const std::string& colours) {
    {
      Terminal terminal(play());
      EXPECT_TRUE(on_map(terminal) && spend_a_turn(terminal) && spend_a_turn(terminal));
      terminal.send("S");
      EXPECT_EQ(terminal.await_exit(), 0);
    }
    const std::string cast = home.path() + "/run.cast";
    const Exit exit = home.run(
        {"replay", home.data("saves/Ann.jsonl"), "--asciicast", cast, "--colours", colours});
    EXPECT_EQ(exit.status, 0) << exit.err;
    std::istringstream lines(read_file(cast));
    Words sent;
    for (std::string line; std::getline(lines, line);) {
      if (const auto event = nlohmann::json::parse(line); event.is_array())
        sent.push_back(event[2]);
    }
    return sent;
  }

  // The first of them, and then a shell's prompt.
  Launch playing(const Words& sent, size_t count) const {
    std::string bytes;
    for (size_t index = 0; index < count; ++index) bytes += sent[index];
    home.write("bytes", bytes + "$$$");
    return launch({"/bin/cat", home.path() + "/bytes"});
  }
};

TEST_F(Asciicast, CanBeReadInALightTerminalAndLeavesItAsItWas) {
  for (const char* colours : {"true", "16"}) {
    const Words sent = events(colours);
    Terminal terminal(playing(sent, sent.size()));
    ASSERT_TRUE(terminal.await("$$$"));
    EXPECT_THAT(terminal.output(), Not(HasSubstr("\033[?25l")));
    EXPECT_TRUE(terminal.row(23).starts_with("$$$ ")) << terminal.text();
    EXPECT_EQ(terminal.cell({0, 23}), ScreenCell{'$'});
    for (int index = 0; index < 80 * 23; ++index)
      ASSERT_NE(terminal.cell({index % 80, index / 80}).background, -1) << colours;
  }
}

TEST_F(Asciicast, LeavesTheTerminalsOwnColoursIfItIsStoppedEarly) {
  Terminal terminal(playing(events("true"), 1));
  ASSERT_TRUE(terminal.await("$$$"));
  EXPECT_EQ(terminal.cell({terminal.cursor().x - 1, terminal.cursor().y}), ScreenCell{'$'});
}

}  // namespace spn::test::colours_test
