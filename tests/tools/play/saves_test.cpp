#include <csignal>
#include <spinneret/journey.hpp>
#include <spinneret/reels.hpp>
#include <spinneret/turns.hpp>
#include <sstream>

#include "tools/player.hpp"

namespace spn::test::tools::saves {

using testing::ElementsAre;

TEST(Saves, ARunThatIsSavedAndResumedIsTheSameAsOneThatIsNot) {
  const Player pausing;
  pausing.have_a_save();
  ASSERT_EQ(pausing.play("...S").status, 0);
  const Player steady;
  ASSERT_EQ(steady.play("........S").status, 0);

  EXPECT_EQ(turn_in(pausing.save), 8);
  EXPECT_EQ(world_in(pausing.save).hash(), world_in(steady.save).hash());
  EXPECT_THAT(pausing.verify(pausing.recording).out, HasSubstr("Verified: 10 commands"));
}

TEST(Saves, OneMadeJustBeforeANewMapChangesNothing) {
  const auto hash_on_floor_2 = [](const World& world) {
    const Context rules = world.inspect();
    EXPECT_TRUE(Journey(rules).travel(rules.row("stages", "floor_2")));
    Turns(rules).settle();
    return world.hash();
  };
  const Context tool = game_with_fate();
  const World world(tool, 1);
  world.submit(0, {.action = tool.row("actions", "journey:join"), .text = "Ada"});
  const World loaded(tool, world.snapshot());
  EXPECT_EQ(hash_on_floor_2(loaded), hash_on_floor_2(world));
}

// Where the film is cut into takes depends on when the saves fall.
std::string less_film(const std::string& recording) {
  std::string kept;
  std::istringstream lines(read_file(recording));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(R"({"film":)")) kept += line + '\n';
  }
  return kept;
}

TEST(Saves, CancelledPromptsAreInNeitherTheSaveNorTheRecording) {
  std::string dither;
  for (const char key : std::string("adefimqrtwxzTZ_@?")) dither += {key, '\x1b'};
  dither +=
      "ta\x1b\x1b"
      "ia\x1b\x1b";
  const Player unsure;
  ASSERT_EQ(unsure.play(dither + get_stuck + dither + get_confused + dither + ".S").status, 0);
  const Player sure;
  ASSERT_EQ(sure.play(get_stuck + get_confused + ".S").status, 0);

  EXPECT_EQ(world_in(unsure.save).hash(), world_in(sure.save).hash());
  EXPECT_EQ(less_film(unsure.recording), less_film(sure.recording));
  EXPECT_EQ(Reel(game(), unsure.recording).extent().moments,
            Reel(game(), sure.recording).extent().moments);
  EXPECT_EQ(unsure.verify(unsure.recording).status, 0);
}

TEST(Saves, ANewSeedUnderANameThatHasASaveLosesNothing) {
  Player player;
  player.have_a_save();
  const uint64_t before = world_in(player.save).hash();
  player.arguments = {"--name", "Ada", "--seed", "2"};
  Terminal terminal(player.launch());
  EXPECT_TRUE(terminal.await("use another name")) << terminal.text();
  leave(terminal);
  EXPECT_EQ(world_in(player.save).hash(), before);
}

TEST(Saves, TwoGamesCannotShareOne) {
  const Player player;
  player.have_a_save();
  Terminal first(player.launch());
  ASSERT_TRUE(first.await("HP"));

  const Exit second = player.play("S");
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.out, HasSubstr("Ada.save is being played in another game"));
  first.send(".S");
  EXPECT_EQ(first.await_exit(), 0);
  EXPECT_EQ(turn_in(player.save), 6);
}

TEST(Saves, TheOpeningScreenResumesOne) {
  Player player;
  player.have_a_save();
  player.arguments = {};
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("Continue")) << terminal.text();
  terminal.send("\r");
  ASSERT_TRUE(terminal.await("level 1")) << terminal.text();
  terminal.send("\r");
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(".S");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_EQ(turn_in(player.save), 6);
}

TEST(Saves, EachNameHasAFileOfItsOwnInTheSavesFolder) {
  const Words names{"../../a \"b\" 'c'", "Zoë 蜘蛛\x1b]0;x\a", times(254, "%") + "a",
                    times(254, "%") + "b"};
  Player player;
  player.settings = {"LC_ALL=de_DE.UTF-8"};
  for (const std::string& name : names) {
    player.arguments = {"--name", name};
    const Exit left = player.play(".S");
    EXPECT_EQ(left.status, 0) << left.out;
    EXPECT_THAT(left.out, Not(HasSubstr("\x1b]0;x")));
  }

  Words saved;
  for (const std::string& file : files_in(player.data("saves"))) {
    if (!file.ends_with(".save")) continue;
    const World world = world_in(player.data("saves/" + file));
    const Context rules = world.inspect();
    saved.emplace_back(text(Components<Hero>(rules)[Turns(rules).hero_at_seat(0)].name));
  }
  EXPECT_THAT(saved, testing::UnorderedElementsAreArray(names));
}

TEST(Saves, ANameThatCannotBeKeptIsRefusedBeforePlay) {
  const Player player;
  for (const std::string& name : {std::string("Ad\xff"), times(256, "a")}) {
    const Exit refused = player.run({"--name", name});
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.err, HasSubstr("UTF-8"));
  }
  EXPECT_THAT(files_in(player.data("saves")), testing::IsEmpty());
}

TEST(Saves, AFolderThatCannotBeWrittenIsReportedBeforePlay) {
  const Player player;
  player.write("data/spinneret/saves", "a file, in the way even of root");
  const Exit refused = player.play("S");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.out, AllOf(HasSubstr(player.data("saves")), Not(HasSubstr("HP"))));
}

TEST(Saves, AMissingPackIsNamedAndRestoringItRecoversTheRun) {
  const Player player;
  player.have_a_save();
  const std::string before = read_file(player.save);
  const Exit refused = player.run({"--name", "Ada"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("Ada.save"), HasSubstr("fate")));
  EXPECT_EQ(read_file(player.save), before);

  EXPECT_EQ(player.play(".S").status, 0);
  EXPECT_EQ(turn_in(player.save), 6);
}

TEST(Saves, ATruncatedOneIsLeftAloneIfTheBackupIsDeclined) {
  const Player player;
  player.have_a_save();
  const std::string half = read_file(player.save).substr(0, 500);
  player.write("data/spinneret/saves/Ada.save", half);
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("backup"));
  terminal.send("n");
  EXPECT_EQ(terminal.await_exit(), 1);
  EXPECT_THAT(terminal.output(), HasSubstr("cannot load " + player.save));
  EXPECT_EQ(read_file(player.save), half);
}

TEST(Saves, OneWithAFlippedBitIsKeptWhenTheRunGoesOnFromTheBackup) {
  const Player player;
  player.have_a_save();
  const int32_t backed_up = turn_in(player.backup);
  std::string flipped = read_file(player.save);
  flipped[flipped.size() / 2] ^= 4;
  player.write("data/spinneret/saves/Ada.save", flipped);
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("backup"));
  terminal.send("y..S");
  EXPECT_EQ(terminal.await_exit(), 0);

  EXPECT_EQ(turn_in(player.save), backed_up + 2);
  EXPECT_EQ(read_file(player.data("saves/Ada.damaged")), flipped);
  EXPECT_EQ(player.verify(player.recording).status, 0);
}

// Sync the recording; then write, sync, rename and sync the folder, for the save and for its
// backup.
class EachStepOfSaving : public testing::TestWithParam<int> {
 protected:
  EachStepOfSaving() { player.have_a_save(); }

  void expect_a_whole_save() const {
    constexpr int renaming = 4;
    EXPECT_EQ(turn_in(player.save), GetParam() <= renaming ? 5 : 6);
    EXPECT_NE(turn_in(player.backup), -1);
  }

  Player player;
};
INSTANTIATE_TEST_SUITE_P(Saves, EachStepOfSaving, testing::Range(1, 10));

TEST_P(EachStepOfSaving, MayFailAndThePlayerIsTold) {
  player.settings = {"DISK_FAULT=full " + std::to_string(GetParam())};
  const Exit left = player.play(".Sn");
  EXPECT_EQ(left.status, 1);
  EXPECT_THAT(left.out, AllOf(HasSubstr("saving failed"), HasSubstr("No space left on device")));
  EXPECT_THAT(files_in(player.data("saves")), ElementsAre("Ada.backup", "Ada.jsonl", "Ada.save"));
  expect_a_whole_save();
}

using EachStepOfSavingSoak = EachStepOfSaving;
INSTANTIATE_TEST_SUITE_P(Saves, EachStepOfSavingSoak, testing::Range(1, 10));

TEST_P(EachStepOfSavingSoak, MayBeTheLastThingTheGameDoes) {
  player.settings = {"DISK_FAULT=kill " + std::to_string(GetParam())};
  EXPECT_EQ(player.play(".S").status, 128 + SIGKILL);
  expect_a_whole_save();
}

TEST(Saves, APlayerWhoMakesRoomOnTheDiskLosesNothing) {
  Player player;
  player.have_a_save();
  player.settings = {"DISK_FAULT=full 1", "DISK_MENDED=" + player.path() + "/mended"};
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(".S");
  ASSERT_TRUE(terminal.await("playing?")) << terminal.text();
  player.write("mended", "");
  terminal.send("y.S");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_EQ(turn_in(player.save), 7);
}

TEST(Saves, AFailedAutosaveIsToldAndTriedAgain) {
  Player player;
  player.settings = {"DISK_FAULT=once 2"};
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(times(5, ten_turns));
  EXPECT_TRUE(terminal.await("Autosave failed")) << terminal.text();
  EXPECT_TRUE(terminal.await([&] { return std::filesystem::exists(player.save); }));
}

TEST(Saves, ACrashLosesAtMostAHundredTurnsAndTheRecordingCarriesOn) {
  const Player player;
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("HP"));
  // With this seed, the last of these falls between two autosaves.
  terminal.send(times(30, ten_turns));
  ASSERT_TRUE(terminal.await(
      [&] { return read_file(player.recording).find("\"turn\":300") != std::string::npos; }));
  terminal.signal(SIGKILL);
  terminal.await_exit();
  const int32_t kept = turn_in(player.save);
  EXPECT_GE(kept, 200);
  EXPECT_LT(kept, 300);

  player.write("data/spinneret/saves/Ada.jsonl", read_file(player.recording) + R"({"do":"walk)");
  ASSERT_EQ(player.play(".S").status, 0);
  EXPECT_THAT(player.verify(player.recording).out,
              AllOf(HasSubstr("after " + std::to_string(kept + 1) + " turns"),
                    HasSubstr("Verified"), Not(HasSubstr("The last"))));
  // The joining, every command up to the save, and the one since.
  EXPECT_EQ(Reel(game(), player.recording).extent().moments, 1 + kept / 10 + 1);
}

TEST(Saves, ALostRecordingDoesNotCostTheRun) {
  const Player player;
  player.have_a_save();
  std::filesystem::remove(player.recording);
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(".");
  EXPECT_TRUE(terminal.await("not being recorded")) << terminal.text();
  leave(terminal);
  EXPECT_EQ(turn_in(player.save), 6);
}

TEST(Saves, APluginThatFailsIsNamedAndTheLastSaveStays) {
  const Player player;
  player.have_a_save();
  const Exit failed = player.play("." + shatter);
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, AllOf(HasSubstr("fate"), HasSubstr("it shattered")));
  EXPECT_EQ(turn_in(player.save), 5);
}

void expect_free_actions_to_be_kept(size_t count) {
  const Player player;
  Terminal terminal(player.launch());
  ASSERT_TRUE(terminal.await("HP"));
  // A terminal holds only so many keys, and its output has to be read meanwhile.
  constexpr size_t batch = 100;
  for (size_t sent = batch; sent <= count; sent += batch) {
    terminal.send(times(batch, ponder));
    ASSERT_TRUE(terminal.await([&] {
      const std::string lines = read_file(player.recording);
      return static_cast<size_t>(std::count(lines.begin(), lines.end(), '\n')) >= sent;
    }));
  }
  terminal.send("S");
  ASSERT_EQ(terminal.await_exit(), 0);

  EXPECT_EQ(world_in(player.save).status().commands, count + 2);
  EXPECT_THAT(player.verify(player.recording).out,
              AllOf(HasSubstr("after 0 turns, with a score of " + std::to_string(count)),
                    HasSubstr("Verified: " + std::to_string(count + 2) + " commands")));
}

TEST(Saves, FreeActionsAreInTheSaveAndTheRecording) { expect_free_actions_to_be_kept(100); }
TEST(SavesSoak, SoAreTenThousandOfThem) { expect_free_actions_to_be_kept(10'000); }

}  // namespace spn::test::tools::saves
