// A save alone says which packs, versions and settings it is played with.
#include <csignal>

#include "rule_set.hpp"
#include "tools/player.hpp"

namespace spn::test::tools::rules_of_saves {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;
using testing::Pair;

class SavedRules : public testing::Test, public Player {
 protected:
  // Its class is in the save, and its one setting is the name of that class.
  std::string wolves(const std::string& version, const std::string& class_id = "tamer") const {
    const std::string folder = version + class_id + "/wolves";
    write(folder + "/pack.json", R"({"needs": "heroes", "version": ")" + version +
                                     R"(", "settings": {"title": "classes.)" + class_id +
                                     R"(.name"}})");
    write(folder + "/rows.json",
          R"({"classes": {")" + class_id + R"(": {"like": "warden", "name": "tamer"}}})");
    return path() + "/" + folder;
  }

  void pack(const Words& words) const {
    const Exit exit = run(Words{"pack"} + words);
    EXPECT_EQ(exit.status, 0) << exit.err;
  }

  void play_a_turn(const Words& options = {}) {
    arguments = Words{"--name", "Ada", "--route", "dungeon"} + options;
    const Exit left = play(".S");
    EXPECT_EQ(left.status, 0) << left.out;
  }

  void continue_a_turn(const Words& options = {}) {
    arguments = options;
    Terminal terminal(launch());
    answer(terminal, "Continue", "\r\r");
    answer(terminal, "HP", ".S");
    EXPECT_EQ(terminal.await_exit(), 0) << terminal.text();
  }

  void start_as_a_tamer() {
    pack({"add", wolves("1.0.0")});
    play_a_turn({"--class", "tamer"});
  }

  static RuleSet rules_in(const std::string& file) {
    return saved_rules(Tool(game()), bytes_of(read_file(file)));
  }
  RuleSet rules() const { return rules_in(save); }
};

TEST_F(SavedRules, APackThatIsAddedLaterStaysOutOfTheRun) {
  play_a_turn();
  const RuleSet before = rules();
  pack({"add", wolves("1.0.0")});
  play_a_turn();
  continue_a_turn({"--enable", "wolves,tides"});
  EXPECT_EQ(rules(), before);
  pack({"remove", "wolves"});
  play_a_turn();
  EXPECT_EQ(turn_in(save), 4);
}

TEST_F(SavedRules, NamingTheHeroAndThePackAddsIt) {
  play_a_turn();
  pack({"add", wolves("1.0.0")});
  arguments = {"--name", "Ada", "--enable", "wolves"};
  EXPECT_THAT(play(".S").out, HasSubstr("wolves"));
  EXPECT_THAT(rules(), Contains(Key("wolves")));
}

TEST_F(SavedRules, PacksComeBackAsTheyWereWithNoOtherFile) {
  play_a_turn({"--disable", "rings", "--enable", "tides"});
  const RuleSet before = rules();
  EXPECT_THAT(before, AllOf(Contains(Key("tides")), Not(Contains(Key("rings")))));
  EXPECT_THAT(files_in(data("saves")), ElementsAre("Ada.backup", "Ada.jsonl", "Ada.save"));
  pack({"disable", "spells"});
  continue_a_turn();
  play_a_turn();
  EXPECT_EQ(rules(), before);
  EXPECT_THAT(
      run(Words{"replay", recording, "--verify", "--disable=rings", "--enable=tides,spells"} +
          with_fate)
          .out,
      HasSubstr("after 3 turns"));
}

TEST_F(SavedRules, ASaveKeepsItsSettings) {
  const char* file = "config/spinneret/pack-settings.json";
  write(file, R"({"wolves": {"title": "a+b=2d4+1"}})");
  start_as_a_tamer();
  write(file, R"({"wolves": {"title": "other"}})");
  play_a_turn();
  EXPECT_THAT(run({"replay", recording}).out, HasSubstr("level 1 a+b=2d4+1"));
  fs::remove(path() + "/" + file);
  continue_a_turn();
  EXPECT_THAT(rules(), Contains(Pair("wolves", "1.0.0+title=a+b=2d4+1")));
}

TEST_F(SavedRules, TheVersionThatASaveNeedsIsKeptUntilItsRunEnds) {
  start_as_a_tamer();
  pack({"add", wolves("2.0.0", "trapper")});
  continue_a_turn();
  pack({"remove", "wolves"});
  EXPECT_THAT(files_in(data("kept-packs")), ElementsAre("wolves-1.0.0"));
  play_a_turn();
  EXPECT_THAT(rules(), Contains(Pair("wolves", "1.0.0")));

  Terminal terminal(launch());
  answer(terminal, "HP", perish);
  press_on_until(terminal, "play again");
  terminal.send("\r");
  answer(terminal, "Begin", "c");
  ASSERT_TRUE(terminal.await("Ranger")) << terminal.text();
  EXPECT_FALSE(terminal.shows("Tamer")) << "the next run has the player's own packs";
  leave(terminal);
  EXPECT_THAT(files_in(data("kept-packs")), IsEmpty());
}

TEST_F(SavedRules, AGameThatIsOpenKeepsThePacksThatItLoaded) {
  pack({"add", wolves("1.0.0")});
  arguments = {"--plan", "--name=Ada", "--route=dungeon"};
  Terminal terminal(launch());
  ASSERT_TRUE(terminal.await("Begin"));
  pack({"remove", "wolves"});
  terminal.send("b");
  answer(terminal, "HP", ".S");
  ASSERT_EQ(terminal.await_exit(), 0);
  play_a_turn();
  EXPECT_THAT(rules(), Contains(Key("wolves")));
}

TEST_F(SavedRules, ARunMovesToALaterVersionOnlyWhenAskedAndOnlyIfItCan) {
  start_as_a_tamer();
  pack({"add", wolves("1.1.0")});
  play_a_turn({"--update-packs"});
  EXPECT_THAT(rules(), Contains(Pair("wolves", "1.1.0")));

  pack({"add", wolves("2.0.0", "trapper")});
  EXPECT_THAT(play("").out, HasSubstr("needs wolves:tamer"));
  play_a_turn();
  EXPECT_THAT(rules(), Contains(Pair("wolves", "1.1.0")));
}

TEST_F(SavedRules, ALaterVersionMayDropASettingThatASaveHas) {
  write("config/spinneret/pack-settings.json", R"({"wolves": {"title": "herder"}})");
  start_as_a_tamer();
  write("data/spinneret/packs/wolves/pack.json", R"({"version": "1.1.0", "needs": "heroes"})");
  play_a_turn();
  EXPECT_THAT(rules().at("wolves"), testing::StartsWith("1.1.0"));
}

TEST_F(SavedRules, AnOlderVersionIsAddedOnlyOnPurposeAndStrandsNoSave) {
  start_as_a_tamer();
  const Exit refused = run({"pack", "add", wolves("0.9.0")});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("older"), HasSubstr("--downgrade")));
  pack({"add", "--downgrade", wolves("0.9.0")});
  play_a_turn();
  EXPECT_THAT(rules(), Contains(Pair("wolves", "1.0.0")));
}

TEST_F(SavedRules, AnEditThatKeepsTheVersionMustStillOpenTheSave) {
  pack({"add", wolves("1.0.0")});
  Terminal terminal(
      {{game_program, "--name=Ada", "--class=tamer", "--route=dungeon"}, environment()});
  answer(terminal, "HP", ".S");
  ASSERT_EQ(terminal.await_exit(), 0);
  pack({"add", wolves("1.0.0")});
  const Exit refused = run({"pack", "add", wolves("1.0.0", "trapper")});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("Ada.save"), HasSubstr("higher version")));
}

TEST_F(SavedRules, TheBackupOfADamagedSaveBringsThePacks) {
  play_a_turn({"--enable", "tides"});
  write("data/spinneret/saves/Ada.save", "rot");
  arguments = {"--name", "Ada"};
  Terminal terminal(launch());
  answer(terminal, "backup", "y.S");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_THAT(rules(), Contains(Key("tides")));
}

TEST_F(SavedRules, AServedGameKeepsItsPacksToo) {
  start_as_a_tamer();
  const RuleSet before = rules();
  const std::string party = write("data/spinneret/parties/saves/party.save", read_file(save));
  fs::remove_all(data("saves"));
  pack({"remove", "wolves"});
  pack({"enable", "tides"});
  arguments = {"serve", "--listen", "127.0.0.1:0"};
  Terminal server(launch());
  ASSERT_TRUE(server.await("Resuming")) << server.text();
  ASSERT_TRUE(server.await("--code"));
  server.signal(SIGTERM);
  server.await_exit();
  EXPECT_EQ(rules_in(party), before);
}

}  // namespace spn::test::tools::rules_of_saves
