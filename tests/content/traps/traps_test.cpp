#include <spinneret/rewards.hpp>

#include "content/spiders/field.hpp"

namespace spn::test::hazards {

// A hero who has just walked east onto it.
struct Sprung : Field {
  explicit Sprung(const std::string& trap)
      : Field({"############", "#@^........#", "#.d.....z..#", "############"},
              {{'^', trap}, {'z', "props:sleeper"}}) {
    walk(east);
  }
};

TEST(Traps, ASpikePitTakesAShareOfHealthAndStays) {
  const Sprung field("spike_pit");
  EXPECT_EQ(field.health_of(field.hero()), 88);
  EXPECT_FALSE(field.hidden.has(field.find('^')));
  EXPECT_TRUE(field.exists(field.find('^')));
}

TEST(Traps, ADartPoisonsABearTrapHoldsAndARuneSeals) {
  for (const auto& [trap, status] : std::map<std::string, std::string>{
           {"dart_trap", "poisoned"}, {"bear_trap", "restrained"}, {"null_rune", "sealed"}}) {
    const Sprung field(trap);
    EXPECT_TRUE(field.has_status(field.hero(), status)) << trap;
    EXPECT_FALSE(field.has_status(field.find('d'), status)) << trap;
  }
}

TEST(Traps, FireAndSilkCatchTheNeighboursToo) {
  for (const auto& [trap, status] :
       std::map<std::string, std::string>{{"fire_trap", "burning"}, {"silk_snare", "restrained"}}) {
    const Sprung field(trap);
    EXPECT_TRUE(field.has_status(field.hero(), status)) << trap;
    EXPECT_TRUE(field.has_status(field.find('d'), status)) << trap;
  }
}

TEST(Traps, AVentCostsTheTurnsOfASleep) { EXPECT_GE(Sprung("sleep_vent").turn(), 7); }

TEST(Traps, ASpringboardHurlsItsVictimOnward) {
  const Sprung field("springboard");
  EXPECT_EQ(field.where(field.hero()), (Point{7, 1}));
}

TEST(Traps, AnAlarmWakesWhatIsFarOff) {
  const Sprung field("alarm_trap");
  EXPECT_EQ(field.intents[field.find('z')].mood, SPN_HUNTING);
}

TEST(Traps, ASummoningRuneBringsHunters) {
  const Sprung field("summoning_rune");
  const auto creatures = copy_of(Components<Map>(field)[field.map].creatures);
  ASSERT_GE(creatures.size(), 5);
  EXPECT_EQ(field.intents[creatures[3]].quarry, field.hero());
}

TEST(Traps, ATeleportTrapSharesTheScrollsEffectWithoutNeedingScrolls) {
  const Layout layout{
      {"########", "#@^....#", "########"}, {{'^', "teleport_trap"}}, {.disable = {"scrolls"}}};
  const Arena trapped(layout);
  trapped.walk(east);
  EXPECT_NE(trapped.where(trapped.hero()), (Point{2, 1}));

  const Field reading({"########", "#.@....#", "########"});
  reading.act("scrolls:read", {.slot = reading.give("scrolls:teleportation")});
  EXPECT_THAT(trapped.cues(), ElementsAre("vanishes", "appears"));
  EXPECT_THAT(reading.cues(), ElementsAre("read_aloud", "vanishes", "appears"));
}

TEST(Traps, EachStartsHiddenSparesFlyersAndCanBeMadeSafeOnceKnown) {
  int32_t kinds = 0;
  const Field catalogue(room(1));
  for (const Row kind : catalogue.rows("objects")) {
    const std::string trap(catalogue.id_of(kind));
    if (!trap.starts_with("traps:")) continue;
    SCOPED_TRACE(trap);
    ++kinds;
    const Field field({"#####", "#@^d#", "#####"}, {{'^', trap}});
    EXPECT_EQ(field.act("effects:use", {.target = {2, 1}}), "nothing_to_use");
    field.grant(field.find('d'), "flying");
    field.shove(field.find('d'), {2, 1});
    EXPECT_TRUE(field.hidden.has(field.find('^')));
    field.expose_traps();
    EXPECT_EQ(field.act("effects:use", {.target = {2, 1}}), "");
    EXPECT_FALSE(field.exists(field.find('^')));
  }
  EXPECT_GE(kinds, 8);
}

TEST(Traps, AreNoticedInPassingOnlyFromNearBy) {
  const Field field({"#######", "#@.^.^#", "#######"}, {{'^', "dart_trap"}});
  std::vector<std::string> told;
  for (int32_t turn = 0; turn < 30; ++turn) {
    field.wait();
    for (const std::string& cue : field.cues()) told.push_back(cue);
  }
  EXPECT_THAT(told, ElementsAre("trap_noticed"));
  EXPECT_FALSE(field.hidden.has(field.find('^', 0)));
  EXPECT_TRUE(field.hidden.has(field.find('^', 1)));
}

TEST(Traps, AreFoundFurtherOffBySearchingButNotThroughWalls) {
  const Field field({"#########", "#^#@...^#", "#########"}, {{'^', "dart_trap"}});
  field.act("traps:search");
  EXPECT_EQ(field.turn(), 1);
  EXPECT_TRUE(field.hidden.has(field.find('^', 0)));
  EXPECT_FALSE(field.hidden.has(field.find('^', 1)));
  field.act("traps:search");
  EXPECT_THAT(field.cues(), ElementsAre("finds_nothing"));
}

TEST(Traps, WhileHiddenChangeNoViewRouteOrPreview) {
  const auto impressions = [](const char* middle) {
    const Field field({"########", middle, "#......#", "########"}, {{'^', "fire_trap"}});
    const Command toss{field.id("actions", "throw"), {4, 1}, field.give("armoury:dart")};
    const Command step{field.id("actions", "walk"), {2, 1}};
    return std::tuple(field.view().sightings.size, copy_of(field.preview(toss).area),
                      field.preview(step).warning,
                      copy_of(field.seat().ask(SPN_ASK_ROUTE, {.target = {6, 1}}).path));
  };
  EXPECT_EQ(impressions("#@^.^..#"), impressions("#@.....#"));
}

TEST(Traps, KillAMonsterLuredOntoThemOnTheLurersAccount) {
  const Field field({"########", "#@...^w#", "########"},
                    {{'^', "spike_pit"}, {'w', "props:weakling"}});
  field.wait(2);
  EXPECT_FALSE(field.exists(field.find('w')));
  EXPECT_EQ(Components<Progress>(field)[field.hero()].experience, 5);
}

TEST(Traps, AreSteppedOverByAMonsterThatIsOnlyStrolling) {
  const Field field({"######", "#@#^w#", "######"}, {{'^', "spike_pit"}, {'w', "props:stroller"}});
  field.grid.move({.entity = field.find('w'), .to = {3, 1}, .cause = SPN_MOVE_WALK});
  EXPECT_EQ(field.health_of(field.find('w')), 20);
  EXPECT_TRUE(field.hidden.has(field.find('^')));
}

TEST(Traps, LieHiddenOnARealFloor) {
  const Field field(Field::no_hero());
  Field::begin_run(field, false);
  const auto things = span(Components<Map>(field)[field.heros_map()].things);
  EXPECT_TRUE(std::any_of(things.begin(), things.end(), [&](Entity thing) {
    return field.hidden.has(thing) && field.id_of(field.kind_of(thing)).starts_with("traps:");
  }));
}

TEST(APackOfJsonAlone, MakesANewMonsterThatLaysANewKindOfTrap) {
  const Field field({"#######", "#@#...#", "###.p.#", "###...#", "#######"}, {{'p', "sapper"}});
  field.wait(40);
  const std::vector<Point> pots = field.tiles_of("tar_pot");
  ASSERT_EQ(pots.size(), 2);
  EXPECT_TRUE(field.hidden.has(field.grid.things_at(field.map, pots[0]).front()));
  field.shove(field.find('p'), pots[0]);
  EXPECT_FALSE(field.has_status(field.find('p'), "slowed"));
  field.shove(field.hero(), pots[1]);
  EXPECT_TRUE(field.has_status(field.hero(), "slowed"));
  EXPECT_THAT(field.tiles_of("tar_pot"), ElementsAre(pots[0]));
}

}  // namespace spn::test::hazards
