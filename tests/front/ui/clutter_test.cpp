// What exploring picks up, leaves and makes room for.
#include "automation.hpp"

namespace spn::test::automation {

void fill_inventory(Player& player, const char* kind, uint32_t slots) {
  while (player.view().pack.size < slots) {
    const Entity item = player.put(kind, player.at());
    Components<Item>{player}[item] = {.count = 1};
    Items(player).give(player.hero(), item);
  }
}

bool carries(Player& player, const char* kind) {
  return Items(player).carries(player.hero(), player.id("items", kind));
}

TEST(Clutter, IsLeftLyingOnceTheInventoryIsHalfFullButCanBePickedUp) {
  Player player(passage("@....."));
  player.carry("armoury:plate_armour");
  fill_inventory(player, "armoury:ring_mail", 13);
  player.put("armoury:arrow", {2, 1});
  player.put("scrolls:identify", {3, 1});
  player.put("armoury:leather_armour", {6, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_EQ(player.at().x, 3);
  EXPECT_EQ(player.view().pack.size, 14U);
  player.press("h,");
  EXPECT_TRUE(carries(player, "armoury:arrow"));
}

TEST(Clutter, IsNeverGearThatGrantsATrait) {
  Player player(passage("@....."));
  player.carry("armoury:plate_armour");
  fill_inventory(player, "armoury:ring_mail", 13);
  player.put("branches:silk_mantle", {3, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_TRUE(carries(player, "branches:silk_mantle"));
}

TEST(Clutter, MakesWayForAScroll) {
  Player player(passage("@....."));
  player.carry("armoury:plate_armour");
  fill_inventory(player, "armoury:ring_mail", SPN_PACK_SLOTS);
  player.put("scrolls:identify", {4, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_TRUE(carries(player, "scrolls:identify"));
  EXPECT_THAT(player.text(), HasSubstr("You drop ring mail"));
}

TEST(Clutter, IsNeverGearThatHasBeenWorn) {
  Player player(passage("@....."));
  while (player.view().pack.size < SPN_PACK_SLOTS) player.carry("armoury:dagger");
  player.put("scrolls:identify", {2, 1});
  player.press("l");
  EXPECT_FALSE(carries(player, "scrolls:identify"));
}

TEST(Clutter, GoldNeedsNoRoom) {
  Player player(passage("@....G."));
  while (player.view().pack.size < SPN_PACK_SLOTS) player.carry("armoury:dagger");
  player.put("journey:gold", {7, 1});
  player.turns.settle();
  player.press("");
  player.mouse(SPN_KEY_CLICK, {5, 0}).play();
  EXPECT_EQ(player.at(), (Point{6, 1}));
  EXPECT_THAT(player.text(), testing::Not(HasSubstr("no room")));
}

TEST(Clutter, WhatThereIsNoRoomForIsMentionedAtTheWayOn) {
  Player player(passage("@....G."));
  while (player.view().pack.size < SPN_PACK_SLOTS) player.carry("armoury:dagger");
  player.put("scrolls:identify", {7, 1});
  player.turns.settle();
  player.press("oo");
  EXPECT_EQ(player.at().x, 6);
  EXPECT_THAT(player.text(), HasSubstr("(1 E)"));
}

TEST(Clutter, WhatThereIsNoRoomForStopsExploringOnce) {
  Player player(passage("@" + far + "G"));
  while (player.view().pack.size < SPN_PACK_SLOTS) player.carry("armoury:dagger");
  player.put("armoury:plate_armour", {16, 1});
  player.turns.settle();
  player.press("o");
  EXPECT_LT(player.at().x, 16);
  EXPECT_THAT(player.text(), HasSubstr("You have no room for plate armour"));
  player.press("o");
  EXPECT_EQ(player.at().x, 26);
}

}  // namespace spn::test::automation
