#include <iostream>

#include "scene.hpp"
#include "world/mechanics/crossing.hpp"

namespace spn::test::events::crossings {

constexpr int32_t seeds = 150;

struct Tally {
  int32_t crossed = 0;
  int32_t died = 0;
  std::map<std::string, int32_t> crossings_with;  // Of each cue.
  std::map<std::string, int32_t> times;           // Deaths included.

  int32_t percent_with(const std::string& cue) {
    return 100 * crossings_with[cue] / std::max(1, crossed);
  }
};

Tally tally(Crossing crossing, const std::vector<std::string>& cues) {
  Tally all;
  int32_t turns = 0;
  for (crossing.seed = 8000; crossing.seed < 8000 + seeds; ++crossing.seed) {
    Record record = cross(crossing);
    EXPECT_LT(record.turns, crossing.turns) << crossing.stage << " stalls on " << crossing.seed;
    ++(record.crossed ? all.crossed : all.died);
    turns += record.crossed ? record.turns : 0;
    for (const std::string& cue : cues) {
      all.times[cue] += record.cues[cue];
      all.crossings_with[cue] += record.crossed && record.cues[cue] > 0 ? 1 : 0;
    }
  }
  std::cout << crossing.stage << ": " << all.crossed << " crossings of " << seeds << ", in "
            << turns / std::max(1, all.crossed) << " turns on average\n";
  for (const std::string& cue : cues) {
    std::cout << "  " << cue << " in " << all.crossings_with[cue] << ", " << all.times[cue]
              << " times in all\n";
  }
  EXPECT_GE(all.crossed, 15) << "too few to judge by";
  return all;
}

TEST(Disabling, AnyOneEventLeavesItsMapPlayable) {
  for (const auto& [plugin, stage] : {std::pair{"rite", "duskmoor"},
                                      {"portals", "hellmouth"},
                                      {"shade", "shadowlands"},
                                      {"watchers", "cloister"}}) {
    const Record record = cross({.stage = stage, .turns = 100, .packs = {.disable = {plugin}}});
    EXPECT_TRUE(record.crossed || record.turns >= 100) << plugin;
  }
}

TEST(EventsSoak, SavingAfterEveryCommandChangesNoHash) {
  for (const char* stage : {"duskmoor", "hellmouth", "shadowlands", "cloister", "floor_13"})
    EXPECT_EQ(cross({stage}).hash, cross({.stage = stage, .reload_every = 1}).hash) << stage;
}

TEST(EventsSoak, TheExplorerMeetsTheRiteAndBreaksCircles) {
  Tally moor = tally({"duskmoor"}, {"rite:circle_lights", "rite:paid", "rite:shadow_rises"});
  EXPECT_GE(moor.percent_with("rite:paid"), 80);
}

TEST(EventsSoak, TheExplorerMeetsPortalsAndClosesMostThatItTries) {
  Tally rift =
      tally({"hellmouth"}, {"portals:portal_opens", "portals:wave", "portals:channel_begins",
                            "portals:channel_broken", "portals:portal_closed"});
  EXPECT_GE(rift.percent_with("portals:wave"), 80);
  EXPECT_GT(2 * rift.times["portals:portal_closed"], rift.times["portals:portal_opens"]);
}

TEST(EventsSoak, TheExplorersShadePasses60) {
  Tally waste =
      tally({"shadowlands"}, {"shade:shaded", "shade:gnaws", "shade:stone_breaks", "shade:bursts"});
  EXPECT_GE(waste.percent_with("shade:shaded"), 80);
}

TEST(EventsSoak, TheExplorerMeetsWatchers) {
  for (const char* stage : {"cloister", "crypt"}) {
    Tally floor = tally({stage}, {"watchers:lesson", "watchers:alarm"});
    EXPECT_GE(floor.percent_with("watchers:lesson"), 80);
  }
}

TEST(EventsSoak, TheFirstShadowCorruptsAndWarnsInEveryFight) {
  Tally citadel = tally({"floor_13"}, {"citadel:gathers", "citadel:unbinds", "shade:shaded"});
  EXPECT_GE(citadel.percent_with("citadel:gathers"), 95);
  EXPECT_GE(citadel.percent_with("shade:shaded"), 50);
}

// Whole runs, since a hero who has come all the way is not the one that practice gives.
TEST(EventsSoak, TheFirstShadowIsAFairFightWhateverIsDisabled) {
  for (const std::vector<std::string>& disabled :
       {std::vector<std::string>{}, {"shade"}, {"mechanics"}}) {
    const Context tool = game({.disable = disabled});
    int32_t won = 0;
    int32_t slain = 0;
    for (uint64_t seed = 8000; seed < 8000 + seeds; ++seed) {
      const World world(tool, seed);
      const Seat seat(tool);
      seat.sit(world);
      const auto runs = seat.link<Runs>();
      const auto bot = seat.link<Bot>();
      const auto classes = tool.rows("classes");
      runs.begin({"Bot", classes[seed % classes.size()], tool.row("routes", "dungeon:dungeon")});
      while (world.status().turn < 30'000 && bot.play(SPN_BOT_EXPLORER)) world.check();
      won += runs.report().outcome == SPN_WON ? 1 : 0;
      slain += std::string_view(runs.report().cause).ends_with("First Shadow") ? 1 : 0;
    }
    std::cout << "without " << testing::PrintToString(disabled) << ": " << won << " won, " << slain
              << " fell to it\n";
    EXPECT_THAT(100 * slain / std::max(1, slain + won), between(5, 60));
  }
}

}  // namespace spn::test::events::crossings
