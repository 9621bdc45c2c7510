#include "bazaar.hpp"

namespace spn::test::gear {

TEST(Gear, ArmourAndItsPlusCountOnlyWhileItIsWorn) {
  Bazaar arena(hall());
  const Entity mail = arena.hand("ring_mail");
  const Entity robe = arena.hand("robe");
  arena.state[mail].plus = 2;
  arena.use("equip", mail);
  EXPECT_EQ(arena.stat("armour"), 5);
  arena.use("equip", robe);
  EXPECT_EQ(arena.stat("armour"), 1);
  arena.use("drop", robe);
  EXPECT_EQ(arena.stat("armour"), 0);
}

TEST(Gear, AWeaponStrikesOnlyWhileItIsInHand) {
  Bazaar arena({.rows = {"######", "#@d..#", "#....#", "######"}});
  const auto best_blow = [&] { return arena.combat.odds({arena.hero(), arena.find('d')}).most; };
  const Entity sword = arena.hand("broadsword");
  arena.use("equip", sword);
  EXPECT_EQ(best_blow(), 12);
  arena.use("throw", sword, {1, 2});
  EXPECT_EQ(best_blow(), 5);
}

TEST(Gear, ItsPlusAndCurseAreHiddenUntilItIsEquipped) {
  Bazaar arena(hall());
  const Entity plain = arena.hand("mace");
  const Entity cursed = arena.hand("mace");
  arena.state[cursed].plus = -2;
  arena.state[cursed].cursed = true;
  EXPECT_EQ(arena.view().pack.data[1].noun.plus, 0);
  for (const char* action : {"equip", "drop", "throw"}) {
    const Offer honest = arena.offer(action, plain);
    EXPECT_EQ(arena.offer(action, cursed).worth, honest.worth);
    EXPECT_EQ(arena.offer(action, cursed).refusal, no_row);
  }
  arena.use("equip", cursed);
  EXPECT_EQ(arena.view().pack.data[1].noun.plus, -2);
  EXPECT_TRUE(arena.view().pack.data[1].noun.flags & SPN_NOUN_CURSED);
}

TEST(Gear, ACursedPieceCannotBeGotRidOf) {
  Bazaar arena(hall());
  const Entity mace = arena.hand("mace");
  arena.state[mace].cursed = true;
  arena.use("equip", mace);
  for (const char* action : {"take_off", "drop", "throw"}) {
    EXPECT_EQ(arena.use(action, mace, {3, 1}), "stuck_by_curse");
  }
  EXPECT_EQ(arena.use("equip", arena.hand("spear")), "place_is_cursed");
}

TEST(Gear, FollowingTheOffersEndsInTheBestAndNeverLoops) {
  Bazaar arena(hall());
  for (const char* kind :
       {"dagger", "greatsword", "mace", "robe", "chain_mail", "short_bow", "crossbow", "arrow"}) {
    arena.hand(kind);
  }
  const auto improvement = [&] {
    for (const Offer& offer : arena.view().offers) {
      if ((offer.purposes & SPN_IMPROVES) != 0) return offer;
    }
    return Offer{};
  };
  for (int32_t changes = 0; improvement().action; ++changes) {
    ASSERT_LT(changes, 8);
    ASSERT_EQ(arena.submit(take_up(improvement())), "");
  }
  std::vector<std::string> worn;
  for (const Belonging& belonging : arena.view().pack) {
    if (belonging.worn_on) worn.push_back(arena.bare_id(belonging.noun.look));
  }
  EXPECT_THAT(worn, testing::ElementsAre("greatsword", "chain_mail", "short_bow"));
}

TEST(Gear, ADescriptionGivesTheDamageThatCombatDeals) {
  Bazaar arena({.rows = {"####", "#@d#", "####"}});
  const Entity pick = arena.hand("war_pick");
  arena.state[pick].plus = 3;
  arena.use("equip", pick);
  const Phrase line = arena.seat().ask(SPN_ASK_ABOUT, {.slot = 1}).lines.data[0];
  const Odds odds = arena.combat.odds({arena.hero(), arena.find('d')});
  EXPECT_EQ(line.amount, odds.least);
  EXPECT_EQ(line.total, odds.most);
}

TEST(Categories, DataAloneMakesANewConsumableAndANewPlaceToWearThings) {
  Bazaar arena(with_json(hall(), R"({
    "actions": {"sniff": {"offered": true, "perform": {"do": "use_item"}}},
    "places": {"head": {}},
    "categories": {"snuffs": {"action": "sniff", "stacks": true}, "hats": {"worn_on": "head"}},
    "disguises": {"tin": {"category": "snuffs"}},
    "items": {
      "pep": {"category": "snuffs", "effects": {"do": "status", "status": "hasted", "turns": 9}},
      "helm": {"category": "hats", "stats": {"armour": 2}}}})"));
  const Entity pep = arena.hand("test:pep", 2);
  EXPECT_EQ(arena.offer("test:sniff", pep).purposes, uint32_t{SPN_UNTRIED});
  EXPECT_EQ(arena.use("eat", pep), "wrong_use");
  arena.use("test:sniff", pep);
  EXPECT_TRUE(arena.has_status(arena.hero(), "hasted"));
  EXPECT_TRUE(arena.knows("test:pep"));
  EXPECT_EQ(arena.carried("test:pep"), 1);
  arena.use("equip", arena.hand("test:helm"));
  arena.use("equip", arena.hand("robe"));
  EXPECT_EQ(arena.stat("armour"), 3);
}

}  // namespace spn::test::gear
