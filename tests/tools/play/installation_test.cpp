// The game in surroundings other than the build folder and the plain locale.
#include <map>

#include "tools/player.hpp"

namespace spn::test::tools::installation {

namespace fs = std::filesystem;

// Folders of its own, with links to the built files.
class Installed : public Scratch {
 public:
  Installed() {
    for (const char* part : {"lib/spinneret", "share/spinneret-data"}) {
      const fs::path built = fs::canonical(fs::path(SPINNERET_BUILD_DIR) / part);
      for (const auto& entry : fs::recursive_directory_iterator(
               built, fs::directory_options::follow_directory_symlink)) {
        if (entry.is_directory()) continue;
        const fs::path link = root / part / entry.path().lexically_relative(built);
        fs::create_directories(link.parent_path());
        fs::create_symlink(entry, link);
      }
    }
    fs::create_directories(root / "bin");
    fs::copy_file(game_program, program);
  }
  ~Installed() { allow_writing(fs::perm_options::add); }

  void allow_writing(fs::perm_options how) const {
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
      if (entry.is_directory()) fs::permissions(entry, fs::perms::owner_write, how);
    }
  }

  std::map<fs::path, fs::file_time_type> last_written() const {
    std::map<fs::path, fs::file_time_type> times;
    for (const auto& entry : fs::recursive_directory_iterator(root))
      times[entry] = entry.last_write_time();
    return times;
  }

  fs::path root = path();
  std::string program = root / "bin/spinneret";
};

void play(const std::string& program, const Home& home, const Words& settings = {}) {
  Terminal terminal(
      {{program, "--name", "Ada", "--seed", "1", "--route", "dungeon", "--anim-rate", "0.5"},
       home.environment() + settings});
  ASSERT_TRUE(terminal.await("HP")) << terminal.text();
  terminal.send("..S");
  EXPECT_EQ(terminal.await_exit(), 0) << terminal.text();
}

// Root may write anywhere, so it also looks for any trace of writing.
TEST(Installation, OneThatIsReadOnlyPlaysSavesAndResumes) {
  const Installed game;
  game.allow_writing(fs::perm_options::remove);
  const auto before = game.last_written();
  const Home home;
  play(game.program, home);
  play(game.program, home);
  EXPECT_EQ(turn_in(home.data("saves/Ada.save")), 4);
  EXPECT_TRUE(game.last_written() == before);
}

TEST(Installation, TheTerminalGameNeitherLoadsTheWebPluginsNorMissesThem) {
  const Home home;
  Terminal terminal({{game_program, "--name", "Ada", "--route", "dungeon"}, home.environment()});
  ASSERT_TRUE(terminal.await("HP")) << terminal.text();
  EXPECT_THAT(read_file("/proc/" + std::to_string(terminal.pid()) + "/maps"),
              Not(testing::ContainsRegex("web(_display)?\\.so|libsodium")));

  const Installed game;
  for (const char* library : {"tools/web.so", "front/web_display.so"})
    ASSERT_TRUE(fs::remove(game.root / "lib/spinneret" / library));
  const Home with;
  const Home without;
  play(game_program, with);
  play(game.program, without);
  EXPECT_EQ(read_file(with.data("saves/Ada.save")), read_file(without.data("saves/Ada.save")));
}

TEST(Installation, OneInTheHomeFolderSharesNoFolderWithTheSaves) {
  const Installed game;
  const Home home;
  play(game.program, home, {"XDG_DATA_HOME=" + (game.root / "share").native()});
  EXPECT_THAT(files_in(game.root / "share/spinneret"), testing::ElementsAre("recordings", "saves"));
}

// How a child ended would be lost, and `pack add` would take a broken pack for a sound one.
TEST(Installation, AGameStartedWithChildrenIgnoredStillSeesThemFail) {
  const Home home;
  home.write("bad/pack.json", R"({"version": "1.0.0", "needs": "nothing_such"})");
  const Exit added =
      execute({"env", "--ignore-signal=CHLD", game_program, "pack", "add", home.path() + "/bad"},
              home.environment());
  EXPECT_EQ(added.status, 1) << added.out;
  EXPECT_THAT(added.err, HasSubstr("nothing_such"));
}

// Making the locale takes a second.
TEST(InstallationSoak, ARunGoesToAndFroBetweenACommaForDecimalsAndAPoint) {
  const Home home;
  const Exit made =
      execute({"/usr/bin/localedef", "-i", "de_DE", "-f", "UTF-8", home.path() + "/de_DE.UTF-8"});
  ASSERT_EQ(made.status, 0) << made.err;
  const Words german{"LOCPATH=" + home.path(), "LC_ALL=de_DE.UTF-8"};
  ASSERT_EQ(execute({"/usr/bin/locale", "decimal_point"}, german).out, ",\n");

  for (const Words& settings : {german, Words{}, german}) play(game_program, home, settings);
  EXPECT_EQ(turn_in(home.data("saves/Ada.save")), 6);
  const Exit verified = execute({game_program, "replay", home.data("saves/Ada.jsonl"), "--verify"},
                                home.environment() + german);
  EXPECT_EQ(verified.status, 0) << verified.err;
}

TEST(Installation, TheOrderInWhichPluginsAreFoundChangesNeitherHandlersNorHash) {
  const auto outcome = [](const Words& names) {
    const Installed game;
    const Words groups{"content", "core", "world"};
    for (size_t index = 0; index < groups.size(); ++index)
      fs::rename(game.root / "lib/spinneret" / groups[index],
                 game.root / "lib/spinneret" / names[index]);
    const Home home;
    const auto output = [&](const Words& arguments) {
      const Exit exit = execute(Words{game.program} + arguments, home.environment());
      EXPECT_EQ(exit.status, 0) << exit.err;
      return exit.out;
    };
    const std::string runs = output({"sim", "--turns", "100", "--json"});
    return output({"plugins", "--order", "OnTurn"}) + runs.substr(runs.find("\"runs\""));
  };
  EXPECT_EQ(outcome({"a", "m", "z"}), outcome({"z", "m", "a"}));
}

}  // namespace spn::test::tools::installation
