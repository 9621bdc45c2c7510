// What a script can do with the game, and what it is refused.
#include <gmock/gmock.h>

#include "probe.hpp"

namespace spn::test::scripts {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using Cases = std::vector<std::pair<const char*, const char*>>;

void expect_values(const Cases& cases) {
  const Room room;
  for (const auto& [code, value] : cases) EXPECT_EQ(room.lua(code), value) << code;
}

void expect_errors(const Cases& cases) {
  const Room room;
  for (const auto& [code, words] : cases)
    EXPECT_THAT(room.lua(code), AllOf(StartsWith("error: "), HasSubstr(words))) << code;
}

TEST(LuaBinding, EntitiesRowsAndPointsAreValues) {
  expect_values({
      {"hero.at, hero.at + spn.point(2, 0), hero.at - {1, 1}, -hero.at * 3",
       "(1, 1) (3, 1) (0, 0) (-3, -3)"},
      {"map:creature_at(at + {2, 0}).kind", "arena:dummy"},
      {"map:creature_at(at) == hero, ({[at] = 'here'})[spn.point(1, 1)]", "true here"},
      {"map:creature_at(spn.point(99, 99)), map:terrain(spn.point(-1, 0))", "nil nil"},
      {"hero.kind:is('tester'), hero:is('arena:tester'), hero:is('ester')", "true true false"},
      {"spn.row('rat', 'monsters').name, spn.row('rat', 'monsters').table", "cellar rat monsters"},
      {"spn.type(hero), spn.type(at), spn.type(hero.kind), spn.type(hero.health)",
       "entity point row record"},
      {"map:tile_is(at, 'solid'), map:tile_is(at, 'solid', 'occupied'), map:tile_is(at * 99, "
       "'solid')",
       "false true true"},
      {"map:route(at, spn.point(3, 2))[2], map:size()", "(3, 2) 8 6"},
  });
}

TEST(LuaBinding, ATableAndItsKeysAreReadAsJsonGaveThem) {
  expect_values({
      {"spn.rows('probe_gods')", "{probe:sun, probe:moon}"},
      {"God.sun.mood, God.sun.tithe, God.sun.likes.jackal, God.sun.likes.dummy, God.moon",
       "angry 2d4 1 nil nil"},
      {"spn.row('sun', 'probe_gods').likes", "{bestiary:rat = 3, bestiary:jackal = 1}"},
      {"hero:run{'damage', amount = 5} local was = hero.health.points hero:run(God.sun.blessing) "
       "return hero.health.points - was",
       "2"},
  });
}

TEST(LuaBinding, AComponentOfEveryTypeOfFieldIsSavedAndHashed) {
  const Room room;
  const uint64_t before = room.world.hash();
  EXPECT_EQ(room.lua(R"(
    Bag[hero] = {owner = map, at = {4, 2}, kind = "rat", mood = "angry", marks = "blue", numbers = {3, 1}}
    local bag = hero.bag
    bag.name, bag.inner = bag.name .. "é", {roll = "2d6+1", tiles = {at, at * 2}}
    table.insert(bag.numbers, 2)
    table.insert(bag.numbers, 1, 9)
    table.sort(bag.numbers)
    table.remove(bag.numbers, 1)
    bag.notes = {{weight = 5}, {who = hero, weight = 4}}
    table.sort(bag.notes, function(a, b) return a.weight < b.weight end)
    bag.notes[2].weight = 6)"),
            "");
  EXPECT_NE(room.world.hash(), before);
  const Room loaded(room);  // NOLINT(performance-unnecessary-copy-initialization): it reloads.
  EXPECT_EQ(loaded.world.hash(), room.world.hash());
  EXPECT_EQ(loaded.lua("local b = Bag[hero] return b.count, b.name, b.owner == map, b.at, b.kind, "
                       "b.mood, b.marks, b.numbers"),
            "2 sacké true (4, 2) bestiary:rat angry {blue = true} {2, 3, 9}");
  EXPECT_EQ(loaded.lua("hero.bag.inner, hero.bag.notes[1].who == hero, hero.bag.notes[2].weight"),
            R"({roll = "2d6+1", tiles = {(1, 1), (2, 2)}} true 6)");
  EXPECT_EQ(loaded.lua("Bag[map] = {} local n = 0 for _ in pairs(Bag) do n = n + 1 end hero.bag = "
                       "nil return n, Bag[hero], Bag[nil]"),
            "2 nil nil");
}

TEST(LuaBinding, AWriteThatIsRefusedChangesNothing) {
  const Room room;
  room.lua("Bag[hero] = {count = 7}");
  EXPECT_THAT(room.lua("Bag[hero] = {name = 'x', count = 10}"),
              HasSubstr("count: 10 is not from 0 to 9"));
  EXPECT_EQ(room.lua("hero.bag.name, hero.bag.count"), "sack 7");
}

TEST(LuaBinding, HandlersRunByPriorityAmendVetoAndAreFiltered) {
  expect_values({
      {"local went, toll = toll{bell = hero, strokes = 2} return went, toll.strokes", "true 21"},
      {"local went, toll = toll{bell = map:creatures()[3], strokes = 2} return went, toll.strokes",
       "false 2"},
      {"Bag[hero] = {} return select(2, toll{bell = hero, strokes = 2}).strokes", "-19"},
  });
}

TEST(LuaBinding, AHandlerChangesOnlyWhatIsAmendable) {
  const Room room;
  const int32_t health = room.health_of(room.hero());
  room.lua("later('OnHarm', 'event.harm.amount = 1')");
  room.combat.harm({.victim = room.hero(), .amount = 9, .piercing = 100});
  EXPECT_EQ(room.health_of(room.hero()), health - 1);
  for (const std::string change :
       {"event.harm.victim = map", "event.harm = {}", "event.harm.source.actor = hero"}) {
    room.lua("later('OnHarm', '" + change + "')");
    room.combat.harm({.victim = room.hero(), .amount = 1, .piercing = 100});
    EXPECT_THAT(room.lua.answer(), HasSubstr("cannot be changed")) << change;
  }
}

TEST(LuaBinding, AWrapperTakesOtherPluginsCallsAndPassesOnTheRest) {
  const Room room;
  room.combat.harm({.victim = room.hero(), .amount = 15, .piercing = 100});
  EXPECT_EQ(room.combat.heal(room.hero(), 1), 1);
  const size_t known = room.abilities.known(room.hero()).size();
  room.lua("Bag[hero] = {count = 3}");
  EXPECT_EQ(room.combat.heal(room.hero(), 1), 4);
  EXPECT_EQ(room.abilities.known(room.hero()).size(), known + 3);
}

TEST(LuaBinding, WhatAServiceReturnsOutlastsItsNextCall) {
  expect_values({
      {R"(local geometry = spn.service("geometry/1")
          local first = geometry.flood(map, {from = at, blocked = "solid"})
          geometry.flood(map, {from = at + {4, 1}, blocked = "solid"})
          return first.reached[1], first.steps[at + {3, 0}], first.steps[at * 50])",
       "(1, 1) 3 nil"},
      {R"(local plan = spn.service("grid/1").plan(map)
          map:set_terrain(at + {1, 1}, "wall")
          return plan.tiles[at + {1, 1}].solid)",
       "true"},
  });
}

TEST(LuaBinding, EffectsAreWrittenInPlaceAndMayNest) {
  const Room room;
  const int32_t health = room.health_of(room.find('d'));
  EXPECT_EQ(
      room.lua(
          R"(map:run_at(at + {3, 0}, {"disc", radius = 1, on = "creatures", {"damage", amount = 2},
                                                 {"status", status = "confused", turns = "1d2+3"}}))"),
      "");
  EXPECT_EQ(room.health_of(room.find('d')), health - 2);
  EXPECT_TRUE(room.has_status(room.find('d'), "confused"));
}

TEST(LuaBinding, AMistakeIsNamedWithWhatWasMeant) {
  expect_errors({
      {"hero.helth", R"(did you mean "health"?)"},
      {"hero.health.point", R"(did you mean "points"?)"},
      {"hero.kind.glyf", R"(did you mean "glyph"?)"},
      {"hero:run{'heel'}", R"(did you mean "heal"?)"},
      {"hero:run{'heal', percen = 3}",
       R"(heal: there is no key "percen"; did you mean "percent"?)"},
      {"hero:run{'status'}", R"("status" is missing)"},
      {"hero:stat('sped')", R"(did you mean "turns:speed"?)"},
      {"hero:stat(hero.kind)", "arena:tester is a row of classes, not of stats"},
      {"spn.service('combat')", R"(did you mean "combat/1"?)"},
      {"spn.service('combat/1').heal(hero, 4 / 2)",
       "heal of combat/1: amount: it takes an integer, not a float: divide with //"},
      {"spn.service('combat/1'):heal(hero, 1)", "is called with a dot"},
      {"spn.service('grid/1').move{entity = hero, to = at, cause = 'fly'}",
       R"(there is no choice "fly")"},
      {"hreo", R"(there is no global or local called "hreo")"},
      {"spn.on('OnTurn', print)", "do it while loading"},
  });
}

TEST(LuaBinding, WhatTheCAbiWouldTrustIsChecked) {
  expect_errors({
      {"spn.service('grid/1').set_terrain(map, spn.point(8, 0), 'wall')", "(8, 0) is off the map"},
      {"spn.service('grid/1').move{entity = hero, to = spn.nowhere}", "(-1, -1) is off the map"},
      {"spn.service('grid/1').plan(hero)", "is not a map"},
      {"spn.service('grid/1').creature_at(3, at)", "it takes an entity, not an integer"},
      {"spn.service('grid/1').create_map{width = 3, height = 3, terrain = {'wall'}}",
       "it takes 9 values, not 1"},
      {"spn.service('geometry/1').route({width = 1, height = 1, tiles = {'lit'}}, {})",
       "it takes an spn_plan from the game"},
      {"spn.service('combat/1').heal(hero, 1 << 40)", "is not from -30000 to 30000"},
      {"spn.service('display/1')", "is not for a script of this role"},
      {"map['grid:map'].width = 99", "cannot be changed"},
      {"map['grid:map'].terrain[1] = 'floor'", "cannot be changed"},
      {"hero.position = nil", "grid:position is changed only by its own pack"},
      {"God.sun.mood = 'calm'", "cannot be changed"},
      {"spn.destroy(map)", "never destroyed"},
      {"spn.destroy(hero)", "never destroyed"},
      {"Bag[hero] = {} hero.bag.numbers[2] = 1", "not one of the 0 places"},
      {"Bag[hero] = {name = '\\xff'}", "must be UTF-8"},
      {"local loop = {'disc'} loop[2] = loop hero:run(loop)", "nests too deep"},
  });
}

TEST(LuaBinding, ADestroyedEntityKeepsItsKindAndTakesNothing) {
  const Room room;
  EXPECT_EQ(room.lua(R"(local rat = map:spawn("rat", at)
                        local health = rat.health
                        spn.destroy(rat)
                        return rat.exists, rat.kind, rat.at, rat.health, health.points > 0, pcall(function() Bag[rat] = {} end) == false)"),
            "false bestiary:rat nil nil true true");
}

TEST(LuaBinding, AnOpenFieldOfAPluginsComponentMayBeSet) {
  expect_values(
      {{R"(local wand = map:spawn("wands:slow", at) wand.item.charges = 1 return wand.item.charges)",
        "1"}});
}

TEST(LuaBinding, AfterAnErrorNothingIsSavedAndTheLastSaveStillLoads) {
  const Room room;
  const std::vector<uint8_t> good = copy_of(room.world.snapshot());
  EXPECT_THAT(room.lua("toll{bell = hero, strokes = 29999}"),
              StartsWith("failed: probe: main.lua:"));
  EXPECT_TRUE(room.world.snapshot().empty());
  EXPECT_EQ(World(room.tool, good).status().fault, SPN_NO_FAULT);
}

TEST(LuaBinding, WhenAPluginFailsOnAScriptsAccountTheScriptsLineIsGiven) {
  const Room room;
  EXPECT_THAT(room.lua("local grid = spn.service('grid/1')\npcall(grid.create_map, {width = 1, "
                       "height = 1, terrain = {'wall'}})"),
              AllOf(StartsWith("failed: grid: each side"),
                    HasSubstr("probe was at console:2, called from main.lua:")));
}

}  // namespace spn::test::scripts
