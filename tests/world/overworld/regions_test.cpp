#include <map>
#include <set>

#include "trek.hpp"

namespace spn::test::regions_test {

using testing::HasSubstr;
using testing::ThrowsMessage;

using Counts = std::map<std::string, size_t>;

const std::map<std::string, Counts> placements{
    {"duskmoor",
     {{"ritual_circle", 1},
      {"nine_widows", 1},
      {"witchlight_hollow", 1},
      {"hanging_tree", 1},
      {"moor_waystone", 1}}},
    {"sunscar", {{"oasis", 3}, {"outcrop", 6}, {"buried_cache", 10}, {"sand_tomb", 5}}},
    {"frostpeak", {{"chute", 9}, {"campfire", 10}, {"ice_patch", 12}, {"spoor", 3}, {"lair", 1}}},
    {"ember_wastes",
     {{"lava_pool", 8}, {"lava_shape", 24}, {"lava_fields", 1}, {"caldera", 1}, {"drake_nest", 4}}},
    {"hellmouth", {{"lip_portal", 3}, {"gullet_portal", 3}, {"maw_portal", 3}, {"maw_altar", 1}}},
    {"shadowlands",
     {{"sanctuary_shard", 18}, {"shadow_stone", 10}, {"black_seal", 3}, {"moon_shrine", 1}}}};

constexpr uint32_t impassable = SPN_TILE_SOLID | SPN_TILE_HAZARD;

// How many open tiles cannot be walked to from the entrance, with these tiles solid as well.
size_t count_cut_off(const Trek& trek, std::vector<uint16_t> tiles,
                     const std::vector<Point>& solid) {
  const Plan plan{trek.plan().width, trek.plan().height, tiles.data()};
  for (const Point at : solid) tiles[index_of(plan, at)] |= SPN_TILE_SOLID;
  const Flood flood =
      trek.geometry.flood(plan, {.from = trek.place().entrance, .blocked = impassable});
  EXPECT_NE(flood.steps[index_of(plan, trek.place().exit)], SPN_UNREACHED);
  size_t open = 0;
  for (const uint16_t flags : tiles) open += (flags & impassable) == 0 ? 1 : 0;
  return open - flood.reached.size;
}

std::vector<uint16_t> tiles_of(const Trek& trek) {
  return {trek.plan().tiles, trek.plan().tiles + tile_count(trek.plan())};
}

void expect_chutes_to_fall(const Trek& trek) {
  for (const Site& chute : trek.sites_of("chute")) {
    const auto tiles = span(chute.tiles);
    const Point downhill = tiles[3] - tiles[0];
    const Point across = tiles[1] - tiles[0];
    for (size_t index = 0; index < tiles.size(); ++index) {
      ASSERT_EQ(trek.terrain_at(tiles[index]), "chute_snow");
      ASSERT_FALSE(tile_is(trek.plan(), tiles[index] + across, impassable));
      ASSERT_FALSE(tile_is(trek.plan(), tiles[index] - across, impassable));
      if (index + 3 >= tiles.size()) continue;
      ASSERT_EQ(tiles[index + 3], tiles[index] + downhill);
      ASSERT_LT(trek.height_at(tiles[index + 3]), trek.height_at(tiles[index]));
    }
  }
}

// Pools do not touch, so with each pool's every shape tried, every combination has been.
void expect_lava_to_trap_nobody(const Trek& trek) {
  const std::vector<Site> shapes = trek.sites_of("lava_shape");
  if (shapes.empty()) return;
  std::vector<uint16_t> drained = tiles_of(trek);
  for (const Site& pool : trek.sites_of("lava_pool")) {
    for (const Point at : pool.tiles) {
      ASSERT_THAT(trek.terrain_at(at), testing::AnyOf("lava", "lava_bed"));
      ASSERT_EQ(trek.height_at(at), trek.height_at(pool.at));
      drained[index_of(trek.plan(), at)] = 0;
    }
  }
  for (size_t choice = 0; choice < 3; ++choice) {
    std::vector<Point> lava;
    for (size_t pool = 0; pool < 8; ++pool) {
      const Site& shape = shapes[pool * 3 + (choice + pool) % 3];
      lava.insert(lava.end(), begin(shape.tiles), end(shape.tiles));
    }
    EXPECT_EQ(count_cut_off(trek, drained, lava), 0U);
  }
}

void expect_whole(const std::string& region, uint64_t seed) {
  SCOPED_TRACE(region + ", seed " + std::to_string(seed));
  const Trek trek(region, seed);
  EXPECT_GE(trek.plan().width, 160);
  EXPECT_GE(trek.plan().height, 60);
  Counts counts = placements.at(region);
  counts.insert({{"safe_zone", 1}, {"market", 1}, {"waystone", 5}});
  for (const auto& [tag, count] : counts) EXPECT_EQ(trek.sites_of(tag).size(), count) << tag;
  for (const char* tag :
       {"market", "waystone", "moor_waystone", "sand_tomb", "buried_cache", "spoor", "lair",
        "drake_nest", "caldera", "lava_fields", "lip_portal", "gullet_portal", "maw_portal",
        "black_seal", "moon_shrine", "shadow_stone"}) {
    for (const Site& site : trek.sites_of(tag))
      EXPECT_FALSE(tile_is(trek.plan(), site.at, impassable)) << tag;
  }
  EXPECT_TRUE(tile_is(trek.plan(), trek.here(), SPN_TILE_SAFE));
  for (const Entity monster : trek.monsters()) {
    if (Components<Creature>(trek)[monster].side == SPN_SIDE_NEUTRAL) continue;
    EXPECT_FALSE(tile_is(trek.plan(), trek.positions[monster].at, SPN_TILE_SAFE));
  }
  EXPECT_EQ(count_cut_off(trek, tiles_of(trek), {}), 0U);
  expect_chutes_to_fall(trek);
  expect_lava_to_trap_nobody(trek);
}

TEST(Regions, HaveAllTheirSitesAndAreInOnePiece) {
  for (const std::string& region : regions) {
    for (uint64_t seed = 1; seed <= 3; ++seed) expect_whole(region, seed);
  }
}

TEST(RegionsSoak, HaveAllTheirSitesAndAreInOnePiece) {
  for (uint64_t seed = 1; seed <= 1000 && !HasFailure(); ++seed) {
    for (const std::string& region : regions) expect_whole(region, seed);
  }
}

TEST(Regions, OnRouteLongEachLeadsToTwoFloorsAndTheCitadelComesLast) {
  const Expedition run({.route = "overworld:long"});
  std::vector<Row> expected;
  int32_t floor = 0;
  for (const std::string& region : regions) {
    expected.push_back(run.stage(region));
    for (int32_t count = 0; count < 2; ++count) expected.push_back(run.floor(++floor));
  }
  expected.push_back(run.floor(13));
  EXPECT_EQ(copy_of(run.journey.stages()), expected);
}

TEST(Regions, EachHasASkyAndMonstersOfItsOwnWithHillsRoadsAndElites) {
  std::set<Row> skies;
  std::map<Row, std::set<std::string>> homes;
  for (const std::string& region : regions) {
    SCOPED_TRACE(region);
    const Trek trek(region);
    const Map& map = trek.maps[trek.map()];
    EXPECT_TRUE(trek.view().sky && skies.insert(trek.view().sky).second);
    EXPECT_GT(std::set(begin(map.heights), end(map.heights)).size(), 5U);
    EXPECT_GT(std::count(begin(map.terrain), end(map.terrain), trek.id("terrain", "road")), 50);
    int32_t elites = 0;
    for (const Entity monster : trek.monsters()) {
      if (Components<Creature>(trek)[monster].side == SPN_SIDE_NEUTRAL) continue;
      // A named monster has no home, and is met once wherever the depth suits it.
      if (!trek.id_of(trek.kind_of(monster)).starts_with("elites:"))
        homes[trek.kind_of(monster)].insert(region);
      elites += trek.has(monster, "elite") ? 1 : 0;
    }
    EXPECT_GT(elites, 0);
    EXPECT_THAT(trek.sites_of("hunting_ground"), testing::Not(testing::IsEmpty()));
  }
  for (const auto& [kind, found_in] : homes) EXPECT_THAT(found_in, testing::SizeIs(1));
}

// The land, and each site, creature, thing and ware with its place and its numbers.
std::vector<std::string> survey(const Trek& trek) {
  const Map& map = trek.maps[trek.map()];
  std::vector<std::string> facts{{begin(map.heights), end(map.heights)},
                                 {begin(map.terrain), end(map.terrain)}};
  const auto note = [&](Entity entity, Point at) {
    const Item* found = trek.wares.find(entity);
    const Item item = found != nullptr ? *found : Item{};
    facts.push_back(testing::PrintToString(
        std::tuple(trek.kind_of(entity), at, item.count, item.plus, item.charges, item.cursed)));
  };
  const auto note_with_pack = [&](Entity entity, Point at) {
    note(entity, at);
    for (int32_t slot = 1; trek.items.in_slot(entity, slot); ++slot)
      note(trek.items.in_slot(entity, slot), at);
  };
  for (const Entity site : trek.place().sites) note_with_pack(site, trek.sites[site].at);
  for (const Entity thing : map.things) note(thing, trek.positions[thing].at);
  for (const Entity monster : trek.monsters()) note_with_pack(monster, trek.positions[monster].at);
  return facts;
}

TEST(Regions, AndTheirLootOweNothingToTheWayThere) {
  const Trek hasty("floor_1");
  const Trek thorough("floor_12");
  for (const auto& region : std::vector(regions.rbegin(), regions.rend())) {
    for (const Entity monster : thorough.monsters()) thorough.slay(monster, thorough.hero());
    thorough.deliver("elite_loot");
    thorough.wait(5);
    for (const Trek* trek : {&hasty, &thorough}) trek->go_to(trek->stage(region));
    EXPECT_TRUE(survey(hasty) == survey(thorough)) << region;
  }
}

TEST(Regions, HaveShadeUnderEveryPalm) {
  const Trek trek("sunscar");
  size_t shelters = 0;
  for (const Row terrain : trek.maps[trek.map()].terrain) {
    if (trek.bare_id(terrain) == "palm" || trek.bare_id(terrain) == "shade_rock") ++shelters;
  }
  EXPECT_EQ(trek.sites_of("shade").size(), shelters);
}

TEST(Regions, HaveIceThatSlidesAWalkerAcross) {
  const Trek trek("frostpeak");
  trek.clear_monsters();
  const Point middle = trek.site("ice_patch");
  Point edge = middle;
  while (trek.terrain_at(edge) == "slick_ice") --edge.x;
  trek.stand_at(edge);
  ASSERT_EQ(trek.act("walk", {.target = edge + Point{1, 0}}), "");
  EXPECT_GT(trek.here().x, middle.x + 1);
}

TEST(Regions, ShowASkyHeightsAndOnlyTheLandmarksThatAreKnown) {
  const Trek trek("sunscar");
  const auto shows = [&](Point at) {
    const auto landmarks = span(trek.view().landmarks);
    return std::any_of(landmarks.begin(), landmarks.end(),
                       [at](const Landmark& it) { return it.at == at; });
  };
  EXPECT_EQ(trek.bare_id(trek.view().sky), "sunscar");
  EXPECT_NE(trek.view().heights, nullptr);
  EXPECT_TRUE(shows(trek.place().exit));
  EXPECT_FALSE(shows(trek.site("oasis", 2)));
  trek.stand_at(trek.site("oasis", 2));
  EXPECT_TRUE(shows(trek.site("oasis", 2)));
  trek.go_to(trek.floor(3));
  EXPECT_EQ(trek.view().sky, no_row);
  EXPECT_EQ(trek.view().heights, nullptr);
}

const Packs strangers{.json = R"({
  "sites": {"nest": {}},
  "stages": {
    "fen": {
      "name": "Fen", "depth": 2, "signposted": true,
      "errand": {"tasks": {"sites": "nest", "goal": "errands:moor_goal"}},
      "generator": {"make": "region", "width": 60, "height": 30, "ground": "sedge", "edge": "thorn_tree", "passes": [
        {"pass": "river", "terrain": "deep_water", "width": 9},
        {"pass": "place", "site": "entrance", "where": {"x": [5, 10]}},
        {"pass": "place", "site": "exit", "where": {"x": [90, 95]}},
        {"pass": "place", "site": "nest", "count": 2}]}
    },
    "doorless": {"generator": {"make": "region", "ground": "sedge", "edge": "tor", "passes": {"pass": "hills"}}},
    "cramped": {"generator": {"make": "region", "width": 16, "height": 16, "ground": "sedge", "edge": "tor",
                              "passes": {"pass": "place", "site": "nest", "count": 1000}}}
  },
  "routes": {"overworld:world": {"insert+": [{"stage": "fen", "after": "floor_1"}, {"stage": "doorless", "after": "floor_3"},
                                             {"stage": "cramped", "after": "floor_5"}]}}
})"};

TEST(Regions, CanBeAddedToTheRouteWithDataAlone) {
  const Trek trek("floor_1", 1, strangers);
  trek.clear_monsters();
  trek.stand_at(trek.place().exit);
  ASSERT_EQ(trek.act("descend"), "");
  EXPECT_EQ(trek.bare_id(trek.place().stage), "fen");
  EXPECT_EQ(count_cut_off(trek, tiles_of(trek), {}), 0U);
  EXPECT_EQ(trek.goal("moor_goal").phrase.total, 2);
}

TEST(Regions, ThatCannotBeMadeAreNamedWithTheReason) {
  EXPECT_THAT([] { Trek("doorless", 1, strangers); },
              ThrowsMessage<Failure>(
                  HasSubstr("test:doorless must place exactly one site overworld:entrance")));
  EXPECT_THAT(
      [] { Trek("cramped", 1, strangers); },
      ThrowsMessage<Failure>(HasSubstr("test:cramped has no room left for a site test:nest")));
}

}  // namespace spn::test::regions_test
