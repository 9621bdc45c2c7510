#include <csignal>

#include "author.hpp"
#include "support/terminal.hpp"

namespace spn::check_test::playing {

class Playing : public Author {
 protected:
  test::Launch game(const Words& more) const {
    return {Words{test::game_program, "--name", "Ada", "--seed", "1", "--route", "dungeon",
                  "--no-feel"} +
                more,
            home.environment(), 200, 30};
  }
};

TEST_F(Playing, AReloadPicksUpAnEditAndABadOneLeavesTheGameGoing) {
  const std::string pack = write_wolves(R"("name": "warg")");
  test::Terminal terminal(game({"--wizard", "--pack", pack}));
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send("..");
  ASSERT_TRUE(terminal.await("Turn 2")) << terminal.text();

  write_wolves(R"("nmae": "warg")");
  terminal.send("\x12");
  ASSERT_TRUE(terminal.await("nmae")) << terminal.text();

  write_wolves(R"("name": "warg")");
  home.write("wolves/ranks.json", R"({"gauges": {"journey:level": {"name": "Rank"}}})");
  terminal.send("\x12");
  ASSERT_TRUE(terminal.await("Rank")) << terminal.text();
  EXPECT_TRUE(terminal.await("Turn 2")) << terminal.text();
}

TEST_F(Playing, ACrashRestoresTheTerminalNamesTheHandlerAndLeavesTheSave) {
  test::Terminal crashing(game({"--pack", planted("crash")}));
  ASSERT_TRUE(crashing.await("HP"));
  crashing.send("S");
  ASSERT_EQ(crashing.await_exit(), 0);

  test::Terminal again(game({"--pack", planted("crash")}));
  ASSERT_TRUE(again.await("HP"));
  again.send("....");
  EXPECT_EQ(again.await_exit(), 128 + SIGABRT);
  EXPECT_TRUE(again.echoes());
  EXPECT_THAT(again.output(),
              testing::ContainsRegex("\033\\[\\?1049l.*planted_crash.so.*keep a tally"));

  test::Terminal mended(game({"--pack", planted("sound")}));
  EXPECT_TRUE(mended.await("Your saved run goes on")) << mended.text();
}

}  // namespace spn::check_test::playing
