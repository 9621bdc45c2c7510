#include <gmock/gmock.h>

#include <filesystem>

#include "support/program.hpp"

namespace spn::test::shelving {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Pack : public testing::Test, public Home {
 protected:
  std::string wolves(const std::string& version,
                     const std::string& rows = R"({"traits": {"howling": {}}})") const {
    write("some wolves/pack.json",
          "\xEF\xBB\xBF// Ours.\r\n{\"id\": \"wolves\", \"version\": \"" + version + "\"}");
    write("some wolves/deeper/rows.json", rows);
    return path() + "/some wolves";
  }

  std::string crasher(const std::string& folder) const {
    write(folder + "/pack.json", R"({"version": "1.0.0"})");
    write(folder + "/build/crasher.so", read_file(SPINNERET_BUILD_DIR "/tests/tools/crasher.so"));
    return path() + "/" + folder;
  }

  std::string content(const Words& options = {}) const {
    return run(Words{"content"} + options).out;
  }
  std::string listing() const { return run({"pack", "list"}).out; }
};

TEST_F(Pack, AnAddedPackIsLoadedUntilItIsRemoved) {
  ASSERT_EQ(run({"pack", "add", wolves("1.0.0")}).status, 0);
  std::filesystem::remove_all(path() + "/some wolves");
  EXPECT_THAT(content(), HasSubstr("wolves:howling"));
  EXPECT_THAT(listing(), ContainsRegex("wolves +1.0.0 +on +data"));
  ASSERT_EQ(run({"pack", "remove", "wolves"}).status, 0);
  EXPECT_TRUE(std::filesystem::is_empty(data("packs")));
}

TEST_F(Pack, AnUpdateThatDoesNotLoadLeavesTheOldVersion) {
  ASSERT_EQ(run({"pack", "add", wolves("1.0.0")}).status, 0);
  const Exit bad = run({"pack", "add", wolves("1.1.0", R"({"trates": {}})")});
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.err, HasSubstr("/some wolves/deeper/rows.json"));
  EXPECT_THAT(listing(), ContainsRegex("wolves +1.0.0"));
  EXPECT_THAT(run({"pack", "add", wolves("1.2.0")}).out, HasSubstr("Updated wolves 1.2.0"));
}

TEST_F(Pack, NativeCodeIsNeitherRunNorCopiedWithoutConsent) {
  const Exit refused = run({"pack", "add", crasher("crasher")});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.out, HasSubstr("native code"));
  EXPECT_THAT(refused.err, Not(HasSubstr("process died")));
  EXPECT_THAT(run({"pack", "add", "--yes", crasher("crasher")}).err, HasSubstr("process died"));
  EXPECT_TRUE(std::filesystem::is_empty(data("packs")));
}

TEST_F(Pack, NoBadPackStopsItsOwnRemoval) {
  crasher("data/spinneret/packs/crasher");
  write("data/spinneret/packs/garbled/pack.json", "{");
  ASSERT_NE(run({"content"}).status, 0);
  EXPECT_THAT(listing(), ContainsRegex("garbled .*broken: .*pack.json:1:"));
  EXPECT_EQ(run({"pack", "remove", "crasher", "garbled"}).status, 0);
  EXPECT_EQ(run({"content"}).status, 0);
}

TEST_F(Pack, EnablingAndDisablingLastAndTheCommandLineOutranksThem) {
  EXPECT_THAT(listing(), ContainsRegex("hushwood +1.0.0 +off"));
  ASSERT_EQ(run({"pack", "enable", "hushwood"}).status, 0);
  EXPECT_THAT(content(), HasSubstr("hushwood:noise"));
  ASSERT_EQ(run({"pack", "disable", "hushwood"}).status, 0);
  EXPECT_THAT(content(), Not(HasSubstr("hushwood:noise")));
  EXPECT_THAT(content({"--enable", "hushwood"}), HasSubstr("hushwood:noise"));
}

TEST_F(Pack, ABadPackCanBeDisabledAndKept) {
  write("data/spinneret/packs/garbled/pack.json", "{");
  EXPECT_EQ(run({"pack", "disable", "garbled"}).status, 0);
  EXPECT_EQ(run({"content"}).status, 0);
  EXPECT_EQ(run({"pack", "enable", "garbled"}).status, 1);
}

TEST_F(Pack, ALaterReleasesChoicesAreNotRewritten) {
  const std::string file = write("config/spinneret/packs.json", R"({"version": 2})");
  EXPECT_THAT(run({"pack", "enable", "hushwood"}).err, HasSubstr("later release"));
  EXPECT_EQ(read_file(file), R"({"version": 2})");
}

TEST_F(Pack, AMistypedChoiceIsNamed) {
  for (const char* choices : {R"({"enable": ["tydes"]})", R"({"disable": ["tydes"]})"}) {
    write("config/spinneret/packs.json", choices);
    const Exit passed_over = run({"content"});
    EXPECT_EQ(passed_over.status, 0);
    EXPECT_THAT(passed_over.err, testing::AllOf(HasSubstr("tydes"), HasSubstr("tides"))) << choices;
  }

  write("config/spinneret/packs.json", R"({"enable": ["tides",]})");
  EXPECT_THAT(run({"pack", "list"}).err, HasSubstr("packs.json:1:21: Remove the comma"));
}

TEST_F(Pack, WhatIsAddedOrEnabledFromAnotherHomeIsLoaded) {
  const auto elsewhere = [&](const Words& arguments) {
    return execute(Words{game_program} + arguments,
                   environment() + Words{"SPINNERET_HOME=" + path() + "/elsewhere"});
  };
  EXPECT_EQ(elsewhere({"pack", "add", wolves("1.0.0")}).status, 0);
  EXPECT_EQ(elsewhere({"pack", "enable", "hushwood"}).status, 0);
  EXPECT_THAT(elsewhere({"content"}).out,
              testing::AllOf(HasSubstr("wolves:"), HasSubstr("hushwood:")));
}

TEST_F(Pack, AnIdIsNeverAPath) {
  const std::string save = write("data/spinneret/saves/pack.json", "precious");
  write("data/spinneret/packs/.keep", "");
  EXPECT_EQ(run({"pack", "remove", "../saves"}).status, 1);
  write("sly/pack.json", R"({"id": "../saves", "version": "1.0.0"})");
  EXPECT_THAT(run({"pack", "add", path() + "/sly"}).err, HasSubstr("is not an id"));
  EXPECT_EQ(read_file(save), "precious");
}

TEST_F(Pack, NothingThatAPersonMadeIsEverDeleted) {
  write("data/spinneret/packs/wolves/pack.json", R"({"version": "1.0.0"})");
  const std::string history = write("data/spinneret/packs/wolves/.git/HEAD", "precious");
  EXPECT_EQ(run({"pack", "add", data("packs/wolves/.")}).status, 0);
  EXPECT_EQ(read_file(history), "precious");
  EXPECT_THAT(run({"pack", "add", wolves("1.1.0")}).out, HasSubstr("removed-packs/wolves-1"));
  EXPECT_EQ(read_file(data("removed-packs/wolves-1/wolves/.git/HEAD")), "precious");

  write("data/spinneret/packs/wolves/deeper/rows.json", R"({"traits": {"my_edit": {}}})");
  EXPECT_EQ(run({"pack", "remove", "wolves"}).status, 0);
  EXPECT_THAT(read_file(data("removed-packs/wolves-2/wolves/deeper/rows.json")),
              HasSubstr("my_edit"));
  EXPECT_THAT(content(), Not(HasSubstr("wolves:")));
}

TEST_F(Pack, RemovingALinkLeavesWhatItLeadsTo) {
  write("data/spinneret/packs/.keep", "");
  std::filesystem::create_directory_symlink(wolves("1.0.0"), data("packs/wolves"));
  EXPECT_EQ(run({"pack", "remove", "wolves"}).status, 0);
  EXPECT_THAT(read_file(path() + "/some wolves/pack.json"), HasSubstr("wolves"));
}

TEST_F(Pack, ChoicesMadeAtOnceAreAllKeptWithTheFileAsItWasTyped) {
  const std::string file =
      write("config/spinneret/packs.json", "// Mine.\n{\"disable\": [\"gore\"]}\n");
  const std::string enable = std::string(game_program) + " pack enable ";
  execute(
      {"/bin/sh", "-c", enable + "tides & " + enable + "hushwood & " + enable + "galecrest; wait"},
      environment());
  for (const char* kept : {"// Mine.", "gore", "tides", "hushwood", "galecrest"})
    EXPECT_THAT(read_file(file), HasSubstr(kept));
}

TEST_F(Pack, AGroupCanBeTurnedOnAndOneOfItsPacksOff) {
  ASSERT_EQ(run({"pack", "enable", "packs"}).status, 0);
  ASSERT_EQ(run({"pack", "disable", "tides"}).status, 0);
  EXPECT_THAT(content(), testing::AllOf(HasSubstr("hushwood:noise"), Not(HasSubstr("tides:"))));
  EXPECT_THAT(listing(), ContainsRegex("galecrest +1.0.0 +on"));
}

TEST_F(Pack, PacksAreAddedTogetherInAnyOrderOrNotAtAll) {
  write("addon/pack.json", R"({"version": "1.0.0", "needs": "wolves >= 1.0, wolves<2.0"})");
  const Exit too_new = run({"pack", "add", path() + "/addon", wolves("2.0.0")});
  EXPECT_THAT(too_new.err, HasSubstr("addon needs wolves<2.0, but it is 2.0.0"));
  EXPECT_TRUE(std::filesystem::is_empty(data("packs")));
  EXPECT_EQ(run({"pack", "add", path() + "/addon", wolves("1.5.0")}).status, 0);
}

TEST_F(Pack, ADownloadWorksAsItWasUnpacked) {
  write("data/spinneret/packs/wolves-main/Pack.json", R"({"version": "1.0.0"})");
  write("data/spinneret/packs/wolves-main/rows.json", R"({"traits": {"howling": {}}})");
  write("data/spinneret/packs/wolves-main/package.json", R"({"name": "wolves", "private": true})");
  write("data/spinneret/packs/wolves-main/node_modules/tool/data.json", "[]");
  EXPECT_THAT(content(), HasSubstr("wolves:howling"));
  EXPECT_THAT(listing(), ContainsRegex("wolves +1.0.0 +on"));
}

TEST_F(Pack, EachRefusalNamesTheTrueCause) {
  const auto refusal = [&](const std::string& rows) {
    return run({"content", "--pack", wolves("1.0.0", rows)}).err;
  };
  EXPECT_THAT(refusal(R"({"name": "notes"})"),
              testing::AllOf(HasSubstr("hidden folder"), Not(HasSubstr("did you mean"))));
  EXPECT_THAT(refusal(R"({"monstres": {}})"), HasSubstr(R"(did you mean "monsters")"));
  EXPECT_THAT(refusal(R"({"routes": {"dungeon:dungeon": {"stages": []}}})"),
              testing::AllOf(HasSubstr("rows.json"), HasSubstr("--disable wolves")));
  EXPECT_THAT(refusal(R"({"monsters": {"wolf": {"like": "rat", "glyph": "狼"}}})"),
              testing::AllOf(HasSubstr("two columns"), HasSubstr("--disable wolves")));
  const std::string loop =
      wolves("1.0.0", R"({"lots": {"dungeon:floor_stock": {"all": {"kind": "floor_stock"}}}})");
  EXPECT_THAT(run({"sim", "--route", "dungeon", "--pack", loop}).err,
              HasSubstr("wolves wrote dungeon:floor_stock"));
  write("some wolves/Cargo.toml", "");
  EXPECT_THAT(run({"pack", "add", wolves("1.0.0")}).err, HasSubstr("not built yet"));
}

}  // namespace spn::test::shelving
