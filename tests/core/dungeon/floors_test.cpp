#include <set>
#include <spinneret/prefabs.hpp>

#include "core/journey/expedition.hpp"

namespace spn::test::floors {

using testing::HasSubstr;

// What is wrong with the floor that the hero is on, if anything.
std::string fault_of(const Expedition& run) {
  const Place& place = run.place();
  const Plan& plan = run.grid.plan(run.map());
  constexpr uint32_t blocked = SPN_TILE_SOLID | SPN_TILE_HAZARD;
  const Flood flood = run.geometry.flood(plan, {.from = place.entrance, .blocked = blocked});
  const auto steps_to = [&](Point at) { return flood.steps[index_of(plan, at)]; };
  const auto open = std::count_if(plan.tiles, plan.tiles + tile_count(plan),
                                  [](uint16_t tile) { return !(tile & blocked); });
  if (open != flood.reached.size) return "some open tiles are cut off";
  if (plan.width == 80 && open < 250) return "it is too small";
  if (steps_to(place.exit) > 55) return "the climb from the exit to the entrance is too long";
  for (const Entity thing : run.maps[run.map()].things) {
    if (steps_to(run.positions[thing].at) == SPN_UNREACHED) return "a thing is out of reach";
  }
  return "";
}

void walk_every_floor(uint64_t first_seed, uint64_t last_seed) {
  for (uint64_t seed = first_seed; seed <= last_seed; ++seed) {
    const Expedition run({.seed = seed, .packs = {.disable = {"set_pieces"}}});
    for (const Row stage : copy_of(run.journey.stages())) {
      run.go_to(stage);
      ASSERT_EQ(fault_of(run), "") << "seed " << seed << ", " << run.id_of(stage);
    }
  }
}

TEST(Floors, AreAlwaysConnectedWithStairsAShortClimbApart) { walk_every_floor(1, 12); }

TEST(FloorsSoak, AreAlwaysConnectedWithStairsAShortClimbApart) { walk_every_floor(1, 2000); }

TEST(Floors, HaveDoorsCorridorsCavesDarkRoomsAndVaults) {
  const Expedition run;
  std::set<std::string> terrain;
  bool dark_room = false;
  bool lit_room = false;
  size_t sites = 0;
  for (const Row stage : copy_of(run.journey.stages())) {
    run.go_to(stage);
    const Map& map = run.maps[run.map()];
    EXPECT_EQ((Point{map.width, map.height}), (Point{80, 19}));
    const Row floor = run.id("terrain", "grid:floor");
    for (size_t index = 0; index < tile_count(map); ++index) {
      if (map.terrain.data[index] == floor) (map.light.data[index] ? lit_room : dark_room) = true;
    }
    for (const Row kind : std::set(begin(map.terrain), end(map.terrain)))
      terrain.insert(run.bare_id(kind));
    sites += run.place().sites.size;
  }
  EXPECT_THAT(terrain, testing::IsSupersetOf({"door", "passage", "stalagmite", "deep_water"}));
  EXPECT_TRUE(dark_room && lit_room);
  EXPECT_GT(sites, 13U);
}

TEST(Floors, ADoorOpensForAWalkerAndCanBeShutAgain) {
  const Arena arena({.rows = {"#####", "#@+.#", "#####"}, .legend = {{'+', "dungeon:door"}}});
  const auto opaque = [&] { return tile_is(arena.grid.plan(arena.map), {2, 1}, SPN_TILE_OPAQUE); };
  EXPECT_TRUE(opaque());
  arena.walk(east);
  arena.walk(east);
  EXPECT_FALSE(opaque());
  EXPECT_EQ(arena.act("effects:use", {.target = {2, 1}}), "");
  EXPECT_TRUE(opaque());
}

TEST(Floors, AFountainHealsOnce) {
  const Arena arena({.rows = {"####", "#@F#", "####"}, .legend = {{'F', "dungeon:fountain"}}});
  arena.health[arena.hero()].points = 10;
  EXPECT_EQ(arena.act("effects:use", {.target = {2, 1}}), "");
  EXPECT_EQ(arena.health_of(arena.hero()), 70);
  EXPECT_EQ(arena.act("effects:use", {.target = {2, 1}}), "nothing_to_use");
}

// The terrain, and every monster and thing with its place and what it carries.
std::vector<std::string> survey(const Expedition& run) {
  const Map& map = run.maps[run.map()];
  std::vector<std::string> facts{std::to_string(
      std::hash<std::string_view>{}(std::string(begin(map.terrain), end(map.terrain))))};
  const auto note = [&](Entity entity) {
    std::string fact(run.id_of(run.kind_of(entity)));
    if (const Position* position = run.positions.find(entity))
      fact += testing::PrintToString(position->at);
    if (const Item* item = run.wares.find(entity)) {
      fact +=
          testing::PrintToString(std::tuple(item->count, item->plus, item->charges, item->cursed));
    }
    facts.push_back(fact);
  };
  for (const Entity thing : map.things) note(thing);
  for (const Entity monster : run.monsters()) {
    note(monster);
    for (int32_t slot = 1; run.items.in_slot(monster, slot); ++slot)
      note(run.items.in_slot(monster, slot));
  }
  return facts;
}

TEST(Floors, NeverDependOnHowTheHeroPlayed) {
  const Expedition hasty({.seed = 7});
  hasty.go_to(hasty.floor(6));

  const Expedition thorough({.seed = 7, .hero_class = "adept"});
  for (const int32_t floor : {2, 9, 4}) {
    thorough.go_to(thorough.floor(floor));
    for (const Entity monster : thorough.monsters()) thorough.slay(monster, thorough.hero());
    thorough.clear_monsters();
    thorough.deliver("elite_loot");
    for (int32_t turn = 0; turn < 20; ++turn) thorough.act("wait");
  }
  thorough.go_to(thorough.floor(6));
  EXPECT_EQ(survey(hasty), survey(thorough));

  const Expedition other({.seed = 8});
  other.go_to(other.floor(6));
  EXPECT_NE(survey(hasty), survey(other));
}

TEST(Floors, FloorDrawnWithNoWayToItIsFilledIn) {
  for (uint64_t seed = 1; seed <= 20; ++seed) {
    const Expedition run({.seed = seed, .route = "crowded", .packs = trial_pack});
    ASSERT_EQ(fault_of(run), "") << "seed " << seed;
  }
}

TEST(Floors, EveryDoorAndTileOfABundledPrefabIsJoinedToTheRest) {
  const Expedition run({.hero_class = ""});
  const Facet<Terrain> terrain(run);
  for (const Row prefab : run.rows("prefabs")) {
    const Stencil stencil = Prefabs(run).stencil(prefab);
    Plan plan{stencil.width + 2, stencil.height + 2};
    std::vector<uint16_t> tiles(tile_count(plan), SPN_TILE_SOLID | SPN_TILE_EDGE);
    std::vector<Point> open;
    for (size_t index = 0; index < tile_count(stencil); ++index) {
      const StencilTile& tile = stencil.tiles[index];
      const bool blocked =
          tile.terrain && (terrain[tile.terrain].flags & (SPN_TILE_SOLID | SPN_TILE_HAZARD));
      if (tile.stroke == SPN_STROKE_NONE || tile.stroke == SPN_STROKE_WALL || blocked) continue;
      tiles[index_of(plan, open.emplace_back(point_of(stencil, index) + Point{1, 1}))] = 0;
    }
    plan.tiles = tiles.data();
    const Flood flood = run.geometry.flood(plan, {.from = open.front(), .blocked = SPN_TILE_SOLID});
    EXPECT_EQ(flood.reached.size, open.size()) << run.id_of(prefab);
  }
}

TEST(Floors, AStraySymbolInAPrefabIsNamedWithItsPlace) {
  const Packs packs{.json = R"({"prefabs": {"hut": {"drawing": ["#+#", "#?#", "###"]}}})"};
  EXPECT_THAT([&] { Expedition({.packs = packs}); },
              testing::ThrowsMessage<std::exception>(
                  HasSubstr("test:hut: the symbol at line 2, column 2")));
}

}  // namespace spn::test::floors
