#include <csignal>

#include "tools/player.hpp"

namespace spn::test::tools::title {

TEST(Title, APackChosenForARunComesBackWithItsSaveAndItsRecording) {
  const Home home;
  home.write("data/spinneret/packs/aardvark/pack.json",
             R"({"id": "aardvark", "version": "1.0.0", "enabled_by_default": false})");
  home.write("data/spinneret/packs/aardvark/rows.json",
             R"({"classes": {"heroes:warden": {"name": "burrower"}}})");
  Terminal first(
      {{game_program, "--plan", "--name=Ada", "--seed=5", "--route=dungeon"}, home.environment()});
  answer(first, "Begin", "p");
  answer(first, "[ ] aardvark", "\r");
  answer(first, "[x] aardvark", "\033");
  answer(first, "Burrower", "b");
  answer(first, "HP", ".S");
  ASSERT_EQ(first.await_exit(), 0);

  Terminal second({{game_program}, home.environment()});
  answer(second, "Continue", "\r\r");
  answer(second, "HP", ".S");
  ASSERT_EQ(second.await_exit(), 0);

  const Exit replayed = home.run({"replay", home.data("saves/Ada.jsonl")});
  EXPECT_THAT(replayed.out, AllOf(HasSubstr(R"("Ada", seed 5)"), HasSubstr("burrower"),
                                  HasSubstr("after 2 turns")))
      << replayed.err;
}

TEST(Title, PracticeBeginsAtTheStageThatIsChosen) {
  const Home home;
  Terminal terminal({{game_program}, home.environment()});
  answer(terminal, "Practice", "p");
  answer(terminal, "Where to practise", "k\rb");
  answer(terminal, "HP", "S");
  ASSERT_EQ(terminal.await_exit(), 0);
  EXPECT_THAT(read_file(home.data("saves/Wren.jsonl")),
              testing::ContainsRegex(R"("journey:practise","choice":"[a-z]+:floor_13")"));
}

TEST(Title, AReplayOrADemoStopsWithTheGameThatOpenedIt) {
  const Home home;
  std::filesystem::create_directories(home.data("recordings"));
  ASSERT_EQ(home.run({"sim", "--route=dungeon", "--turns=5", "--record",
                      home.data("recordings/five.jsonl")})
                .status,
            0);
  for (const bool replay : {true, false}) {
    Terminal terminal({{game_program}, home.environment()});
    answer(terminal, "Replays", replay ? "r\r" : "m");
    ASSERT_TRUE(terminal.await(replay ? "The end" : "Missiles")) << terminal.text();
    terminal.signal(SIGTERM);
    EXPECT_EQ(terminal.await_exit(), 0);
    EXPECT_NE(kill(-terminal.pid(), 0), 0) << "one of its process group is left";
    EXPECT_TRUE(terminal.echoes());
  }
}

TEST(Title, AHangUpDuringADemoIsNoFailure) {
  const Home home;
  Terminal terminal({{game_program}, home.environment()});
  answer(terminal, "Demos", "m");
  ASSERT_TRUE(terminal.await("Missiles")) << terminal.text();
  terminal.hang_up();
  EXPECT_EQ(terminal.await_exit(), 0);
}

TEST(Title, AReplayOrADemoDoesNotOutliveAGameThatIsKilled) {
  const Home home;
  // A hang-up would stop it too, so this parent is not the leader of the terminal's session.
  Terminal shell({{"/bin/sh", "-c", R"("$0" <&1 & echo $! >"$1"; wait; sleep 60)", game_program,
                   home.path() + "/pid"},
                  home.environment()});
  answer(shell, "Demos", "m");
  ASSERT_TRUE(shell.await("Missiles")) << shell.text();
  ASSERT_FALSE(shell.echoes());
  ASSERT_EQ(kill(std::stoi(read_file(home.path() + "/pid")), SIGKILL), 0);
  EXPECT_TRUE(shell.await([&] { return shell.echoes(); }));
}

TEST(Title, ANewRunNeverResumesOneThatAnotherWindowHasSavedSince) {
  Player player;
  player.arguments = {"--plan", "--name=Ada"};
  Terminal early(player.launch());
  ASSERT_TRUE(early.await("Begin"));
  player.arguments = {"--name=Ada", "--route=dungeon"};
  ASSERT_EQ(player.play(".....S").status, 0);
  early.send("b");
  answer(early, "Another game has saved", "\r");
  EXPECT_TRUE(early.await("Continue")) << early.text();
  leave(early);
  EXPECT_EQ(turn_in(player.save), 5);
}

TEST(Title, ContinueNeverBeginsARunInPlaceOfOneThatHasEndedSince) {
  Player player;
  player.have_a_save();
  player.arguments = {};
  Terminal early(player.launch());
  ASSERT_TRUE(early.await("Continue"));
  std::filesystem::remove(player.save);
  early.send("\r\r");
  EXPECT_TRUE(early.await("has ended")) << early.text();
}

TEST(Title, ABadSaveOrReplaySaysWhyAndTheTitleComesBack) {
  const Home home;
  home.write("data/spinneret/recordings/2027-01-02-030405-Zo%C3%AB.jsonl", "hello\n");
  home.write("data/spinneret/saves/Bo.save", "hello\n");
  Terminal terminal({{game_program}, home.environment()});
  answer(terminal, "Continue", "\r\r");
  answer(terminal, "cannot be played", "\r");
  answer(terminal, "Replays", "r");
  answer(terminal, "2027-01-02 03:04 Zo", "\r");
  answer(terminal, "could not be shown", "\r");
  answer(terminal, "Quit", "q");
  EXPECT_EQ(terminal.await_exit(), 0);
}

}  // namespace spn::test::tools::title
