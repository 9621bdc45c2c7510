#include "field.hpp"

namespace spn::test::hazards {

TEST(SpinWeb, PutsAWebOnAnyOfTheEightNeighbours) {
  for (const Point step : directions) {
    const Field field(room(5));
    const Point tile = field.where(field.hero()) + step;
    EXPECT_EQ(field.cast("spin_web", tile), "");
    EXPECT_THAT(field.webs(), ElementsAre(tile));
    EXPECT_THAT(field.cues(), ElementsAre("spins", "web_spun"));
  }
}

TEST(SpinWeb, ReachesNoOtherTile) {
  const Field field(room(5));
  EXPECT_EQ(field.cast("spin_web", {3, 3}), "not_adjacent");
  EXPECT_EQ(field.cast("spin_web", {5, 3}), "beyond_range");
}

TEST(SpinWeb, IsTheSameAbilityForHeroesAndMonsters) {
  const Field field({"#####", "#@#c#", "#####"}, {{'c', "cave_spider"}});
  field.act("spells:study", {.slot = field.give("book_of_spin_web")});
  const Row spin_web = field.id("abilities", "spiders:spin_web");
  EXPECT_THAT(field.abilities.known(field.hero()), Contains(spin_web));
  EXPECT_THAT(field.abilities.known(field.find('c')), Contains(spin_web));
}

TEST(SpinWeb, ComesAndGoesWithTheTraitWebSpinner) {
  const Field field(room(3));
  const Command spin{.target = {1, 1}, .choice = field.id("abilities", "spin_web")};
  EXPECT_EQ(field.act("abilities:cast", spin), "unknown_ability");
  field.grant(field.hero(), "web_spinner");
  EXPECT_EQ(field.act("abilities:cast", spin), "");
  field.stats.revoke(field.hero(), {});
  EXPECT_EQ(field.act("abilities:cast", spin), "unknown_ability");
}

TEST(SpinWeb, HasACooldown) {
  const Field field(room(3));
  field.cast("spin_web", {1, 1});
  EXPECT_EQ(field.cast("spin_web", {2, 1}), "not_ready");
  field.wait(7);
  EXPECT_EQ(field.cast("spin_web", {2, 1}), "");
}

TEST(SpinWeb, LeavesNothingInWallsOrShutDoorsOrOnStairs) {
  for (const char* terrain : {"grid:wall", "dungeon:door", "stairs_down"}) {
    const Field field({"#####", "#@x.#", "#####"}, {{'x', terrain}});
    field.cast("spin_web", {2, 1});
    EXPECT_THAT(field.webs(), IsEmpty()) << terrain;
  }
}

TEST(GreatWeb, CoversThreeByThreeAsPreviewed) {
  const Field field(room(9));
  const Row great_web = field.id("abilities", "great_web");
  field.abilities.learn(field.hero(), great_web);
  const Command cast{field.id("actions", "cast"), {2, 2}, 0, great_web};
  EXPECT_THAT(copy_of(field.preview(cast).area), UnorderedElementsAreArray(square({2, 2}, 1)));
  field.submit(cast);
  EXPECT_THAT(field.webs(), UnorderedElementsAreArray(square({2, 2}, 1)));
}

TEST(APackOfJsonAlone, MakesAFiveByFiveWebSpell) {
  const Field field(room(11));
  field.act("spells:study", {.slot = field.give("book_of_vast_web")});
  field.act("abilities:cast", {.target = {3, 3}, .choice = field.id("abilities", "vast_web")});
  EXPECT_THAT(field.webs(), UnorderedElementsAreArray(square({3, 3}, 2)));
}

TEST(AWeb, RestrainsWhoeverArrivesAndIsThenGone) {
  const Field field({"########", "#@\".\".b#", "########"});
  field.walk(east);
  EXPECT_TRUE(field.is_stuck(field.hero()));
  EXPECT_THAT(field.cues(), Contains("webbed"));
  field.wait();
  EXPECT_TRUE(field.is_stuck(field.find('b')));
  EXPECT_THAT(field.webs(), IsEmpty());
}

TEST(AWeb, FiresHoweverACreatureArrives) {
  for (const spn_move_cause cause : {SPN_MOVE_PUSH, SPN_MOVE_SLIDE, SPN_MOVE_TELEPORT}) {
    const Field field({"#####", "#@\"d#", "#####"});
    field.grid.move({.entity = field.find('d'), .to = {2, 1}, .cause = cause});
    EXPECT_TRUE(field.is_stuck(field.find('d')));
  }
}

TEST(AWeb, NeitherHoldsAWebSpinnerNorIsBrokenByOne) {
  const Field field({"#####", "#@\".#", "#####"});
  field.grant(field.hero(), "web_spinner");
  field.walk(east);
  EXPECT_FALSE(field.is_stuck(field.hero()));
  EXPECT_TRUE(field.exists(field.find('"')));
}

TEST(AWeb, SpunOntoACreatureFiresAtOnceEvenOnStairs) {
  for (const char* terrain : {"grid:floor", "stairs_down"}) {
    const Field field({"####", "#@d#", "####"});
    field.grid.set_terrain(field.map, {2, 1}, field.id("terrain", terrain));
    field.cast("spin_web", {2, 1});
    EXPECT_TRUE(field.is_stuck(field.find('d'))) << terrain;
    EXPECT_THAT(field.webs(), IsEmpty());
  }
}

TEST(AWeb, IsDestroyedByUsingItFromANeighbouringTile) {
  const Field field({"#####", "#@.\"#", "#####"});
  EXPECT_EQ(field.act("effects:use", {.target = {3, 1}}), "not_adjacent");
  field.walk(east);
  EXPECT_EQ(field.act("effects:use", {.target = {3, 1}}), "");
  EXPECT_THAT(field.webs(), IsEmpty());
  EXPECT_FALSE(field.is_stuck(field.hero()));
}

TEST(AWeb, IsBurntByFireButNotByCold) {
  const Field field({"#####", "#@.\"#", "#####"});
  field.cast("props:cold", {3, 1});
  EXPECT_THAT(field.webs(), Not(IsEmpty()));
  field.cast("props:fire", {3, 1});
  EXPECT_THAT(field.webs(), IsEmpty());
  EXPECT_THAT(field.cues(), Contains("catches"));
}

TEST(AWeb, TellsItsMakerNothingFromOutOfSight) {
  const Field field({"#######", "#@.#d.#", "#######"});
  field.cast("spin_web", {2, 1});
  field.shove(field.hero(), {5, 1});
  field.wait();
  field.shove(field.find('d'), {2, 1});
  EXPECT_TRUE(field.is_stuck(field.find('d')));
  EXPECT_THAT(field.cues(), IsEmpty());
}

TEST(Webs, OnAMapAreBoundedAndTheOldestGoFirst) {
  const Field field(room(13));
  for (const Point centre : {Point{3, 3}, Point{11, 3}, Point{3, 11}})
    field.abilities.use(field.hero(), field.id("abilities", "vast_web"), centre);
  EXPECT_EQ(field.webs().size(), 40);
  EXPECT_THAT(field.webs(), Not(Contains(Point{3, 3})));
  EXPECT_THAT(field.webs(), Contains(Point{3, 11}));
}

// Returns whether it got to the end. `clear` is how a player deals with a web that is in the way.

bool explores_it_all(const Field& field, const char* clear) {
  for (int32_t commands = 0; commands < 80; ++commands) {
    const Answer& way = field.seat().ask(SPN_ASK_EXPLORE);
    if (way.refusal) return field.bare_id(way.refusal) == "all_explored";
    const Point next = way.path.data[0];
    const std::vector<Point> webs = field.webs();
    const bool webbed = std::find(webs.begin(), webs.end(), next) != webs.end();
    EXPECT_EQ(field.act(webbed ? clear : "walking:walk", {.target = next}), "");
  }
  return false;
}

TEST(Exploring, GoesRoundWebsWhenItCan) {
  const Field field({"#########", "#@.\",,,,#", "#..\",,,,#", "#...,,,,#", "#########"});
  EXPECT_TRUE(explores_it_all(field, "walking:walk"));
  EXPECT_EQ(field.webs().size(), 2);
}

TEST(Exploring, GoesRoundCreaturesEvenOnAWayThroughWebs) {
  const Field field({"########", "#@.d.\".#", "#....###", "########"});
  const Answer& way = field.seat().ask(SPN_ASK_ROUTE, {.target = {6, 1}});
  EXPECT_EQ(field.bare_id(way.warning), "way_is_hazardous");
  EXPECT_THAT(copy_of(way.path), Not(Contains(field.where(field.find('d')))));
}

TEST(Exploring, SaysSoWhenWebsBarTheWayAndThenGetsThrough) {
  for (const char* clear : {"walking:walk", "effects:use"}) {
    const Field field({"##############", R"(#@"""",,,,,,,#)", "##############"});
    EXPECT_EQ(field.bare_id(field.seat().ask(SPN_ASK_EXPLORE).warning), "way_is_hazardous");
    EXPECT_TRUE(explores_it_all(field, clear)) << clear;
    EXPECT_THAT(field.webs(), IsEmpty());
  }
}

}  // namespace spn::test::hazards
