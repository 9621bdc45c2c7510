// When a rest goes on, and when it is refused.
#include <spinneret/ground.hpp>
#include <spinneret/mechanics.hpp>

#include "automation.hpp"

namespace spn::test::automation {

TEST(Resting, WaitsOutAnAilment) {
  Player player(small_room);
  player.afflict(player.hero(), "confused", 6);
  player.press("R");
  EXPECT_FALSE(player.has_status(player.hero(), "confused"));
  EXPECT_THAT(player.text(), HasSubstr("You are rested."));
}

TEST(Resting, IsRefusedUnderFireFromBeyondReach) {
  Player player(passage("@......"), "test:mender");
  lay(player, "overworld:lava", {3, 1});
  put_hunter(player, "test:archer", {5, 1});
  set_health(player, 60);
  player.press("R");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("Shoot at it"));
}

TEST(Shelter, IsNotSoughtInABosssLair) {
  Player player(passage(far + '@' + far));
  const Mechanics mechanics(player);
  const Row cold = player.id("mechanics", "cold");
  mechanics.start(cold, player.map);
  for (const int32_t x : {5, 39}) lay(player, "dungeon:brazier", {x, 1});
  player.put("wildlife:old_white", {41, 1});
  reveal_map(player);
  mechanics.set_meter(player.hero(), cold, 70'000);
  player.wait();
  ASSERT_EQ(player.view().goals.size, 1U);
  EXPECT_EQ(player.view().goals.data[0].at, (Point{7, 1}));
}

TEST(Resting, WaitsForNearbyFireToDieDown) {
  Player player(passage("@....."));
  lay(player, "fields:oil", player.at() + east * 3);
  const Point oil = player.at() + east * 3;
  const Cast cast{.map = player.map, .from = oil, .at = oil};
  Event<OnElement>(player).emit({cast, player.id("elements", "fire")});
  player.turns.settle();
  ASSERT_GT(player.view().marks.size, 0U);
  player.press("RR");
  EXPECT_EQ(player.view().marks.size, 0U);
}

TEST(Telepathy, StopsNoRestForWhatIsFarOffAndUnaware) {
  Player player(passage("@,,,,,,,,,,,,,,,,,,,,"), "test:mender");
  player.put("arena:dummy", {19, 1});
  player.afflict(player.hero(), "telepathic", 80);
  set_health(player, 80);
  player.press(".R");
  EXPECT_EQ(player.health_of(player.hero()), 100) << player.text();
  player.press("\t");
  EXPECT_EQ(player.at().x, 1);
}

}  // namespace spn::test::automation
