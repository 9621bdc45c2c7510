#include <map>
#include <spinneret/bot.hpp>
#include <spinneret/counters.hpp>
#include <spinneret/ground.hpp>
#include <spinneret/mechanics.hpp>

#include "world/overworld/trek.hpp"

namespace spn::test::errands_test {

Goal errand_of(const Trek& trek) {
  for (const Goal& goal : trek.view().goals) {
    if (trek.id_of(goal.phrase.message).starts_with("errands:")) return goal;
  }
  return {.at = nowhere};
}

// Does whatever the tracker says, and nothing else.
void run_errand(const Trek& trek) {
  for (int32_t turns = 0; turns < 60 && errand_of(trek).at != nowhere; ++turns) {
    const Goal goal = errand_of(trek);
    if (goal.phrase.means.look) {
      trek.slay(trek.grid.creature_at(trek.map(), goal.at), trek.hero());
    } else if (trek.here() != goal.at) {
      trek.stand_at(goal.at);
    }
    trek.wait();
  }
}

TEST(Errands, ShutTheWayDownUntilTheirGoalsAreFollowed) {
  for (const std::string& region : regions) {
    SCOPED_TRACE(region);
    const Trek trek(region);
    trek.stand_at(trek.place().exit);
    EXPECT_THAT(trek.act("descend"), testing::EndsWith("_shut"));
    EXPECT_EQ(trek.goal("goal_down").at, nowhere);
    run_errand(trek);
    EXPECT_EQ(trek.goal("goal_down").at, trek.place().exit);
    trek.stand_at(trek.place().exit);
    EXPECT_EQ(trek.act("descend"), "");
  }
}

std::vector<Goal> choices_of(const Trek& trek) {
  std::vector<Goal> goals = copy_of(trek.view().goals);
  std::erase_if(goals, [&](const Goal& goal) {
    return !trek.id_of(goal.phrase.message).starts_with("errands:");
  });
  return goals;
}

void work_at(const Trek& trek, Point at, int32_t turns = 1) {
  trek.clear_monsters();
  trek.stand_at(at);
  trek.wait(turns);
}

bool is_done(const Trek& trek) { return trek.goal("goal_down").at == trek.place().exit; }

void touch(const Trek& trek, Point at, const char* element) {
  const Cast cast{.source = {trek.hero()}, .map = trek.map(), .from = at, .at = at};
  Event<OnElement>(trek).emit({cast, trek.id("elements", element)});
}

int32_t counted(const Trek& trek, const char* counter) {
  return Counters(trek).read(trek.hero(), trek.id("counters", counter));
}

TEST(Errands, OnTheMoorAnyTwoFarBeaconsWillDoAndFireLightsThemFromAfar) {
  const Trek moor("duskmoor");
  EXPECT_EQ(choices_of(moor).size(), 1U);
  for (const Site& near : moor.sites_of("near_beacon")) work_at(moor, near.at, 3);
  EXPECT_EQ(choices_of(moor).size(), 4U);
  for (const char* far : {"gibbet_beacon", "mere_beacon"}) {
    EXPECT_FALSE(is_done(moor));
    touch(moor, moor.site(far), "fire");
    moor.wait();
  }
  EXPECT_TRUE(is_done(moor));
}

TEST(Errands, OnTheMoorBurningTheNestLightsItsBeacon) {
  const Trek moor("duskmoor");
  touch(moor, moor.site("strand"), "fire");
  moor.wait(6);
  EXPECT_EQ(moor.terrain_at(moor.site("near_beacon", 1)), "lit_beacon");
}

TEST(Errands, InTheDesertWaterMustBeCarriedAndDriesInTheSun) {
  const Trek trek("sunscar");
  work_at(trek, trek.site("sand_tomb"), 5);
  EXPECT_EQ(trek.goal("dunes_fetch").phrase.amount, 0);
  work_at(trek, trek.site("oasis"));
  const int32_t full = counted(trek, "water");
  work_at(trek, trek.site("sand_tomb"), 3);
  EXPECT_EQ(trek.goal("dunes_working").phrase.amount, 1);
  EXPECT_EQ(trek.monsters().size(), 1U);
  trek.wait();
  EXPECT_EQ(trek.goal("dunes_goal").phrase.amount, 1);
  EXPECT_LT(counted(trek, "water"), full - 30);

  const Mechanics mechanics(trek);
  mechanics.force(mechanics.find(trek.id("mechanics", "sandstorm"), trek.map(), trek.here()));
  work_at(trek, trek.here(), 2);
  const int32_t left = counted(trek, "water");
  trek.wait(5);
  EXPECT_EQ(counted(trek, "water"), left);
}

TEST(Errands, OnThePeakATrailIsFollowedInOrderOrAHornCallsTheQuarry) {
  const Trek peak("frostpeak");
  peak.stand_at(peak.site("spoor", 2));
  peak.wait();
  EXPECT_EQ(peak.goal("peak_goal").phrase.amount, 0);
  peak.stand_at(peak.site("horn"));
  peak.wait(5);
  const Point bear = peak.goal("goal_quarry").at;
  EXPECT_EQ(peak.terrain_at(bear), "chute_snow");
  const Entity quarry = peak.grid.creature_at(peak.map(), bear);
  const int32_t before = peak.health[quarry].points;
  ASSERT_EQ(peak.act("effects:use", {.target = peak.site("horn")}), "");
  peak.wait(5);
  EXPECT_LT(peak.health[quarry].points, before * 2 / 3);
}

TEST(Errands, InTheWastesADrakeBreaksItsOwnClutchOrOneEggIsCarriedOff) {
  const Trek bait("ember_wastes");
  const Point nest = bait.site("drake_nest", 1);
  work_at(bait, nest);
  bait.clear_monsters();
  bait.wait(5);
  EXPECT_EQ(bait.terrain_at(nest), "ash");
  EXPECT_EQ(bait.goal("ember_goal").phrase.amount, 1);

  const Trek theft("ember_wastes");
  work_at(theft, theft.site("lava_fields"));
  EXPECT_FALSE(is_done(theft));
  work_at(theft, theft.site("caldera"));
  EXPECT_LT(theft.stat(theft.hero(), "speed"), 100);
  work_at(theft, theft.site("lava_fields"));
  EXPECT_TRUE(is_done(theft));
  EXPECT_EQ(counted(theft, "queens_egg"), 0);
}

TEST(Errands, InTheRiftAClosedPortalCountsAsAJailer) {
  const Trek trek("hellmouth");
  const Mechanics mechanics(trek);
  mechanics.force(mechanics.find(trek.id("mechanics", "portals"), trek.map(), trek.here()));
  trek.stand_at(trek.goal("goal_portal").at == nowhere ? trek.goal("goal_in_reach").at
                                                       : trek.goal("goal_portal").at);
  for (int32_t turns = 0; turns < 12; ++turns) {
    for (const Entity monster : trek.monsters()) {
      if (!trek.has(monster, "boss")) trek.destroy(monster);
    }
    trek.act("channel");
  }
  trek.wait();
  EXPECT_EQ(trek.goal("rift_goal").phrase.amount, 1);
  EXPECT_EQ(choices_of(trek).size(), 3U);
}

TEST(Errands, InTheShadowlandsEachSealThatIsLeftWardsTheQuarry) {
  const Trek trek("shadowlands");
  const Entity eater = trek.grid.creature_at(trek.map(), trek.goal("goal_quarry").at);
  const auto harm_of_fifty = [&] {
    const int32_t before = trek.health[eater].points;
    trek.combat.harm({.victim = eater, .amount = 50, .piercing = 100});
    return before - trek.health[eater].points;
  };
  EXPECT_EQ(harm_of_fifty(), 20);
  trek.stand_at(trek.site("black_seal"));
  for (int32_t turns = 0; turns < 6; ++turns) {
    for (const Entity monster : trek.monsters()) {
      if (monster != eater) trek.destroy(monster);
    }
    trek.wait();
  }
  EXPECT_EQ(harm_of_fifty(), 30);
  trek.slay(eater, trek.hero());
  trek.wait();
  EXPECT_TRUE(is_done(trek));
}

TEST(Errands, CountAQuarryThatWasKilledBeforeItsTime) {
  const Trek trek("frostpeak");
  trek.clear_monsters();
  run_errand(trek);
  EXPECT_EQ(trek.goal("goal_down").at, trek.place().exit);
}

TEST(Errands, LeaveEachHeroARewardOfItsOwn) {
  const Trek trek("frostpeak");
  trek.join(1, "ranger");
  trek.clear_monsters();
  run_errand(trek);
  const Components<Reserved> reserved(trek);
  std::vector<Entity> owners;
  for (const Entity item : reserved) owners.push_back(reserved[item].hero);
  EXPECT_THAT(owners, testing::IsSupersetOf({trek.hero(0), trek.hero(1)}));
}

TEST(Waystones, CarryOnlyTheBearerAndOnlyOnceLit) {
  const Trek trek("shadowlands");
  const Point far_stone = trek.site("waystone", 4);
  const Point home = trek.site("waystone", 0);
  EXPECT_EQ(trek.terrain_at(far_stone), "waystone");
  trek.clear_monsters();
  trek.stand_at(far_stone);
  EXPECT_EQ(trek.act("ride_waystone"), "no_waystone");
  trek.wait();
  EXPECT_EQ(trek.terrain_at(far_stone), "lit_waystone");
  EXPECT_EQ(trek.act("ride_waystone"), "not_bearer");

  trek.go_to(trek.floor(13));
  trek.take_the_element();
  trek.go_to(trek.stage("shadowlands"));
  ASSERT_EQ(trek.goal("goal_waystone").at, far_stone);
  trek.stand_at(far_stone);
  EXPECT_EQ(trek.act("ride_waystone"), "");
  EXPECT_EQ(trek.here(), home);
  EXPECT_EQ(trek.goal("goal_waystone").at, nowhere);
}

// What the explorer's crossings of one stage were like.
struct Crossings {
  std::vector<int32_t> turns, levels, longest_lulls;
};

int32_t median(std::vector<int32_t> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

// A lull ends with an enemy or something worth having in sight.
bool is_lull(const View& view) {
  return std::none_of(begin(view.sightings), end(view.sightings), [](const Sighting& it) {
    return (it.flags & (SPN_SIGHTING_HOSTILE | SPN_SIGHTING_WANTED)) &&
           !(it.flags & SPN_SIGHTING_REMEMBERED);
  });
}

// False if the run ends there.
bool cross(const Expedition& run, const Bot& bot, Crossings& crossings) {
  const Entity map = run.map();
  const int32_t arrived = run.turn();
  crossings.levels.push_back(run.record().level);
  int32_t lull = 0;
  int32_t longest = 0;
  while (run.map() == map) {
    const Point from = run.record().last_at;
    if (!bot.play(SPN_BOT_EXPLORER) || run.record().outcome != SPN_PLAYING ||
        run.turn() > arrived + 5000)
      return false;
    lull = is_lull(run.view()) ? lull + static_cast<int32_t>(run.record().last_at != from) : 0;
    longest = std::max(longest, lull);
  }
  crossings.turns.push_back(run.turn() - arrived);
  crossings.longest_lulls.push_back(longest);
  return true;
}

TEST(ErrandsSoak, TakeThreeToSixHundredTurnsWithLevelsInStepAndNoLongEmptyWalk) {
  std::map<std::string, Crossings> all;
  for (uint64_t seed = 1; seed <= 300; ++seed) {
    const char* hero_class = std::array{"warden", "ranger", "adept"}[seed % 3];
    // A side branch would cut a crossing in two.
    const Expedition run({.seed = seed,
                          .route = "overworld:world",
                          .hero_class = hero_class,
                          .packs = {.disable = {"branches"}}});
    const Seat seat(run.tool);
    seat.sit(run.world);
    const auto bot = seat.link<Bot>();
    while (run.place().stage != run.floor(11) &&
           cross(run, bot, all[run.bare_id(run.place().stage)])) {
    }
  }
  for (const std::string& region : regions) {
    const Crossings& crossings = all[region];
    std::printf("%s: %zu crossings, %d turns, from level %d, longest lull %d steps\n",
                region.c_str(), crossings.turns.size(), median(crossings.turns),
                median(crossings.levels), median(crossings.longest_lulls));
    EXPECT_THAT(median(crossings.turns), testing::AllOf(testing::Ge(300), testing::Le(600)))
        << region;
    EXPECT_NEAR(median(crossings.levels), Trek(region).place().depth, 1) << region;
    EXPECT_LE(median(crossings.longest_lulls), 60) << region;
  }
}

}  // namespace spn::test::errands_test
