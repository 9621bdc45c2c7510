#include <csignal>
#include <list>
#include <spinneret/items.hpp>
#include <spinneret/turns.hpp>

#include "tools/player.hpp"

namespace spn::test::tools::endings {

using testing::IsEmpty;

// Types the keys and waits, on whatever screen follows, until the run has been put away.
void end_run(const Player& player, Terminal& terminal, const std::string& keys) {
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(keys);
  ASSERT_TRUE(terminal.await([&] { return !files_in(player.data("recordings")).empty(); }));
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

TEST(Endings, AScoreLineThatCannotBeReadIsKept) {
  const Player player;
  const std::string earlier = R"({"name":"Grace","score":900,"summary":"won"})"
                              "\n"
                              R"({"version":3,"name":"Later","score":950,"summary":"won"})"
                              "\n[1]\n{\"name\":\"tor";
  player.write("data/spinneret/scores.jsonl", earlier);
  Terminal terminal(player.launch());
  end_run(player, terminal, ponder + ponder + perish);
  press_on_until(terminal, "High scores");
  leave(terminal);

  EXPECT_THAT(read_file(player.data("scores.jsonl")),
              testing::StartsWith(earlier + "\n" + R"({"version":2,"name":"Ada","score":2,)"));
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

TEST(Endings, ScoresThatCanNeverBeWrittenDoNotHoldOnToTheName) {
  const Player player;
  player.write("data/spinneret/scores.jsonl/a folder is in the way", "");
  for (const bool first : {true, false}) {
    Terminal terminal(player.launch());
    if (first) answer(terminal, "HP", perish);
    press_on_until(terminal, "Scoring failed");
    leave(terminal);
  }
  EXPECT_THAT(files_in(player.data("saves")), IsEmpty());
}

TEST(Endings, TheSeedIsShownAndWhatTheHeroCarriedIsIdentified) {
  const Player player;
  const World world(game_with_fate(), 4711);
  const Rules rules(world.inspect());
  world.submit(0, {.action = rules.row("actions", "journey:join"), .text = "Ada"});
  const Entity hero = Turns(rules).hero_at_seat(0);
  const Row wand = rules.row("items", "wands:lightning");
  ASSERT_TRUE(Items(rules).give(hero, rules.spawn(wand)));
  ASSERT_NE(Items(rules).appearance(hero, wand), wand);
  const auto snapshot = world.snapshot();
  player.write("data/spinneret/saves/Ada.save", std::string(snapshot.begin(), snapshot.end()));

  Terminal terminal(player.launch());
  answer(terminal, "HP", perish);
  press_on_until(terminal, "play again");
  EXPECT_TRUE(terminal.shows("seed 4711")) << terminal.text();
  EXPECT_THAT(read_file(player.data("morgue/" + files_in(player.data("morgue")).at(0))),
              testing::ContainsRegex("wand of [^\n]*[0-9]"));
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
