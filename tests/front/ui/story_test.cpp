// Choosing a perk, and reading of a run: the character sheet, the morgue and the bestiary.
#include <spinneret/rewards.hpp>

#include "player.hpp"
#include "support/program.hpp"

namespace spn::test::story_test {

using testing::AllOf;

void rise(Player& player) {
  player.turns.interject();
  Rewards(player).award(player.hero(), {.level_share = 100});
  player.turns.settle();
  player.play();
}

std::vector<std::string> names_on_offer(const Player& player) {
  std::vector<std::string> names;
  for (const Offer& offer : player.view().offers) {
    if (player.table_of(offer.choice) == "perks")
      names.emplace_back(text(Facet<Look>(player)[offer.choice].name));
  }
  return names;
}

void slay(Player& player, const char* kind) {
  const Position here = player.positions[player.hero()];
  const Entity victim = player.spawn(player.id("monsters", kind));
  player.turns.interject();
  player.grid.move({.entity = victim,
                    .map = here.map,
                    .to = player.grid.nearest_room(here.map, here.at, SPN_TILE_OCCUPIED)});
  player.combat.kill({.victim = victim, .source = {player.hero()}});
  player.turns.settle();
}

TEST(PerkCards, ShowAllThreeAndWaitUntilOneIsTaken) {
  for (const int32_t width : {60, 80, 120}) {
    Player player(small_room);
    player.puppet.resize({width, 24});
    rise(player);
    const std::vector<std::string> names = names_on_offer(player);
    EXPECT_THAT(player.text(), HasSubstr("+ Choose a perk"));
    player.press("+");
    for (const std::string& name : names) EXPECT_THAT(player.text(), HasSubstr(name));
    player.press("l");
    EXPECT_EQ(names_on_offer(player), names);

    player.press("+c");
    EXPECT_THAT(player.text(), Not(HasSubstr("Choose a perk")));
    player.puppet.resize({width, 60});
    player.press("@");
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Perks"), HasSubstr(names[2] + ": ")));
  }
}

TEST(Morgue, TellsThePathTheBuildTheDeedsAndTheConducts) {
  Player player(Player::Practice{.stage = "floor_2"});
  player.play();
  const std::string perk = names_on_offer(player).at(0);
  player.press("+a");
  slay(player, "rat");
  slay(player, "rat");
  slay(player, "warren_king");
  player.act("items:throw", {.target = player.at() + east, .slot = 3});
  EXPECT_THAT(
      player.screen.obituary(),
      AllOf(HasSubstr(perk + ": "), HasSubstr("Turn 0: reached "),
            HasSubstr("slew the Warren King"), HasSubstr("killed 3 at once"),
            HasSubstr("2 cellar rats"), HasSubstr("Drank no potion"), Not(HasSubstr("no perk"))));
}

TEST(Bestiary, FillsFromRunToRunAndChangesNoRule) {
  const Home home;
  home.write("bestiary.txt", "Spinneret bestiary, version 1\nbestiary:rat 5 1\ngone:ghost 2 0\n");
  const auto play = [&](bool remembers) {
    Player player(Player::Practice{.stage = "floor_1"});
    if (remembers) player.screen.adjust("bestiary_file", (home.path() + "/bestiary.txt").c_str());
    slay(player, "rat");
    player.press("X");
    if (remembers) {
      EXPECT_THAT(player.text(), AllOf(HasSubstr("cellar rat"), Not(HasSubstr("Warren King"))));
    }
    player.turns.interject();
    player.combat.kill({.victim = player.hero()});
    player.turns.settle();
    player.press("   ");
    return player.world.hash();
  };
  EXPECT_EQ(play(true), play(false));
  EXPECT_THAT(read_file(home.path() + "/bestiary.txt"),
              AllOf(HasSubstr("bestiary:rat 6 1\n"), HasSubstr("gone:ghost 2 0\n")));
}

TEST(Bestiary, LeavesAFileThatItCannotReadAlone) {
  const Home home;
  home.write("bestiary.txt", "Spinneret bestiary, version 2\n");
  Player player(passage("@..d"));
  player.screen.adjust("bestiary_file", (home.path() + "/bestiary.txt").c_str());
  player.press(".X");
  EXPECT_THAT(player.text(), HasSubstr("bestiary.txt"));
  EXPECT_EQ(read_file(home.path() + "/bestiary.txt"), "Spinneret bestiary, version 2\n");
}

}  // namespace spn::test::story_test
