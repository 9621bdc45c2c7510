#include <nlohmann/json.hpp>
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

TEST(Replay, ADamagedFilmDoesNotVerify) {
  const size_t take = recorded().find(R"({"film":")");
  std::string flipped = recorded();
  flipped[take + 100] = flipped[take + 100] == 'A' ? 'B' : 'A';
  const Exit exit = verify(flipped);
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("the film is damaged"));
  EXPECT_THAT(verify(recorded()).out, HasSubstr("The film is sound, and ends at turn 250"));
}

TEST(Replay, AFilmThatLacksATakeDoesNotVerifyAndNoFilmAtAllIsSaid) {
  const Player player;
  const std::string file = player.path() + "/long.jsonl";
  ASSERT_EQ(player.run(Words{"sim", "--turns=1550", "--record", file} + with_fate).status, 0);
  const auto without_take_at = [](std::string text, size_t start) {
    return text.erase(start, text.find('\n', start) + 1 - start);
  };
  const std::string mark = R"({"film":")";
  std::string whole = read_file(file);
  const size_t second = whole.find(mark, whole.find(mark) + 1);
  ASSERT_LT(second, whole.rfind(mark));
  EXPECT_THAT(verify(without_take_at(whole, second)).err, HasSubstr("the film is damaged"));
  EXPECT_THAT(verify(without_take_at(whole, whole.rfind(mark))).err, HasSubstr("play went on to"));
  while (whole.find(mark) != std::string::npos) whole = without_take_at(whole, whole.find(mark));
  EXPECT_THAT(verify(whole).out, HasSubstr("There is no film to watch"));
}

TEST(Replay, NamesAMissingPack) {
  const Home home;
  const Exit exit = home.run({"replay", home.write("run.jsonl", recorded()), "--verify"});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err,
              AllOf(HasSubstr("not the rules that made it"), HasSubstr(R"(not loaded: "fate")")));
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
      {replaced(start, R"("version":2)", R"("version":3)"),
       ":1: the recording has format version 3"},
      {start, "no digests"},
      {start + "{\"do\":\n" + start, ":3: the line is not a JSON object"},
      {start + R"({"do":"fly\u001b"})", "no loaded pack has \"fly"},
      {start + replaced(first_lines(1), R"("version":2)", R"("version":3)"),
       ":3: the recording has format version 3"},
      {start + R"({"do":"walking:walk","at":[1,4294967297]})", ":3: \"at\" must be a whole number"},
      {start + R"({"do":"walking:walk","to":[1,1]})", ":3: the key \"to\""},
      {start + R"({"do":"walking:walk","at":[-5,0]})", "walking:walk is refused"},
      {start + R"({"do":"fate:shatter"})", "it shattered"},
      {start + times(4000, "[") + "\n", ":3: the line is not a JSON object"},
      {start + times(200'000, "[") + "\n", ":3: a line of a recording has at most 4096 values"},
      {start + times(300'000, " "), ":3: a line of a recording has at most"}};
  for (const auto& [contents, complaint] : cases) {
    const Exit exit = verify(contents);
    EXPECT_EQ(exit.status, 1) << complaint;
    EXPECT_THAT(exit.err, AllOf(HasSubstr(complaint), Not(HasSubstr("\x1b"))));
  }
}

TEST(Replay, TheViewerSeeksAndShowsABadRecordingAsFarAsItGoes) {
  const Home home;
  const std::string file = home.write("run.jsonl", recorded() + "nonsense\n");
  Terminal terminal({{game_program, "replay", file, "--from=-1"}, home.environment()});
  ASSERT_TRUE(terminal.await("The end")) << terminal.text();
  terminal.send("g17\r");
  ASSERT_TRUE(terminal.await(" 17/")) << terminal.text();
  terminal.send("h");
  ASSERT_TRUE(terminal.await(" 16/")) << terminal.text();
  EXPECT_TRUE(terminal.shows("HP"));
  // A click halfway along the bar, whose knob is now near its start.
  Place knob;
  for (int cell = 0; cell < 80 * 24; ++cell) {
    if (terminal.cell({cell % 80, cell / 80}).glyph == U'●') knob = {cell % 80, cell / 80};
  }
  ASSERT_GT(knob.x, 0) << terminal.text();
  const auto click = [&](int x) {
    const std::string where = std::to_string(x + 1) + ";" + std::to_string(knob.y + 1);
    terminal.send("\x1b[<0;" + where + "M\x1b[<0;" + where + "m");
  };
  click(knob.x + 16);
  ASSERT_TRUE(terminal.await([&] { return !terminal.shows(" 16/"); })) << terminal.text();
  EXPECT_THAT(terminal.text(), testing::ContainsRegex("Paused +1[0-9][0-9]/25"));
  terminal.send("q");
  EXPECT_EQ(terminal.await_exit(), 1);
  EXPECT_THAT(terminal.output(), HasSubstr(": the line is not a JSON object"));
}

TEST(Replay, AnAsciicastIsJsonInOrderOfTimeAndANameInItStaysText) {
  Player player;
  player.arguments[1] = "\"\\\x1b]0;";
  ASSERT_EQ(player.play("...........S").status, 0);
  const std::string cast = player.path() + "/run.cast";
  const Exit exit = player.run({"replay", player.data("saves/%22%5C%1B%5D0%3B.jsonl"),
                                "--asciicast", cast, "--columns=120", "--to=10"});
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
