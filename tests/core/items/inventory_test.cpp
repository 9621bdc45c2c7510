#include <set>

#include "bazaar.hpp"

namespace spn::test::pack {

TEST(Pack, StepsPickThingsUpAndLikeJoinsLike) {
  Bazaar arena({.rows = {"#####", "#@aa#", "#####"}, .legend = {{'a', "arrow"}}});
  const int32_t total = arena.lying("arrow", {2, 1}) + arena.lying("arrow", {3, 1});
  arena.walk(east);
  arena.walk(east);
  EXPECT_EQ(arena.carried("arrow"), total);
  EXPECT_EQ(arena.view().pack.size, 1U);
}

TEST(Pack, ABelongingKeepsItsSlotAndAFreeOneIsUsedAgain) {
  Bazaar arena(hall());
  const Entity first = arena.hand("dagger");
  const Entity second = arena.hand("spear");
  arena.use("drop", first);
  EXPECT_EQ(arena.slot_of(second), 2);
  EXPECT_EQ(arena.slot_of(arena.hand("mace")), 1);
}

TEST(Pack, WhatAHeroDroppedIsOnlyPickedUpOnPurpose) {
  Bazaar arena(hall());
  const Entity spear = arena.hand("spear");
  arena.use("drop", spear);
  arena.walk(east);
  EXPECT_FALSE(arena.items.wants(arena.hero(), spear));
  arena.walk(west);
  EXPECT_EQ(arena.carried("spear"), 0);
  EXPECT_EQ(arena.act("pick_up"), "");
  EXPECT_EQ(arena.carried("spear"), 1);
  EXPECT_EQ(arena.act("pick_up"), "nothing_to_pick_up");
}

TEST(Pack, AFullOneTakesOnlyWhatStacksAndKeepsakes) {
  Bazaar arena({.rows = {"######", "#@sak#", "######"},
                .legend = {{'s', "spear"}, {'a', "arrow"}, {'k', "test:locket"}},
                .packs = {R"({"items": {"locket": {"category": "treasure", "keepsake": true}}})"}});
  arena.hand("short_bow");  // Without one, the arrows would be clutter and give way.
  arena.hand("arrow");
  const Entity ration = arena.hand("ration");
  arena.burden();
  EXPECT_FALSE(arena.items.wants(arena.hero(), arena.find('s')));
  arena.walk(east);
  EXPECT_EQ(arena.act("pick_up"), "pack_full");
  arena.walk(east);
  EXPECT_GT(arena.carried("arrow"), 1);
  arena.walk(east);
  EXPECT_EQ(arena.carried("test:locket"), 1);
  EXPECT_EQ(arena.state[ration].holder, arena.hero());
  EXPECT_EQ(arena.offer("drop", arena.find('k')).purposes, 0U);
  EXPECT_EQ(arena.use("throw", arena.find('k'), {1, 1}), "too_precious");
}

TEST(Pack, NoSlotOutsideItIsAccepted) {
  Bazaar arena(hall());
  arena.hand("ration");
  for (const Row action : arena.rows("actions")) {
    if (!Facet<Control>(arena)[action].offered) continue;
    for (const int32_t number : {INT32_MIN, -1, 2, SPN_PACK_SLOTS + 1, INT32_MAX}) {
      EXPECT_NE(arena.submit({.action = action, .target = {2, 1}, .slot = number}), "")
          << arena.id_of(action);
    }
  }
}

TEST(Pack, AMonsterDropsWhatItCarriesWhenItDiesButNotWhenItIsUnmade) {
  Bazaar arena({.rows = {"#####", "#@bd#", "#####"}});
  const Entity mace = arena.spawn(arena.id("items", "mace"));
  const Entity whip = arena.spawn(arena.id("items", "whip"));
  arena.items.give(arena.find('b'), mace);
  arena.items.give(arena.find('d'), whip);
  arena.combat.kill({.victim = arena.find('b')});
  arena.destroy(arena.find('d'));
  EXPECT_EQ(arena.lying("mace", {2, 1}), 1);
  EXPECT_FALSE(arena.exists(whip));
}

std::vector<int64_t> listing(const Arena& arena) {
  const View& view = arena.view();
  std::vector<int64_t> facts;
  for (const Belonging& held : view.pack) {
    facts.insert(facts.end(), {held.slot, held.worn_on, held.noun.look, held.noun.count,
                               held.noun.plus, held.noun.charges, held.noun.flags});
  }
  for (const Offer& offer : view.offers) {
    facts.insert(facts.end(), {offer.action, offer.slot, offer.range, offer.purposes, offer.worth,
                               offer.refusal});
  }
  return facts;
}

TEST(Pack, WhateverIsDoneWithItItIsListedAsAFreshlyLoadedGameListsIt) {
  Bazaar arena(hall());
  const Dice dice(arena, "whims");
  for (int32_t step = 0; step < 120 && arena.turns.due(); ++step) {
    const Entity found = arena.spawn(dice.pick(arena.rows("items")), 9);
    if (step % 2 == 1 || !arena.items.give(arena.hero(), found)) arena.destroy(found);
    const std::vector<Offer> offers = copy_of(arena.view().offers);
    if (offers.empty()) continue;
    arena.submit(take_up(dice.pick(offers), {12, 3}));
    ASSERT_EQ(listing(arena), listing(Arena::reloaded(arena))) << "at step " << step;
  }
}

TEST(Making, StacksRollTheirSizeEachTimeAndTheSameForASeed) {
  const auto sizes = [] {
    Bazaar arena(hall());
    std::vector<int32_t> rolled(30);
    for (int32_t& size : rolled) size = arena.state[arena.spawn(arena.id("items", "arrow"))].count;
    return rolled;
  };
  const std::vector<int32_t> rolled = sizes();
  EXPECT_GT(std::set(rolled.begin(), rolled.end()).size(), 4U);
  EXPECT_THAT(rolled, testing::Each(testing::AllOf(testing::Ge(10), testing::Le(20))));
  EXPECT_EQ(sizes(), rolled);
}

TEST(Making, DeeperGearIsBetterAndOnlyCursedGearIsWorseThanPlain) {
  Bazaar arena(hall());
  const auto total_plus = [&](int32_t level) {
    int32_t total = 0;
    for (int32_t made = 0; made < 200; ++made) {
      const Item item = arena.state[arena.spawn(arena.id("items", "mace"), level)];
      EXPECT_EQ(item.cursed, item.plus < 0);
      total += item.plus;
    }
    return total;
  };
  const int32_t shallow = total_plus(1);
  EXPECT_GT(total_plus(13), shallow + 50);
}

TEST(Making, AKitIsKnownAndWornAndLaterIssuesTakeItsPlace) {
  Layout layout = with_json(hall(), R"({"classes": {"knight": {"like": "arena:tester", "kit": [
      {"item": "mace", "plus": 2}, {"item": "dagger"}, {"item": "dart", "count": 7}]}}})");
  layout.hero_class = "test:knight";
  Bazaar arena(layout);
  const auto wielded = [&] { return Components<Wielding>(arena)[arena.hero()].weapon; };
  arena.items.outfit(arena.hero());
  EXPECT_EQ(arena.kind_of(wielded()), arena.id("items", "mace"));
  EXPECT_EQ(arena.view().pack.data[0].noun.plus, 2);
  EXPECT_EQ(arena.carried("dart"), 7);
  arena.items.issue(arena.hero(), arena.id("items", "halberd"), 1, 3);
  EXPECT_EQ(arena.state[wielded()].plus, 3);
}

}  // namespace spn::test::pack
