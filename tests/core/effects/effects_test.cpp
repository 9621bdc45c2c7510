#include <algorithm>
#include <spinneret/views.hpp>

#include "core/content.hpp"

namespace spn::test::core {

TEST(Effects, ABoltStopsAtTheFirstCreatureUnlessItPierces) {
  const Arena arena(layout({"######", "#@.dd#", "######"}));
  cast(arena, "shot", {2, 1});
  EXPECT_EQ(arena.health_of(arena.find('d', 0)), 98);
  EXPECT_EQ(arena.health_of(arena.find('d', 1)), 100);
  cast(arena, "lance", {2, 1});
  EXPECT_EQ(arena.health_of(arena.find('d', 1)), 98);
}

TEST(Effects, ADiscSparesNobodyButThoseBehindAWall) {
  const Arena arena(layout({"#######", "#@.d#d#", "#######"}));
  cast(arena, "fireball", {3, 1});
  EXPECT_EQ(arena.health_of(arena.hero()), 90);
  EXPECT_EQ(arena.health_of(arena.find('d', 0)), 90);
  EXPECT_EQ(arena.health_of(arena.find('d', 1)), 100);
}

TEST(Effects, NobodyIsCaughtTwiceForBeingMoved) {
  const Arena arena(layout({"#######", "#@d...#", "#######"}));
  cast(arena, "scatter");
  EXPECT_EQ(arena.health_of(arena.find('d')), 99);
  EXPECT_EQ(arena.where(arena.find('d')), (Point{3, 1}));
}

TEST(Effects, InViewCatchesOnlyEnemiesInView) {
  const Arena arena(layout({"#######", "#@@d#d#", "#######"}));
  cast(arena, "chill");
  EXPECT_EQ(arena.health_of(arena.hero(1)), 100);
  EXPECT_EQ(arena.health_of(arena.find('d', 0)), 90);
  EXPECT_EQ(arena.health_of(arena.find('d', 1)), 100);
}

TEST(Effects, ThePreviewIsThePathAndAreaThatFollow) {
  Arena arena(layout(pillared(3, 9)));
  const Row fireball = arena.id("abilities", "fixtures:fireball");
  arena.abilities.learn(arena.hero(), fireball);
  const Views views(arena);
  const Plan& plan = arena.grid.plan(arena.map);
  for (size_t index = 0; index < tile_count(plan); ++index)
    views.reveal_tile(arena.hero(), point_of(plan, index));
  const std::vector<uint8_t> seen(arena.view().seen, arena.view().seen + tile_count(plan));
  for (size_t index = 0; index < seen.size(); ++index) {
    if (seen[index] == 0) continue;
    Components<Mana>(arena)[arena.hero()].points = 50;
    arena.health[arena.hero()].points = 100;
    const Command command{arena.id("actions", "abilities:cast"), point_of(plan, index), 0,
                          fireball};
    const Answer& answer = arena.seat().ask(SPN_ASK_PREVIEW, command);
    const bool warned = answer.warning != no_row;
    const auto path = copy_of(answer.path);
    auto area = copy_of(answer.area);
    std::erase_if(area, [&](Point tile) { return seen[index_of(plan, tile)] == 0; });
    ASSERT_EQ(arena.submit(command), "");
    const auto cues = span(arena.view().cues);
    auto seen_path = path;
    std::erase_if(seen_path, [&](Point tile) { return seen[index_of(plan, tile)] == 0; });
    EXPECT_EQ(copy_of(cues[1].tiles), seen_path);
    EXPECT_EQ(copy_of(cues[2].tiles), area);
    EXPECT_EQ(warned, arena.health_of(arena.hero()) < 100);
  }
}

TEST(Effects, EveryWayOfMovingEndsWhereItShould) {
  for (const auto& [ability, hero, target] :
       {std::tuple{"shove", 1, 6}, {"trade", 4, 1}, {"summon", 1, 2}, {"pounce", 3, 4}}) {
    const Arena arena(layout({"########", "#@..d..#", "########"}));
    cast(arena, ability, {4, 1});
    EXPECT_EQ(arena.where(arena.hero()).x, hero) << ability;
    EXPECT_EQ(arena.where(arena.find('d')).x, target) << ability;
  }
}

TEST(Effects, ATeleportWithNowhereToGoDoesItsElse) {
  const Arena arena(layout({"####", "#@d#", "####"}));
  cast(arena, "banish", {2, 1});
  EXPECT_FALSE(arena.exists(arena.find('d')));
}

TEST(Effects, DrainingHealsTheActor) {
  const Arena arena(layout({"####", "#@d#", "####"}));
  arena.health[arena.hero()].points = 50;
  cast(arena, "leech", {2, 1});
  EXPECT_EQ(arena.health_of(arena.hero()), 55);
}

TEST(Effects, CreditForAKillFollowsPoison) {
  const Arena arena(layout({"#####", "#@.d#", "#####"}));
  arena.health[arena.find('d')].points = 2;
  cast(arena, "venom", {3, 1});
  arena.wait();
  const auto cues = span(arena.view().cues);
  const auto death = std::find_if(cues.begin(), cues.end(), [&](const Cue& cue) {
    return arena.bare_id(cue.phrase.message) == "dies";
  });
  ASSERT_NE(death, cues.end());
  EXPECT_TRUE(death->phrase.object.flags & SPN_NOUN_YOU);
}

TEST(Triggers, FireForWhoeverArrivesHoweverItCame) {
  const Arena arena(layout({"########", "#@d..s.#", "########"}, {{'s', "snare"}}));
  cast(arena, "shove", {2, 1});
  EXPECT_TRUE(arena.has_status(arena.find('d'), "restrained"));
  EXPECT_FALSE(arena.exists(arena.find('s')));
}

TEST(Triggers, SpareThoseTheyAreHarmlessTo) {
  const Arena arena(layout({"######", "#@.sB#", "######"}, {{'s', "snare"}, {'B', "bird"}}));
  arena.wait(2);
  EXPECT_EQ(arena.where(arena.find('B')), (Point{2, 1}));
  EXPECT_TRUE(arena.exists(arena.find('s')));
}

TEST(Triggers, AnObjectCanBeUsedOrBurnt) {
  const Arena arena(layout({"########", "#@s...s#", "########"}, {{'s', "snare"}}));
  EXPECT_EQ(arena.act("effects:use", {.target = {1, 1}}), "nothing_to_use");
  arena.act("effects:use", {.target = {2, 1}});
  cast(arena, "fireball", {6, 1});
  EXPECT_FALSE(arena.exists(arena.find('s', 0)) || arena.exists(arena.find('s', 1)));
}

TEST(Triggers, AGateOpensOnEntryAndShutsOnNobody) {
  const Arena arena(layout({"#####", "#@+.#", "#####"}, {{'+', "gate"}}));
  const Plan& plan = arena.grid.plan(arena.map);
  arena.walk(east);
  arena.act("effects:use", {.target = {2, 1}});
  EXPECT_FALSE(tile_is(plan, {2, 1}, SPN_TILE_OPAQUE));
  arena.walk(east);
  arena.act("effects:use", {.target = {2, 1}});
  EXPECT_TRUE(tile_is(plan, {2, 1}, SPN_TILE_OPAQUE));
}

TEST(Triggers, IceSlidesAWalkerOn) {
  const Arena arena(layout({"########", "#@___..#", "########"}, {{'_', "ice"}}));
  arena.walk(east);
  EXPECT_EQ(arena.where(arena.hero()), (Point{5, 1}));
}

TEST(Triggers, OneThatTriggersItselfIsStoppedAndNamed) {
  const Arena arena(layout({"####", "#@e#", "####"}, {{'e', "echo"}}));
  EXPECT_EQ(arena.walk(east), "");
  const auto cues = span(arena.view().cues);
  EXPECT_EQ(arena.bare_id(cues.back().phrase.message), "runaway");
  EXPECT_EQ(cues.back().phrase.means.look, arena.id("objects", "fixtures:echo"));
}

TEST(Effects, MadeObjectsAreBoundedAndTheOldestGoes) {
  const Arena arena(layout({"######", "#@...#", "######"}));
  for (const int32_t x : {2, 3, 3, 4}) cast(arena, "lay", {x, 1});
  EXPECT_EQ(arena.grid.things_at(arena.map, {2, 1}).size(), 0);
  EXPECT_EQ(arena.grid.things_at(arena.map, {3, 1}).size(), 1);
  EXPECT_EQ(arena.grid.things_at(arena.map, {4, 1}).size(), 1);
}

TEST(Statuses, LastTheirTurnsAndTakeTheirEffectsAway) {
  const Arena arena(layout({"###", "#@#", "###"}));
  arena.afflict(arena.hero(), "poisoned", 3);
  arena.afflict(arena.hero(), "weakened", 3);
  EXPECT_EQ(arena.stats.value(arena.hero(), arena.id("stats", "power")), -3);
  arena.wait(6);
  EXPECT_EQ(arena.health_of(arena.hero()), 97);
  EXPECT_EQ(arena.stats.value(arena.hero(), arena.id("stats", "power")), 0);
}

TEST(Statuses, HasteAndSlownessOustEachOther) {
  const Arena arena(layout({"###", "#@#", "###"}));
  arena.afflict(arena.hero(), "hasted", 9);
  arena.afflict(arena.hero(), "slowed", 9);
  EXPECT_EQ(arena.stats.value(arena.hero(), arena.id("stats", "speed")), 50);
}

TEST(Statuses, AWoundEndsSleep) {
  const Arena arena(layout({"####", "#@b#", "####"}));
  arena.afflict(arena.hero(), "asleep", 50);
  arena.wait();
  EXPECT_EQ(arena.health_of(arena.hero()), 97);
}

TEST(Abilities, CostManaAndWaitOutTheirCooldown) {
  const Arena arena(layout({"##########", "#@.......#", "##########"}));
  EXPECT_EQ(cast(arena, "fireball", {8, 1}), "");
  EXPECT_EQ(cast(arena, "fireball", {8, 1}), "");
  EXPECT_EQ(cast(arena, "fireball", {8, 1}), "too_little_mana");
  EXPECT_EQ(cast(arena, "mend", {8, 1}), "beyond_range");
  EXPECT_EQ(cast(arena, "mend", {1, 1}), "");
  arena.wait(3);
  EXPECT_EQ(cast(arena, "mend", {1, 1}), "not_ready");
  arena.wait();
  EXPECT_EQ(cast(arena, "mend", {1, 1}), "");
}

}  // namespace spn::test::core
