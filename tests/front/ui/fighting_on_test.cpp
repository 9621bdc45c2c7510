// One key sees an easy fight through, and hands back any other.
#include "automation.hpp"

namespace spn::test::automation {
namespace {

void fight_on(Player& player) {
  player.puppet.add_key(static_cast<Key>(SPN_KEY_TAB + SPN_KEY_SHIFT), false);
  player.play();
}

}  // namespace

TEST(FightingOn, EndsWithTheLastEnemyThatIsAwake) {
  Player player(passage("s.....@......"));
  const Entity sleeper = player.find('s');
  const Entity brute = put_hunter(player, "arena:brute", player.at() + east * 4);
  player.health[brute].points = 3;
  fight_on(player);
  EXPECT_FALSE(player.exists(brute));
  EXPECT_GT(player.commands(), 2);
  EXPECT_GT(distance(player.at(), player.where(sleeper)), 5);
}

TEST(FightingOn, StopsOnceItCostsHealth) {
  Player player(passage("@."));
  put_hunter(player, "test:mauler", player.at() + east);
  fight_on(player);
  EXPECT_EQ(player.commands(), 1);
  EXPECT_THAT(player.text(), HasSubstr("this fight is costing you"));
}

TEST(FightingOn, StopsForANewEnemy) {
  Player player({"########", "#@....b#", "###.####", "###.####", "###b####", "########"});
  fight_on(player);
  EXPECT_THAT(player.text(), HasSubstr("You stop: a brute is in view"));
}

TEST(FightingOn, TakesTheFightKeysCare) {
  Player player(passage("@."));
  put_hunter(player, "test:ogre", player.at() + east);
  fight_on(player);
  EXPECT_EQ(player.commands(), 0);
  EXPECT_THAT(player.text(), HasSubstr("could kill you"));
}

}  // namespace spn::test::automation
