// Aiming and repeating waste neither a shot nor the hero.
#include "automation.hpp"

namespace spn::test::automation {

class Thrower : public Player {
 public:
  Thrower() : Player(passage("@...d")) {
    carry("armoury:dart", 5);
    press("ta\r");
  }
};

TEST(Repeating, HoldsBackWhenBadlyHurtButAFreshAimStillThrows) {
  Thrower player;
  set_health(player, 5);
  player.press(".F");
  EXPECT_EQ(player.commands(), 2);
  EXPECT_THAT(player.text(), HasSubstr("badly hurt"));
  player.press("ta\r");
  EXPECT_EQ(player.commands(), 3);
}

TEST(Repeating, HoldsBackOnMarkedGround) {
  Thrower player;
  const Point tile = player.at();
  Mechanics(player).warn(
      {player.id("telegraphs", "snowslide"), player.map, tile, tile, {&tile, 1}});
  player.press(".F");
  EXPECT_EQ(player.commands(), 2);
  EXPECT_THAT(player.text(), HasSubstr("threatens you"));
}

TEST(Repeating, HoldsBackFromWhatCouldKill) {
  Thrower player;
  put_hunter(player, "test:ogre", player.at() + east);
  player.press("F");
  EXPECT_EQ(player.commands(), 1);
  EXPECT_THAT(player.text(), HasSubstr("could kill you"));
}

TEST(Aiming, DoesNotStartOnAnEnemyOutOfRange) {
  Player player(passage("@.......d"));
  player.press("Wa");
  EXPECT_THAT(player.text(), HasSubstr("No enemy is within its reach of 7"));
  player.press("Wa\t");
  EXPECT_THAT(player.text(), HasSubstr("dummy"));
  player.press("WaW");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("out of reach"));
}

TEST(Aiming, GoesOnFromEnemiesToWhatWouldBeSetOff) {
  Player player({"##########", "#@...d...#", "#........#", "#........#", "##########"});
  const Entity web = player.put("spiders:web", {4, 3});
  player.put("armoury:dagger", {2, 3});
  player.carry("wands:fire");
  player.press("z\t\r");
  EXPECT_FALSE(player.exists(web)) << player.text();
}

TEST(Aiming, AsksBeforeStrikingALightOnBareStoneAndStartsOnWhatBurns) {
  Player player(small_room);
  player.press("Wc\r");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("Nothing there will burn"));
  const Entity web = player.put("spiders:web", player.at() + west);
  player.press("Wc\ry");
  EXPECT_FALSE(player.exists(web));
}

TEST(Aiming, AsksBeforeStringingALineToOneself) {
  Player player(small_room);
  player.press("Wa\r");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("No line would lie there"));
}

TEST(Aiming, GoesOnToWhatAThreadWouldFetch) {
  Player player(passage("@....."));
  player.put("armoury:long_sword", {5, 1});
  player.turns.settle();
  player.press("Wb\t\r");
  EXPECT_THAT(player.text(), HasSubstr("You reel in a long sword"));
}

TEST(Aiming, AsksBeforeReelingANeighbour) {
  Player player(passage("@d"));
  player.press("Wb\r");
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("beside you already"));
}

}  // namespace spn::test::automation
