#include "content/ground.hpp"

namespace spn::test::wandsmith {

TEST(Wandsmith, EachScenarioHolds) { ground::expect_scenarios_to_hold("wandsmith"); }

TEST(Wandsmith, StandsInEveryTown) {
  for (const char* region :
       {"duskmoor", "sunscar", "frostpeak", "ember_wastes", "hellmouth", "shadowlands"}) {
    const Arena run({.seed = 2});
    ASSERT_EQ(run.act("practise", {.choice = run.id("stages", region)}), "");
    ASSERT_EQ(run.act("join"), "");
    const Entity map = run.positions[run.hero()].map;
    const auto is_smith_in_town = [&](Entity creature) {
      return run.kind_of(creature) == run.id("monsters", "wandsmith") &&
             tile_is(run.grid.plan(map), run.where(creature), SPN_TILE_SAFE);
    };
    EXPECT_EQ(std::ranges::count_if(span(Components<Map>(run)[map].creatures), is_smith_in_town), 1)
        << region;
  }
}

}  // namespace spn::test::wandsmith
