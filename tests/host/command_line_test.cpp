#include <iomanip>
#include <sstream>

#include "installation.hpp"
#include "support/program.hpp"

namespace spn::host_test::command_line {

class CommandLine : public Installation {
 protected:
  CommandLine() {
    fs::copy_file(test::game_program, place("bin/spinneret"));
    fs::create_symlink(SPINNERET_BUILD_DIR "/lib/spinneret/tools/outline.so",
                       place("lib/spinneret/tools/outline.so"));
    copy_library("echo", "lib/spinneret/tools/echo.so");
    copy_library("early", "lib/spinneret/core/early.so");
    copy_library("late", "mods/late.so");
    write("share/spinneret-data/echo.json", R"({"fruit": {"apple": {}, "pear": {}}})");
  }

  // Its output and errors, and then its status.
  std::string run(const std::string& arguments) const {
    Words command{root / "bin/spinneret"};
    std::istringstream words(arguments);
    for (std::string word; words >> std::quoted(word, '\'');) command.push_back(word);
    const test::Exit exit = test::execute(command, {"XDG_DATA_HOME=" + (root / "data").string(),
                                                    "XDG_STATE_HOME=" + (root / "state").string()});
    return exit.out + exit.err + " => " + std::to_string(exit.status);
  }
};

TEST_F(CommandLine, OptionsReachASubcommandAndItsStatusComesBack) {
  EXPECT_EQ(run(""), "1 0  => 0");
  EXPECT_EQ(run("-anim-rate 3 -nb -nshake --no-feel --disable feel"), "3 0  => 0");
  EXPECT_EQ(run("--disable early echo a --fruit pear --loud --log-level warn 'b, c'"),
            "1 1 echo:pear <a> <b, c> => 7");
  EXPECT_THAT(run("echo --anim-rate 9"), says("echo: nine is too many", "=> 1"));
}

TEST_F(CommandLine, BadOptionsAreExplained) {
  EXPECT_THAT(run("echo --fruit aple"), says("--fruit", R"("apple")", "=> 2"));
  EXPECT_THAT(run("--anim-rate 10"), says("--anim-rate", "0 to 9", "=> 2"));
  EXPECT_THAT(run("--anim-rate fast"), says("--anim-rate", "whole number", "=> 2"));
  EXPECT_THAT(run("--loud echo"), says("--loud", "=> 2"));
  EXPECT_THAT(run("content --bogus"), says("--bogus", "=> 2"));
  EXPECT_THAT(run("--plugin-dir nowhere"), says("nowhere", "=> 1"));
  EXPECT_THAT(run("plugins --order OnEntityMade"), says("OnEntityCreated", "=> 1"));
}

TEST_F(CommandLine, EveryCommandHasHelp) {
  EXPECT_THAT(run("--help"), says("Say it back", "plugins", "--plugin-dir", "=> 0"));
  EXPECT_THAT(run("echo --help"), says("How slow", "--disable", "=> 0"));
  EXPECT_THAT(run("content --version"), says("spinneret 1.", "=> 0"));
}

TEST_F(CommandLine, HelpLeavesOutWhatHasNoDescription) {
  EXPECT_THAT(run("echo --help"), testing::Not(says("--fruit")));
}

TEST_F(CommandLine, WithNothingToPlayItSaysSo) {
  EXPECT_THAT(run("--disable tools"), says("plays the game is disabled", "=> 1"));
}

TEST_F(CommandLine, HandlersAreListedInOrderAndEachCallsItsOwnGlobalFunction) {
  EXPECT_THAT(
      run("plugins --order OnEntityCreated --plugin-dir '" + (root / "mods").string() + "'"),
      testing::MatchesRegex("200 +early +greet_from_early\n400 +late +greet_from_late\n.*"));
}

TEST_F(CommandLine, PacksAndContentAreListed) {
  write("data/spinneret/packs/mine/pack.json", R"({"version": "2.0.0", "needs": "early"})");
  EXPECT_THAT(run("plugins --json --disable early"),
              says("mine is disabled too", R"("id":"early","version":"1.2.0","role":"rules")",
                   R"(early.so","enabled":false)"));
  EXPECT_THAT(run("content --json"), says(R"("fruit":["echo:apple","echo:pear"])"));
  EXPECT_THAT(run("content --reference"), says("Things to eat", "anim_rate", "OnCommand"));
}

TEST_F(CommandLine, ARowIsShownAsMergedWithThePackThatSetEachField) {
  write("share/spinneret-data/echo.json", R"({"fruit": {"apple": {"anim_rate": 2}}})");
  write("data/spinneret/packs/mine/pack.json", R"({"version": "2.0.0"})");
  write("data/spinneret/packs/mine/a.json", R"({"fruit": {"echo:apple": {"anim_rate": 5}}})");
  EXPECT_THAT(run("content apple --json"), says(R"("anim_rate":{"value":5,"set_by":["mine"]})"));
  EXPECT_THAT(run("content aple"), says(R"("apple"?)", "=> 2"));
  EXPECT_THAT(run("content --schema"), says("Things to eat", R"("minimum":0,"maximum":9)"));
}

TEST_F(CommandLine, ALogThatCannotBeWrittenStopsNothing) {
  write("state", "A file, where the folder should be.");
  EXPECT_EQ(run("--log-level debug"), "1 0  => 0");
}

}  // namespace spn::host_test::command_line
