// What an animation could cheat a player of. How any of it looks is judged by eye.
#include "feel/viewer.hpp"

namespace spn::test::performance_test {

const std::vector<std::string> range{"##############",  //
                                     "#........#...#",  //
                                     "#@....m..#.d.#",  //
                                     "#........#...#",  //
                                     "##############"};
constexpr Point mite{6, 2};
const std::vector<Point> lane{{2, 1}, {3, 1}, {4, 1}, {5, 1}};
const std::vector<Point> hidden{{10, 2}, {11, 1}, {11, 2}};

TEST(Sight, NothingUnseenIsDrawnShakenForOrWaitedFor) {
  Viewer viewer(range);
  viewer.happen();
  for (const Row cue : viewer.rows("messages"))
    viewer.over(std::string(viewer.id_of(cue)).c_str(), hidden, true);
  viewer.puppet.add_key(SPN_KEY_ESCAPE, false);
  ASSERT_FALSE(viewer.cues().empty());
  EXPECT_EQ(viewer.play(), 0);
  for (size_t tile = 0; tile < tile_count(viewer.view()); ++tile)
    EXPECT_EQ(viewer.first_change(point_of(viewer.view(), tile)), -1);
}

TEST(Sight, NoFlourishSpillsIntoTheDark) {
  Viewer viewer(range);
  viewer.screen.adjust("overlay.shake", "off");
  viewer.happen();
  for (const char* cue : {"journey:style", "wands:gore", "combat:dies", "spells:nova"})
    viewer.over(cue, {{7, 2}, {8, 2}});
  EXPECT_GT(viewer.play(), 0);
  for (const Point tile : hidden) EXPECT_EQ(viewer.first_change(tile), -1);
}

TEST(Sight, TheUnseenPartOfAFlightTakesNoTime) {
  Viewer viewer(range);
  const int64_t seen = viewer.happen().over("wands:lob", {{7, 2}, {8, 2}}).play();
  EXPECT_EQ(viewer.happen().over("wands:lob", {{12, 2}, {11, 2}, {10, 2}, {7, 2}, {8, 2}}).play(),
            seen);
}

TEST(Sight, UnknownWandsThatLandWholeFlyAlike) {
  std::vector<std::vector<int>> flights;
  for (const char* kind : {"wands:fire", "wands:cold"}) {
    Viewer viewer(range);
    const Entity wand = viewer.put(kind, {8, 3});
    viewer.look();
    viewer.happen().tell("wands:lob", {.item = wand, .map = viewer.map, .tiles = lend(lane)});
    ASSERT_TRUE(viewer.view().cues.data[0].phrase.means.flags & SPN_NOUN_UNIDENTIFIED);
    EXPECT_GT(viewer.play(), 0);
    std::vector<int>& colours = flights.emplace_back();
    for (const Shown& frame : viewer.reel)
      colours.push_back(viewer.cell(frame, lane.back()).colour);
  }
  EXPECT_EQ(flights[0], flights[1]);
}

TEST(Order, AMissileHoldsWhatFollows) {
  Viewer viewer(range);
  viewer.happen().over("wands:lob", lane).over("effects:blast", {{3, 3}}).play();
  EXPECT_GT(viewer.first_change(lane.back()), viewer.first_change(lane.front()));
  EXPECT_GT(viewer.first_change({3, 3}), viewer.first_change(lane.back()));
}

TEST(Order, AMonsterIsThereAndUnmournedUntilTheBoltArrives) {
  Viewer viewer(range);
  ASSERT_EQ(viewer.act("wands:zap", viewer.with("wands:striking", mite)), "");
  ASSERT_FALSE(viewer.exists(viewer.find('m')));
  viewer.play();
  const int64_t arrival = viewer.first_change(mite);
  EXPECT_GT(arrival, viewer.first_change(mite + west));
  EXPECT_GT(viewer.first_change(mite + west), 0);
  for (const Shown& frame : viewer.reel)
    EXPECT_FALSE(frame.time - viewer.reel.front().time < arrival && frame.says("dies"));
  EXPECT_TRUE(viewer.reel.back().says("dies"));
}

TEST(Order, MoreWaitsUntilTheAnimationIsOver) {
  Viewer viewer(range);
  viewer.only("particles");
  viewer.happen();
  for (int32_t line = 0; line < 9; ++line) viewer.tell("test:rant", {.amount = line});
  const int64_t length = viewer.over("wands:lob", lane).over("wands:fire_blast", {mite}).play();
  ASSERT_GT(viewer.first_change(mite), 0);
  for (const Shown& frame : viewer.reel)
    EXPECT_EQ(frame.says("--MORE--"), frame.time - viewer.reel.front().time == length);
}

TEST(Order, ALogThatWillBePagedNeverRunsPastItsFirstPage) {
  Viewer viewer(range);
  viewer.happen();
  for (int32_t line = 0; line < 9; ++line) viewer.tell("test:rant", {.amount = line});
  ASSERT_GT(viewer.over("wands:lob", lane).play(), 0);
  for (const Shown& frame : viewer.reel) EXPECT_FALSE(frame.says("for 8 hours"));
  EXPECT_TRUE(viewer.reel.back().says("for 0 hours"));
}

TEST(Keys, SpaceEnterAndEscapeOnlySkip) {
  for (const Key key : {typed(' '), SPN_KEY_ENTER, SPN_KEY_ESCAPE}) {
    Viewer viewer(range);
    viewer.happen().over("wands:beam", lane);
    for (int32_t line = 0; line < 9; ++line) viewer.tell("test:rant", {.amount = line});
    viewer.puppet.add_key_later(key, 50);
    EXPECT_EQ(viewer.play(), 50);
    EXPECT_TRUE(viewer.reel.back().says("for 0 hours")) << "the first page was lost";
  }
}

TEST(Keys, AnyOtherKeySkipsAndThenDoesItsJob) {
  Viewer viewer(range);
  for (const char32_t key : {U'l', U'.', U'5'}) {
    const int64_t before = viewer.commands();
    viewer.happen().over("wands:beam", lane).puppet.add_key_later(typed(key), 50);
    EXPECT_EQ(viewer.play(), 50);
    EXPECT_EQ(viewer.commands(), before + 1);
  }
}

TEST(Keys, AShakeNeverCostsOne) {
  Viewer viewer(range);
  for (const char32_t key : {U'l', U'.', U'5'}) {
    const int64_t before = viewer.commands();
    viewer.happen().tell("combat:badly_hurt").puppet.add_key_later(typed(key), 30);
    EXPECT_EQ(viewer.play(), 30);
    EXPECT_EQ(viewer.commands(), before + 1);
  }

  viewer.happen().tell("combat:badly_hurt");
  for (int32_t line = 0; line < 9; ++line) viewer.tell("test:rant", {.amount = line});
  viewer.puppet.add_key_later(SPN_KEY_ESCAPE, 30);
  viewer.play();
  EXPECT_FALSE(viewer.reel.back().says("--MORE--"));
}

TEST(Time, AWeakerShakeNeverCutsAStrongerShort) {
  Viewer viewer(range);
  viewer.only("shake");
  const int64_t strong = viewer.happen().tell("combat:badly_hurt").play();
  EXPECT_GT(strong, viewer.happen().tell("combat:critical_hit").play());
  EXPECT_EQ(viewer.happen().tell("combat:badly_hurt").tell("combat:critical_hit").play(), strong);
}

TEST(Time, TwoHundredChainedBlastsAreCapped) {
  Viewer viewer(range);
  viewer.only("particles");
  viewer.happen();
  for (int count = 0; count < 200; ++count)
    viewer.over("items:hurl", lane).over("wands:fire_blast", lane);
  EXPECT_THAT(viewer.play(), testing::AllOf(testing::Gt(0), testing::Le(3000)));
}

TEST(Time, TheRateScalesEveryDuration) {
  Viewer viewer(range);
  const auto length = [&] {
    return viewer.happen().over("wands:beam", lane).tell("combat:badly_hurt").play();
  };
  const int64_t normal = length();
  ASSERT_EQ(viewer.screen.adjust("anim_rate", "2"), nullptr);
  EXPECT_EQ(length(), 2 * normal);
  for (const char* bad : {"0", "5.1", "-1", "nan", "1x", "", "1,5"})
    EXPECT_NE(viewer.screen.adjust("anim_rate", bad), nullptr) << bad;
}

TEST(Time, AStepIsOneFrameAndNoWait) {
  Viewer viewer(range);
  for (int step = 0; step < 2; ++step) {
    viewer.reel.clear();
    viewer.puppet.add_key(typed('l'), false);
    EXPECT_EQ(viewer.play(), 0);
  }
  EXPECT_EQ(viewer.reel.size(), 1);
}

TEST(Time, RestingIsNotSlowedByWhatItBrings) {
  Viewer viewer({"####", "#@.#", "####"});
  const int64_t one_turn = viewer.happen().tell("combat:healed").play();
  ASSERT_GT(one_turn, 0);
  viewer.health[viewer.hero()].points -= 20;
  viewer.afflict(viewer.hero(), "test:humming", 50);
  viewer.look();
  viewer.puppet.add_key(typed('R'), false);
  EXPECT_LE(viewer.play(), one_turn);
  EXPECT_GE(viewer.commands(), 20);
}

TEST(Remains, SkippedOrNotTheyStayAndNeverCoverACreature) {
  Viewer viewer(range);
  viewer.happen().over("wands:fire_blast", {{3, 3}, mite}).over("wands:gore", {mite});
  viewer.puppet.add_key(typed(' '), true);
  EXPECT_EQ(viewer.play(), 0);
  EXPECT_NE(viewer.first_change({3, 3}), -1);
  EXPECT_EQ(viewer.first_change(mite), -1);
}

TEST(Remains, FireLeavesSmokeForFourTurnsAndColdLeavesNone) {
  Viewer viewer(range);
  const auto is_clear = [&](Point tile) {
    return alike(viewer.cell(viewer.reel.back(), tile), viewer.cell(viewer.reel.front(), tile));
  };
  viewer.happen().over("wands:fire_blast", {{3, 3}}).over("wands:cold_blast", {{4, 3}}).play();
  EXPECT_TRUE(is_clear({4, 3}));
  for (int turn = 0; turn < 4; ++turn) {
    EXPECT_FALSE(is_clear({3, 3})) << turn;
    viewer.wait();
    viewer.play();
  }
  EXPECT_TRUE(is_clear({3, 3}));
}

TEST(FlourishTable, AnUnknownCueDrawsNothing) {
  Viewer viewer(range);
  EXPECT_EQ(viewer.happen().over("test:undressed", lane).play(), 0);
  EXPECT_EQ(viewer.first_change(lane.back()), -1);
}

TEST(FlourishTable, AStrangersPluginPaintsAndCanBeSwitchedOff) {
  Viewer viewer(range);
  EXPECT_EQ(viewer.happen().over("test:signal", {mite}).play(), 700);
  EXPECT_NE(viewer.first_change(mite), -1);
  ASSERT_EQ(viewer.screen.adjust("overlay.beacon", "off"), nullptr);
  EXPECT_EQ(viewer.happen().over("test:signal", {mite}).play(), 0);
  EXPECT_NE(viewer.screen.adjust("overlay.bacon", "off"), nullptr);
}

TEST(FlourishTable, TheNarrowestRowWinsAndThenThePacksOwn) {
  Viewer viewer(range);
  viewer.with("wands:fire");
  EXPECT_EQ(viewer.happen().tell("test:signal", {.means = viewer.id("items", "wands:fire")}).play(),
            300);
  EXPECT_EQ(viewer.happen().tell("scrolls:hands_glow").play(), 40);
}

TEST(FlourishTable, WithReducedFlashingABeamDoesNotFlicker) {
  Viewer viewer(range);
  const auto changes = [&] {
    viewer.look();
    viewer.happen().over("wands:beam", lane).play();
    int count = 0;
    for (size_t frame = 1; frame < viewer.reel.size(); ++frame) {
      count += !alike(viewer.cell(viewer.reel[frame], lane[0]),
                      viewer.cell(viewer.reel[frame - 1], lane[0]));
    }
    return count;
  };
  EXPECT_GT(changes(), 2);
  viewer.screen.adjust("reduced_flashing", "on");
  EXPECT_EQ(changes(), 2);
}

}  // namespace spn::test::performance_test
