#include "expedition.hpp"

namespace spn::test::run {

using testing::Contains;
using testing::IsSupersetOf;

const Goal& goal_of(const Expedition& run) {
  const View& view = run.view();
  if (view.goals.size != 1) throw Failure("there should be one goal");
  return view.goals.data[0];
}

TEST(Joining, PutsAnOutfittedHeroAtTheEntranceOfTheFirstFloor) {
  const Expedition run;
  EXPECT_EQ(run.place().stage, run.floor(1));
  EXPECT_EQ(run.positions[run.hero()].at, run.place().entrance);
  EXPECT_TRUE(run.items.carries(run.hero(), run.id("items", "long_sword")));
  EXPECT_TRUE(run.view().scored);
  EXPECT_EQ(run.journey.stages().size(), 13U);
}

TEST(Joining, ABadChoiceIsRefusedAndChangesNothing) {
  const Expedition run({.route = "", .hero_class = ""});
  const uint64_t before = run.world.hash();
  const Command a_rat{.choice = run.id("monsters", "rat")};
  EXPECT_EQ(run.act("route", a_rat), "no_such_route");
  EXPECT_EQ(run.act("practise", a_rat), "no_such_stage");
  EXPECT_EQ(run.act("practise"), "no_such_stage");
  EXPECT_EQ(run.act("join", a_rat), "no_such_class");
  EXPECT_EQ(run.world.hash(), before);
}

TEST(Joining, WithNoChoicesTakesThePreferredRouteAndTheFirstClass) {
  const Expedition run({.route = "", .hero_class = "", .packs = trial_pack});
  ASSERT_EQ(run.act("join"), "");
  EXPECT_EQ(run.place().stage, run.stage("meadow"));
  EXPECT_EQ(run.kind_of(run.hero()), run.rows("classes").front());
}

TEST(Joining, ALaterSeatJoinsBesideThePartyAndCannotChangeTheRoute) {
  const Expedition run;
  run.stand_at(run.place().exit);
  EXPECT_EQ(run.act("practise", {.choice = run.floor(9)}, 1), "under_way");
  EXPECT_EQ(run.act("route", {.choice = run.id("routes", "dungeon:dungeon")}, 1), "under_way");
  ASSERT_EQ(run.join(1, "ranger"), "");
  EXPECT_EQ(distance(run.positions[run.hero(1)].at, run.place().exit), 1);
}

TEST(Practice, IsUnscoredWithAHeroFitForTheStage) {
  const Expedition fresh;
  const Expedition run({.practise = "floor_10"});
  EXPECT_EQ(run.place().stage, run.floor(10));
  EXPECT_FALSE(run.view().scored);
  EXPECT_EQ(run.view().level, 10);
  EXPECT_EQ(run.health[run.hero()].points, run.stat(run.hero(), "max_health"));
  EXPECT_GT(run.stat(run.hero(), "max_health"), 2 * fresh.stat(fresh.hero(), "max_health"));
  EXPECT_GT(run.stat(run.hero(), "armour"), fresh.stat(fresh.hero(), "armour"));
}

TEST(Practice, FindsARouteThatGoesThroughItsStage) {
  const Expedition run({.route = "", .practise = "floor_2", .packs = trial_pack});
  EXPECT_THAT(copy_of(run.journey.stages()), testing::Contains(run.floor(2)));
}

TEST(Routes, APackCanInsertAStage) {
  const Expedition run({.practise = "floor_3", .packs = trial_pack});
  run.stand_at(run.place().exit);
  ASSERT_EQ(run.act("descend"), "");
  EXPECT_EQ(run.place().stage, run.stage("meadow"));
  run.stand_at(run.place().exit);
  ASSERT_EQ(run.act("descend"), "");
  EXPECT_EQ(run.place().stage, run.floor(4));
}

TEST(Stairs, TakeThePartyDownAndBackToTheSameFloor) {
  const Expedition run;
  ASSERT_EQ(run.join(1, "adept"), "");
  const Entity first = run.map();
  run.clear_monsters();
  EXPECT_EQ(run.act("descend"), "no_way_down");
  run.stand_at(run.place().exit);
  EXPECT_EQ(run.act("ascend"), "no_way_up");
  ASSERT_EQ(run.act("descend"), "");
  EXPECT_EQ(run.place().stage, run.floor(2));
  EXPECT_EQ(run.positions[run.hero(1)].map, run.map());

  ASSERT_EQ(run.act("wait", {}, 1), "");
  ASSERT_EQ(run.act("ascend"), "");
  EXPECT_EQ(run.map(), first);
  EXPECT_EQ(run.positions[run.hero()].at, run.place().exit);
  EXPECT_THAT(run.monsters(), testing::IsEmpty());
}

TEST(Stairs, AreAGoalWhosePlaceIsHiddenUntilSeen) {
  const Expedition run;
  EXPECT_EQ(goal_of(run).at, nowhere);
  run.stand_at(run.place().exit);
  EXPECT_EQ(goal_of(run).at, run.place().exit);
  EXPECT_EQ(goal_of(run).action, run.id("actions", "descend"));
}

TEST(Stairs, AreSealedWhileTheirGuardianLives) {
  const Expedition run({.practise = "floor_5"});
  const Entity guardian = run.place().guardian;
  run.grid.move({.entity = guardian, .to = run.grid.random_room(run.map(), SPN_TILE_OCCUPIED)});
  run.stand_at(run.place().exit);
  EXPECT_EQ(run.act("descend"), "way_guarded");
  run.slay(guardian, run.hero());
  EXPECT_EQ(run.act("descend"), "");
}

TEST(TheRun, NobodyLeavesWithoutTheElement) {
  const Expedition run;
  EXPECT_EQ(run.act("ascend"), "empty_handed");
}

TEST(TheRun, TheFirstShadowHoldsTheElementAndThereIsNoWayFurtherDown) {
  const Expedition run({.practise = "floor_13"});
  const Entity boss = run.place().guardian;
  const Row element = run.id("items", "element");
  EXPECT_EQ(run.bare_id(run.kind_of(boss)), "first_shadow");
  EXPECT_TRUE(run.items.carries(boss, element));
  EXPECT_EQ(run.journey.bearer(), nobody);
  run.take_the_element();
  EXPECT_EQ(run.journey.bearer(), run.hero());
  EXPECT_EQ(run.act("descend"), "no_way_down");
  EXPECT_EQ(goal_of(run).action, run.id("actions", "ascend"));
}

TEST(TheRun, WithNoGuardianThePrizeLiesAtTheEnd) {
  const Expedition run({.route = "pasture", .practise = "waste", .packs = trial_pack});
  run.stand_at(run.place().exit);
  run.act("pick_up");
  EXPECT_EQ(run.journey.bearer(), run.hero());
}

TEST(TheRun, CarryingTheElementOutWinsWithStyle) {
  const Expedition run;
  run.go_to(run.floor(13));
  run.take_the_element();
  for (int32_t floor = 13; floor > 1; --floor) {
    run.stand_at(run.place().entrance);
    ASSERT_EQ(run.act("ascend"), "");
    run.clear_monsters();
  }
  run.stand_at(run.place().entrance);
  const int64_t before = run.record().score;
  ASSERT_EQ(run.act("ascend"), "");
  EXPECT_EQ(run.view().outcome, SPN_WON);
  EXPECT_GT(run.view().score, 2 * before);
  EXPECT_THAT(run.cues(),
              IsSupersetOf({"style", "fanfare_1", "fanfare_2", "fanfare_3", "fanfare_4"}));
  EXPECT_EQ(run.act("wait"), "run_over");
}

TEST(TheRun, TheClimbIsRestockedOnceWithDeeperMonsters) {
  const Expedition run;
  run.clear_monsters();
  run.go_to(run.floor(13));
  run.take_the_element();
  run.go_to(run.floor(1));
  ASSERT_GE(run.monsters().size(), 2U);
  const Components<Intent> intents(run);
  for (const Entity monster : run.monsters()) EXPECT_NE(intents[monster].mood, SPN_ASLEEP);
  EXPECT_TRUE(std::ranges::any_of(
      run.monsters(), [&](Entity monster) { return run.stat(monster, "experience") > 4; }));
  const Point way_back = Components<Place>(run)[Components<Position>(run)[run.hero()].map].entrance;
  EXPECT_TRUE(std::ranges::any_of(run.monsters(), [&](Entity monster) {
    return run.kind_of(monster) == run.id("monsters", "bestiary:sentinel") &&
           distance(run.where(monster), way_back) <= 3;
  }));

  run.clear_monsters();
  run.go_to(run.floor(2));
  run.go_to(run.floor(1));
  EXPECT_THAT(run.monsters(), testing::IsEmpty());
}

TEST(TheRun, AnElementLeftBehindIsTheGoalAgain) {
  const Expedition run({.practise = "floor_13"});
  run.take_the_element();
  const Row element = run.id("items", "element");
  const int32_t slot = run.slot_holding(element);
  ASSERT_EQ(run.act("drop", {.slot = slot}), "");
  EXPECT_EQ(goal_of(run).action, run.id("actions", "pick_up"));
  run.go_to(run.floor(12));
  EXPECT_EQ(goal_of(run).action, run.id("actions", "descend"));
}

TEST(TheRun, DeathIsFinalAndNamesItsCause) {
  const Expedition run;
  const Entity rat = run.deliver("rat").front();
  run.slay(run.hero(), rat);
  run.turns.settle();
  EXPECT_EQ(run.view().outcome, SPN_DIED);
  EXPECT_EQ(run.bare_id(run.view().ending.message), "killed_by");
  EXPECT_EQ(run.view().ending.subject.look, run.kind_of(rat));
  EXPECT_EQ(run.act("wait"), "run_over");
  EXPECT_EQ(run.join(1, "ranger"), "party_gone");
}

TEST(TheRun, AFallenBearerLeavesTheElementForTheOthers) {
  const Expedition run({.practise = "floor_13"});
  run.take_the_element();
  ASSERT_EQ(run.join(1, "ranger"), "");
  const Position fell = run.positions[run.hero()];
  run.slay(run.hero(), nobody);
  EXPECT_EQ(run.journey.bearer(), nobody);
  std::vector<Row> lying;
  for (const Entity thing : run.grid.things_at(fell.map, fell.at))
    lying.push_back(run.kind_of(thing));
  EXPECT_THAT(lying, Contains(run.id("items", "element")));
}

TEST(TheRun, CanStillBeWonWithNoBestiary) {
  const Expedition run({.practise = "floor_13", .packs = {.disable = {"bestiary"}}});
  run.stand_at(run.place().exit);
  run.act("pick_up");
  run.go_to(run.floor(1));
  run.stand_at(run.place().entrance);
  ASSERT_EQ(run.act("ascend"), "");
  EXPECT_EQ(run.view().outcome, SPN_WON);
}

TEST(TheRun, ASaveOnTheClimbCarriesOnExactlyAsTheOriginalDoes) {
  const Expedition run({.practise = "floor_13"});
  run.take_the_element();
  run.stand_at(run.place().entrance);
  const World loaded(run.tool, run.world.snapshot());
  for (const char* action : {"ascend", "wait", "wait"}) {
    ASSERT_EQ(run.act(action), "");
    loaded.submit(0, {.action = run.id("actions", action)});
  }
  EXPECT_EQ(loaded.hash(), run.world.hash());
}

}  // namespace spn::test::run
