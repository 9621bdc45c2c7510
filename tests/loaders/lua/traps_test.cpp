// Each way in which plain Lua would break a replay, escape a budget or crash the game.
#include <gmock/gmock.h>

#include <clocale>

#include "probe.hpp"
#include "script_pack.hpp"

namespace spn::test::scripts::traps {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

auto is_error(const char* words) { return AllOf(StartsWith("error: "), HasSubstr(words)); }
auto is_failure(const char* words) {
  return AllOf(StartsWith("failed: probe: "), HasSubstr(words));
}

TEST(LuaTraps, PairsAndNextGoInOneOrder) {
  const Room room;
  const std::string table =
      "local t = {z = 1, a = 1, [10] = 1, [2] = 1, [2.5] = 1, [true] = 1, [at] = 1, [spn.world] = "
      "1, "
      "[spn.row('rat', 'monsters')] = 1, [spn.row('jackal', 'monsters')] = 1} local keys = {} ";
  const std::string order =
      R"({true, 2, 2.5, 10, "a", "z", entity#1, (1, 1), bestiary:jackal, bestiary:rat})";
  EXPECT_EQ(room.lua(table + "for k in pairs(t) do keys[#keys + 1] = k end return keys"), order);
  EXPECT_EQ(room.lua(table + "for k in next, t do keys[#keys + 1] = k t[k] = nil end return keys"),
            order);
  EXPECT_THAT(room.lua("pairs{[{}] = 1}"), is_error("keys that are tables have no order"));
  EXPECT_THAT(room.lua("next{[print] = 1}"), is_error("keys that are functions have no order"));
}

TEST(LuaTraps, NoAddressIsEverShown) {
  const Room room;
  EXPECT_EQ(
      room.lua(
          "tostring({}), tostring(print), tostring(hero.health), ('%s %5s'):format({}, print)"),
      "table function record table function");
  EXPECT_THAT(room.lua("('%%p %-9p'):format({})"), is_error("%p shows an address"));
}

TEST(LuaTraps, WhatDiffersBetweenProcessorsIsLeftOut) {
  const Room room;
  EXPECT_EQ(room.lua("math.sin, math.cos, math.exp, math.log, math.randomseed, string.pack"),
            "nil nil nil nil nil nil");
  EXPECT_THAT(room.lua("local x = 1\nreturn 2 ^ 0.5"),
              is_error("console:2: ^ differs between processors"));
  EXPECT_EQ(room.lua("('a^b'):match('^a.') --[[ ^ ]]"), "a^");
  EXPECT_THAT(room.lua("Bag[hero] = {count = 4 / 2}"), is_error("not a float"));
}

TEST(LuaTraps, SortingIsStableWhateverTheComparison) {
  const Room room;
  EXPECT_EQ(room.lua(R"(local list = {}
      for i = 1, 500 do list[i] = {key = stream:below(7), i} end
      table.sort(list, function(a, b) return a.key < b.key end)
      for i = 2, #list do
        local a, b = list[i - 1], list[i]
        assert(a.key < b.key or (a.key == b.key and a[1] < b[1]))
      end
      table.sort(list, function() return true end)
      return #list)"),
            "500");
}

TEST(LuaTraps, ChanceComesFromTheWorldsDiceAndIsSaved) {
  const Room room;
  room.lua("math.random(6)");
  const Room loaded(room);  // NOLINT(performance-unnecessary-copy-initialization): it reloads.
  const char* draws = "math.random(1000), math.random(-5, 1000), spn.roll('9d99')";
  const std::string first = room.lua(draws);
  EXPECT_EQ(loaded.lua(draws), first);
  EXPECT_NE(room.lua(draws), first);
  EXPECT_THAT(room.lua("math.random()"), is_error("rules use integers"));
}

TEST(LuaTraps, StringsCompareAsInTheCLocale) {
  const Scratch locales;
  ASSERT_EQ(execute({"/usr/bin/localedef", "-i", "en_GB", "-f", "ISO-8859-1",
                     locales.path() + "/british"})
                .status,
            0);
  const Room room;
  setenv("LOCPATH", locales.path().c_str(), 1);
  ASSERT_NE(std::setlocale(LC_ALL, "british"), nullptr);
  EXPECT_LT(std::strcoll("a", "B"), 0);
  const std::string answer = room.lua("'a' < 'B', ('\\xe9'):match('%a')");
  std::setlocale(LC_ALL, "C");
  unsetenv("LOCPATH");
  EXPECT_EQ(answer, "false nil");
}

TEST(LuaTraps, WhatWasBuiltWhileLoadingCanBeReadButNotChanged) {
  const Room room;
  EXPECT_EQ(room.lua("#frozen, frozen.inner[1], object:double(), getmetatable(object) == Class, "
                     "table.unpack(frozen)"),
            "3 4 42 true 1 2 3");
  for (const char* change :
       {"frozen[1] = 0", "frozen.inner.x = 1", "table.insert(frozen, 1)", "table.sort(frozen)",
        "object.value = 1", "Class.double = nil", "setmetatable(frozen, {})",
        "spn.Entity.run = nil", "string.x = 1", "spn.directions[1] = at"})
    EXPECT_THAT(room.lua(change), is_error("made while loading is changed")) << change;
  EXPECT_THAT(room.lua("_G.planted = 1"), is_error(R"(the global "planted" is set after loading)"));
}

TEST(LuaTraps, AnIteratorOrALocalThatCouldCarryStateIsRefusedAtOnce) {
  EXPECT_THAT(
      ScriptPack("local words = ('a b'):gmatch('%a')\nspn.on('OnTurn', function() words() end)")
          .complaint(),
      HasSubstr(R"(an iterator is kept after loading, by the OnTurn handler "main.lua:2")"));
  // Locals that are set only while loading, or only within one call, are no trouble.
  const ScriptPack pack(R"(local count = 0
    local function bump() count = count + 1 end
    bump()
    local kept
    local function make() return function()
      kept = count
    end end
    spn.on("OnTurn", function() local n = count; (function() n = n + 1 end)() end)
    spn.verb("keep", {run = function() make()() end}))");
  EXPECT_THAT(
      pack.complaint(),
      HasSubstr(
          R"(mine: main.lua:6: the local "kept" is set after loading, by `run` of the verb keep)"));
}

TEST(LuaTraps, WhatRunsOutsideTheCountIsLeftOut) {
  const Room room;
  for (const std::string name :
       {"coroutine", "xpcall", "collectgarbage", "debug", "io", "os", "rawset"})
    EXPECT_THAT(room.lua(name), is_error("scripts do without"));
  for (const std::string key : {"__gc", "__mode", "__close"})
    EXPECT_THAT(room.lua("setmetatable({}, {" + key + " = 'k'})"), is_error("may not use"));
  // One that is added afterwards is not seen.
  EXPECT_EQ(
      room.lua(
          "local meta = {} local t = setmetatable({}, meta) meta.__index = {x = 1} return t.x"),
      "nil");
}

TEST(LuaTraps, PcallSwallowsNeitherTheBudgetNorALackOfMemory) {
  EXPECT_THAT(Room().lua("('x'):rep(70000):len()"), is_failure("a string may take 64 KiB"));
  // Most of the budget is spent in one go, to keep the test short.
  EXPECT_THAT(Room().lua("pcall(table.move, nil, 1, 49000000, 1)\nwhile true do pcall(function() "
                         "while true do end end) end"),
              is_failure("console:2: it ran away"));
  EXPECT_THAT(Room().lua("local all, text = {}, ('x'):rep(60000) while true do pcall(function() "
                         "all[#all + 1] = text .. #all end) end"),
              is_failure("it needs over 32 MiB"));
  EXPECT_THAT(Room().lua("local function down() return 1 + down() end return down()"),
              testing::ContainsRegex("stack overflow|32 MiB"));
}

TEST(LuaTraps, LoopsInCAreChargedBySize) {
  for (const std::string call :
       {"string.rep, '', 1 << 60", "string.find, ('a'):rep(3000), '.-.-.-.-.-b'",
        "string.gsub, ('a'):rep(3000), '.-.-.-.-.-b', ''", "table.move, {}, 1, 1 << 60, 2",
        "table.concat, setmetatable({}, {__index = type}), '', 1, 1 << 60",
        "table.insert, {}, -1 << 40, 1"})
    EXPECT_THAT(Room().lua("pcall(" + call + ")"), is_failure("it ran away")) << call;
  EXPECT_THAT(
      Room().lua("table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)"),
      is_error("takes no table with a __len"));
}

TEST(LuaTraps, NoMetatableOfOursCanBeReached) {
  EXPECT_EQ(Room().lua("getmetatable(''), getmetatable(hero), getmetatable(hero.health), "
                       "getmetatable(frozen), getmetatable(_G), ('').dump"),
            "false false false false false nil");
}

TEST(LuaTraps, OnlyTextIsLoadedAndOnlyFromThePacksFolder) {
  EXPECT_THAT(Room().lua("load"), is_error("scripts do without load"));
  EXPECT_THAT(ScriptPack("\x1bLuaT").complaint(), HasSubstr("attempt to load a binary chunk"));
  EXPECT_THAT(ScriptPack("require('../other')").complaint(),
              HasSubstr(R"(main.lua:1: "../other" is not a module)"));
}

// The first comes from the binding's C++, and the second crosses it on the way out.
TEST(LuaTraps, ExceptionsAndErrorsBothArriveWithTheirWords) {
  const Room room;
  EXPECT_EQ(room.lua("pcall(spn.point, 1)"), "false it takes an integer, not nil");
  EXPECT_EQ(room.lua("pcall(string.format, '%s', setmetatable({}, {__tostring = function() "
                     "error('mine', 0) end}))"),
            "false mine");
}

}  // namespace spn::test::scripts::traps
