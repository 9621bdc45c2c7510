#include "world/overworld/trek.hpp"

namespace spn::test::towns_test {

struct Shopper : Trek {
  explicit Shopper(int32_t purse, uint64_t seed = 1) : Trek("sunscar", seed) {
    stand_at(site("market"));
    rewards.award(hero(), {.gold = purse});
  }

  Offer ware(const std::string& kind) const {
    for (const Offer& offer : offers("buy")) {
      if (offer.choice == id("items", kind)) return offer;
    }
    throw Failure(kind + " is not for sale");
  }
  std::string take(const Offer& offer) const { return act(bare_id(offer.action), take_up(offer)); }
  int32_t count_of(Row kind) const {
    int32_t count = 0;
    for (const Belonging& one : view().pack) count += one.noun.look == kind ? one.noun.count : 0;
    return count;
  }
};

TEST(Trade, SellsAtThePriceShownUntilTheStockIsGone) {
  const Shopper shopper(10'000);
  const Offer ration = shopper.ware("ration");
  EXPECT_TRUE(ration.purposes & SPN_FEEDS);
  const int32_t had = shopper.count_of(ration.choice);
  int32_t bought = 0;
  while (bought < 50 && shopper.take(ration).empty()) ++bought;
  EXPECT_GE(bought, 2);
  EXPECT_EQ(shopper.take(ration), "not_for_sale");
  EXPECT_EQ(shopper.count_of(ration.choice), had + bought);
  EXPECT_EQ(shopper.gold(), 10'000 - bought * ration.price);
}

TEST(Trade, IsRefusedWithoutGoldOrRoomOrAMerchant) {
  const Shopper shopper(0);
  const Offer arrows = shopper.ware("arrow");
  EXPECT_EQ(shopper.take(arrows), "too_dear");
  shopper.rewards.award(shopper.hero(), {.gold = arrows.price});
  while (shopper.items.give(shopper.hero(), shopper.spawn(shopper.id("items", "dagger")))) {
  }
  EXPECT_EQ(shopper.take(arrows), "no_room_to_buy");
  shopper.stand_at(shopper.place().exit);
  EXPECT_EQ(shopper.take(arrows), "no_merchant");
  EXPECT_THAT(shopper.offers("buy"), testing::IsEmpty());
  EXPECT_EQ(shopper.gold(), arrows.price);
}

TEST(Trade, IdentifiesWhatIsBought) {
  const Shopper shopper(10'000);
  const Offer potion = shopper.ware("potions:healing");
  ASSERT_EQ(shopper.take(potion), "");
  EXPECT_EQ(shopper.items.appearance(shopper.hero(), potion.choice), potion.choice);
}

TEST(Trade, NeverTurnsAProfit) {
  for (uint64_t seed = 1; seed <= 3; ++seed) {
    const Shopper shopper(100'000, seed);
    for (const Offer& purchase : shopper.offers("buy")) {
      ASSERT_EQ(shopper.take(purchase), "");
      for (const Offer& sale : shopper.offers("sell")) {
        const Entity item = shopper.items.in_slot(shopper.hero(), sale.slot);
        EXPECT_TRUE(shopper.kind_of(item) != purchase.choice || -sale.price < purchase.price);
      }
    }
  }
}

TEST(Trade, BuysAnythingButWhatIsInUseAndItsPricesBetrayNothing) {
  const Shopper shopper(0);
  for (const int32_t plus : {-2, 3}) {
    const Entity axe = shopper.spawn(shopper.id("items", "battle_axe"));
    shopper.wares[axe].plus = plus;
    shopper.items.give(shopper.hero(), axe);
  }
  std::vector<int32_t> takings;
  for (const Offer& sale : shopper.offers("sell")) {
    const Entity item = shopper.items.in_slot(shopper.hero(), sale.slot);
    if (shopper.wares[item].worn_on) {
      EXPECT_EQ(shopper.take(sale), "will_not_sell");
    } else if (shopper.bare_id(shopper.kind_of(item)) == "battle_axe") {
      EXPECT_EQ(shopper.take(sale), "");
      takings.push_back(-sale.price);
    }
  }
  ASSERT_EQ(takings.size(), 2U);
  EXPECT_EQ(takings[0], takings[1]);
  EXPECT_EQ(shopper.gold(), 2 * takings[0]);
  EXPECT_EQ(shopper.act("sell", {.slot = 99}), "nothing_to_sell");
}

Layout town_gate(const std::string& outsider) {
  return {.rows = {"#########", "#ss.....#", "#s@.m...#", "#ss.....#", "#########"},
          .legend = {{'s', "overworld:street"}, {'m', outsider}}};
}

TEST(SafeZones, AreNotEnteredOrShotInto) {
  for (const char* outsider : {"wildlife:sand_shark", "wildlife:flenser", "wildlife:bombardier"}) {
    const Arena arena(town_gate(outsider));
    const Entity map = arena.positions[arena.hero()].map;
    const Entity monster = arena.find('m');
    const Point home = arena.where(arena.hero());
    const int32_t health = arena.health_of(arena.hero());
    arena.combat.harm({.victim = monster, .amount = 1, .source = {arena.hero()}, .piercing = 100});
    arena.grid.set_terrain(map, home, arena.id("terrain", "overworld:street"));
    for (int32_t turn = 0; turn < 40; ++turn) {
      arena.wait();
      ASSERT_FALSE(tile_is(arena.grid.plan(map), arena.where(monster), SPN_TILE_SAFE));
    }
    EXPECT_EQ(arena.where(arena.hero()), home);
    EXPECT_EQ(arena.health_of(arena.hero()), health);
  }
}

TEST(SafeZones, HaveNoMonsterPushedOrTeleportedIntoThem) {
  for (const char* wand : {"wands:striking", "wands:teleport_away"}) {
    const Arena arena(
        {.rows = {"#########", "#@d.ssss#", "#########"}, .legend = {{'s', "overworld:street"}}});
    Items(arena).issue(arena.hero(), arena.id("items", wand), 1, 0);
    ASSERT_EQ(arena.act("zap", {.target = {2, 1}, .slot = 1}), "");
    EXPECT_EQ(arena.where(arena.find('d')), (Point{3, 1})) << wand;
  }
}

TEST(SafeZones, StopHarmInBothDirections) {
  const Arena arena(town_gate("wildlife:ram"));
  const Entity hero = arena.hero();
  const Entity ram = arena.find('m');
  const auto harm = [&](Entity culprit, Entity victim) {
    return arena.combat.harm({.victim = victim, .amount = 1, .source = {culprit}, .piercing = 100});
  };
  EXPECT_EQ(harm(ram, hero), 1);
  arena.walk({-1, 0});
  EXPECT_EQ(harm(ram, hero), 0);
  EXPECT_EQ(harm(hero, ram), 0);
  EXPECT_EQ(harm(nobody, hero), 1);  // Hunger is no respecter of towns.
}

TEST(ReservedLoot, WaitsForItsOwnHeroWhileThatHeroLives) {
  const Arena arena({.rows = {"######", "#@..@#", "######"}});
  const Population population(arena);
  const Items items(arena);
  const Entity map = arena.positions[arena.hero()].map;
  const auto leave = [&](const char* kind) {
    return population.deliver({arena.id("items", kind), map, {2, 1}, arena.hero(1)}).front();
  };
  const auto step_on_it = [&](int32_t seat, Point back) {
    arena.grid.move({.entity = arena.hero(seat), .to = {2, 1}, .cause = SPN_MOVE_WALK});
    arena.grid.move({.entity = arena.hero(seat), .to = back, .cause = SPN_MOVE_WALK});
  };
  const Entity dagger = leave("dagger");
  EXPECT_FALSE(items.wants(arena.hero(0), dagger));
  step_on_it(0, {1, 1});
  EXPECT_TRUE(arena.positions.has(dagger));
  step_on_it(1, {4, 1});
  EXPECT_TRUE(items.carries(arena.hero(1), arena.kind_of(dagger)));

  const Entity mace = leave("mace");
  arena.combat.kill({.victim = arena.hero(1)});
  step_on_it(0, {1, 1});
  EXPECT_TRUE(items.carries(arena.hero(0), arena.kind_of(mace)));
}

TEST(SafeZones, TakeInNoMonsterThatIsMovedByForce) {
  for (const std::string how : {"swap", "fetch", "pull"}) {
    const Arena arena(
        {.rows = {"########", "#ss@..b#", "########"},
         .legend = {{'s', "overworld:street"}},
         .packs = {.json = R"({"abilities": {"call": {"name": "call", "aim": "tile", "range": 9,
                         "effects": {"do": "move", "distance": 9, "how": ")" +
                           how + R"("}}}})"}});
    arena.grid.set_terrain(arena.map, {3, 1}, arena.id("terrain", "overworld:street"));
    arena.grid.move({.entity = arena.hero(), .to = {2, 1}});
    arena.effects.run_on(Facet<Ability>(arena)[arena.id("abilities", "call")].effects,
                         arena.find('b'), {arena.hero()});
    EXPECT_GT(arena.where(arena.find('b')).x, 3) << how;
  }
}

}  // namespace spn::test::towns_test
