#include "core/items/bazaar.hpp"

namespace spn::test::potions {

TEST(Potions, OneShattersHoweverItLandsAndSplashesThreeByThree) {
  Bazaar arena({.rows = {"########", "#@.....#", "#....dd#", "########"}});
  arena.use("throw", arena.hand("potions:venom", 2), {4, 1});
  EXPECT_TRUE(arena.has_status(arena.find('d', 0), "poisoned"));
  EXPECT_FALSE(arena.has_status(arena.find('d', 1), "poisoned"));
  EXPECT_EQ(arena.lying("potions:venom", {4, 1}), 0);
  EXPECT_EQ(arena.carried("potions:venom"), 1);
  EXPECT_TRUE(arena.knows("potions:venom"));
}

TEST(Potions, HealingHealsAndElixirsLastThroughCancellation) {
  Bazaar arena(hall());
  arena.health[arena.hero()].points = 10;
  arena.use("quaff", arena.hand("potions:healing"));
  EXPECT_EQ(arena.health_of(arena.hero()), 53);
  arena.use("quaff", arena.hand("potions:vigour"));
  arena.use("zap", arena.hand("wands:cancellation"), {1, 1});
  EXPECT_EQ(arena.stat("max_health"), 106);
  arena.use("quaff", arena.hand("potions:experience"));
  EXPECT_EQ(arena.view().level, 2);
}

TEST(Potions, NoPotionOrScrollKillsAHealthyNoviceWhoTriesIt) {
  const Bazaar shop(hall());
  for (const Row kind : shop.rows("items")) {
    const std::string category = shop.bare_id(shop.items.category(kind));
    if (category != "potions" && category != "scrolls") continue;
    Bazaar arena(hall());
    arena.stats.modify(arena.hero(), {arena.id("stats", "max_health"), -85});
    arena.health[arena.hero()].points = 15;
    const Entity item = arena.hand(std::string(shop.id_of(kind)));
    EXPECT_EQ(arena.use(category == "potions" ? "quaff" : "read", item), "");
    EXPECT_FALSE(arena.exists(item));
    arena.wait(12);
    EXPECT_GT(arena.health_of(arena.hero()), 0) << shop.id_of(kind);
  }
}

}  // namespace spn::test::potions
