// The player's files on disks other than the usual kind, and who may read them.
#include <sstream>

#include "tools/player.hpp"

namespace spn::test::tools::disks {

namespace fs = std::filesystem;
using testing::IsEmpty;
using testing::SizeIs;

void die_and_leave(const Player& player) {
  Terminal terminal(player.launch());
  answer(terminal, "HP", perish);
  press_on_until(terminal, "play again");
  EXPECT_THAT(terminal.output(), Not(HasSubstr("failed")));
  leave(terminal);
}

size_t scores_of(const Player& player) {
  const std::string lines = read_file(player.data("scores.jsonl"));
  return static_cast<size_t>(std::count(lines.begin(), lines.end(), '\n'));
}

TEST(Disks, ARunIsSavedEndedAndBegunAgainOnOneWithNoLinksLocksOrModes) {
  Player player;
  player.settings = {"DISK_IS_PLAIN=1"};
  ASSERT_EQ(player.play(".S").status, 0);
  die_and_leave(player);
  EXPECT_EQ(scores_of(player), 1);
  ASSERT_THAT(files_in(player.data("recordings")), SizeIs(1));
  EXPECT_EQ(
      player.verify(player.data("recordings/" + files_in(player.data("recordings"))[0])).status, 0);
  EXPECT_THAT(files_in(player.data("saves")), IsEmpty());
  EXPECT_EQ(player.play(".S").status, 0);
}

TEST(Disks, RecordingsOnOneThatIsNotMountedHoldNothingUp) {
  Player player;
  fs::create_directories(player.data(""));
  fs::create_directory_symlink(player.path() + "/gone/recordings", player.data("recordings"));
  die_and_leave(player);
  EXPECT_EQ(player.play(".S").status, 0);
  player.arguments = {};
  Terminal terminal(player.launch());
  EXPECT_TRUE(terminal.await("1 kept")) << terminal.text();
}

TEST(Disks, APartyIsServedAndJoinedOnAPlainOneEvenAfterAKeyWasLeftEmpty) {
  Player player;
  player.settings = {"DISK_IS_PLAIN=1"};
  player.arguments = {"serve", "--listen", "127.0.0.1:0", "--route", "dungeon"};
  Terminal server(player.launch());
  ASSERT_TRUE(server.await("--name NAME")) << server.text();
  std::istringstream invitation(server.output().substr(server.output().find("spinneret join")));
  Words words(5);
  for (std::string& word : words) invitation >> word;
  for (const char* name : {"Ada", "Bea"}) {
    player.arguments = {"join", words[2], "--code", words[4], "--name", name, "--class", "warden"};
    Terminal client(player.launch());
    ASSERT_TRUE(client.await("HP")) << client.text();
    const std::string key = "keys/" + files_in(player.data("keys")).at(0);
    EXPECT_THAT(read_file(player.data(key)), SizeIs(26));
    player.write("data/spinneret/" + key, "");
  }
}

TEST(Disks, AScoreThatCouldNotBeWrittenIsEnteredWhenTheRunIsNextChosen) {
  const Player player;
  player.write("data/spinneret/scores.jsonl/a folder is in the way", "");
  Terminal first(player.launch());
  answer(first, "HP", perish);
  press_on_until(first, "Scoring failed");
  leave(first);
  fs::remove_all(player.data("scores.jsonl"));
  const std::string ended = read_file(player.save);

  // The second time is as if the game had been killed between the score and the erasing.
  for (int round = 0; round < 2; ++round) {
    player.write("data/spinneret/saves/Ada.save", ended);
    Terminal again(player.launch());
    press_on_until(again, "play again");
    leave(again);
    EXPECT_EQ(scores_of(player), 1);
    EXPECT_THAT(files_in(player.data("saves")), IsEmpty());
  }
}

TEST(Disks, TheFoldersThatTheGameMakesAreClosedToOthers) {
  const Player player;
  ASSERT_EQ(player.play(".S").status, 0);
  ASSERT_EQ(player.run({"pack", "enable", "tides"}).status, 0);
  for (const auto& entry : fs::recursive_directory_iterator(player.path())) {
    if (!entry.is_directory()) continue;
    EXPECT_EQ(entry.status().permissions(), fs::perms::owner_all) << entry;
  }
}

}  // namespace spn::test::tools::disks
