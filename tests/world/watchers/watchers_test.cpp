#include <set>

#include "world/scene.hpp"

namespace spn::test::events::watchers {

constexpr Point seat_of_watcher{25, 10};
constexpr Point corner{15, 2};

// One watcher, whose eye has just opened.
class Cloister : public Scene {
 public:
  Cloister() : Scene({corner}) {
    Components<Place>(*this).add(map).stage = id("stages", "lawn");
    start("watchers");
    watcher = all("watcher").at(0);
    grid.move({.entity = watcher, .to = seat_of_watcher, .cause = SPN_MOVE_TELEPORT});
    pass();
  }

  const Telegraph* cone() const {
    const Entity entity = *telegraphs.begin();
    return telegraphs.find(entity);
  }
  Point facing() const { return cone()->at - cone()->from; }
  void step_into_view() const { go(seat_of_watcher + facing() * 3); }

  Entity watcher = nobody;
};

TEST(Watchers, KeepTheMonasteryAndNowhereElse) {
  const auto count = [](const Expedition& run) {
    const std::vector<Entity> all = run.monsters();
    return std::count_if(all.begin(), all.end(),
                         [&](Entity one) { return run.bare_id(run.kind_of(one)) == "watcher"; });
  };
  for (const char* floor : {"floor_5", "floor_6"})
    EXPECT_GE(count(Expedition({.route = "overworld:long", .practise = floor})), 2);
  EXPECT_GE(count(Trek("cloister")), 2);
  EXPECT_GE(count(Trek("crypt")), 2);
  EXPECT_EQ(count(Trek("floor_5")), 0);
  EXPECT_EQ(count(Trek("frostpeak")), 0);
  EXPECT_EQ(count(Expedition({.practise = "floor_6"})), 0);
}

TEST(Watchers, AConeIsDrawnOnTheMapAndExplained) {
  const Cloister cloister;
  cloister.go(seat_of_watcher - cloister.facing() * 2);
  cloister.pass();
  EXPECT_TRUE(cloister.was_told("watchers:lesson"));
  EXPECT_EQ(cloister.state("watchers").meetings, 1);
  EXPECT_THAT(cloister.marked("gaze"), Contains(seat_of_watcher + cloister.facing() * 3));
  EXPECT_THAT(cloister.marked("gaze"), Not(Contains(cloister.where(cloister.hero()))));
}

TEST(Watchers, TheConeGoesRoundClockwise) {
  const Cloister cloister;
  const auto* const first = std::find(directions.begin(), directions.end(), cloister.facing());
  for (size_t eighth = 1; eighth <= 8; ++eighth) {
    cloister.pass(3);
    EXPECT_EQ(cloister.facing(),
              directions[(static_cast<size_t>(first - directions.begin()) + eighth) % 8]);
  }
}

TEST(Watchers, LingeringInTheConeRaisesTheAlarmOnce) {
  Cloister cloister;
  const Entity sleeper = cloister.put("dummy", seat_of_watcher + Point{9, 0});
  cloister.intents[sleeper].mood = SPN_ASLEEP;
  cloister.step_into_view();
  cloister.pass();
  EXPECT_TRUE(cloister.was_told("watchers:glimpses"));
  const auto rang = [&] { return cloister.was_told("watchers:alarm"); };
  EXPECT_EQ(cloister.pass_until(5, rang), 2);
  EXPECT_EQ(cloister.intents[sleeper].quarry, cloister.hero());
  cloister.pass();
  EXPECT_EQ(cloister.pass_until(30, rang), -1);
}

TEST(Watchers, WhoeverHurriesThroughOrIsInvisibleRaisesNone) {
  const Cloister cloister;
  const auto rang = [&] { return cloister.was_told("watchers:alarm"); };
  cloister.step_into_view();
  cloister.pass(2);
  cloister.go(corner);
  EXPECT_EQ(cloister.pass_until(5, rang), -1);
  cloister.stats.modify(cloister.hero(), {cloister.id("traits", "invisible"), 1, {}});
  cloister.step_into_view();
  EXPECT_EQ(cloister.pass_until(30, rang), -1);
}

TEST(Watchers, OneThatIsAsleepOrDeadHasNoCone) {
  const Cloister cloister;
  cloister.afflict(cloister.watcher, "asleep", 4);
  cloister.pass();
  EXPECT_EQ(cloister.cone(), nullptr);
  cloister.pass(8);
  EXPECT_NE(cloister.cone(), nullptr);
  cloister.slay({cloister.watcher});
  cloister.pass();
  EXPECT_EQ(cloister.cone(), nullptr);
}

TEST(Watchers, SavingUnderTheirGazeChangesNothing) {
  const Cloister cloister;
  cloister.step_into_view();
  cloister.expect_saving_changes_nothing(5);
}

}  // namespace spn::test::events::watchers
