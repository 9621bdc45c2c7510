#include <gmock/gmock.h>

#include "support/program.hpp"

namespace spn::test::scenario {

using testing::HasSubstr;
using testing::Not;

std::string script(const std::string& steps, const std::string& more = "") {
  return R"({"map": ["#####", "#@.r#", "#####"], "legend": {"r": "bestiary:rat"}, )" + more +
         R"("steps": [)" + steps + "]}";
}

TEST(Scenario, EveryOneInTheProjectHolds) {
  const Exit exit = Home().run(
      {"scenario", SPINNERET_SOURCE_DIR "/tests/scenarios", SPINNERET_SOURCE_DIR "/data/demos"});
  EXPECT_EQ(exit.status, 0) << exit.err;
  EXPECT_THAT(exit.out, HasSubstr(" 0 failed"));
}

TEST(ScenarioSoak, EveryOneInTheProjectHoldsThroughReloads) {
  const Exit exit =
      Home().run({"scenario", "--manner=reloaded", SPINNERET_SOURCE_DIR "/tests/scenarios",
                  SPINNERET_SOURCE_DIR "/data/demos"});
  EXPECT_EQ(exit.status, 0) << exit.err;
}

TEST(Scenario, WhatDoesNotHoldOrCannotBeReadIsNamedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {script(R"({"do": "wait"}, {"do": "expect", "who": "r", "is": "dead"})"),
       "steps[1]: it is alive"},
      {script(R"({"do": "expect", "health": [1, 2]})"), "not 1 to 2"},
      {script(R"({"do": "expect", "gauge": "level", "value": 2})"), "level is 1, not 2"},
      {script(R"({"do": "expect", "value": 2})"), "needs a gauge"},
      {script(R"({"do": "expect", "who": "r"})"), "it expects nothing"},
      {script(R"({"do": "effects", "effects": "kill"}, {"do": "wait"})"), "the hero has died"},
      {script(R"({"do": "expect", "has": "poisoned"})"), "statuses:poisoned is not there"},
      {script(R"({"do": "expect", "stands_at": [2, 1]})"), "it stands at [1, 1]"},
      {script(R"({"do": "expect", "who": "x"})"), "nothing is called \"x\""},
      {script(R"({"do": "wait", "turns": 2, "until": "combat:dies"})"), "did not come in 2 turns"},
      {script(R"({"do": "command", "action": "walk", "offset": [0, 1]})"),
       "refused, with walking:blocked"},
      {script(R"({"do": "command", "action": "walk", "offset": [0, 1], "refused": true},
                 {"do": "command", "action": "walking:wait", "refused": true})"),
       "steps[1]: it was accepted"},
      {script(R"({"do": "go", "at": [4, 1], "offset": [5, 0]})"), "is off the map"},
      {script(R"({"do": "shot", "name": "../up"})"), "a picture's name"},
      {script(R"({"do": "expext"})"), "expect"},
      {R"({"map": ["###", "#@#", "##"], "steps": []})", "line 3 of the map"},
      {R"({"map": ["###", "#?#", "###"], "steps": []})", "[1, 1] is not in the legend"},
      {R"({"map": ["###", "#.#", "###"], "steps": []})", "the map has no @"},
      {R"({"map": ["#@#", "#.#", "###"], "steps": []})", "rim"}};
  const Home home;
  Words arguments{"scenario",
                  home.write("good.json", script(R"({"do": "expect", "is": "alive"})"))};
  for (const auto& [text, complaint] : faults)
    arguments.push_back(home.write(std::to_string(arguments.size()) + ".json", text));
  const Exit exit = home.run(arguments);
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.out, HasSubstr("1 passed, " + std::to_string(faults.size()) + " failed"));
  for (size_t index = 0; index < faults.size(); ++index) {
    const size_t start = exit.err.find(arguments[index + 2]);
    ASSERT_NE(start, std::string::npos) << faults[index].second;
    EXPECT_THAT(exit.err.substr(start, exit.err.find('\n', start) - start),
                HasSubstr(faults[index].second));
  }
}

TEST(Scenario, OneInAPacksFolderMeansThatPacksRowsFirst) {
  const Home home;
  home.write("mice/pack.json", R"({"version": "1.0.0"})");
  home.write("mice/mice.json", R"({"monsters": {"rat": {"like": "bestiary:rat"}}})");
  const std::string scene = R"({"map": ["####", "#@r#", "####"], "legend": {"r": "rat"},
                                "steps": {"do": "expect", "who": "r", "has": "mice:rat"}})";
  const Words command{"scenario", "--pack", home.path() + "/mice"};
  EXPECT_EQ(home.run(command + Words{home.write("mice/tests/own.json", scene)}).status, 0);
  EXPECT_EQ(home.run(command + Words{home.write("mice2/other.json", scene)}).status, 1);
}

TEST(Scenario, PicturesAreSavedAndTextInThemStaysText) {
  const Home home;
  const std::string file = home.write(
      "marked up.json",
      script(R"({"do": "roll"}, {"do": "wait", "turns": 3}, {"do": "caption", "text": "<script>"},
      {"do": "shot", "name": "still"}, {"do": "shot", "name": "strip", "as": "strip"}, {"do": "shot", "name": "film", "as": "film"})",
             R"("title": "</title><script>\u001b", )"));
  const Exit exit = home.run({"scenario", file, "--shots", home.path() + "/new folder"});
  ASSERT_EQ(exit.status, 0) << exit.err;
  for (const std::string name : {"still", "strip", "film"}) {
    const std::string picture = read_file(home.path() + "/new folder/" + name + ".svg");
    EXPECT_THAT(picture, testing::EndsWith("</svg>\n"));
    EXPECT_THAT(picture, HasSubstr("&#60;script&#62;"));
    EXPECT_THAT(picture, Not(HasSubstr("<script")));
    EXPECT_THAT(picture, Not(HasSubstr("\x1b")));
  }
}

}  // namespace spn::test::scenario
