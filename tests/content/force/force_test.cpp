#include "content/ground.hpp"

namespace spn::test::ground::force {

TEST(Force, EachScenarioHolds) { expect_scenarios_to_hold("force"); }

TEST(Force, NoSinglePushIntoAnyTerrainTakesHalfOfAHerosHealth) {
  const Arena arena({{"#####", "#.@.#", "#####"}, {}, {}, "adept"});
  const Entity hero = arena.hero();
  const int32_t full = arena.health_of(hero);
  for (const Row terrain : arena.rows("terrain")) {
    arena.health[hero].points = full;
    arena.grid.set_terrain(arena.map, {3, 1}, terrain);
    Event<OnImpact>(arena).emit({{.map = arena.map, .from = {2, 1}, .at = {3, 1}, .target = hero}});
    EXPECT_GT(arena.health_of(hero), full / 2) << arena.id_of(terrain);
  }
}

TEST(Force, APreviewShowsWhatWouldFall) {
  const Arena arena({{"#######", "#@.:.b#", "#######"}, {{':', "chasm"}}});
  const Answer answer = preview(arena, "silk:reel", {5, 1});
  EXPECT_THAT(span(answer.chain), testing::Contains(Point{3, 1}));
  EXPECT_EQ(answer.chain_harm, arena.health_of(arena.find('b')));
}

}  // namespace spn::test::ground::force
