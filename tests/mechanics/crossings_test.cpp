#include <iostream>
#include <spinneret/bot.hpp>
#include <spinneret/runs.hpp>

#include "field.hpp"

namespace spn::test::weather::crossings {

struct Crossing {
  std::string stage;
  uint64_t seed = 1;
  int32_t turns = 3000;
  int32_t reload_every = 0;  // In commands.
  Packs packs;
};

struct Record {
  uint64_t hash = 0;
  int32_t turns = 0;
  bool crossed = false;
  std::map<std::string, int32_t> meetings;
};

// The explorer plays a stage until it leaves it or dies.
Record cross(const Crossing& crossing) {
  const Context tool = game(crossing.packs);
  World world(tool, crossing.seed);
  const Seat seat(tool);
  seat.sit(world);
  const auto runs = seat.link<Runs>();
  const auto bot = seat.link<Bot>();
  const auto classes = tool.rows("classes");
  const Row stage = tool.row("stages", crossing.stage.c_str());
  runs.begin({.name = "Bot",
              .hero_class = classes[crossing.seed % classes.size()],
              .route = tool.row("routes", "overworld:world"),
              .start = stage});
  for (int32_t count = 1; runs.report().stage == stage && world.status().turn < crossing.turns &&
                          bot.play(SPN_BOT_EXPLORER);
       ++count) {
    if (crossing.reload_every == 0 || count % crossing.reload_every != 0) continue;
    World loaded(tool, world.snapshot());
    seat.sit(loaded);
    world = std::move(loaded);
  }
  world.check();
  Record record{world.hash(), world.status().turn, runs.report().stage != stage};
  if (!crossing.packs.disable.empty()) return record;
  const Rules rules(world.inspect());
  const Components<Mechanism> mechanisms(rules);
  for (const Entity entity : mechanisms)
    record.meetings[std::string(tool.id_of(rules.kind_of(entity)))] += mechanisms[entity].meetings;
  return record;
}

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
  for (const char* stage : {"sunscar", "frostpeak", "ember_wastes", "floor_5"})
    EXPECT_EQ(cross({stage}).hash, cross({.stage = stage, .reload_every = 1}).hash) << stage;
}

TEST(Disabling, AnyOneMechanicLeavesItsMapPlayable) {
  for (const auto& [plugin, stage] : {std::pair{"exposure", "frostpeak"},
                                      {"sandstorm", "sunscar"},
                                      {"avalanche", "frostpeak"},
                                      {"lava", "ember_wastes"},
                                      {"drakes", "ember_wastes"},
                                      {"mechanics", "sunscar"}}) {
    EXPECT_GE(cross({.stage = stage, .turns = 150, .packs = {.disable = {plugin}}}).turns, 150)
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
      {"floor_5", {"cold"}},
      {"floor_6", {"cold"}}};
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
