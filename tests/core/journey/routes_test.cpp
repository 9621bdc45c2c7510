// Forks and side branches, on a small route of the test's own.
#include <set>

#include "expedition.hpp"

namespace spn::test::routes {

using Ids = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;

const Packs crossroads{.json = R"({
  "stages": {
    "top": {"name": "top", "habitats": "halls",
            "generator": {"make": "floor", "rock": "wall", "wall": "wall", "floor": "floor", "passage": "floor",
                          "width": 40, "rooms": 5}},
    "left": {"like": "top", "contents": {"kind": "troll"}},
    "right": {"like": "top", "contents": {"kind": "troll"}},
    "further": {"like": "top", "prize": "ration"},
    "toll": {"like": "top"},
    "bottom": {"like": "top", "contents": {"any": "items", "count": 3}},
    "den": {"like": "top", "rule": "quick", "guardian": "rat", "prize": "apple"},
    "heads": {"like": "top"}, "tails": {"like": "top"}, "pocket": {"like": "top"}
  },
  "local_rules": {"quick": {"name": "quick", "stats": {"speed": 50}}},
  "routes": {
    "cross": {
      "stages": ["top", "left", "bottom"], "prize": "element",
      "forks": {"stages": ["right", "further"], "instead_of": "left"},
      "insert": {"stage": "toll", "after": "left"},
      "branches": [{"stages": "den", "from": "top"}, {"stages": "pocket"},
                   {"stages": "heads", "from": "toll", "pool": "coin"}, {"stages": "tails", "from": "toll", "pool": "coin"}],
      "adjust": {"stages": "right", "health": 50, "damage": 50, "depth": 7}
    },
    "straight": {"stages": ["top", "left", "right", "bottom"], "prize": "element", "continues": "cross"}
  }
})"};

class Crossroads : public Expedition {
 public:
  explicit Crossroads(const std::string& start = "", uint64_t seed = 1)
      : Expedition({.seed = seed, .route = "cross", .practise = start, .packs = crossroads}) {}

  std::string where() const { return bare_id(place().stage); }
  void down() const { take("descend", place().exit); }
  void up() const { take("ascend", place().entrance); }
  void take(const char* action, Point stairs) const {
    clear_monsters();
    stand_at(stairs);
    EXPECT_EQ(act(action), "");
  }
  std::string choose(const std::string& way) const {
    return act("choose_way", {.choice = way.empty() ? no_row : stage(way)});
  }
  Ids ways() const {
    Ids ids;
    for (const Offer& offer : view().offers) {
      if (offer.action == record().pending && offer.choice) ids.push_back(bare_id(offer.choice));
    }
    return ids;
  }
  Point side_stairs() const {
    const View& seen = view();
    return seen.landmarks.size > 0 ? seen.landmarks.data[0].at : nowhere;
  }
  Ids line() const {
    Ids ids;
    for (const Row one : journey.stages()) ids.push_back(bare_id(one));
    return ids;
  }
};

TEST(Forks, TheStairsAskAndTakeNoTimeUntilAWayIsChosen) {
  const Crossroads run;
  run.down();
  const int32_t asked = run.turn();
  EXPECT_THAT(run.ways(), ElementsAre("left", "right"));
  EXPECT_EQ(run.choose("bottom"), "no_such_way");
  EXPECT_EQ(run.choose(""), "");
  EXPECT_EQ(run.where(), "top");
  EXPECT_EQ(run.turn(), asked);
  EXPECT_EQ(run.choose("right"), "no_way_down");
}

TEST(Forks, TheChosenWayIsTheOnlyOneDownAndUpAndMeetsAnInsertedStage) {
  const Crossroads run;
  run.down();
  ASSERT_EQ(run.choose("right"), "");
  EXPECT_THAT(run.line(), ElementsAre("top", "right", "further", "toll", "bottom"));
  run.up();
  Ids walked;
  for (int32_t count = 0; count < 3; ++count) {
    run.down();
    walked.push_back(run.where());
  }
  run.up();
  walked.push_back(run.where());
  EXPECT_THAT(walked, ElementsAre("right", "further", "toll", "further"));
}

TEST(Forks, OneHeroChoosesForTheParty) {
  const Crossroads run;
  ASSERT_EQ(run.join(1, "adept"), "");
  run.down();
  ASSERT_EQ(run.choose("right"), "");
  EXPECT_EQ(run.positions[run.hero(1)].map, run.journey.map_of(run.stage("right")));
}

TEST(Forks, PracticeCanStartOnAnyWay) {
  const Crossroads run("further");
  run.up();
  EXPECT_EQ(run.where(), "right");
}

TEST(Forks, AMapIsTheSameWhicheverWayThePartyCame) {
  const auto bottom_by = [](const char* way) {
    const Crossroads run;
    for (const char* stage : {way, "toll", "bottom"}) run.go_to(run.stage(stage));
    std::vector<Row> seen = copy_of(run.maps[run.map()].terrain);
    for (const Entity thing : run.maps[run.map()].things) seen.push_back(run.kind_of(thing));
    return seen;
  };
  EXPECT_EQ(bottom_by("left"), bottom_by("right"));
  EXPECT_EQ(bottom_by("left"), bottom_by("den"));
}

TEST(Forks, ARouteFitsAStageToItsPlace) {
  const Crossroads usual("left");
  const Crossroads fitted("right");
  const Entity troll = fitted.monsters().at(0);
  EXPECT_EQ(fitted.health[troll].points, usual.health[usual.monsters().at(0)].points / 2);
  EXPECT_EQ(fitted.stat(troll, "power"), -7) << "half of what 3d8 does";
  EXPECT_EQ(fitted.place().depth, 7);
}

TEST(Forks, ARouteThatContinuesAnotherGetsItsInsertions) {
  const Expedition run({.route = "straight", .packs = crossroads});
  EXPECT_EQ(run.journey.stages()[2], run.stage("toll"));
}

TEST(Forks, NoneMayStandAtAnEndOfTheRoute) {
  const Packs packs{.json = R"({"routes": {"dungeon:dungeon":
      {"forks+": {"stages": "duskmoor", "instead_of": "floor_1"}}}})"};
  EXPECT_THAT(
      [&] { Expedition({.packs = packs}); },
      testing::ThrowsMessage<std::exception>(HasSubstr("forks at its first or last stage")));
}

TEST(Branches, OneIsAnnouncedRulesWhileItLastsAndLeadsBackToItsStairs) {
  const Crossroads run;
  EXPECT_THAT(run.cues(), testing::IsSupersetOf({"branch_here", "prize_there"}));
  const Point stairs = run.side_stairs();
  run.take("descend", stairs);
  ASSERT_THAT(run.ways(), ElementsAre("den"));
  ASSERT_EQ(run.choose("den"), "");
  const Entity guardian = run.place().guardian;
  EXPECT_TRUE(run.items.carries(guardian, run.id("items", "apple")));
  EXPECT_EQ(run.stat(guardian, "speed"), 150);
  EXPECT_EQ(run.stat(run.hero(), "speed"), 150);

  run.down();
  EXPECT_EQ(run.where(), "top");
  EXPECT_EQ(run.positions[run.hero()].at, stairs);
  EXPECT_EQ(run.stat(run.hero(), "speed"), 100);

  run.take("descend", stairs);
  EXPECT_EQ(run.where(), "den");
  run.up();
  EXPECT_EQ(run.positions[run.hero()].at, stairs);
}

TEST(Branches, ARunOffersOneOfAPool) {
  std::set<std::string> offered;
  for (uint64_t seed = 1; seed <= 12; ++seed) {
    const Crossroads run("toll", seed);
    ASSERT_EQ(run.view().landmarks.size, 1U);
    offered.insert(run.bare_id(run.view().landmarks.data[0].look));
  }
  EXPECT_THAT(offered, ElementsAre("heads", "tails"));
}

TEST(Branches, OneWithNoStairsLeadsBackToWhereThePartyWas) {
  const Crossroads run("further");
  run.go_to(run.stage("pocket"));
  run.up();
  EXPECT_EQ(run.where(), "further");
  EXPECT_EQ(run.positions[run.hero()].at, run.side_stairs());
}

TEST(Branches, TheTrackerLeadsToAnElementThatWasLeftInOne) {
  const Crossroads run("bottom");
  run.stand_at(run.place().exit);
  for (int32_t tries = 0; tries < 4 && !run.journey.bearer(); ++tries) run.act("pick_up");
  run.go_to(run.stage("den"));
  for (const Entity item : copy_of(Components<Inventory>(run)[run.hero()].slots)) {
    if (run.kind_of(item) == run.id("items", "element"))
      run.items.drop(item, run.map(), run.place().entrance);
  }
  run.up();
  ASSERT_EQ(run.view().goals.size, 1U);
  EXPECT_EQ(run.view().goals.data[0].at, run.side_stairs());
}

}  // namespace spn::test::routes
