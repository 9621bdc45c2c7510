#include <set>

#include "world/scene.hpp"

namespace spn::test::events::portals {

constexpr Point scar{10, 10};
constexpr Point far_off{47, 10};

// One portal, open.
class Rift : public Scene {
 public:
  explicit Rift(const std::vector<Point>& party = {scar}, const std::string& tag = "lip_portal")
      : Scene(party) {
    mark(tag, scar, 1);
    start("portals");
    force("portals");
    state("portals").countdown = 10'000;
  }

  bool is_open() const { return !marked("portal").empty(); }
  // So that the next is 22 turns away.
  void clear_first_wave() const {
    pass();
    slay(monsters());
  }
  void channel() const { EXPECT_EQ(act("portals:channel"), ""); }
  int32_t progress() const { return gauge("closing").value; }
};

TEST(Portals, TheRiftHasNineSpotsAndOpensAtMostTwo) {
  const Wilds rift("hellmouth");
  EXPECT_EQ(rift.state("portals").sites.size, 9U);
  for (const char* band : {"lip_portal", "gullet_portal", "maw_portal"})
    EXPECT_THAT(rift.sites_of(band), SizeIs(3));
  EXPECT_TRUE(rift.force("portals"));
  EXPECT_TRUE(rift.force("portals"));
  EXPECT_FALSE(rift.force("portals"));
}

TEST(Portals, TheFirstOpensIn40To90SecondsAndTheNext150To300Later) {
  std::set<int32_t> firsts;
  std::set<int32_t> nexts;
  for (uint64_t seed = 1; seed <= 60; ++seed) {
    const Scene scene({far_off}, seed);
    scene.mark("lip_portal", scar, 1);
    scene.start("portals");
    firsts.insert(scene.state("portals").countdown);
    scene.force("portals");
    nexts.insert(scene.state("portals").countdown);
  }
  EXPECT_THAT(*firsts.begin(), between(40, 44));
  EXPECT_THAT(*firsts.rbegin(), between(86, 90));
  EXPECT_THAT(*nexts.begin(), between(150, 160));
  EXPECT_THAT(*nexts.rbegin(), between(290, 300));
}

TEST(Portals, OneIsAnnouncedAcrossTheMapWhenItsTimerRunsOut) {
  const Scene scene({far_off});
  scene.mark("lip_portal", scar, 1);
  scene.start("portals");
  const int32_t due = scene.state("portals").countdown;
  EXPECT_EQ(scene.pass_until(90, [&] { return scene.was_told("portal_opens"); }), due);
  EXPECT_TRUE(scene.was_told("portals:lesson"));
  EXPECT_EQ(scene.tracked("goal_portal").action, scene.id("actions", "portals:channel"));
}

TEST(Portals, WavesComeEvery22SecondsOnlyWithAHeroWithin90Metres) {
  const Rift rift({scar + Point{19, 0}});
  rift.pass(30);
  EXPECT_THAT(rift.monsters(), IsEmpty());
  rift.go(scar + Point{18, 0});
  const auto wave_came = [&] { return !rift.monsters().empty(); };
  EXPECT_EQ(rift.pass_until(30, wave_came), 1);
  rift.slay(rift.monsters());
  EXPECT_EQ(rift.pass_until(30, wave_came), 22);
}

TEST(Portals, EachSendsItsOwnBandsPacksAndKeepsAtMostEightAlive) {
  const std::map<std::string, std::vector<std::string>> bands{
      {"lip_portal", {"gibberer", "flenser"}},
      {"gullet_portal", {"hellhound", "tithe_taker"}},
      {"maw_portal", {"bloat", "glutton"}}};
  for (const auto& [tag, kinds] : bands) {
    const Rift rift({scar + Point{18, 0}}, tag);
    for (int32_t turn = 0; turn < 22 * 9; ++turn) {
      rift.pass();
      if (turn % 22 == 0) rift.hold(rift.monsters());
    }
    EXPECT_THAT(rift.monsters(), SizeIs(8)) << tag;
    EXPECT_EQ(rift.all(kinds[0]).size() + rift.all(kinds[1]).size(), 8U) << tag;
  }
}

TEST(Portals, OneCommandAndEightSecondsStandingInItCloseIt) {
  const Rift rift;
  rift.clear_first_wave();
  rift.channel();
  rift.pass(6);
  EXPECT_EQ(rift.progress(), 7);
  EXPECT_EQ(rift.gauge("closing").limit, 8);
  EXPECT_THAT(rift.marked("channel_ring"), Not(IsEmpty()));
  EXPECT_THAT(danger_in(rift.view()), IsEmpty());
  rift.pass();
  EXPECT_FALSE(rift.is_open());
  EXPECT_EQ(rift.view().marks.size, 0U);
  rift.pass(30);
  EXPECT_THAT(rift.monsters(), IsEmpty());
}

TEST(Portals, OneThatIsClosedIsClosedForGoodButOneThatCollapsesMayReturn) {
  const Rift closed;
  closed.clear_first_wave();
  closed.channel();
  closed.pass(8);
  EXPECT_FALSE(closed.force("portals"));

  const Rift left({far_off});
  left.pass(720);
  ASSERT_FALSE(left.is_open());
  EXPECT_TRUE(left.force("portals"));
}

TEST(Portals, ClosingOneOfTwoDoesNotLetAThirdOpenAtOnce) {
  const Scene scene({scar});
  for (const Point at : {scar, far_off, far_off + north * 5}) scene.mark("lip_portal", at, 1);
  scene.start("portals");
  scene.force("portals");
  scene.force("portals");
  scene.state("portals").countdown = 1;
  scene.pass();
  scene.slay(scene.monsters());
  scene.act("portals:channel");
  scene.pass(20);
  EXPECT_THAT(scene.marked("portal"), SizeIs(1));
}

TEST(Portals, AHeroWithinReachIsShownHowLongTheGapLasts) {
  const Rift rift;
  rift.clear_first_wave();
  rift.pass(5);
  const int32_t shown = rift.tracked("goal_in_reach").phrase.amount;
  EXPECT_EQ(rift.pass_until(30, [&] { return rift.was_told("portals:wave"); }), shown);
}

TEST(Portals, AHeroWhoIdlesOutOfHarmsWayGetsNoFurther) {
  const Rift rift;
  rift.clear_first_wave();
  rift.channel();
  for (int32_t turn = 0; turn < 10; ++turn) rift.act("walking:idle");
  EXPECT_EQ(rift.progress(), 1);
}

TEST(Portals, TheChannelIsRefusedOutsideAnOpenPortal) {
  const Rift rift({scar + east});
  EXPECT_EQ(rift.act("portals:channel"), "no_portal");
}

TEST(Portals, AnyDamageBreaksTheChannel) {
  const Rift rift;
  rift.clear_first_wave();
  rift.channel();
  rift.pass(6);
  rift.combat.harm({.victim = rift.hero(), .amount = 1});
  EXPECT_TRUE(rift.was_told("channel_broken"));
  rift.pass(2);
  EXPECT_TRUE(rift.is_open());
  rift.channel();
  EXPECT_EQ(rift.progress(), 1);
}

TEST(Portals, BeingMovedOrActingEndsTheChannelButARefusedCommandDoesNot) {
  Rift rift;
  rift.clear_first_wave();
  rift.put("dummy", scar + east);
  rift.channel();
  EXPECT_EQ(rift.walk({0, 0}), "blocked");
  EXPECT_EQ(rift.progress(), 1);
  rift.walk(east);
  EXPECT_EQ(rift.progress(), 0);
  rift.channel();
  rift.go(scar + west);
  rift.pass(8);
  EXPECT_TRUE(rift.is_open());
}

TEST(Portals, ClosingOnePaysEveryHeroWithin30MetresWhateverTheOthersSuffer) {
  const Rift rift({scar, scar + Point{6, 0}, scar + Point{7, 0}});
  for (const int32_t seat : {0, 1, 2}) rift.promote(seat);
  rift.clear_first_wave();
  rift.channel();
  rift.combat.harm({.victim = rift.hero(1), .amount = 1});
  rift.pass(8);
  EXPECT_EQ(rift.takings(0), (Scene::Takings{5, 1500, true}));
  EXPECT_EQ(rift.takings(1), (Scene::Takings{5, 1500, true}));
  EXPECT_EQ(rift.takings(2), Scene::Takings{});
}

TEST(Portals, OneLeftAloneCollapsesAfterTwelveMinutesWithNothing) {
  const Rift rift({far_off});
  rift.pass(719);
  EXPECT_TRUE(rift.is_open());
  rift.go(scar);
  rift.channel();
  EXPECT_FALSE(rift.is_open());
  EXPECT_EQ(rift.progress(), 0);
  EXPECT_EQ(rift.takings(0), Scene::Takings{});
}

TEST(Portals, SavingInTheMiddleOfAChannelChangesNothing) {
  const Rift rift;
  rift.clear_first_wave();
  rift.channel();
  rift.expect_saving_changes_nothing(8);
  EXPECT_FALSE(rift.is_open());
}

}  // namespace spn::test::events::portals
