#include <spinneret/geometry.hpp>
#include <spinneret/sight.hpp>

#include "core/content.hpp"

namespace spn::test::core {

std::vector<Point> open_tiles(const Plan& plan) {
  std::vector<Point> tiles;
  for (size_t index = 0; index < tile_count(plan); ++index) {
    if (!(plan.tiles[index] & SPN_TILE_SOLID)) tiles.push_back(point_of(plan, index));
  }
  return tiles;
}

TEST(Sight, AHeroAndAMonsterSeeEachOtherOrNeitherDoes) {
  for (uint32_t seed = 1; seed <= 12; ++seed) {
    Arena arena(layout(pillared(seed)));
    const Sight sight(arena);
    const Entity watcher = arena.spawn(arena.id("monsters", "dummy"));
    for (const Point tile : open_tiles(arena.grid.plan(arena.map))) {
      if (!arena.grid.move({.entity = watcher, .map = arena.map, .to = tile})) continue;
      ASSERT_EQ(sight.perceives(arena.hero(), watcher), sight.perceives(watcher, arena.hero()))
          << "seed " << seed << " at " << testing::PrintToString(tile);
    }
  }
}

TEST(Sight, ReachesNineTilesInTheOpen) {
  const Arena arena(layout({"##############", "#@...........#", "##############"}));
  EXPECT_TRUE(arena.view().seen[index_of(arena.view(), {10, 1})]);
  EXPECT_FALSE(arena.view().seen[index_of(arena.view(), {11, 1})]);
}

TEST(Sight, InTheDarkShowsOnlyWhatIsNearOrLit) {
  const Arena arena(layout({"#########", "#@,,,,..#", "#########"}));
  const View& view = arena.view();
  EXPECT_TRUE(view.seen[index_of(view, {3, 1})]);
  EXPECT_FALSE(view.seen[index_of(view, {4, 1})]);
  EXPECT_TRUE(view.seen[index_of(view, {6, 1})]);
}

TEST(Sight, IsTheSameFromATileHoweverItWasLastSeenFrom) {
  for (uint32_t seed = 1; seed <= 4; ++seed) {
    const Arena arena(layout(pillared(seed)));
    const Row wall = Components<Map>(arena)[arena.map].terrain.data[0];
    for (size_t turn = 0; turn < 24; ++turn) {
      arena.walk(directions[(turn * 4 + turn / 6) % 8]);
      if (turn == 10)
        arena.grid.set_terrain(arena.map, arena.where(arena.hero()) + Point{2, 1}, wall);
      if (turn == 17) arena.stats.modify(arena.hero(), {arena.id("stats", "sight"), -5});
      const Arena afresh = Arena::reloaded(arena);
      ASSERT_EQ(copy_of(Sight(arena).field(arena.hero()).tiles),
                copy_of(Sight(afresh).field(afresh.hero()).tiles));
      const FieldOfView field = Sight(arena).field(arena.hero());
      ASSERT_EQ(std::count(field.seen, field.seen + tile_count(field), 1), field.tiles.size);
    }
  }
}

TEST(Geometry, WhateverIsSeenCanBeShot) {
  for (uint32_t seed = 1; seed <= 12; ++seed) {
    const Arena arena(layout(pillared(seed)));
    const Geometry geometry(arena);
    const Plan& plan = arena.grid.plan(arena.map);
    const View& view = arena.view();
    for (const Point tile : open_tiles(plan)) {
      if (view.seen[index_of(plan, tile)] == 0) continue;
      ASSERT_EQ(geometry.fly(plan, {view.at, tile, 20}).end, tile) << "seed " << seed;
    }
  }
}

TEST(Geometry, ARouteIsAShortestWalkOrThereIsNone) {
  for (uint32_t seed = 1; seed <= 12; ++seed) {
    const Arena arena(layout(pillared(seed)));
    const Geometry geometry(arena);
    const Plan& plan = arena.grid.plan(arena.map);
    const Point start = arena.where(arena.hero());
    const Flood flood = geometry.flood(plan, {.from = start, .blocked = SPN_TILE_SOLID});
    for (const Point tile : open_tiles(plan)) {
      const auto route =
          geometry.route(plan, {.from = start, .blocked = SPN_TILE_SOLID, .to = tile});
      const size_t steps = flood.steps[index_of(plan, tile)];
      ASSERT_EQ(route.size(), steps == SPN_UNREACHED ? 0 : steps) << "seed " << seed;
      Point last = start;
      for (const Point next : route) {
        ASSERT_TRUE(distance(last, next) == 1 && !tile_is(plan, next, SPN_TILE_SOLID));
        last = next;
      }
    }
  }
}

TEST(Geometry, ASearchKeepsToItsLimit) {
  const Arena arena(layout({"########", "#@.....#", "########"}));
  const Geometry geometry(arena);
  Search search{.from = {1, 1}, .blocked = SPN_TILE_SOLID, .to = {6, 1}, .limit = 4};
  EXPECT_THAT(geometry.route(arena.grid.plan(arena.map), search), IsEmpty());
  search.limit = 5;
  EXPECT_EQ(geometry.route(arena.grid.plan(arena.map), search).size(), 5);
}

TEST(Geometry, AFlightSaysHowItEnded) {
  const Arena arena(layout({"#######", "#@..d.#", "#.....#", "#######"}));
  const Geometry geometry(arena);
  const Plan& plan = arena.grid.plan(arena.map);
  EXPECT_EQ(geometry.fly(plan, {{1, 1}, {3, 1}, 6}).how, SPN_ENDS_ON_TARGET);
  EXPECT_EQ(geometry.fly(plan, {{1, 1}, {3, 1}, 2}).how, SPN_ENDS_AT_REACH);
  EXPECT_EQ(geometry.fly(plan, {{1, 1}, {5, 1}, 6}).how, SPN_ENDS_ON_CREATURE);
  EXPECT_EQ(geometry.fly(plan, {{1, 2}, {6, 2}, 6}).how, SPN_ENDS_AT_WALL);
}

}  // namespace spn::test::core
