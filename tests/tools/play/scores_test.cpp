#include <nlohmann/json.hpp>
#include <sstream>

#include "rule_set.hpp"
#include "tools/player.hpp"

namespace spn::test::tools::scores {

using Json = nlohmann::json;

// Dies after scoring that much, and stays at the last screen.
void die_with(size_t score, Terminal& terminal) {
  answer(terminal, "HP", times(score, ponder) + perish);
  press_on_until(terminal, "play again");
}

TEST(Scores, ARunIsRankedOnlyAgainstThoseOfItsRouteAndRules) {
  Player player;
  const auto play = [&](const char* name, size_t score, const Words& options) {
    player.arguments = Words{"--name", name, "--seed=41"} + options;
    Terminal terminal(player.launch());
    die_with(score, terminal);
    std::string screen = terminal.text();
    leave(terminal);
    return screen;
  };
  play("Grace", 3, {"--route=dungeon"});
  EXPECT_THAT(play("Bea", 2, {"--route=dungeon", "--disable=rings"}), Not(HasSubstr("Grace")));
  EXPECT_THAT(play("Cyd", 2, {"--route=world"}), Not(HasSubstr("Grace")));
  EXPECT_THAT(play("Di", 1, {"--route=dungeon", "--no-feel"}),
              AllOf(HasSubstr("Grace"), Not(HasSubstr("Bea")), HasSubstr("dungeon route")));

  std::istringstream lines(read_file(player.data("scores.jsonl")));
  Json line;
  lines >> line >> line;
  EXPECT_EQ(line.at("route"), "dungeon:dungeon");
  EXPECT_EQ(line.at("rules"), Json({"with fate 1.0.0", "without rings"}));
  EXPECT_THAT(player.run({"--version"}).out, HasSubstr(line.at("release").get<std::string>()));
}

TEST(Scores, EachChallengeHasABoardWhichAlsoHoldsTheRunsThatAddedOthers) {
  Player player;
  const auto play = [&](const char* name, const Words& options, const std::string& form = "") {
    player.arguments = Words{"--name", name, "--route=dungeon", "--seed=41"} + options;
    Terminal terminal(player.launch());
    if (!form.empty()) {
      answer(terminal, "Begin", form);
      answer(terminal, "[x]", "\033");
      answer(terminal, "Begin", "b");
    }
    die_with(1, terminal);
    std::string screen = terminal.text();
    leave(terminal);
    return screen;
  };
  EXPECT_THAT(play("Grace", {"--challenge=gloom,glass"}), HasSubstr("challenge glass + gloom"));
  EXPECT_THAT(play("Bea", {"--plan"}, "ha"),
              AllOf(HasSubstr("challenge glass,"), HasSubstr("Grace")));
  EXPECT_THAT(play("Cyd", {}), AllOf(Not(HasSubstr("Grace")), Not(HasSubstr("Bea"))));
}

TEST(Scores, EveryLineWithANameAndAScoreIsShownOnSomeBoard) {
  const Home home;
  home.write("data/spinneret/scores.jsonl",
             R"({"version":1,"name":"Grace","score":900,"summary":"won"}
{"version":3,"name":"Later","score":950,"summary":"won"}
{"version":2,"name":"Bold","score":5,"summary":"won","release":"7.1.2","route":"a:b","challenges":["dark"]}
{"version":2,"name":"Odd","score":6,"summary":"won","release":"","route":"","rules":7}
)");
  Terminal terminal({{game_program}, home.environment()});
  answer(terminal, "Scores", "s");
  for (const char* text : {"Grace", "Release 1.0, any route", "Later", "A later release", "Bold",
                           "Release 7.1, b route, challenge dark", "Odd"})
    EXPECT_TRUE(terminal.await(text)) << text << terminal.text();
}

TEST(Scores, TheDailyRunHasTheStandardRulesWhateverThePlayerHasChosen) {
  const Home home;
  home.write("data/spinneret/packs/giants/pack.json", R"({"version": "1.0.0", "needs": "heroes"})");
  home.write("data/spinneret/packs/giants/rows.json",
             R"({"classes": {"giant": {"like": "warden", "name": "giant"}}})");
  home.write("config/spinneret/packs.json", R"({"enable": "tides", "disable": ["rings", "gore"]})");
  Terminal terminal({{game_program, "--class=giant", "--plan"}, home.environment()});
  answer(terminal, "Begin", "\033");
  answer(terminal, "Quit", "d");
  ASSERT_TRUE(terminal.await("Warden")) << terminal.text();
  terminal.send("b");
  answer(terminal, "HP", ".S");
  ASSERT_EQ(terminal.await_exit(), 0);
  EXPECT_EQ(saved_rules(Tool(game()), bytes_of(read_file(home.data("saves/Wren.save")))),
            loaded_rules(Tool(game())));
}

// A library that is off cannot be asked its role, so its group is taken to say.
TEST(Scores, TheBundledLibrariesThatShapeNoRulesAreInGroupsOfTheirOwn) {
  for (const spn_found_pack& pack : Outline(game()).packs()) {
    if (!pack.bundled || std::string_view(pack.role) == "data") continue;
    EXPECT_NE(lists("feel,front,tools", Path(pack.path).parent_path().filename().native()),
              std::string_view(pack.role) == "rules")
        << pack.id;
  }
}

}  // namespace spn::test::tools::scores
