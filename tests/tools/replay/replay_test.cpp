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

TEST(Replay, ShownOnATerminalItPassesTheSameDigests) {
  const Home home;
  const std::string file = home.path() + "/run.jsonl";
  ASSERT_EQ(home.run(Words{"sim", "--turns", "1", "--record", file} + with_fate).status, 0);
  Terminal terminal({Words{game_program, "replay", file} + with_fate, home.environment()});
  ASSERT_TRUE(terminal.await("The recording ends here")) << terminal.text();
  EXPECT_TRUE(terminal.shows("HP"));
  terminal.send("q");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_TRUE(terminal.shows("seed 1")) << terminal.text();
}

}  // namespace spn::test::tools::replay
