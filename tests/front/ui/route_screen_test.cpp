#include <spinneret/journey.hpp>

#include "player.hpp"

namespace spn::test::route_screen_test {

class AtAFork : public testing::Test {
 protected:
  AtAFork() {
    const Entity map = Journey(player).map_of(player.id("stages", "floor_3"));
    for (const Entity creature : copy_of(Components<Map>(player)[map].creatures)) {
      if (creature != player.hero()) player.destroy(creature);
    }
    player.grid.move({.entity = player.hero(), .to = Components<Place>(player)[map].exit});
    player.turns.settle();
    player.press("   ");
  }

  bool has_been_to(const char* stage) const {
    return Journey(player).map_of(player.id("stages", stage)) != nobody;
  }

  Player player{Player::Practice{"floor_3"}};
};

TEST_F(AtAFork, TheStairsShowEachWayWithItsWeatherAndPrize) {
  player.press(">");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("Sunscar Desert"), HasSubstr("or Frostpeak"),
                                            HasSubstr("Heat builds"), HasSubstr("Prize: ")));
  player.press("b");
  EXPECT_TRUE(has_been_to("frostpeak"));
  EXPECT_FALSE(has_been_to("sunscar"));
}

TEST_F(AtAFork, TheRouteCanBeReadWithoutChoosing) {
  const int64_t before = player.commands();
  player.press("A");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("You are here"), HasSubstr("Hellmouth")));
  EXPECT_EQ(player.commands(), before);
}

TEST_F(AtAFork, ExploringNeverChooses) {
  player.press("ooo");
  EXPECT_FALSE(has_been_to("sunscar") || has_been_to("frostpeak"));
}

}  // namespace spn::test::route_screen_test
