// With the feel layer or without it, the game is the same.
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "support/game.hpp"
#include "support/program.hpp"
#include "support/terminal.hpp"

namespace spn::test::sameness_test {

using testing::HasSubstr;
using testing::Not;

// What sim says of each run, less how long it took.
std::string runs(const Words& options, const std::string& program = game_program) {
  const Home home;
  const Exit exit = execute(Words{program, "sim", "--json"} + options, home.environment());
  EXPECT_EQ(exit.status, 0) << exit.err;
  return exit.out.substr(exit.out.find("\"runs\""));
}

TEST(Sim, AFewSeedsHashTheSameWithFeel) {
  const Words options{"--runs", "3", "--turns", "150", "--route", "dungeon", "--start", "floor_6"};
  EXPECT_EQ(runs(options + Words{"--feel"}), runs(options + Words{"--no-feel"}));
}

TEST(SimSoak, FiveHundredSeedsHashTheSameWithFeel) {
  const Words options{"--runs", "500", "--turns", "1500", "--route", "dungeon"};
  EXPECT_EQ(runs(options + Words{"--feel"}), runs(options));
}

TEST(Installation, TheGameIsTheSameWithTheLibrariesDeleted) {
  namespace fs = std::filesystem;
  const Scratch copy;
  const fs::path built = SPINNERET_BUILD_DIR;
  fs::create_directories(copy.path() + "/bin");
  fs::create_directories(copy.path() + "/lib/spinneret");
  fs::copy_file(game_program, copy.path() + "/bin/spinneret");
  fs::create_directory_symlink(built / "share", copy.path() + "/share");
  for (const auto& group : fs::directory_iterator(built / "lib/spinneret")) {
    if (group.path().filename() != "feel")
      fs::create_directory_symlink(group,
                                   copy.path() / ("lib/spinneret" / group.path().filename()));
  }
  const Words options{"--turns", "50", "--route", "dungeon", "--feel"};
  EXPECT_EQ(runs(options, copy.path() + "/bin/spinneret"), runs(options));
}

TEST(InstallationSoak, TheFeelLayersDataLoadsWithoutAnyOnePack) {
  const Home home;
  const Tool tool(game());
  for (const spn_pack& pack : tool.packs()) {
    if (std::string_view(pack.id) == "outline") continue;
    const Exit exit = home.run({"content", "--disable", pack.id});
    for (const char* file :
         {"particles/", "shake.json", "gore.json", "map_wipe.json", "light.json"})
      EXPECT_THAT(exit.err, Not(HasSubstr(file))) << pack.id;
  }
}

// An adept, who starts with darts, in a real terminal.
class Caster {
 public:
  explicit Caster(const Words& options)
      : terminal({Words{game_program, "--name", "Ada", "--seed", "1", "--route", "dungeon",
                        "--class", "adept"} +
                      options,
                  home_.environment()}) {
    EXPECT_TRUE(terminal.await("HP")) << terminal.text();
  }

  // Throws a dart eastward, and returns as it sets off.
  void throw_dart() {
    terminal.send("tc");
    EXPECT_TRUE(terminal.await("confirm")) << terminal.text();
    terminal.send("ll\r");
    EXPECT_TRUE(terminal.await([&] { return !terminal.shows("confirm"); })) << terminal.text();
  }

  World saved() {
    EXPECT_TRUE(terminal.await_exit()) << terminal.text();
    const std::string bytes = read_file(home_.data("saves/Ada.save"));
    World world(game(), std::vector<uint8_t>(bytes.begin(), bytes.end()));
    world.check();
    return world;
  }

 private:
  Home home_;

 public:
  Terminal terminal;
};

TEST(InATerminal, OneScriptGivesOneHashWithFeelOffSlowFastAndSkipped) {
  struct Way {
    Words options;
    const char* after_each;
  };
  std::set<uint64_t> hashes;
  for (const Way& way : {Way{{"--no-feel"}, ""}, Way{{"--anim-rate", "2"}, ""},
                         Way{{"-anim-rate", "0.1"}, ""}, Way{{"--anim-rate", "5"}, " "}}) {
    Caster caster(way.options);
    for (int32_t nth = 0; nth < 2; ++nth) {
      caster.throw_dart();
      caster.terminal.send(way.after_each);
      caster.terminal.time("", 60ms);
    }
    caster.terminal.send("S");
    const World world = caster.saved();
    EXPECT_GE(world.status().turn, 2);
    hashes.insert(world.hash());
  }
  EXPECT_EQ(hashes.size(), 1);
}

TEST(InATerminal, HangingUpMidAnimationSavesTheCommand) {
  Caster caster({"--anim-rate", "5"});
  caster.throw_dart();
  caster.terminal.hang_up();
  EXPECT_GE(caster.saved().status().turn, 1);
}

TEST(InATerminal, NoFeelMapsNoFeelLibrary) {
  const auto maps = [](const Words& options) {
    const Caster caster(options);
    return read_file("/proc/" + std::to_string(caster.terminal.pid()) + "/maps");
  };
  EXPECT_THAT(maps({}), HasSubstr("/spinneret/feel/"));
  EXPECT_THAT(maps({"--no-feel"}), Not(HasSubstr("/spinneret/feel/")));
}

}  // namespace spn::test::sameness_test
