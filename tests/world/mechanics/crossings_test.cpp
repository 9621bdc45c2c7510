#include <iostream>

#include "crossing.hpp"
#include "field.hpp"

namespace spn::test::weather::crossings {

TEST(Saving, InTheMiddleOfAnyTelegraphOrEventChangesNoHash) {
  const Field field;
  field.mark("buried_cache", {20, 10}, 0);
  field.mark("chute", middle, 1);
  field.mark("lava_pool", {11, 10}, 3);
  for (const Point at : {Point{11, 10}, middle}) field.mark("lava_shape", {11, 10}, 3, {at});
  for (const char* name : {"heat", "cold", "sandstorm", "avalanche", "lava", "drakes"}) {
    field.start(name);
    field.force(name);
  }
  field.state("sandstorm").remaining = 10;
  for (int32_t turn = 0; turn < 22; ++turn) {
    const Arena loaded = Arena::reloaded(field);
    field.wait();
    loaded.wait();
    ASSERT_EQ(loaded.world.hash(), field.world.hash()) << turn;
  }
}

TEST(SavingSoak, AfterEveryCommandOfACrossingChangesNoHash) {
  for (const char* stage : {"sunscar", "frostpeak", "ember_wastes", "cloister"})
    EXPECT_EQ(cross({stage}).hash, cross({.stage = stage, .reload_every = 1}).hash) << stage;
}

TEST(Disabling, AnyOneMechanicLeavesItsMapPlayable) {
  for (const auto& [plugin, stage] : {std::pair{"exposure", "frostpeak"},
                                      {"sandstorm", "sunscar"},
                                      {"avalanche", "frostpeak"},
                                      {"lava", "ember_wastes"},
                                      {"drakes", "ember_wastes"},
                                      {"mechanics", "sunscar"}}) {
    EXPECT_GE(
        cross({.stage = stage, .seed = 4, .turns = 150, .packs = {.disable = {plugin}}}).turns, 150)
        << plugin;
  }
}

TEST(Disabling, ExposureLeavesTheAvalanches) {
  const Field field({middle}, 1, {.disable = {"exposure"}});
  EXPECT_EQ(field.row("mechanics", "cold", optional), no_row);
  field.warn("snowslide", middle);
  field.pass(4);
  EXPECT_EQ(field.life(), 86);
}

TEST(CrossingsSoak, NoMechanicIsInert) {
  constexpr int32_t crossings = 200;
  const std::map<std::string, std::vector<std::string>> expected{
      {"sunscar", {"heat", "sandstorm"}},
      {"frostpeak", {"cold", "avalanche"}},
      {"ember_wastes", {"lava", "drakes"}},
      {"cloister", {"cold"}},
      {"crypt", {"cold"}}};
  for (const auto& [stage, names] : expected) {
    std::map<std::string, int32_t> met;
    int32_t crossed = 0;
    int32_t turns = 0;
    for (int32_t seed = 0; crossed < crossings && seed < 10 * crossings; ++seed) {
      Record record = cross({stage, 7000U + static_cast<uint64_t>(seed)});
      EXPECT_LT(record.turns, 3000) << stage << " stalls on seed " << 7000 + seed;
      if (!record.crossed) continue;
      ++crossed;
      turns += record.turns;
      for (const std::string& name : names)
        met[name] += record.meetings["mechanics:" + name] > 0 ? 1 : 0;
    }
    ASSERT_EQ(crossed, crossings) << stage;
    for (const std::string& name : names) {
      std::cout << stage << ' ' << name << ": met in " << met[name] << " of " << crossed
                << " crossings, of " << turns / crossed << " turns on average\n";
      EXPECT_GE(100 * met[name] / crossed, 80) << stage << ' ' << name;
    }
  }
}

}  // namespace spn::test::weather::crossings
