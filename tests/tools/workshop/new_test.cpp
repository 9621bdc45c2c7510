#include <gmock/gmock.h>

#include <algorithm>

#include "support/program.hpp"

namespace spn::test::starting {

using testing::HasSubstr;

TEST(New, APackTakesItsIdFromItsFolderAndPassesItsOwnScenario) {
  const Home home;
  const std::string folder = home.path() + "/deep/My Pack-2/";
  ASSERT_EQ(home.run({"new", folder}).status, 0);
  EXPECT_THAT(read_file(folder + "pack.json"), HasSubstr(R"("id": "my_pack_2")"));
  const Exit played = home.run({"--pack", folder, "scenario", folder + "tests"});
  EXPECT_THAT(played.out, HasSubstr("1 passed, 0 failed")) << played.err;
}

TEST(New, AStarterPluginIsUnderFiftyLines) {
  for (const std::string file : {"c/plugin.c", "cpp/plugin.cpp"}) {
    const std::string source = read_file(SPINNERET_SOURCE_DIR "/sdk/templates/" + file);
    EXPECT_THAT(std::count(source.begin(), source.end(), '\n'),
                testing::AllOf(testing::Gt(0), testing::Lt(50)));
  }
}

TEST(New, AFolderWithOnlyHiddenFilesWillDo) {
  const Home home;
  home.write("cloned/.git/HEAD", "");
  ASSERT_EQ(home.run({"new", home.path() + "/cloned/."}).status, 0);
  EXPECT_THAT(read_file(home.path() + "/cloned/pack.json"), HasSubstr(R"("id": "cloned")"));
}

TEST(New, NothingIsOverwritten) {
  const Home home;
  const std::string mine = home.write("mine/pack.json", "precious");
  EXPECT_THAT(home.run({"new", home.path() + "/mine"}).err, HasSubstr("not an empty folder"));
  EXPECT_EQ(read_file(mine), "precious");
}

TEST(New, AnIdThatIsTakenOrMalformedIsRefused) {
  const Home home;
  EXPECT_THAT(home.run({"new", home.path() + "/tides"}).err, HasSubstr("comes with the game"));
  EXPECT_THAT(home.run({"new", home.path() + "/a", "--id", "a\"b"}).err, HasSubstr("is not an id"));
}

}  // namespace spn::test::starting
