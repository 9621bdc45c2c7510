// Light tells the player nothing that the hero does not know, and comes to rest.
#include "feel/viewer.hpp"

namespace spn::test::light_test {

// A hall with a pillar, and a closet that cannot be seen into.
const std::vector<std::string> hall{"###############",  //
                                    "#@.......#....#",  //
                                    "#........#....#",  //
                                    "#...#....#....#",  //
                                    "#........#....#",  //
                                    "###############"};

class Lit : public Viewer {
 public:
  Lit() : Viewer(hall) { screen.adjust("colours", "true"); }

  Lit& kindle(Point at) {
    turns.interject();
    grid.set_terrain(map, at, id("terrain", "dungeon:brazier"));
    return *this;
  }

  // Every frame from now until the game is at rest.
  const std::vector<Shown>& watch() {
    turns.interject();
    turns.settle();
    reel.clear();
    play();
    return reel;
  }

  int32_t light_on(const Shown& frame, Point tile) const {
    return luminance(frame.background(place_of(tile)));
  }
};

TEST(Light, AFireOrABurningCreatureThatIsOutOfSightChangesNoFrame) {
  Lit plain;
  Lit hidden;
  hidden.kindle({10, 2}).afflict(hidden.put("arena:dummy", {10, 3}), "burning", 50);
  EXPECT_TRUE(hidden.watch() == plain.watch());
  EXPECT_FALSE(Lit().kindle({8, 2}).watch().front() == plain.reel.front());
}

TEST(Light, FallsOffWithDistanceAndAPillarCastsAShadow) {
  Lit dark;
  Lit lit;
  lit.screen.adjust("reduced_flashing", "on");
  const Shown before = dark.watch().back();
  const Shown after = lit.kindle({5, 3}).watch().back();
  const auto gain = [&](Point tile) {
    return lit.light_on(after, tile) - dark.light_on(before, tile);
  };
  EXPECT_GT(gain({6, 2}), gain({8, 1}));
  EXPECT_GT(gain({8, 1}), 0);
  EXPECT_EQ(gain({3, 3}), 0);
}

TEST(Light, ABlastLightsTheRoomUnlessFlashingIsReduced) {
  const auto brightest = [](const char* reduced) {
    Lit lit;
    lit.screen.adjust("reduced_flashing", reduced);
    lit.screen.adjust("overlay.shake", "off");
    const int32_t usual = lit.light_on(lit.watch().back(), {8, 1});
    lit.happen().over("wands:fire_blast", {{6, 1}}).play();
    int32_t most = 0;
    for (const Shown& frame : lit.reel) most = std::max(most, lit.light_on(frame, {8, 1}));
    return most - usual;
  };
  EXPECT_GT(brightest("off"), 0);
  EXPECT_EQ(brightest("on"), 0);
}

TEST(Light, FlamesMoveForAFewSecondsAndChangeNoHash) {
  Lit lit;
  lit.kindle({5, 2}).watch();
  const uint64_t hash = lit.world.hash();
  lit.reel.clear();
  const int64_t waited = lit.play();
  EXPECT_GT(waited, 1000);
  EXPECT_LE(waited, 5000);
  EXPECT_NE(std::adjacent_find(lit.reel.begin(), lit.reel.end(), std::not_equal_to()),
            lit.reel.end());
  EXPECT_EQ(lit.world.hash(), hash);
}

TEST(Light, NothingMovesWithoutAFlameOrWithReducedFlashingOrInSixteenColours) {
  EXPECT_EQ(Lit().play(), 0);
  for (const auto& [setting, value] :
       {std::pair{"reduced_flashing", "on"}, {"colours", "16"}, {"overlay.light", "off"}}) {
    Lit lit;
    lit.screen.adjust(setting, value);
    lit.kindle({5, 2}).watch();
    EXPECT_EQ(lit.play(), 0) << setting;
  }
}

TEST(Light, AKeyDoesItsJobAtOnceWhileFlamesMove) {
  Lit lit;
  lit.kindle({5, 2}).watch();
  const int64_t commands = lit.commands();
  lit.puppet.add_key_later(typed('l'), 200);
  const int64_t start = lit.display.now();
  lit.screen.step();
  EXPECT_EQ(lit.commands(), commands + 1);
  EXPECT_EQ(lit.display.now() - start, 200);
}

TEST(OlderOverlays, WhatOneAsksForIsShownAmongExactColours) {
  Lit lit;
  lit.watch();
  lit.happen().over("test:signal", {{6, 1}}).play();
  EXPECT_TRUE(std::any_of(lit.reel.begin(), lit.reel.end(), [&](const Shown& frame) {
    const Rgb tile = frame.background(lit.place_of({6, 1}));
    return tile.blue > 2 * tile.red;
  }));
}

}  // namespace spn::test::light_test
