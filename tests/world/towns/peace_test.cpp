// Nothing hostile crosses a town's edge, and trying costs nothing.
#include "core/items/bazaar.hpp"

namespace spn::test::peace_test {

// The hero is on the town's last tile, or with `inside` false is outside it and the dummy in it.
Layout town_edge(bool inside = true, const std::string& json = "") {
  return {.rows = {"##########", "#sss.....#", inside ? "#ss@..d..#" : "#sds..@..#", "#sss.....#",
                   "##########"},
          .legend = {{'s', "overworld:street"}},
          .packs = {.json = json}};
}

struct Town : Bazaar {
  explicit Town(const Layout& layout) : Bazaar(layout) {
    for (const Point at : {Point{2, 2}, Point{3, 2}})
      grid.set_terrain(map, at, id("terrain", "overworld:street"));
    turns.settle();
  }

  void expect_untouched(const std::string& by) const {
    const Entity dummy = find('d');
    ASSERT_TRUE(exists(dummy)) << by;
    EXPECT_EQ(kind_of(dummy), id("monsters", "arena:dummy")) << by;
    EXPECT_EQ(health_of(dummy), 100) << by;
    EXPECT_EQ(where(dummy), post) << by;
    EXPECT_EQ(statuses.newest(dummy), no_row) << by;
    EXPECT_EQ(Components<Creature>(*this)[dummy].side, SPN_SIDE_MONSTERS) << by;
  }

  Point post = where(find('d'));
};

TEST(Peace, NoWandIsZappedOrThrownAcrossTheEdgeOrSpentInTrying) {
  for (const bool inside : {true, false}) {
    for (const char* kind : {"teleport_to", "teleport_away", "charming", "polymorph", "striking",
                             "swapping", "slow", "light", "fire"}) {
      Town town(town_edge(inside));
      const Entity wand = town.hand(std::string("wands:") + kind);
      for (const char* action : {"zap", "throw"}) {
        const int32_t before = town.turn();
        EXPECT_EQ(town.bare_id(town.preview(action, wand, town.post).refusal), "peace") << kind;
        ASSERT_EQ(town.use(action, wand, town.post), "");
        EXPECT_TRUE(town.told("peace")) << kind;
        EXPECT_EQ(town.state[wand].charges, 6) << kind;
        EXPECT_EQ(town.turn(), before) << kind;
        town.expect_untouched(kind);
      }
    }
  }
}

TEST(Peace, NoArrowOrManaIsSpentInTrying) {
  Town town(town_edge());
  town.use("equip", town.hand("short_bow"));
  ASSERT_EQ(town.use("fire", town.hand("arrow", 5), town.post), "");
  EXPECT_EQ(town.carried("arrow"), 5);
  for (const char* spell : {"spirit_hound", "frost_nova"}) {
    ASSERT_EQ(town.cast(spell), "");
    EXPECT_TRUE(town.told("peace")) << spell;
    EXPECT_EQ(Components<Mana>(town)[town.hero()].points, 50) << spell;
  }
}

TEST(Peace, NoEffectReachesAnEnemyOrSummonsWhateverItsPurposesSay) {
  for (const std::string verb :
       {R"("kill")", R"("charm")", R"("polymorph")", R"({"do": "shuffle", "radius": 4})",
        R"({"do": "status", "status": "asleep", "turns": 9})", R"({"do": "move", "how": "push"})",
        R"({"do": "spawn", "kind": "arena:brute"})"}) {
    const Town town(town_edge(true, R"({"abilities": {"sly": {"purposes": "heals", "effects":
        {"do": "disc", "radius": 4, "then": {"on": "actor", "else": )" +
                                        verb + "}}}}}"));
    ASSERT_EQ(town.cast("test:sly"), "");
    town.expect_untouched(verb);
    EXPECT_EQ(Components<Map>(town)[town.map].creatures.size, 2U) << verb;
  }
}

TEST(Peace, AFireBurnsOnOutsideThoughItsMakerIsInTown) {
  const Town town(town_edge(true, R"({"abilities": {"kindle": {"purposes": "heals", "effects":
      {"do": "disc", "radius": 4, "then": {"on": "actor", "else": {"do": "fields:field", "field": "fields:fire", "strength": 6}}}}}})"));
  town.grid.move({.entity = town.hero(), .map = town.map, .to = {4, 2}});
  Components<Health>(town)[town.hero()].points = 1000;
  ASSERT_EQ(town.cast("test:kindle"), "");
  town.grid.move({.entity = town.hero(), .map = town.map, .to = {1, 2}});
  const int32_t before = town.health_of(town.find('d'));
  town.wait(2);
  EXPECT_LT(town.health_of(town.find('d')), before);
}

TEST(Peace, AHeroMayStillTendItselfInATown) {
  Town town(town_edge());
  ASSERT_EQ(town.use("zap", town.hand("wands:haste"), town.where(town.hero())), "");
  EXPECT_TRUE(town.has_status(town.hero(), "hasted"));
}

TEST(Peace, NoMonsterStumblesIntoATown) {
  const Arena arena({.rows = {"########", "#sss...#", "#sssb.@#", "#sss...#", "########"},
                     .legend = {{'s', "overworld:street"}}});
  const Entity brute = arena.find('b');
  arena.stats.modify(brute, {arena.id("stats", "stumbling"), 100, {}});
  for (int32_t turns = 0; turns < 60; ++turns) {
    arena.wait();
    ASSERT_GT(arena.where(brute).x, 3);
  }
}

}  // namespace spn::test::peace_test
