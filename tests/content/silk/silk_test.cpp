#include "content/ground.hpp"

namespace spn::test::ground::silk {

TEST(Silk, EachScenarioHolds) { expect_scenarios_to_hold("silk"); }

TEST(Silk, AimingALineAtWhatFliesWarnsThatItWouldBeWasted) {
  const Arena arena({{"#####", "#.m.#", "#@.d#", "#####"}, {{'m', "bestiary:moth"}}});
  EXPECT_TRUE(preview(arena, "silk:string_line", {2, 1}).warning);
  const Answer at_a_walker = preview(arena, "silk:string_line", {3, 2});
  EXPECT_FALSE(at_a_walker.warning);
  EXPECT_GT(at_a_walker.chain_harm, 0);
}

TEST(Silk, OnlyAWeaverFeelsWhatTouchesAWebOutOfSight) {
  const auto marks = [](const std::string& hero_class) {
    const Arena arena(
        {{"#########", "#@.#wd.d#", "#########"}, {{'w', "spiders:web"}}, {}, hero_class});
    std::vector<Point> tiles;
    for (const Mark& mark : arena.view().marks) tiles.push_back(mark.at);
    return tiles;
  };
  EXPECT_THAT(marks("weaver"), testing::ElementsAre(Point{5, 1}));
  EXPECT_THAT(marks("warden"), testing::IsEmpty());
}

}  // namespace spn::test::ground::silk
