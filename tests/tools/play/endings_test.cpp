#include <csignal>
#include <list>

#include "tools/player.hpp"

namespace spn::test::tools::endings {

using testing::IsEmpty;

// Types the keys and waits, on whatever screen follows, until the run has been put away.
void end_run(const Player& player, Terminal& terminal, const std::string& keys) {
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(keys);
  ASSERT_TRUE(terminal.await([&] { return !files_in(player.data("recordings")).empty(); }));
}

void press_on_until(Terminal& terminal, const std::string& text) {
  while (terminal.await([&] { return terminal.shows(text) || terminal.shows("--MORE--"); })) {
    if (terminal.shows(text)) return;
    const std::string before = terminal.text();
    terminal.send(" ");
    ASSERT_TRUE(terminal.await([&] { return terminal.text() != before; }));
  }
  FAIL() << terminal.text();
}

TEST(Endings, DeathIsFinalEvenIfTheGameIsKilledOnTheSpot) {
  const Player player;
  player.have_a_save();
  Terminal terminal(player.launch());
  end_run(player, terminal, perish);
  terminal.signal(SIGKILL);

  EXPECT_THAT(files_in(player.data("saves")), IsEmpty());
  const std::string kept = player.data("recordings/" + files_in(player.data("recordings")).at(0));
  EXPECT_THAT(player.verify(kept).out, HasSubstr("Verified: 8 commands"));
}

TEST(Endings, TheScoresAreShownAndALineThatCannotBeReadIsKept) {
  const Player player;
  const std::string earlier = R"({"name":"Grace","score":900,"summary":"won"})"
                              "\n"
                              R"({"version":2,"name":"Later","score":950,"summary":"won"})"
                              "\n[1]\n{\"name\":\"tor";
  player.write("data/spinneret/scores.jsonl", earlier);
  Terminal terminal(player.launch());
  end_run(player, terminal, ponder + ponder + perish);
  press_on_until(terminal, "Grace");
  EXPECT_FALSE(terminal.shows("Later"));
  leave(terminal);

  EXPECT_THAT(read_file(player.data("scores.jsonl")),
              testing::StartsWith(earlier + "\n" + R"({"version":1,"name":"Ada","score":2,)"));
}

TEST(Endings, TheMorgueFileIsPlainTextAndTheReplayIsOneKeyAway) {
  Player player;
  player.arguments[1] = "Ada\033[2J";
  Terminal terminal(player.launch());
  end_run(player, terminal, "." + perish);
  press_on_until(terminal, "play again");
  const std::string morgue = player.data("morgue/" + files_in(player.data("morgue")).at(0));
  EXPECT_THAT(read_file(morgue),
              AllOf(HasSubstr("Seed 1."), HasSubstr("long sword"), HasSubstr("You die"),
                    HasSubstr("@"), Not(HasSubstr("\033"))));
  terminal.send("r");
  ASSERT_TRUE(terminal.await("The end")) << terminal.text();
  terminal.send("q");
  ASSERT_TRUE(terminal.await("play again")) << terminal.text();
  terminal.send("\r");
  ASSERT_TRUE(terminal.await("Begin")) << terminal.text();
  leave(terminal);
}

TEST(Endings, ScoresThatCannotBeWrittenAreToldAndTheEndingIsStillShown) {
  const Player player;
  player.write("data/spinneret/scores.jsonl/a folder is in the way", "");
  Terminal terminal(player.launch());
  end_run(player, terminal, perish);
  press_on_until(terminal, "Scoring failed");
  leave(terminal);
}

TEST(Endings, PracticeIsNotScored) {
  Player player;
  player.arguments = {"--name", "Ada", "--start", "floor_3"};
  Terminal terminal(player.launch());
  end_run(player, terminal, perish);
  leave(terminal);
  EXPECT_EQ(read_file(player.data("scores.jsonl")), "");
}

TEST(Endings, GamesThatEndAtOnceAreAllScored) {
  const Words names{"Ada", "Bea", "Cyd"};
  Player player;
  std::list<Terminal> terminals;
  for (const std::string& name : names) {
    player.arguments = {"--name", name};
    ASSERT_TRUE(terminals.emplace_back(player.launch()).await("HP"));
  }
  for (Terminal& terminal : terminals) terminal.send(perish);
  ASSERT_TRUE(terminals.front().await(
      [&] { return files_in(player.data("recordings")).size() == names.size(); }));
  for (Terminal& terminal : terminals) leave(terminal);

  const std::string scores = read_file(player.data("scores.jsonl"));
  EXPECT_EQ(std::count(scores.begin(), scores.end(), '\n'), names.size());
  for (const std::string& name : names) EXPECT_THAT(scores, HasSubstr(R"("name":")" + name));
}

}  // namespace spn::test::tools::endings
