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

TEST(Silk, AimingALineOverWaterSaysThatItWouldBeWet) {
  const Arena arena({{"#####", "#...#", "#@~.#", "#####"}, {{'~', "dungeon:shallows"}}});
  EXPECT_EQ(preview(arena, "silk:string_line", {1, 1}).lines.size, 0U);
  const Answer over_water = preview(arena, "silk:string_line", {3, 2});
  ASSERT_EQ(over_water.lines.size, 1U);
  EXPECT_EQ(over_water.lines.data[0].message, arena.id("messages", "would_be_wet"));
}

TEST(Silk, ReelingANeighbourWarnsThatItWouldNotMove) {
  const Arena arena({{"######", "#d@.d#", "######"}});
  EXPECT_TRUE(preview(arena, "silk:reel", {1, 1}).warning);
  EXPECT_FALSE(preview(arena, "silk:reel", {4, 1}).warning);
}

TEST(Silk, StrikingALightOnABarrelWarnsOfItsBurst) {
  const Arena arena({{"#####", "#...#", "#@0.#", "#####"}, {{'0', "dungeon:barrel"}}});
  EXPECT_TRUE(preview(arena, "fields:strike_a_light", {2, 2}).warning);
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
