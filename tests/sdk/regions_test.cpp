// The optional packs. Each one's own rules are pinned by its scenarios.
#include <gmock/gmock.h>

#include <cstdio>

#include "support/program.hpp"
#include "world/mechanics/crossing.hpp"

namespace spn::test::extras {

using weather::cross;
using weather::Record;

struct Extra {
  const char *pack, *stage, *cue;
};
constexpr std::array<Extra, 4> all{
    {{"tides", "tides:wash", "tides:floods"},
     {"hushwood", "hushwood:hushwood", "hushwood:rustling"},
     {"galecrest", "galecrest:galecrest", "galecrest:blows"},
     {"looking_glass", "looking_glass:looking_glass", "looking_glass:brightens"}}};

TEST(OptionalPacks, AllFourLoadTogetherAndPassTheirScenarios) {
  Words arguments{"--enable", "packs", "scenario"};
  for (const Extra& extra : all)
    arguments.push_back(SPINNERET_SOURCE_DIR "/plugins/packs/" + std::string(extra.pack) +
                        "/tests");
  const Exit exit = Home().run(arguments);
  EXPECT_EQ(exit.status, 0) << exit.err;
}

TEST(OptionalPacks, TheyNeedNeitherWandsNorTheFeelLayer) {
  const Exit exit = Home().run({"--enable", "packs", "--disable", "wands,feel", "content"});
  for (const Extra& extra : all) EXPECT_THAT(exit.out, testing::HasSubstr(extra.stage)) << exit.err;
}

TEST(OptionalPacks, ReloadingChangesNothingThatTheirMechanicsDo) {
  for (const Extra& extra : all) {
    weather::Crossing crossing{.stage = extra.stage, .turns = 130, .packs = {.enable = {"packs"}}};
    const Record steady = cross(crossing);
    crossing.reload_every = 19;
    EXPECT_EQ(cross(crossing).hash, steady.hash) << extra.stage;
  }
}

TEST(OptionalPacksSoak, TheExplorerCrossesEachAndMeetsItsMechanic) {
  constexpr int32_t seeds = 60;
  for (const Extra& extra : all) {
    int32_t crossed = 0;
    int32_t turns = 0;
    int32_t cues = 0;
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
      Record record = cross({.stage = extra.stage, .seed = seed, .packs = {.enable = {"packs"}}});
      EXPECT_LT(record.turns, 3000) << extra.stage << " stalls with seed " << seed;
      if (!record.crossed) continue;
      ++crossed;
      turns += record.turns;
      cues += record.cues[extra.cue];
    }
    ASSERT_GE(crossed, seeds * 3 / 4) << extra.stage;
    EXPECT_GE(cues, crossed) << extra.cue;
    std::printf("%s: %d of %d cross, in %d turns, with %d of %s\n", extra.stage, crossed, seeds,
                turns / crossed, cues / crossed, extra.cue);
  }
}

}  // namespace spn::test::extras
