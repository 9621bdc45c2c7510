// The game and its tools treat a script as they do any plugin.
#include <gmock/gmock.h>

#include <filesystem>
#include <regex>

#include "script_pack.hpp"
#include "support/terminal.hpp"

namespace spn::test::scripts::tools {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr auto one_turn = R"([{"do": "wait", "turns": 1}])";

Exit check(const ScriptPack& pack) {
  return pack.run({"check", pack.folder(), "--turns", "10", "--start", "floor_1"});
}

TEST(LuaTools, AnErrorGivesThePackTheFileTheLineTheCallsAndTheHandler) {
  const ScriptPack pack(
      "local parts = require('parts.deep')\nspn.on('OnTurn', function()\n  parts.stumble()\nend)");
  pack.write("mine/parts/deep.lua",
             "return {stumble = function()\n  spn.heroes()[1]:stat(7)\nend}");
  EXPECT_THAT(pack.play(one_turn).err,
              AllOf(HasSubstr("mine: parts/deep.lua:2: value of stats/1: stat: it takes a row, or "
                              "its id, not an integer"),
                    HasSubstr("parts/deep.lua:2, called from main.lua:3"),
                    HasSubstr(R"(in the OnTurn handler "main.lua:2" of mine)")));
}

TEST(LuaTools, AMistakeInLoadingGivesItsLine) {
  for (const auto& [script, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"\nlocal x = = 1", "mine: main.lua:2: unexpected symbol near '='"},
           {"\nspn.on('OnDeth', print)",
            R"(main.lua:2: there is no event "OnDeth"; did you mean "OnDeath"?)"},
           {"spn.component('x', {y = {'int', mx = 1}})",
            R"(main.lua:1: y: there is no option "mx"; did you mean "max"?)"},
           {"spn.verb('x', {})", R"(main.lua:1: "run" is missing)"},
           {"spn.wrap('grid/1', {plan = print})", "it returns memory that only the game can lend"},
           {"spn.roll('d6')", "main.lua:1: the game is not there yet"}})
    EXPECT_THAT(ScriptPack(script).complaint(), HasSubstr(words));
}

TEST(LuaTools, CheckNamesAPlantedGlobal) {
  const Exit exit = check(ScriptPack("spn.on('OnTurn', function(turn)\n  last = turn.turn\nend)"));
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.out,
              AllOf(HasSubstr(R"(mine: main.lua:2: the global "last" is set after loading)"),
                    HasSubstr(R"(the OnTurn handler "main.lua:1" of mine)")));
}

TEST(LuaTools, CheckNamesALocalThatIsKeptAcrossTurns) {
  const Exit exit =
      check(ScriptPack("local turns = 0\nspn.on('OnTurn', function()\n  turns = turns + 1\nend)"));
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(
      exit.out,
      HasSubstr(
          R"(mine: main.lua:3: the local "turns" is set after loading, by the OnTurn handler "main.lua:2")"));
}

// When a table is rebuilt depends on where its strings hash to, and that moves the border among its
// holes.
TEST(LuaTools, CheckNamesAnOrderThatDependsOnHoles) {
  const Exit exit = check(ScriptPack(R"(local Sum = spn.component("sum", {value = "int"})
    spn.on("OnTurn", function()
      local sum = 0
      for round = 1, 200 do
        local t = {1, 2, 3, 4, 5, 6, 7, 8}
        for i = 1, 4 do t["a" .. round .. i] = true end
        for i = 2, 7 do t[i] = nil end
        t["a" .. round .. 1], t["a" .. round .. 2] = nil, nil
        t["b" .. round] = true
        sum = (sum * 3 + #t) % 1000003
      end
      Sum[spn.world] = {value = sum}
    end))"));
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.out, HasSubstr(R"(in the OnTurn handler "main.lua:2" of mine, over )"));
}

TEST(LuaTools, HandlersAreListedAndTracedByTheirLines) {
  const ScriptPack pack(
      "\nspn.on('OnTurn', {priority = 7, name = 'toss'}, function() spn.roll('d6') end)");
  EXPECT_THAT(pack.with_it({"plugins", "--order", "OnTurn"}).out,
              testing::ContainsRegex(R"(7 +mine +toss \(main.lua:2\))"));
  ASSERT_EQ(pack.play(one_turn, {"--trace", pack.path() + "/trace"}).status, 0);
  EXPECT_THAT(read_file(pack.path() + "/trace"),
              HasSubstr("OnTurn\tmine\ttoss (main.lua:2)\tmine:script"));
}

TEST(LuaTools, ARecordingReplaysAndDivergeNamesAnEditedHandler) {
  const auto script = [](const std::string& dice) {
    return "spn.on('OnTurn', function() spn.roll('" + dice + "') end)";
  };
  const ScriptPack pack(script("d6"));
  const ScriptPack edited(script("d8"));
  const std::string recording = pack.path() + "/run";
  ASSERT_EQ(pack.with_it({"sim", "--runs", "1", "--turns", "5", "--start", "floor_1", "--record",
                          recording})
                .status,
            0);
  EXPECT_EQ(pack.with_it({"diverge", recording}).status, 0);
  EXPECT_THAT(pack.with_it({"diverge", recording, "--with", edited.folder()}).out,
              HasSubstr(R"(the OnTurn handler "main.lua:1" of mine)"));
}

TEST(LuaTools, ACosmeticScriptAddsAFlourishAndGetsNoState) {
  constexpr auto manifest = R"({"version": "1.0.0", "role": "cosmetic", "needs": ["particles"]})";
  const ScriptPack pack(
      R"(spn.flourish("twice", {keys = {show = {"case", of = "flourish", list = true}}, stage = function(beat, keys)
      for i = 1, 2 do spn.show(beat, keys.show, {start = beat.start + 50 * i + spn.roll("d6")}) end
      spn.show(beat, {"sparks", mote = "ember"})
      print("staged at", beat.at, beat.after.width)
    end}))",
      manifest);
  pack.write("mine/show.json", R"({"flourishes": {"mine": {"cue": "wizard:nobody_there",
    "show": {"do": "twice", "show": {"do": "sparks", "mote": "ember"}}}}})");
  const Exit played = pack.play(
      R"([{"do": "effects", "effects": {"do": "say", "message": "wizard:nobody_there"}}])",
      {"--manner", "drawn"});
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_THAT(read_file(pack.path() + "/state/spinneret/spinneret.log"),
              HasSubstr("staged at (1, 1) 5"));
  EXPECT_THAT(ScriptPack("spn.component('x', {})", manifest).complaint(),
              HasSubstr("main.lua:1: a cosmetic script has no state"));
}

TEST(LuaTools, LuaIsMappedOnlyForAScriptThatIsOn) {
  const ScriptPack pack("");
  const auto mapped = [&](const Words& arguments) {
    return execute(Words{game_program} + arguments + Words{"sim", "--runs", "1", "--turns", "1"},
                   pack.environment() + Words{"LD_DEBUG=files"})
        .err;
  };
  EXPECT_THAT(mapped({}),
              AllOf(HasSubstr("combat.so"), Not(HasSubstr("liblua")), Not(HasSubstr("lua.so"))));
  EXPECT_THAT(mapped({"--pack", pack.folder()}), HasSubstr("liblua"));
}

// The copy is installed where the library was, so that other packs may use its names bare.
TEST(LuaTools, SpidersInLuaGiveTheSameRunsInNoMoreLines) {
  const Home home;
  const fs::path copy = fs::path(home.path()) / "game";
  const fs::path build = SPINNERET_BUILD_DIR;
  const fs::path script = SPINNERET_SOURCE_DIR "/tests/loaders/lua/spiders/main.lua";
  fs::create_directories(copy / "bin");
  fs::copy_file(game_program, copy / "bin/spinneret");
  for (const char* tree : {"lib/spinneret", "share/spinneret-data"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(build / tree)) {
      const fs::path link = copy / file.lexically_relative(build);
      fs::create_directories(link.parent_path());
      if (!fs::is_directory(file)) fs::create_symlink(file, link);
    }
  }
  ASSERT_TRUE(fs::remove(copy / "lib/spinneret/content/spiders.so"));
  fs::copy_file(script, copy / "share/spinneret-data/spiders/main.lua");
  fs::remove(copy / "share/spinneret-data/spiders/pack.json");
  home.write("game/share/spinneret-data/spiders/pack.json",
             R"({"version": "1.0.0", "needs": "ai, statuses, population, dungeon"})");

  home.write("nests/pack.json", R"({"version": "1.0.0"})");
  home.write("nests/more.json",
             R"({"rooms": {"spiders:spider_nest": {"found": {"weight": 100}}}})");

  const auto trace = [&](const std::string& program, const char* stage) {
    const std::string file = home.path() + "/trace";
    const Exit exit = execute({program, "--plugin-dir", home.path() + "/nests", "rehearse",
                               "--turns", "20", "--start", stage, "--trace", file},
                              home.environment());
    EXPECT_EQ(exit.status, 0) << exit.err;
    return std::regex_replace(read_file(file), std::regex(R"( \(main.lua:\d+\))"), "");
  };
  std::string all;
  for (const char* stage : {"floor_2", "floor_4"}) {
    const std::string in_lua = trace(copy / "bin/spinneret", stage);
    EXPECT_TRUE(in_lua == trace(game_program, stage)) << stage;
    all += in_lua;
  }
  EXPECT_THAT(all, HasSubstr("spiders:nests"));

  const auto lines = [](const fs::path& file) { return std::ranges::count(read_file(file), '\n'); };
  EXPECT_LE(lines(script), lines(SPINNERET_SOURCE_DIR "/plugins/content/spiders/nests.hpp"));
}

// A listing is a fence whose first line names its file, as in ```lua shrine/faith.lua. One of Lua
// goes at the end of its file.
void write_listings(const Home& home, const std::string& page, const std::string& id) {
  const std::string folder = home.path() + "/" + id;
  ASSERT_EQ(home.run({"new", folder, "--lang", "lua"}).status, 0);
  EXPECT_THAT(read_file(folder + "/.types/spinneret.lua"), HasSubstr("---@field spines spn.Roll?"));
  const std::string text = read_file(SPINNERET_SOURCE_DIR "/docs/" + page);
  const std::regex fence("```(?:lua|json) (" + id + "/\\S+)\n");
  for (std::sregex_iterator found(text.begin(), text.end(), fence); found != std::sregex_iterator();
       ++found) {
    const std::string rest = found->suffix();
    const std::string file = home.path() + "/" + found->str(1);
    const bool adds = file.ends_with(".lua") && fs::exists(file);
    home.write(found->str(1), (adds ? read_file(file) : "") + rest.substr(0, rest.find("```")));
  }
}

void play_listings(const std::string& page, const std::string& id, int scenarios) {
  const Home home;
  const std::string folder = home.path() + "/" + id;
  write_listings(home, page, id);
  const Exit played =
      home.run({"--pack", folder, "scenario", folder + "/tests", "--manner", "reloaded"});
  EXPECT_THAT(played.out, HasSubstr(std::to_string(scenarios) + " passed, 0 failed")) << played.err;
}

TEST(LuaTools, TheTutorialsListingsWork) { play_listings("tutorial.md", "thicket", 4); }
TEST(LuaTools, TheManualsListingsWork) { play_listings("lua.md", "shrine", 4); }

TEST(LuaToolsSoak, TheTutorialsPackPassesItsCheck) {
  const Home home;
  write_listings(home, "tutorial.md", "thicket");
  const Exit checked = home.run({"check", home.path() + "/thicket", "--turns", "20"});
  EXPECT_EQ(checked.status, 0) << checked.out;
}

TEST(LuaTools, TheConsoleAnswersAndAReloadPicksUpAnEditedScript) {
  const auto greeting = [](const std::string& word) {
    return "spn.on('OnTurn', function() print('" + word + "') end)";
  };
  const ScriptPack pack(greeting("first words"));
  Terminal terminal({.command = {game_program, "--pack", pack.folder(), "--wizard", "--enable",
                                 "console", "--name", "Ann", "--seed", "1", "--start", "floor_1"},
                     .environment = pack.environment()});
  ASSERT_TRUE(terminal.await("HP"));
  terminal.send(".");
  ASSERT_TRUE(terminal.await("first words")) << terminal.text();
  pack.write("mine/main.lua", greeting("second thoughts"));
  terminal.send("\x12");
  ASSERT_TRUE(terminal.await([&] {
    return terminal.shows("HP") && !terminal.shows("first words");
  })) << terminal.text();
  terminal.send(".");
  ASSERT_TRUE(terminal.await("second thoughts")) << terminal.text();

  for (const auto& [typed, answer] :
       {std::pair{"hero.helth", "did you mean"}, {"hero.kind.table, 6 * 7", "classes 42"}}) {
    terminal.send("&");
    ASSERT_TRUE(terminal.await("Run Lua")) << terminal.text();
    terminal.send(terminal.text().substr(terminal.text().find("Run Lua") - 3, 1));
    terminal.send(std::string(typed) + "\r");
    ASSERT_TRUE(terminal.await(answer)) << terminal.text();
  }
}

}  // namespace spn::test::scripts::tools
