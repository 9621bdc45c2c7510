// The places that exploring and the overview lead to.
#include "automation.hpp"

namespace spn::test::places_test {

using automation::shows;

TEST(Using, StartsOnWhatAGoalAsksFor) {
  for (const int32_t side : {-1, 1}) {
    Player player(passage(".@."));
    const Entity urn = player.put("test:urn", {2 + side, 1});
    const Entity web = player.put("spiders:web", {2 - side, 1});
    player.turns.settle();
    player.press("a\r");
    EXPECT_FALSE(player.exists(urn));
    EXPECT_TRUE(player.exists(web));
  }
}

TEST(SetPieces, ExploringLeadsToALockOnceItsKeyIsHeldAndThenToEachPrize) {
  Player player(Player::Practice{.stage = "vaulted", .disable = {"traps", "spiders", "bestiary"}});
  std::vector<std::string> opened;
  for (int32_t presses = 0; presses < 40; ++presses) {
    player.press("o");
    for (const Goal& goal : copy_of(player.view().goals)) {
      if (goal.urgency >= 0 || distance(goal.at, player.at()) != 1) continue;
      EXPECT_THAT(player.text(), HasSubstr("Press a to use the"));
      opened.push_back(player.bare_id(goal.phrase.subject.look));
      player.press("a\r");
    }
  }
  EXPECT_EQ(std::ranges::count(opened, "locked_gate"), 1);
  EXPECT_EQ(std::ranges::count(opened, "plinth"), 2);
  EXPECT_THAT(player.text(), HasSubstr("Press >"));
  for (std::string keys = "M"; keys.size() < 6 && !shows(player, "Lever"); keys += '\t')
    player.press(keys);
  EXPECT_TRUE(shows(player, "Lever")) << player.text();
}

TEST(Travelling, EndsBesideWhatIsUsedFromThere) {
  Player player(passage("@....."));
  player.grid.set_terrain(player.map, {5, 1}, player.id("terrain", "fountain"));
  player.turns.settle();
  player.press("_llll\r");
  EXPECT_EQ(player.at().x, 4);
}

}  // namespace spn::test::places_test
