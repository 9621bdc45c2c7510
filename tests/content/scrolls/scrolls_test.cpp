#include "core/items/bazaar.hpp"

namespace spn::test::scrolls {

std::string answer(const Bazaar& arena, Entity item) {
  return arena.submit({.action = arena.view().pending, .slot = arena.slot_of(item)});
}

void read(Bazaar& arena, const std::string& kind) {
  EXPECT_EQ(arena.use("read", arena.hand("scrolls:" + kind)), "");
}

TEST(Scrolls, EnchantingRaisesTheChosenPlusAndLiftsItsCurse) {
  Bazaar arena(hall());
  const Entity mace = arena.hand("mace");
  const Entity robe = arena.hand("robe");
  arena.state[robe].cursed = true;
  arena.use("equip", robe);
  read(arena, "enchant_weapon");
  EXPECT_EQ(answer(arena, robe), "unsuitable_choice");
  EXPECT_EQ(answer(arena, mace), "");
  EXPECT_EQ(arena.state[mace].plus, 1);
  read(arena, "enchant_armour");
  answer(arena, robe);
  EXPECT_EQ(arena.stat("armour"), 2);
  EXPECT_EQ(arena.use("take_off", robe), "");
}

TEST(Scrolls, IdentifyWaitsForItsAnswerEvenAcrossASave) {
  Bazaar arena(hall());
  const Entity wand = arena.hand("wands:fire");
  const int32_t began = arena.turn();
  read(arena, "identify");
  EXPECT_EQ(arena.walk(east), "choice_pending");
  const Arena loaded = Arena::reloaded(arena);
  EXPECT_EQ(loaded.submit({.action = loaded.view().pending, .slot = arena.slot_of(wand)}), "");
  EXPECT_EQ(loaded.view().pack.data[0].noun.look, loaded.id("items", "wands:fire"));
  EXPECT_EQ(loaded.view().pack.data[0].noun.charges, 6);
  EXPECT_EQ(loaded.turn(), began + 1);
}

TEST(Scrolls, AnOfferFollowsWhatElseIsCarried) {
  Bazaar arena(hall());
  const Entity scroll = arena.hand_known("scrolls:recharging");
  const Entity bow = arena.hand_known("short_bow");
  EXPECT_NE(arena.offer("read", scroll).refusal, no_row);
  arena.hand("wands:fire");
  EXPECT_EQ(arena.offer("read", scroll).refusal, no_row);
  EXPECT_EQ(arena.offer("equip", bow).worth, 0);
  arena.hand("arrow");
  EXPECT_GT(arena.offer("equip", bow).worth, 0);
}

TEST(Scrolls, OneWithNothingToWorkOnAsksNothingAndOnceKnownIsNotWasted) {
  Bazaar arena(hall());
  read(arena, "recharging");
  EXPECT_EQ(arena.view().pending, no_row);
  const Entity scroll = arena.hand("scrolls:recharging");
  EXPECT_EQ(arena.use("read", scroll), "would_be_wasted");
  const Entity wand = arena.hand("wands:fire");
  arena.state[wand].charges = 0;
  EXPECT_EQ(arena.use("choose_a_wand", wand), "nothing_asked");
  arena.use("read", scroll);
  answer(arena, wand);
  EXPECT_EQ(arena.state[wand].charges, 6);
}

TEST(Scrolls, RemoveCurseFreesEverythingCarried) {
  Bazaar arena(hall());
  const Entity mace = arena.hand("mace");
  arena.state[mace].cursed = true;
  read(arena, "remove_curse");
  EXPECT_FALSE(arena.state[mace].cursed);
}

TEST(Scrolls, MonsterConfusionIsSpentOnTheNextBlowThatLands) {
  Bazaar arena({.rows = {"#####", "#d@d#", "#####"}});
  read(arena, "monster_confusion");
  arena.wait(3);
  arena.walk(west);
  arena.walk(east);
  EXPECT_TRUE(arena.has_status(arena.find('d', 0), "confused"));
  EXPECT_FALSE(arena.has_status(arena.find('d', 1), "confused"));
}

TEST(Scrolls, TheReaderIsToldOfWhateverIsProofAgainstThem) {
  Bazaar arena({.rows = {"######", "#@..d#", "######"}});
  arena.stats.modify(arena.find('d'), {arena.id("traits", "fearless"), 1});
  read(arena, "scare_monster");
  EXPECT_FALSE(arena.has_status(arena.find('d'), "statuses:afraid"));
  EXPECT_TRUE(arena.told("stands_firm"));
}

TEST(Scrolls, ScareHoldSleepAndTheirKinCatchOnlyCreaturesInView) {
  for (const auto& [kind, status] : {std::pair{"scare_monster", "statuses:afraid"},
                                     {"hold_monster", "held"},
                                     {"sleep", "asleep"},
                                     {"frailty", "brittle"},
                                     {"silence", "hushed"}}) {
    Bazaar arena({.rows = {"########", "#@..d#d#", "########"}});
    read(arena, kind);
    EXPECT_TRUE(arena.has_status(arena.find('d', 0), status)) << kind;
    EXPECT_FALSE(arena.has_status(arena.find('d', 1), status)) << kind;
    EXPECT_FALSE(arena.has_status(arena.hero(), status)) << kind;
  }
}

TEST(Scrolls, RepulsionAndImmolationSpareTheReader) {
  Bazaar arena({.rows = {"##########", "#d@d.....#", "##########"}});
  read(arena, "repulsion");
  EXPECT_EQ(arena.where(arena.find('d', 1)), (Point{8, 1}));
  const int32_t crushed = arena.health_of(arena.find('d'));
  EXPECT_LT(crushed, 100);
  const Entity scroll = arena.hand_known("scrolls:immolation");
  EXPECT_EQ(arena.preview("read", scroll, {}).warning, no_row);
  arena.use("read", scroll);
  EXPECT_LT(arena.health_of(arena.find('d')), crushed);
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
}

TEST(Scrolls, TeleportationMovesTheReaderIfThereIsAnywhereToGo) {
  Bazaar roomy({.rows = {"#####", "#@d.#", "#####"}});
  read(roomy, "teleportation");
  EXPECT_EQ(roomy.where(roomy.hero()), (Point{3, 1}));
  Bazaar cell({.rows = {"###", "#@#", "###"}});
  read(cell, "teleportation");
  EXPECT_TRUE(cell.told("stays_here"));
}

TEST(Scrolls, MappingShowsTheGroundAndFoodDetectionOnlyFood) {
  Bazaar arena(
      {.rows = {"########", "#@#rmd.#", "########"}, .legend = {{'r', "ration"}, {'m', "mace"}}});
  EXPECT_EQ(arena.view().terrain[index_of(arena.view(), {6, 1})], no_row);
  read(arena, "magic_mapping");
  EXPECT_EQ(arena.view().terrain[index_of(arena.view(), {6, 1})],
            arena.id("terrain", "grid:floor"));
  EXPECT_EQ(arena.view().sightings.size, 1U);
  read(arena, "food_detection");
  ASSERT_EQ(arena.view().sightings.size, 2U);
  EXPECT_EQ(arena.view().sightings.data[0].at, (Point{3, 1}));
}

TEST(Scrolls, AnAlarmBringsSleepersFromOutOfSightAndBlankPaperDoesNot) {
  Bazaar arena({.rows = {"#######", "#@...##", "####.##", "#b...##", "#######"}});
  arena.intents[arena.find('b')].mood = SPN_ASLEEP;
  read(arena, "blank_paper");
  arena.wait(10);
  EXPECT_EQ(arena.health_of(arena.hero()), 100);
  read(arena, "alarm");
  arena.wait(10);
  EXPECT_LT(arena.health_of(arena.hero()), 100);
}

}  // namespace spn::test::scrolls
