#include <spinneret/geometry.hpp>
#include <sstream>

#include "core/content.hpp"

namespace spn::test::core {

// All that a seat can learn of the map and what is on it.
std::string knowledge(const Arena& arena) {
  std::ostringstream out;
  const View& view = arena.view();
  for (size_t index = 0; index < tile_count(view); ++index) {
    const Point tile = point_of(view, index);
    out << view.terrain[index] << ' ' << view.tiles[index] << ' ' << int{view.seen[index]};
    const Command aim{arena.id("actions", "abilities:cast"), tile, 0,
                      arena.id("abilities", "fixtures:shot")};
    for (const spn_topic topic : {SPN_ASK_PREVIEW, SPN_ASK_ROUTE, SPN_ASK_EXPLORE, SPN_ASK_ABOUT}) {
      const Answer& answer =
          arena.seat().ask(topic, topic == SPN_ASK_PREVIEW ? aim : Command{.target = tile});
      out << ' ' << answer.refusal << ' ' << answer.warning << ' ' << answer.lines.size
          << testing::PrintToString(copy_of(answer.path));
    }
  }
  for (const Sighting& sighting : view.sightings)
    out << '\n' << sighting.noun.look << testing::PrintToString(sighting.at);
  return out.str() + testing::PrintToString(arena.cues());
}

TEST(View, GivesAwayNothingUnseenInvisibleOrHidden) {
  const auto after_a_turn = [](const std::string& row) {
    const Arena arena(
        layout({"##########", row, "##########"}, {{'^', "spike"}, {'g', "ghost"}, {'~', "pool"}}));
    arena.abilities.learn(arena.hero(), arena.id("abilities", "fixtures:shot"));
    arena.wait();
    const uint64_t before = arena.world.hash();
    std::string known = knowledge(arena);
    EXPECT_EQ(arena.world.hash(), before) << "looking changes nothing";
    return known;
  };
  EXPECT_EQ(after_a_turn("#@.....#.#"), after_a_turn("#@.^..g#b#"));
  EXPECT_EQ(after_a_turn("#@.....#.#"), after_a_turn("#@.....#~#"));
  EXPECT_NE(after_a_turn("#@.....#.#"), after_a_turn("#@....d#.#"));
}

TEST(View, AnInvisibleAttackerIsOnlySomething) {
  const Arena arena(layout({"####", "#@g#", "####"}, {{'g', "ghost"}}));
  arena.wait();
  const Cue& hit = arena.view().cues.data[0];
  EXPECT_EQ(hit.phrase.subject.flags, SPN_NOUN_UNSEEN);
  EXPECT_EQ(hit.phrase.subject.look, no_row);
  EXPECT_EQ(hit.from, nowhere);
}

TEST(View, WhatAHerosPoisonDoesOutOfSightIsNotTold) {
  const Arena arena(layout({"######", "#@.#d#", "######"}));
  arena.statuses.apply({arena.find('d'), arena.id("statuses", "poisoned"), 9, {arena.hero()}});
  arena.wait();
  EXPECT_EQ(arena.health_of(arena.find('d')), 99);
  EXPECT_THAT(arena.cues(), IsEmpty());
}

TEST(View, RemembersThingsAsTheyWereLastSeen) {
  const Arena arena(layout({"######", "#@..s#", "#.####", "#.####", "######"}, {{'s', "snare"}}));
  arena.walk(south);
  arena.walk(south);
  arena.destroy(arena.find('s'));
  arena.wait();
  ASSERT_EQ(arena.view().sightings.size, 2);
  EXPECT_EQ(arena.view().sightings.data[0].flags, SPN_SIGHTING_REMEMBERED | SPN_SIGHTING_HAZARD);
  arena.walk(north);
  arena.walk(north);
  EXPECT_EQ(arena.view().sightings.size, 1);
}

TEST(View, AHiddenTrapIsKnownOnceSprung) {
  const Arena arena(layout({"####", "#@^#", "####"}, {{'^', "spike"}}));
  EXPECT_EQ(arena.view().sightings.size, 1);
  arena.walk(east);
  arena.walk(west);
  EXPECT_EQ(arena.view().sightings.size, 2);
  EXPECT_TRUE(
      arena.seat().ask(SPN_ASK_PREVIEW, {arena.id("actions", "walking:walk"), {2, 1}}).warning);
}

TEST(View, ARouteKeepsOffHazardsOrWarns) {
  const Arena open(layout({"#####", "#@^.#", "#...#", "#####"}, {{'^', "embers"}}));
  const Answer& round = open.seat().ask(SPN_ASK_ROUTE, {.target = {3, 1}});
  EXPECT_THAT(copy_of(round.path), ElementsAre(Point{2, 2}, Point{3, 1}));
  EXPECT_FALSE(round.warning);

  const Arena narrow(layout({"#####", "#@^.#", "#####"}, {{'^', "embers"}}));
  EXPECT_TRUE(narrow.seat().ask(SPN_ASK_ROUTE, {.target = {3, 1}}).warning);
}

TEST(View, ExploringSeesEverywhereItCanWalkAndThenSaysSo) {
  for (uint32_t seed = 1; seed <= 4; ++seed) {
    const Arena arena(layout(pillared(seed, 25)));
    for (int legs = 0; !arena.seat().ask(SPN_ASK_EXPLORE).refusal; ++legs) {
      ASSERT_LT(legs, 200);
      for (const Point tile : copy_of(arena.seat().ask(SPN_ASK_EXPLORE).path)) {
        ASSERT_EQ(arena.act("walking:walk", {.target = tile}), "");
      }
    }
    const View& view = arena.view();
    const Flood flood = Geometry(arena).flood(arena.grid.plan(arena.map),
                                              {.from = view.at, .blocked = SPN_TILE_SOLID});
    for (const Point tile : flood.reached) ASSERT_FALSE(tile_is(view, tile, SPN_TILE_UNKNOWN));
  }
}

TEST(View, SaysHowAFightWouldGo) {
  const Arena arena(layout({"#####", "#@.b#", "#####"}));
  const Answer& answer = arena.seat().ask(SPN_ASK_ABOUT, {.target = {3, 1}});
  EXPECT_EQ(answer.matchup.blows_to_kill, 4);
  EXPECT_EQ(answer.matchup.blows_to_die, 34);
}

}  // namespace spn::test::core
