#include <nlohmann/json.hpp>
#include <spinneret/bot.hpp>
#include <spinneret/recorder.hpp>
#include <spinneret/reels.hpp>
#include <spinneret/runs.hpp>
#include <sstream>

#include "tools/player.hpp"

namespace spn::test::tools::replay {

// 250 turns by the explorer, through two reloads.
const std::string& recorded() {
  static const std::string contents = [] {
    const Home home;
    const std::string file = home.path() + "/run.jsonl";
    const Exit exit = home.run(
        Words{"sim", "--turns", "250", "--reload-every", "90", "--record", file} + with_fate);
    EXPECT_EQ(exit.status, 0) << exit.err;
    return read_file(file);
  }();
  return contents;
}

std::string first_lines(size_t count) {
  size_t end = 0;
  while (count-- > 0) end = recorded().find('\n', end) + 1;
  return recorded().substr(0, end);
}

std::string replaced(std::string text, const std::string& from, const std::string& to,
                     size_t after = 0) {
  return text.replace(text.find(from, after), from.size(), to);
}

Exit verify(const std::string& contents) {
  const Player player;
  return player.verify(player.write("run.jsonl", contents));
}

TEST(Replay, VerifiesDigestsEachHundredTurnsAndAtTheEnd) {
  const Exit exit = verify(recorded());
  EXPECT_EQ(exit.status, 0) << exit.err;
  EXPECT_THAT(exit.out, AllOf(HasSubstr("against 3 sets of digests"), Not(HasSubstr("The last"))));
}

TEST(Replay, NamesTheFirstStretchOfTurnsAndTheDigestsThatDiffer) {
  const size_t second_seal = recorded().find(R"({"turn":20)");
  const Exit exit =
      verify(replaced(recorded(), R"("grid:map":")", R"("grid:map":"0)", second_seal));
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err,
              testing::ContainsRegex("between turns 10. and 20.: these differ: grid:map\n"));
}

TEST(Replay, NoticesACommandThatWasNotInTheRun) {
  const std::string start = first_lines(2);
  const Exit exit = verify(replaced(recorded(), start, start + R"({"do":"fate:ponder"})" + "\n"));
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, AllOf(HasSubstr("between turns 0 and 10"), HasSubstr("turns:hero")));
}

TEST(Replay, NamesAMissingPack) {
  const Home home;
  const Exit exit = home.run({"replay", home.write("run.jsonl", recorded())});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr(R"(not loaded: "fate")"));
}

TEST(Replay, SuspectsAPackThatWasNotThere) {
  const std::string unaware = replaced(first_lines(2), R"("fate":"1.0.0",)", "");
  EXPECT_THAT(verify(unaware + R"({"turn":0,"digests":{}})").err,
              HasSubstr("try --disable fate\n"));
}

TEST(Replay, ToleratesATornLastLine) {
  const Exit exit = verify(recorded().substr(0, recorded().size() - 20));
  EXPECT_EQ(exit.status, 0) << exit.err;
  EXPECT_THAT(exit.out, AllOf(HasSubstr("against 2 sets of digests"), HasSubstr("cut short")));
}

TEST(Replay, ReadsAFileThatAnEditorHasSaved) {
  std::string edited = "\xEF\xBB\xBF";
  for (const char c : recorded()) edited += c == '\n' ? "\r\n\r\n" : std::string(1, c);
  EXPECT_THAT(verify(edited).out, HasSubstr("against 3 sets of digests"));
}

TEST(Replay, ABadRecordingIsRefusedWithItsLine) {
  const std::string start = first_lines(2);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ":1: the file is empty"},
      {"hello\n", ":1: this is not a Spinneret recording"},
      {replaced(start, R"("version":1)", R"("version":2)"),
       ":1: the recording has format version 2"},
      {start, "no digests"},
      {start + "{\"do\":\n" + start, ":3: the line is not a JSON object"},
      {start + R"({"do":"fly\u001b"})", ":3: no loaded pack has \"fly"},
      {start + R"({"do":"walking:walk","at":[1,4294967297]})", ":3: \"at\" must be a whole number"},
      {start + R"({"do":"walking:walk","to":[1,1]})", ":3: the key \"to\""},
      {start + R"({"do":"walking:walk","at":[-5,0]})", "walking:walk is refused"},
      {start + R"({"do":"fate:shatter"})", "it shattered"},
      {start + times(200'000, "[") + "\n", ":3: the line is not a JSON object"},
      {start + times(300'000, " "), ":3: a line of a recording has at most"}};
  for (const auto& [contents, complaint] : cases) {
    const Exit exit = verify(contents);
    EXPECT_EQ(exit.status, 1) << complaint;
    EXPECT_THAT(exit.err, AllOf(HasSubstr(complaint), Not(HasSubstr("\x1b"))));
  }
}

struct Hashes {
  struct Moment {
    uint64_t hash;
    int32_t turn;
  };

  const World& world;
  std::vector<Moment> after{{world.hash(), 0}};  // So many commands.

  void accepted(int32_t /*seat*/, const Command& /*command*/) {
    after.push_back({world.hash(), world.status().turn});
  }
};

TEST(Replay, PlayingSteppingSeekingAndRewindingAgreeWithTheRunItself) {
  const Scratch folder;
  const Context tool = game();
  const World run(tool, 3);
  Hashes truth{run};
  run.on_accepted(truth);
  const Recording recording(Recorder(tool), folder.path() + "/run.jsonl", run);
  const Seat seat(tool);
  seat.sit(run);
  seat.link<Runs>().begin({.name = "Ada", .route = tool.row("routes", "dungeon")});
  const auto bot = seat.link<Bot>();
  const Row first = seat.link<Runs>().report().stage;
  while (seat.link<Runs>().report().stage == first) ASSERT_TRUE(bot.play(SPN_BOT_EXPLORER));
  const auto arrival = std::ssize(truth.after) - 1;
  for (int command = 0; command < 20; ++command) ASSERT_TRUE(bot.play(SPN_BOT_EXPLORER));
  ASSERT_EQ(recording.write(SPN_SEAL_NOW), nullptr);

  const Reels reels(tool);
  const spn_reel_extent extent = reels.open(folder.path() + "/run.jsonl");
  ASSERT_EQ(extent.trouble, nullptr);
  ASSERT_EQ(extent.commands, std::ssize(truth.after) - 1);
  ASSERT_GT(arrival, 150);
  const auto agrees = [&](int64_t commands) {
    return reels.wind(commands).hash() == truth.after.at(static_cast<size_t>(commands)).hash;
  };
  for (int64_t at = 0; at <= extent.commands; ++at) ASSERT_TRUE(agrees(at)) << "stepping to " << at;
  for (const int64_t edge : {arrival, int64_t{152}, int64_t{2}}) {
    for (int64_t at = edge + 2; at >= edge - 2; --at) EXPECT_TRUE(agrees(at)) << "back to " << at;
  }
  for (int32_t leap = 1; leap <= 12; ++leap) {
    const int32_t turn = 1 + leap * 7919 % extent.turns;
    const int64_t at = reels.find(turn);
    EXPECT_TRUE(agrees(at)) << "seeking turn " << turn;
    EXPECT_GE(truth.after[static_cast<size_t>(at)].turn, turn);
    EXPECT_LT(truth.after[static_cast<size_t>(at - 1)].turn, turn);
  }
}

TEST(Replay, TheViewerSeeksAndShowsABadRecordingAsFarAsItGoes) {
  const Home home;
  const std::string file = home.write("run.jsonl", first_lines(40) + "nonsense\n");
  Terminal terminal(
      {Words{game_program, "replay", file, "--from=-1"} + with_fate, home.environment()});
  ASSERT_TRUE(terminal.await("The end")) << terminal.text();
  terminal.send("g17\r");
  ASSERT_TRUE(terminal.await(" 17/")) << terminal.text();
  terminal.send("h");
  ASSERT_TRUE(terminal.await(" 16/")) << terminal.text();
  EXPECT_TRUE(terminal.shows("HP"));
  terminal.send("q");
  EXPECT_EQ(terminal.await_exit(), 1);
  EXPECT_THAT(terminal.output(), HasSubstr(":41: the line is not a JSON object"));
}

TEST(Replay, AnAsciicastIsJsonInOrderOfTimeAndANameInItStaysText) {
  const Home home;
  const std::string named = replaced(first_lines(30), R"("text":")", R"("text":"\"\\\u001b]0;)");
  const std::string cast = home.path() + "/run.cast";
  const Exit exit = home.run(Words{"replay", home.write("run.jsonl", named), "--asciicast", cast,
                                   "--columns=120", "--to=10"} +
                             with_fate);
  ASSERT_EQ(exit.status, 0) << exit.err;
  std::istringstream lines(read_file(cast));
  std::string line;
  std::getline(lines, line);
  const auto header = nlohmann::json::parse(line);
  EXPECT_EQ(header["version"], 2);
  EXPECT_EQ(header["width"], 120);
  std::string output;
  double time = 0;
  while (std::getline(lines, line)) {
    const auto event = nlohmann::json::parse(line);
    EXPECT_GE(event[0], time);
    time = event[0];
    output += event[2].get<std::string>();
  }
  EXPECT_GT(time, 1);
  EXPECT_THAT(output, AllOf(HasSubstr("HP"), HasSubstr(R"("\?]0;)"), Not(HasSubstr("\033]"))));
}

}  // namespace spn::test::tools::replay
