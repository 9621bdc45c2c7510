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
    write(folder + "/build/crasher.so", read_file(SPINNERET_BUILD_DIR "/tests/sdk/crasher.so"));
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
  EXPECT_THAT(listing(), ContainsRegex("garbled .*broken: .*line 1"));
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

TEST_F(Pack, AnIdIsNeverAPath) {
  const std::string save = write("data/spinneret/saves/pack.json", "precious");
  write("data/spinneret/packs/.keep", "");
  EXPECT_EQ(run({"pack", "remove", "../saves"}).status, 1);
  write("sly/pack.json", R"({"id": "../saves", "version": "1.0.0"})");
  EXPECT_THAT(run({"pack", "add", path() + "/sly"}).err, HasSubstr("is not an id"));
  EXPECT_EQ(read_file(save), "precious");
}

}  // namespace spn::test::shelving
