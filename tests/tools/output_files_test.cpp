// Every option that writes a file replaces only an earlier output of its own kind.
#include "tools/player.hpp"

namespace spn::test::tools::output_files {

namespace fs = std::filesystem;

const Words brief{"--route=dungeon", "--turns=3", "--disable=world,content"};

struct Output {
  const char* name;
  const char* file;  // In the folder `out`.
};

void PrintTo(const Output& output, std::ostream* stream) { *stream << output.name; }

class Outputs : public testing::Test {
 protected:
  std::string path(const std::string& name) const { return home.path() + "/" + name; }

  std::string recording() const {
    if (!fs::exists(path("run.jsonl")))
      home.run(Words{"sim", "--record", path("run.jsonl")} + brief);
    return path("run.jsonl");
  }
  std::string scenario(const std::string& name = "scene.json") const {
    return home.write(
        name,
        R"({"map": ["###", "#@#", "###"], "steps": [{"do": "wait"}, {"do": "shot", "name": "x"}]})");
  }

  Home home;
};

class EachOutput : public Outputs, public testing::WithParamInterface<Output> {
 protected:
  Exit write() const {
    const std::string name = GetParam().name;
    fs::create_directories(path("out"));
    if (name.starts_with("balance"))
      return home.run(Words{"balance", "--runs=1", "--out", path("out/x.html")} + brief);
    if (name == "sim_record") return home.run(Words{"sim", "--record", file} + brief);
    if (name == "sim_trace") return home.run(Words{"sim", "--trace", file} + brief);
    if (name == "rehearse_trace") return home.run({"rehearse", "--turns=1", "--trace", file});
    if (name == "scenario_trace") return home.run({"scenario", scenario(), "--trace", file});
    if (name == "scenario_shots") return home.run({"scenario", scenario(), "--shots", path("out")});
    return home.run({"replay", recording(), name == "replay_trace" ? "--trace" : "--asciicast",
                     file, brief.back()});
  }

  std::string file = path(std::string("out/") + GetParam().file);
};

TEST_P(EachOutput, LeavesAFileOfAnotherKindAndReplacesItsOwn) {
  const std::string content = R"({"monsters": {"warg": {"like": "rat"}}})";
  home.write(std::string("out/") + GetParam().file, content);
  const Exit refused = write();
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr(file + " will not be written, because it exists, and is not"));
  EXPECT_EQ(read_file(file), content);
  EXPECT_EQ(files_in(path("out")), Words{GetParam().file});

  fs::remove(file);
  ASSERT_EQ(write().status, 0);
  const Words written = files_in(path("out"));
  const std::string first = read_file(file);
  home.write(std::string("out/") + GetParam().file, first + "\n\n");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  const Exit again = write();
  EXPECT_EQ(again.status, 0) << again.err;
  EXPECT_EQ(read_file(file), first);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(files_in(path("out")), written);
}

INSTANTIATE_TEST_SUITE_P(
    Options, EachOutput,
    testing::Values(Output{"balance_page", "x.html"}, Output{"balance_json", "x.json"},
                    Output{"sim_record", "x"}, Output{"sim_trace", "x"},
                    Output{"replay_trace", "x"}, Output{"replay_asciicast", "x"},
                    Output{"rehearse_trace", "x"}, Output{"scenario_trace", "x"},
                    Output{"scenario_shots", "x.svg"}),
    testing::PrintToStringParamName());

TEST_F(Outputs, NoneReplacesAnInputOrAnotherOutput) {
  const std::string before = read_file(recording());
  fs::create_symlink(recording(), path("link"));
  ASSERT_EQ(home.run(Words{"balance", "--runs=1", "--out", path("a.html")} + brief).status, 0);
  for (const Words& command :
       {Words{"replay", recording(), "--trace", path("link"), brief.back()},
        Words{"replay", recording(), "--asciicast", recording(), brief.back()},
        Words{"sim", "--record", path("both"), "--trace", path("./both")} + brief,
        Words{"balance", "--runs=1", "--out", path("a.html"), "--against", path("a.json")} +
            brief}) {
    EXPECT_THAT(home.run(command).err, HasSubstr("this command also uses it")) << command[0];
  }
  EXPECT_EQ(read_file(recording()), before);
}

TEST_F(Outputs, NoneReplacesAPlayersRecording) {
  std::string played = read_file(recording());
  // In the data folder it is a player's, whatever the hero is called.
  const std::string kept = home.write("data/spinneret/recordings/Bot.jsonl", played);
  EXPECT_THAT(home.run(Words{"sim", "--record", kept} + brief).err, HasSubstr("a player's saves"));
  played.replace(played.find(R"("Bot")"), 5, R"("Ada")");
  const std::string sent = home.write("from-ada.jsonl", played);
  EXPECT_THAT(home.run(Words{"sim", "--record", sent} + brief).err,
              HasSubstr("is not a recording that `sim` made"));
  EXPECT_EQ(read_file(sent), played);
}

TEST_F(Outputs, AFailedRunLeavesTheOldFileWholeAndItsOwnBesideIt) {
  const std::string trace = path("trace");
  ASSERT_EQ(home.run({"replay", recording(), "--trace", trace, brief.back()}).status, 0);
  const std::string before = read_file(trace);
  const std::string whole = read_file(recording());
  const std::string bad = home.write("bad.jsonl", whole.substr(0, whole.rfind("{\"do\"")) + "[]\n");
  const Exit exit = home.run({"replay", bad, "--trace", trace, brief.back()});
  EXPECT_EQ(exit.status, 1);
  EXPECT_EQ(read_file(trace), before);
  EXPECT_THAT(exit.err, HasSubstr("trace.unfinished"));
  EXPECT_THAT(before, testing::StartsWith(read_file(trace + ".unfinished")));

  EXPECT_EQ(home.run({"sim", "--record", recording(), "--trace=/dev/full", "--turns=3"}).status, 1);
  EXPECT_EQ(read_file(recording()), whole);
}

TEST_F(Outputs, NoReportIsLeftWhereAPackWouldReadIt) {
  home.write("wolves/pack.json", R"({"version": "1.0.0"})");
  const auto balance = [&](const std::string& out) {
    return home.run(Words{"balance", "--runs=1", "--out", path(out)} + brief);
  };
  EXPECT_THAT(balance("wolves/report.html").err, HasSubstr("would read it as content"));
  EXPECT_EQ(files_in(path("wolves")), Words{"pack.json"});
  fs::create_directory(path("wolves/build"));
  EXPECT_EQ(balance("wolves/build/report.html").status, 0);
}

TEST_F(Outputs, OneShotDoesNotReplaceAnotherOfTheSameRun) {
  const Exit exit =
      home.run({"scenario", scenario("a.json"), scenario("b.json"), "--shots", path("out")});
  EXPECT_THAT(exit.err, HasSubstr("b.json: steps[1]: an earlier shot is called x too"));
}

}  // namespace spn::test::tools::output_files
