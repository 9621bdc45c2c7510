#include "expedition.hpp"

namespace spn::test::regions {

const Packs heath{.json = R"({
  "sites": {"beacon": {}},
  "stages": {
    "moor": {"name": "moor", "generator": {"make": "heath:heath", "beacon": "beacon"}, "way_on": "dungeon:daylight",
             "habitats": "dungeon", "contents": {"any": "monsters", "count": 20}},
    "strip": {"name": "strip", "generator": {"make": "heath:heath", "beacon": "beacon", "width": 20}}
  },
  "routes": {"overland": {"stages": ["moor", "floor_1", "strip"], "prize": "element"}}
})",
                  .plugin_dirs = {HEATH_DIR}};

TEST(Regions, APluginsGeneratorMakesAStageThatIsStockedLikeAnyOther) {
  const Expedition run({.route = "overland", .packs = heath});
  const Map& map = run.maps[run.map()];
  EXPECT_EQ(map.width, 160);
  EXPECT_EQ(run.terrain_at(run.place().exit), "daylight");
  EXPECT_GE(run.monsters().size(), 20U);
}

TEST(Regions, AnErrandShutsTheWayOnAndHidesItsGoalUntilItIsDone) {
  const Expedition run({.route = "overland", .packs = heath});
  run.clear_monsters();
  run.stand_at(run.place().exit);
  EXPECT_EQ(run.act("descend"), "way_shut");
  EXPECT_EQ(run.view().goals.size, 0U);

  run.stand_at(run.sites[run.place().sites.data[0]].at);
  run.stand_at(run.place().exit);
  EXPECT_EQ(run.view().goals.size, 1U);
  EXPECT_EQ(run.act("descend"), "");
  EXPECT_EQ(run.place().stage, run.floor(1));
}

TEST(Regions, AGeneratorWhoseExitIsOffItsMapIsNamed) {
  EXPECT_THAT(
      [] { Expedition({.route = "overland", .practise = "strip", .packs = heath}); },
      testing::ThrowsMessage<std::exception>(testing::HasSubstr("the generator of test:strip")));
}

}  // namespace spn::test::regions
