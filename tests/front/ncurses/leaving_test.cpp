// However the game ends or fails to start, nothing is lost and the terminal is put right.
#include "in_a_terminal.hpp"

namespace spn::test::leaving_test {

class Leaving : public InATerminal {
 protected:
  struct Screen {
    const char *keys, *sign;
    int turns = 0;  // That the keys take.
  };
  using Way = std::function<void(Terminal&)>;

  static Way by_signal(int number) {
    return [number](Terminal& terminal) { terminal.signal(number); };
  }
  static Way by_keys(const char* keys) {
    return [keys](Terminal& terminal) { terminal.send(keys); };
  }

  // Each game goes on from the save of the one before.
  void leave(const Screen& screen, const Way& way, Terminal::Duration limit = Terminal::patience) {
    Launch slow = play();
    slow.command = slow.command + Words{"--anim-rate", "5"};
    Terminal terminal(slow);
    ASSERT_TRUE(on_map(terminal)) << terminal.text();
    EXPECT_EQ(turn(terminal), saved_turn_);
    ASSERT_TRUE(spend_a_turn(terminal));
    saved_turn_ = turn(terminal) + screen.turns;
    terminal.send(screen.keys);
    ASSERT_TRUE(terminal.await(screen.sign)) << terminal.text();
    way(terminal);
    EXPECT_EQ(terminal.await_exit(limit), 0) << screen.sign;
  }

  void leave_every_way(Terminal::Duration limit) {
    // The dart is still in the air when the log first tells of it.
    for (const Screen& screen :
         {Screen{"", "HP"}, {"i", "Inventory"}, {"t\r", "confirm"}, {"t\rH\r", "You throw", 1}}) {
      for (const Way& way : {Way(&Terminal::hang_up), by_signal(SIGHUP), by_signal(SIGTERM)})
        ASSERT_NO_FATAL_FAILURE(leave(screen, way, limit));
    }
    leave({"O\r\ra", "Press the key"}, by_keys("\003"), limit);
    leave({"", "HP"}, by_keys("S"), limit);
  }

 private:
  int saved_turn_ = 0;
};

using LeavingSoak = Leaving;

TEST_F(Leaving, EveryWaySavesTheRunFromTheMapAMenuAimingOrAnAnimation) {
  leave_every_way(Terminal::patience);
}

TEST_F(LeavingSoak, AndTakesUnderTwoSeconds) { leave_every_way(2s); }

TEST_F(InATerminal, BadSettingsAreNamedAndLeftAlone) {
  const std::string bad = "{\"version\": 1,\n \"options\": {\"mouse\" false}}";
  const std::string path = home.write("config/spinneret/settings.json", bad);
  Terminal terminal(play());
  EXPECT_EQ(terminal.await_exit(), 1);
  EXPECT_THAT(terminal.output(), HasSubstr("settings.json:2:"));
  EXPECT_EQ(read_file(path), bad);
}

TEST_F(InATerminal, AnUnusableTerminalIsAClearError) {
  for (const char* script : {R"("$0" --name Ann </dev/null)", R"(TERM=dumb "$0")"}) {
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

}  // namespace spn::test::leaving_test
