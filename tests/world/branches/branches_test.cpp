// The default route as a whole, and the pack in the manual that adds to it.
#include <set>
#include <spinneret/bot.hpp>
#include <spinneret/routes.hpp>

#include "core/journey/expedition.hpp"
#include "support/scratch.hpp"

namespace spn::test::branches {

// Walks each map's stairs with real commands, having made sure that feet could reach them.
class Surveyor : public Expedition {
 public:
  Surveyor(uint64_t seed, const Packs& packs)
      : Expedition({.seed = seed, .route = "overworld:world", .packs = packs}), choices_(seed) {
    // It never rises in level, and must outlive whatever waits for it on the climb.
    stats.modify(hero(), {id("stats", "max_health"), 900, {floor(1)}});
  }

  // Down to the Element by the ways that the seed picks, through every branch, and out again.
  std::set<std::string> survey() {
    std::vector<Row> line;
    while (place().stage != floor(13) && !testing::Test::HasFailure()) {
      line.push_back(place().stage);
      for (const Goal& goal : copy_of(view().goals)) {
        if (bare_id(goal.phrase.message) == "goal_branch") go_through_branch(goal.at);
      }
      go_on();
    }
    expect_reachable(place().exit);
    take_the_element();
    for (; !line.empty(); line.pop_back()) {
      take("ascend", place().entrance);
      EXPECT_EQ(place().stage, line.back());
    }
    take("ascend", place().entrance);
    EXPECT_EQ(record().outcome, SPN_WON);
    std::set<std::string> visited;
    for (const Entity one : places) visited.insert(bare_id(places[one].stage));
    return visited;
  }

 private:
  void go_through_branch(Point stairs) {
    const Entity host = map();
    take("descend", stairs);
    while (map() != host && !testing::Test::HasFailure()) go_on();
    EXPECT_EQ(distance(positions[hero()].at, stairs), 0);
  }

  // Errands have tests of their own, so a gate that one shuts is passed by travelling.
  void go_on() {
    if (exists(place().guardian)) slay(place().guardian, hero());
    if (try_to("descend", place().exit).empty()) return;
    const auto line = copy_of(journey.stages());
    EXPECT_GT(maps[map()].width, 100) << "only a region's way down may be shut";
    go_to(*(std::ranges::find(line, place().stage) + 1));
  }

  void take(const char* action, Point stairs) { EXPECT_EQ(try_to(action, stairs), ""); }

  std::string try_to(const char* action, Point stairs) {
    expect_reachable(stairs);
    clear_monsters();
    combat.heal(hero(), 1000);
    stand_at(stairs);
    answer();
    std::string refusal = act(action);
    answer();
    return refusal;
  }

  void answer() {
    while (record().pending) {
      std::vector<Offer> offers = copy_of(view().offers);
      std::erase_if(
          offers, [&](const Offer& one) { return one.action != record().pending || !one.choice; });
      const Offer offer = offers.at(choices_ % offers.size());
      if (bare_id(offer.action) == "choose_way") choices_ /= offers.size();
      ASSERT_EQ(act(std::string(id_of(offer.action)), {.choice = offer.choice}), "");
    }
  }

  void expect_reachable(Point to) const {
    const Plan& plan = grid.plan(map());
    const Flood flood =
        geometry.flood(plan, {.from = positions[hero()].at, .blocked = SPN_TILE_SOLID});
    EXPECT_NE(flood.steps[index_of(plan, to)], SPN_UNREACHED) << bare_id(place().stage);
  }

  uint64_t choices_;
};

void expect_every_stage_is_surveyed(uint64_t seeds, const Packs& packs) {
  std::set<std::string> visited;
  for (uint64_t seed = 1; seed <= seeds && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    visited.merge(Surveyor(seed, packs).survey());
  }
  const Surveyor run(1, packs);
  const Routes routes(run);
  for (const Row stage : routes.every_stage())
    EXPECT_TRUE(visited.contains(run.bare_id(stage))) << run.id_of(stage);
}

TEST(TheWorld, CanBeFinishedAndClimbedOutOfThroughThreeBranches) {
  EXPECT_EQ(Surveyor(4, {}).survey().size(), 17U + 3U);
}

TEST(TheWorldSoak, EveryPathAndBranchCanBeFinishedAndClimbedOutOf) {
  expect_every_stage_is_surveyed(2000, {});
}

TEST(TheWorldSoak, AndSoWithTheOptionalRegions) {
  expect_every_stage_is_surveyed(500, {.enable = {"packs"}});
}

TEST(TheWorld, ThePackInTheManualAddsAForkABranchAndASetPieceThatTheBotGoesThrough) {
  const std::string page = read_file(SPINNERET_SOURCE_DIR "/docs/making-routes.md");
  const size_t start = page.find('{', page.find("```json"));
  const Expedition run({.route = "overworld:world",
                        .practise = "floor_1",
                        .packs = {.json = page.substr(start, page.find("```", start) - start)}});
  run.stats.modify(run.hero(), {run.id("stats", "max_health"), 500, {run.floor(1)}});
  run.combat.heal(run.hero(), 500);
  const Seat seat(run.tool);
  seat.sit(run.world);
  const auto bot = seat.link<Bot>();
  std::vector<std::string> path{"floor_1"};
  while (path.size() < 4 && run.turn() < 2000 && bot.play(SPN_BOT_EXPLORER)) {
    const std::string here = run.bare_id(run.place().stage);
    if (here != path.back()) path.push_back(here);
  }
  EXPECT_THAT(path, testing::ElementsAre("floor_1", "den", "floor_1", "floor_2"));
  const auto is_cheese = [&](Entity site) { return run.bare_id(run.kind_of(site)) == "cheese"; };
  EXPECT_TRUE(
      std::ranges::any_of(span(run.places[run.journey.map_of(run.stage("den"))].sites), is_cheese));

  run.go_to(run.floor(3));
  run.clear_monsters();
  run.stand_at(run.place().exit);
  while (run.record().pending) bot.play(SPN_BOT_EXPLORER);
  ASSERT_EQ(run.act("descend"), "");
  ASSERT_EQ(run.act("choose_way", {.choice = run.stage("tunnel")}), "");
  while (run.place().stage != run.floor(4) && run.turn() < 5000 && bot.play(SPN_BOT_EXPLORER)) {
  }
  EXPECT_EQ(run.place().stage, run.floor(4));
}

}  // namespace spn::test::branches
