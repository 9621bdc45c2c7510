// Release 1.0 had one line of stages, which did not fork. Its saves go on along that line, and what
// its packs added to it is met on today's route.
#include <gmock/gmock.h>

#include <set>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/playtest.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/words.hpp>

#include "stored.hpp"

namespace spn::test::release {

const fs::path first_release = fs::path(RELEASES_DIR) / "1.0.0";

// As 1.0 had it with every pack here. A pack's own stages are named in full.
constexpr auto first_line =
    "duskmoor, crypts:cellar, floor_1, tides:wash, floor_2, sunscar, crypts:tomb, floor_3, "
    "hushwood:hushwood, floor_4, frostpeak, crypts:icehouse, floor_5, floor_6, crypts:crypt, "
    "ember_wastes, floor_7, galecrest:galecrest, floor_8, hellmouth, crypts:pit, floor_9, "
    "floor_10, "
    "shadowlands, floor_11, floor_12, floor_13";

std::string name_of_stage(const Rules& rules, Row stage) {
  const auto [pack, name] = split_id(rules.id_of(stage));
  return std::string(pack == "overworld" || pack == "dungeon" ? name : rules.id_of(stage));
}

Entity heros_map(const Rules& rules) {
  return Components<Position>(rules)[Turns(rules).hero_at_seat(0)].map;
}

Words line_in(const Rules& rules) {
  Words line;
  const Journey journey(rules);
  for (const Row stage : journey.stages()) line.push_back(name_of_stage(rules, stage));
  return line;
}

TEST(Unforked, ASaveFromAnyRegionGoesOnAlongTheLineThatItBeganOn) {
  std::set<std::string> with_packs;
  std::set<std::string> without;
  for (const fs::path& save : files_below(first_release, ".save")) {
    const Tool tool(game_of(save));
    const auto loaded = loaded_rules(tool);
    Words expected = items_of(first_line);
    std::erase_if(expected, [&](const std::string& stage) {
      const std::string pack(split_id(stage).first);
      return !pack.empty() && !loaded.contains(pack);
    });

    Playtest run(tool, world_in(save));
    const Rules rules(run.world().inspect());
    (loaded.contains("tides") ? with_packs : without)
        .insert(name_of_stage(rules, Components<spn::Place>(rules)[heros_map(rules)].stage));
    for (int32_t commands = 0; commands < 10; ++commands) {
      run.seat().sit(run.world(), Components<Hero>(rules)[Turns(rules).due()].seat);
      ASSERT_TRUE(run.seat().link<Bot>().play(SPN_BOT_EXPLORER)) << save;
    }
    EXPECT_EQ(line_in(rules), expected) << save;
  }
  const Words regions{"duskmoor",     "sunscar",   "frostpeak",
                      "ember_wastes", "hellmouth", "shadowlands"};
  const Words optional_regions{"tides:wash", "hushwood:hushwood", "galecrest:galecrest"};
  EXPECT_THAT(without, testing::IsSupersetOf(regions));
  EXPECT_THAT(with_packs, testing::IsSupersetOf(regions + optional_regions));
}

// A new run on the default route, with a pack that was written for 1.0.
class ModdedRun {
 public:
  ModdedRun() { run_.seat().link<Runs>().begin({.name = "Tester"}); }

  void go_to(const std::string& stage) const {
    ASSERT_TRUE(Journey(rules_).travel(rules_.row("stages", stage.c_str()))) << stage;
    Turns(rules_).settle();
    run_.world().check();
  }
  Words line() const { return line_in(rules_); }
  bool meets(std::string_view monster) const {
    return std::ranges::any_of(
        span(Components<Map>(rules_)[heros_map(rules_)].creatures),
        [&](Entity one) { return rules_.id_of(rules_.kind_of(one)) == monster; });
  }

 private:
  Tool tool_{game_of(first_release / "with-a-mod/floor_4.save")};
  Playtest run_{tool_, World(tool_, uint64_t{1})};
  Rules rules_{run_.world().inspect()};
};

TEST(Unforked, AStageThatAPackInsertsIsMetByEitherWayOfAFork) {
  for (const Words& ways : {Words{"sunscar", "hellmouth"}, Words{"frostpeak", "ember_wastes"}}) {
    const ModdedRun run;
    for (const std::string& way : ways) run.go_to(way);
    const Words inserted{"crypts:cellar", "crypts:tomb", "crypts:icehouse", "crypts:crypt",
                         "crypts:pit"};
    EXPECT_THAT(run.line(), testing::IsSupersetOf(ways + inserted));
  }
}

TEST(Unforked, APacksStockAndItsPrefabAreMetOnTheFloors) {
  const ModdedRun run;
  int32_t hermitages = 0;
  for (int32_t number = 1; number <= 13; ++number) {
    run.go_to("floor_" + std::to_string(number));
    EXPECT_TRUE(run.meets("crypts:mole")) << number;
    EXPECT_EQ(run.meets("crypts:newt"), number == 3) << number;
    if (run.meets("crypts:hermit")) ++hermitages;
  }
  EXPECT_GT(hermitages, 0);
}

}  // namespace spn::test::release
