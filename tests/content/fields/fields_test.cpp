#include <spinneret/geometry.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/runs.hpp>

#include "content/ground.hpp"

namespace spn::test::ground::fields {

using testing::UnorderedElementsAre;

TEST(Fields, EachScenarioHolds) { expect_scenarios_to_hold("fields"); }

TEST(Fields, AnExplosionIsNoDangerToWhoeverItHasHurt) {
  const Arena arena({{"#####", "#@mm#", "#####"}, {{'m', "fields:mire"}}});
  arena.grid.set_terrain(arena.map, {1, 1}, arena.id("terrain", "fields:mire"));
  touch(arena, {arena.map, {3, 1}}, "fire");
  arena.turns.settle();
  ASSERT_LT(arena.health_of(arena.hero()), 100);
  ASSERT_GT(arena.view().marks.size, 0U);
  for (const Mark& mark : arena.view().marks) EXPECT_FALSE(mark.dangerous);
}

TEST(Fields, FogStopsSightUntilItFades) {
  const Arena arena({{"##########", "#@.......#", "##########"}});
  arena.wait();
  ASSERT_TRUE(sees(arena.view(), {7, 1}));
  AirFlags(arena).set(arena.map, {4, 1}, SPN_TILE_OPAQUE);
  EXPECT_FALSE(sees(arena.view(), {7, 1}));
  AirFlags(arena).set(arena.map, {4, 1}, 0);
  EXPECT_TRUE(sees(arena.view(), {7, 1}));
}

TEST(Fields, FireThatCreepsUnderAHeroHurtsOnlyIfTheHeroStays) {
  const Arena arena({{"######", "#@ss.#", "######"}, {{'s', "terrain/straw"}}});
  const auto health = [&] { return Components<Health>(arena)[arena.hero()].points; };
  const int32_t whole = health();
  arena.walk(east);
  touch(arena, {arena.map, {3, 1}}, "fire");
  for (int32_t turn = 0; turn < 5 && !FieldMap(arena).field_at(arena.map, {2, 1}); ++turn)
    arena.wait();
  ASSERT_TRUE(FieldMap(arena).field_at(arena.map, {2, 1}));
  EXPECT_EQ(health(), whole);
  arena.wait();
  EXPECT_LT(health(), whole);
}

TEST(Fields, APreviewShowsWhatWouldCatchAndWarnsIfItWouldReachTheHero) {
  const Arena arena({{"########", "#@ooob.#", "########"}, {{'o', "terrain/oil"}}});
  const Answer safe = preview(arena, "fields:strike_a_light", {2, 1});
  EXPECT_THAT(span(safe.chain), UnorderedElementsAre(Point{2, 1}, Point{3, 1}, Point{4, 1}));
  EXPECT_FALSE(safe.warning);
  arena.walk(east);
  EXPECT_TRUE(preview(arena, "fields:strike_a_light", {3, 1}).warning);
}

TEST(Fields, NothingUnseenShowsInAPreviewOrAView) {
  const auto shown = [](const std::string& hidden_row, bool alight) {
    const Arena arena({{"#######", "#@oo..#", "###o###", "###o###", hidden_row, "#######"},
                       {{'o', "terrain/oil"}, {'m', "terrain/mire"}}});
    if (alight) touch(arena, {arena.map, {5, 4}}, "fire");
    const Answer answer = preview(arena, "fields:strike_a_light", {2, 1});
    return std::tuple(copy_of(answer.chain), answer.chain_harm, answer.lines.size,
                      arena.view().marks.size);
  };
  EXPECT_EQ(shown("#.....#", false), shown("#mmmmb#", false));
  EXPECT_EQ(shown("#.....#", false), shown("#....o#", true));
}

TEST(Fields, ThePackInTheManualAddsAGasAndATerrainThatBurnsInItsOwnWay) {
  const std::string page = read_file(SPINNERET_SOURCE_DIR "/docs/making-ground.md");
  const size_t start = page.find('{', page.find("```json"));
  const Arena arena({{"#######", "#@...f#", "#######"},
                     {{'f', "test:bracket_fungus"}},
                     {.json = page.substr(start, page.find("```", start) - start)}});
  touch(arena, {arena.map, {5, 1}}, "fire");
  arena.wait(3);
  EXPECT_EQ(FieldMap(arena).field_at(arena.map, {3, 1}), arena.id("fields", "test:spores"));
  arena.walk(east);
  arena.walk(east);
  EXPECT_TRUE(arena.has_status(arena.hero(), "slowed"));
}

// One stage of a seed, with fire put to every tile. The hero waits it out, and cannot be harmed.
void burn_everything(uint64_t seed) {
  const Context tool = game({.disable = {"lava"}});  // Which shuts and opens ways by itself.
  const auto stages = tool.rows("stages");
  const Row stage = stages[seed % stages.size()];
  SCOPED_TRACE(std::string(tool.id_of(stage)) + ", seed " + std::to_string(seed));
  World world(tool, seed);
  const Seat seat(tool);
  seat.sit(world);
  seat.link<Runs>().begin({.name = "Ada", .start = stage});
  const Rules rules(world.inspect());
  const Entity hero = Turns(rules).hero_at_seat(0);
  const Entity map = Components<Position>(rules)[hero].map;
  const Plan plan = Grid(rules).plan(map);
  const std::vector<uint16_t> before(plan.tiles, plan.tiles + tile_count(plan));
  const std::vector<Row> terrain = copy_of(Components<Map>(rules)[map].terrain);
  for (const Entity creature : copy_of(Components<Map>(rules)[map].creatures)) {
    if (creature != hero) rules.destroy(creature);
  }
  Stats(rules).modify(hero, {rules.row("stats", "max_health"), 100'000});
  Stats(rules).modify(hero, {rules.row("stats", "regeneration"), 1000});
  Components<Health>(rules)[hero].points = 100'000;
  for (size_t index = 0; index < before.size(); ++index)
    touch(rules, {map, point_of(plan, index)}, "fire");

  const Command wait{.action = tool.row("actions", "walking:wait")};
  world.submit(0, wait);
  const World loaded(tool, world.snapshot());
  for (int32_t turn = 0; turn < 40; ++turn) {
    world.submit(0, wait);
    loaded.submit(0, wait);
  }
  world.check();
  EXPECT_EQ(world.hash(), loaded.hash()) << "saved in the middle of it";
  const FieldMap fields(rules);
  const Row fire = rules.row("fields", "fire");
  for (size_t index = 0; index < before.size(); ++index) {
    const Row now = Components<Map>(rules)[map].terrain.data[index];
    const auto change = [&] {
      return std::string(rules.id_of(terrain[index])) + " became " + std::string(rules.id_of(now));
    };
    ASSERT_NE(fields.field_at(map, point_of(plan, index)), fire) << "every fire ends";
    const bool is_thawed = rules.id_of(terrain[index]) == "dungeon:ice";
    ASSERT_TRUE((before[index] & SPN_TILE_SOLID) || !(plan.tiles[index] & SPN_TILE_SOLID) ||
                is_thawed)
        << "no way is shut, but " << change();
    // Fire is one of the ways to do that errand.
    const bool is_kindled = rules.id_of(now) == "overworld:lit_beacon";
    ASSERT_TRUE(!(before[index] & (SPN_TILE_FIXTURE | SPN_TILE_SAFE)) || now == terrain[index] ||
                is_kindled)
        << "towns, stairs and errands' places stand, but " << change();
  }
  const Place& place = Components<Place>(rules)[map];
  const Search way_on{.from = place.entrance, .blocked = SPN_TILE_SOLID, .to = place.exit};
  const Plan unburnt{plan.width, plan.height, before.data()};
  if (!Geometry(rules).route(unburnt, way_on).empty()) {
    EXPECT_FALSE(Geometry(rules).route(plan, way_on).empty()) << "no thaw cuts the way on";
  }
}

TEST(Fields, WithEverythingAlightEveryFireEndsAndNoWayIsShut) {
  for (uint64_t seed = 1; seed <= 4; ++seed) burn_everything(seed * 5);
}

TEST(FieldsSoak, WithEverythingAlightOnAThousandSeeds) {
  for (uint64_t seed = 1; seed <= 1000; ++seed) burn_everything(seed);
}

}  // namespace spn::test::ground::fields
