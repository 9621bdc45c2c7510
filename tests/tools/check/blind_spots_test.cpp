// `check` and `diverge` pass nothing that they have not looked at.
#include <filesystem>

#include "author.hpp"

namespace spn::check_test::blind_spots {

using testing::Not;

class BlindSpots : public Author {
 protected:
  static Words check(const std::string& path) {
    return {"check", path, "--start", "floor_1", "--turns", "3"};
  }

  // A pack whose one scenario has these steps.
  std::string hoarder(const std::string& steps) const {
    home.write("hoarder/pack.json", R"({"version": "1.0.0"})");
    home.write("hoarder/tests/hoard.json",
               R"({"map": ["###", "#@#", "###"], "steps": [)" + steps + "]}");
    std::filesystem::copy_file(PLANTED_DIR "/hoarder.so", home.path() + "/hoarder/hoarder.so");
    return home.path() + "/hoarder";
  }

  std::string check_window(const Words& environment) const {
    const test::Exit exit =
        test::execute(Words{test::game_program} + check(PLANTED_DIR "/window.so") + small_game,
                      home.environment() + environment);
    return exit.out + exit.err + "=> " + std::to_string(exit.status);
  }

  std::string pack_with(const std::string& content, const std::string& needs = "[]") const {
    home.write("mine/pack.json", R"({"version": "1.0.0", "needs": )" + needs + "}");
    home.write("mine/mine.json", content);
    return home.path() + "/mine";
  }

  const std::string hoard = R"({"do": "effects", "effects": "hoard"})";
};

TEST_F(BlindSpots, StateOutsideComponentsIsCaughtThoughOnlyAScenarioReachesIt) {
  EXPECT_THAT(
      run(check(hoarder(hoard + "," + hoard)) + small_game),
      says("ok      scenario hoard.json", "FAILED  reloaded every turn: scenario hoard.json",
           "in steps[1], over hoarder:hoard.size of the world", "=> 1"));
}

TEST_F(BlindSpots, WhatWasNeverCalledOrPlayedIsListed) {
  home.write("hoarder/tests/more/deep.json", "{}");
  home.write("hoarder/rows.json",
             R"({"actions": {"brood": {"name": "brood", "perform": {"do": "wait"}}}})");
  const std::string report = run(check(hoarder(hoard)) + small_game);
  EXPECT_THAT(report,
              says("no run called `run` of the verb hoarder:idle",
                   "no run gave the action hoarder:brood", "deep.json was not played", "=> 0"));
  EXPECT_THAT(report, Not(HasSubstr("verb hoarder:hoard")));
}

TEST_F(BlindSpots, ADisplayThatAbortsOnOpeningIsCaught) {
  EXPECT_THAT(check_window({"WINDOW=abort"}),
              says("FAILED  on the player's display", "Aborted in window.so", "=> 1"));
}

TEST_F(BlindSpots, ADisplayIsPlayedOnOrElseListedAsNotTried) {
  EXPECT_THAT(check_window({}), says("ok      on the player's display", "=> 0"));
  EXPECT_THAT(check_window({"WINDOW=absent"}),
              says("the display was not tried", "no window system", "=> 0"));
}

TEST_F(BlindSpots, AnUndeclaredUseOfAPackThatCanBeTurnedOffIsCaught) {
  const std::string signet = R"({"items": {"signet": {"like": "adornment", "name": "signet"}}})";
  const Words small{"--disable", "world,spiders,wands,scrolls,spells,potions,traps"};
  EXPECT_THAT(run(check(pack_with(signet)) + small),
              says("FAILED  needs", R"(add "rings" to its `needs`)", "mine.json:1", "=> 1"));
  EXPECT_THAT(run(check(pack_with(signet, R"("rings")")) + small),
              says("ok      with only the packs that it needs", "=> 0"));
}

TEST_F(BlindSpots, AnUndeclaredUseOfADataPackIsNamedButPasses) {
  const std::string warg = R"({"monsters": {"warg": {"like": "rat", "name": "warg"}}})";
  EXPECT_THAT(run(check(pack_with(warg)) + small_game),
              says("WARNING needs", R"(add "bestiary" to its `needs`)", "=> 0"));
}

TEST_F(BlindSpots, AnActionThatTheInterfacesKeysHideIsCaught) {
  const std::string hidden = R"({
    "actions": {"pray": {"name": "pray", "keys": "o", "perform": {"do": "wait"}},
                "hum": {"name": "hum", "keys": ["i", "P"], "perform": {"do": "wait"}}},
    "bindings": {"dawdle": {"name": "dawdle", "does": "rest", "keys": "d"}}})";
  const std::string report = run(check(pack_with(hidden)) + small_game);
  EXPECT_THAT(report, says("FAILED  keys", R"(the action mine:pray: "o" is ui:explore)",
                           R"(the action items:drop: "d" is mine:dawdle)", "=> 1"));
  EXPECT_THAT(report, Not(HasSubstr("reaches the action mine:hum")));
}

TEST_F(BlindSpots, TwoRecordingsOfOtherRulesAreNotCalledTheSame) {
  const auto record = [&](const std::string& build) {
    std::string file = home.path() + "/" + build + ".jsonl";
    run(Words{"sim", "--route=dungeon", "--turns=8", "--record", file, "--pack", planted(build)});
    return file;
  };
  const std::string sound = record("sound");
  EXPECT_THAT(run({"diverge", sound, record("generous"), "--pack", planted("sound")}),
              says("the second recording does not verify", "planted:tally", "=> 1"));
  EXPECT_THAT(run({"diverge", sound, sound, "--pack", planted("crash")}),
              says("as far as they go", "stops short", "=> 1"));
}

}  // namespace spn::check_test::blind_spots
