// The status lines and the sidebar show what a decision turns on, and nothing hides it.
#include "player.hpp"

namespace spn::test::status_test {

using testing::AllOf;
using testing::ContainsRegex;

class EachWindow : public testing::TestWithParam<int32_t> {
 protected:
  static void open(Player& player) {
    player.puppet.resize({GetParam(), 24});
    player.turns.interject();
    player.turns.settle();
    player.play();
  }
};
// Without a sidebar, and with one.
INSTANTIATE_TEST_SUITE_P(Status, EachWindow, testing::Values(80, 110));

TEST_P(EachWindow, CountsAmmunitionDownToNone) {
  Player player(passage("@..d"));
  player.carry("armoury:short_bow");
  player.carry("armoury:arrow", 2);
  open(player);
  EXPECT_THAT(player.text(), HasSubstr("2 arrows"));
  player.press("ff");
  EXPECT_THAT(player.text(), HasSubstr("1 arrow"));
  player.press("F");
  EXPECT_THAT(player.text(), HasSubstr("No arrows"));
}

TEST_P(EachWindow, CountsDownTheWaitForATalent) {
  Player player(small_room);
  player.cast("heroes:tumble");
  open(player);
  EXPECT_THAT(player.text(), HasSubstr("Tumble(30)"));
  player.press(".");
  EXPECT_THAT(player.text(), HasSubstr("Tumble(29)"));
  player.press("Z");
  EXPECT_THAT(player.text(), HasSubstr("(ready in 29)"));
}

TEST_P(EachWindow, CountsThingsOfAKindOnOneLine) {
  Player player(passage("@......."));
  for (int32_t x = 2; x <= 8; ++x) player.put("spiders:web", {x, 1});
  open(player);
  EXPECT_THAT(player.text(), HasSubstr("7 webs"));
  player.press("v");
  EXPECT_THAT(player.text(), ContainsRegex("7 webs +1 E"));
}

TEST(Sidebar, NamesTheWeaponTheWandsAndEachCreaturesIntent) {
  Player player(passage("s.b@....b"));
  player.carry("armoury:long_sword");
  player.carry("wands:fire");
  player.puppet.resize({110, 30});
  player.press(".");
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("Long sword"), HasSubstr("of fire"), HasSubstr("asleep"),
                    HasSubstr("about to strike"), HasSubstr("hunting")));
}

TEST(Sidebar, SqueezesAllElseBeforeItLeavesOutACreature) {
  Player player({"#########", "#sssssss#", "#...@...#", "#ssssss.#", "#########"});
  player.carry("armoury:long_sword");
  player.puppet.resize({110, 24});
  player.press(".");
  const std::string text = player.text();
  int32_t listed = 0;
  for (size_t at = 0; (at = text.find("Sleeper", at)) != std::string::npos; ++at) ++listed;
  EXPECT_EQ(listed, 13) << text;
}

TEST(CharacterSheet, ListsTheAssetsThatANarrowWindowHasNoRoomFor) {
  Player player(small_room);
  player.carry("armoury:long_sword");
  player.press(".@");
  EXPECT_THAT(player.text(), AllOf(HasSubstr("Arms"), HasSubstr("Long sword")));
}

TEST(Hints, NeverCoverACreature) {
  for (const std::vector<int32_t>& rows : {std::vector{1}, {17}, {1, 17}}) {
    const Scratch home;
    std::vector<std::string> picture(19, "#.......#");
    picture.front() = picture.back() = "#########";
    picture[9][4] = '@';
    for (const int32_t y : rows) picture[static_cast<size_t>(y)][4] = 'd';
    Player player(picture);
    player.screen.adjust("hints_file", (home.path() + "/hints").c_str());
    player.play();
    ASSERT_THAT(player.text(), HasSubstr("Hint: Walk into"));
    for (const int32_t y : rows) EXPECT_EQ(player.under_cursor({0, y - 9}).glyph, 'd') << y;
  }
}

TEST(Odds, SayWhatACriticalBlowWouldDo) {
  Player player(passage("@.."));
  player.put("test:mauler", {3, 1});
  player.stats.modify(player.grid.creature_at(player.map, {3, 1}),
                      {player.id("stats", "critical"), 5, {player.id("statuses", "slowed")}});
  player.press("v");
  EXPECT_THAT(player.text(), HasSubstr("up to 30"));
}

TEST(Shop, ShowsItsStockAndAWandsCharges) {
  Player player(Player::Practice{.stage = "sunscar", .disable = {"wildlife"}});
  player.press("\033\033o\033");
  const Components<Inventory> inventories(player);
  for (const Entity holder : inventories) {
    if (holder == player.hero()) continue;
    for (const Entity ware : copy_of(inventories[holder].slots)) player.destroy(ware);
    const Entity wand = player.spawn(player.id("items", "wands:teleport_to"));
    Components<Item>{player}[wand] = {.count = 1, .charges = 12, .appraised = true};
    Items(player).give(holder, wand);
  }
  player.press("pa");
  EXPECT_THAT(player.text(), AllOf(HasSubstr("teleport to (12)"), HasSubstr("1 in stock")));
}

}  // namespace spn::test::status_test
