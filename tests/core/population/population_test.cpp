#include <set>
#include <spinneret/sight.hpp>
#include <spinneret/views.hpp>

#include "core/journey/expedition.hpp"

namespace spn::test::population {

struct Populated : testing::Test {
  std::map<std::string, int32_t> tally(const Lottery& lottery, int32_t draws) const {
    std::map<std::string, int32_t> drawn;
    while (draws-- > 0) ++drawn[run.bare_id(run.population.draw(lottery))];
    return drawn;
  }
  std::vector<Row> carried_by(Entity monster) const {
    std::vector<Row> kinds;
    for (int32_t slot = 1; run.items.in_slot(monster, slot); ++slot) {
      kinds.push_back(run.kind_of(run.items.in_slot(monster, slot)));
    }
    return kinds;
  }

  Expedition run{{.route = "pasture", .packs = trial_pack}};
};

TEST_F(Populated, ADrawGoesByWeightAmongThoseOfTheDepthAndHabitat) {
  auto drawn = tally({"monsters", run.stage("meadow"), 0, run.id("habitats", "pen")}, 800);
  EXPECT_EQ(drawn.size(), 2U);
  EXPECT_NEAR(drawn["sheep"], 600, 50);
  EXPECT_TRUE(tally({"monsters", run.stage("meadow"), 60}, 100).contains("yak"));
  EXPECT_FALSE(tally({"monsters", run.floor(1)}, 200).contains("sheep"));
}

TEST_F(Populated, ADrawForPolymorphTakesAnyMonsterButNeverABoss) {
  const auto drawn = tally({"monsters"}, 3000);
  EXPECT_TRUE(drawn.contains("yak") && drawn.contains("rat") && drawn.contains("wraith"));
  EXPECT_FALSE(drawn.contains("ram_king") || drawn.contains("first_shadow"));
}

TEST_F(Populated, ADrawIsOneThrowOfTheDiceAndFromNothingItIsNone) {
  struct {
    void drawn(const spn_draw& /*draw*/) { ++draws; }
    int32_t draws = 0;
  } counter;
  run.world.on_drawn(counter);
  EXPECT_EQ(run.population.draw({"monsters", no_row, 0, run.id("habitats", "barren")}), no_row);
  EXPECT_EQ(counter.draws, 0);
  EXPECT_EQ(run.population.draw({"monsters", no_row, 0, run.id("habitats", "lonely")}),
            run.id("monsters", "hermit"));
  EXPECT_EQ(counter.draws, 1);
}

TEST_F(Populated, AMonsterLeavesItsDropsWhereItDies) {
  const Entity sheep = run.deliver("sheep").front();
  const Point at = run.positions[sheep].at;
  run.slay(sheep, nobody);
  const auto things = run.grid.things_at(run.map(), at);
  ASSERT_EQ(things.size(), 1U);
  EXPECT_EQ(run.bare_id(run.kind_of(things.front())), "ration");
  EXPECT_EQ(run.wares[things.front()].count, 2);
}

TEST_F(Populated, AnEliteIsMarkedTougherAndRicherAndCanBeMadeOrdinaryAgain) {
  const Entity sheep = run.deliver("sheep").front();
  run.population.set_elite(sheep, true);
  EXPECT_TRUE(Views(run).noun(run.hero(), sheep).flags & SPN_NOUN_ELITE);
  EXPECT_GT(run.health[sheep].points, 10);
  EXPECT_GT(run.stat(sheep, "experience"), 4);
  const std::vector<Row> loot = carried_by(sheep);
  EXPECT_THAT(loot, testing::Contains(run.id("items", "journey:gold")));

  run.population.set_elite(sheep, false);
  EXPECT_FALSE(run.has(sheep, "elite"));
  EXPECT_EQ(run.health[sheep].points, 10);
  run.population.set_elite(sheep, true);
  EXPECT_EQ(carried_by(sheep), loot);
}

TEST_F(Populated, ABossIsNeverAnElite) {
  const Entity boss = run.deliver("ram_king").front();
  run.population.set_elite(boss, true);
  EXPECT_FALSE(run.has(boss, "elite"));
}

TEST_F(Populated, NoMonsterStartsByTheEntranceOrInASafeSite) {
  ASSERT_GT(run.place().sites.size, 0U);
  ASSERT_GT(run.monsters().size(), 30U);
  for (const Entity monster : run.monsters()) {
    SCOPED_TRACE(run.id_of(run.kind_of(monster)));
    const Point at = run.positions[monster].at;
    EXPECT_GE(distance(at, run.place().entrance), 8);
    for (const Entity camp : run.place().sites) {
      if (run.id_of(run.kind_of(camp)) != "test:camp") continue;
      EXPECT_FALSE(within(run.sites[camp].at, at, run.sites[camp].radius));
    }
  }
}

TEST_F(Populated, ALotThatHoldsItselfIsStoppedAndNamed) {
  EXPECT_THAT([&] { run.deliver("ouroboros"); },
              testing::ThrowsMessage<std::exception>(testing::HasSubstr("test:ouroboros")));
}

TEST(Overcrowding, EndsWithNoSharedTileAndRoomForTheHero) {
  const Expedition run({.route = "crowded", .packs = trial_pack});
  const Entity small = run.map();
  run.deliver("stampede");
  EXPECT_EQ(run.grid.random_room(small, SPN_TILE_OCCUPIED | SPN_TILE_FIXTURE | SPN_TILE_THINGS),
            nowhere);
  run.go_to(run.stage("crush"));
  std::set<size_t> tiles;
  for (const Entity monster : run.monsters()) {
    EXPECT_TRUE(tiles.insert(index_of(run.maps[run.map()], run.positions[monster].at)).second);
  }
  EXPECT_GT(tiles.size(), 100U);
  const Plan& plan = run.grid.plan(run.map());
  const Flood flood = run.geometry.flood(
      plan, {.from = run.place().entrance, .blocked = SPN_TILE_SOLID | SPN_TILE_HAZARD});
  EXPECT_NE(flood.steps[index_of(plan, run.place().exit)], SPN_UNREACHED);

  const auto room_left = [&] { return run.grid.random_room(small, SPN_TILE_OCCUPIED); };
  for (Point at = room_left(); at != nowhere; at = room_left()) {
    run.grid.move({.entity = run.spawn(run.id("monsters", "sheep")), .map = small, .to = at});
  }
  run.go_to(run.stage("waste"));
  EXPECT_EQ(run.map(), small);
}

TEST(Stocking, EveryFloorHasFoodMonstersAndLoot) {
  const Expedition run({.seed = 3});
  const std::set<std::string> food{"ration", "apple"};
  for (const Row stage : copy_of(run.journey.stages())) {
    run.go_to(stage);
    const auto things = span(run.maps[run.map()].things);
    EXPECT_TRUE(std::ranges::any_of(things, [&](Entity thing) {
      return food.contains(run.bare_id(run.kind_of(thing)));
    })) << run.id_of(stage);
    EXPECT_GE(things.size(), 6U);
    EXPECT_GE(run.monsters().size(), 5U);
  }
}

TEST(Stocking, WanderersTrickleInOutOfSight) {
  const Expedition run;
  int32_t arrivals = 0;
  for (int32_t turn = 0; turn < 1200; ++turn) {
    run.clear_monsters();
    run.act("wait");
    for (const Entity monster : run.monsters()) {
      ++arrivals;
      EXPECT_FALSE(Sight(run).perceives(run.hero(), monster));
    }
  }
  EXPECT_THAT(arrivals, testing::AllOf(testing::Gt(0), testing::Lt(20)));
}

}  // namespace spn::test::population
