#include <spinneret/ai.hpp>

#include "world/overworld/trek.hpp"

namespace spn::test::opening_test {

TEST(Opening, PutsAWandInEveryKit) {
  for (const char* hero_class : {"warden", "ranger", "adept", "weaver"}) {
    const Expedition run({.route = "overworld:world", .hero_class = hero_class});
    EXPECT_TRUE(std::ranges::any_of(span(run.view().offers), [&](const Offer& offer) {
      return run.bare_id(offer.action) == "zap";
    })) << hero_class;
  }
}

TEST(Opening, HasSleepersAndThenANestWithinFiftyStepsOfTheStart) {
  for (uint64_t seed = 1; seed <= 6; ++seed) {
    SCOPED_TRACE(seed);
    const Trek moor("duskmoor", seed);
    const Point camp = moor.site("camp");
    const Point nest = moor.site("thicket");
    EXPECT_LE(distance(moor.here(), camp), 22);
    EXPECT_LE(distance(camp, nest), 20);

    const Components<Intent> intents(moor);
    int32_t sleepers = 0;
    int32_t spiders = 0;
    for (const Entity monster : moor.monsters()) {
      const Point at = moor.positions[monster].at;
      if (distance(at, camp) <= 3 && intents[monster].mood == SPN_ASLEEP) ++sleepers;
      if (distance(at, nest) <= 3 && moor.bare_id(moor.kind_of(monster)).ends_with("spider"))
        ++spiders;
    }
    EXPECT_GE(sleepers, 4);
    EXPECT_GE(spiders, 1);
  }
}

}  // namespace spn::test::opening_test
