#include <spinneret/questions.hpp>

#include "player.hpp"

namespace spn::test::speech_test {

void ask(Player& player, const char* question) {
  Questions(player).ask({player.hero(), player.id("questions", question)});
  player.turns.interject();
  player.turns.settle();
}

int32_t power(const Player& player) {
  return player.stats.value(player.hero(), player.id("stats", "power"));
}

TEST(Speech, IsShownWithItsChoicesAndOnlyAnOpenOneIsTaken) {
  Player player(small_room);
  ask(player, "test:bargain");
  player.press("a");
  EXPECT_THAT(player.text(), HasSubstr("Name your wish."));
  EXPECT_THAT(player.text(), HasSubstr("cannot afford"));
  EXPECT_EQ(player.commands(), 0);
}

TEST(Speech, ALastingQuestionWaitsForQuietAndOpensOnItsKey) {
  Player player(passage("@....d"));
  ask(player, "test:bargain");
  player.press(".");
  EXPECT_THAT(player.text(), Not(HasSubstr("Name your wish.")));
  player.press("Cb");
  EXPECT_EQ(power(player), 3);
}

}  // namespace spn::test::speech_test
