#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "../../../plugins/tools/sim/intervals.hpp"
#include "tools/player.hpp"

namespace spn::test::tools::balance {

using Json = nlohmann::json;

const Words brief{"--runs", "3", "--turns", "40", "--route", "dungeon"};

class Balance : public testing::Test {
 protected:
  std::string path(const std::string& name) const { return home.path() + "/" + name; }

  Json study(const std::string& name, const Words& options) const {
    const Exit exit = home.run(Words{"balance", "--out", path(name + ".html")} + options);
    EXPECT_EQ(exit.status, 0) << exit.err;
    return Json::parse(std::ifstream(path(name + ".json")));
  }

  static Json line(const Json& table, const std::string& name) {
    for (const Json& entry : table) {
      if (entry.at("name") == name) return entry;
    }
    return {};
  }

  Home home;
};

TEST(Intervals, MatchKnownValues) {
  EXPECT_NEAR(spn::sim::proportion(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(spn::sim::proportion(0, 10).high, 0.2775, 1e-4);
  EXPECT_NEAR(spn::sim::paired_change(20, 10, 100).low, -0.0072, 1e-4);
}

TEST_F(Balance, PlaysTheRunsThatSimDoesAndFindsNoChangeAgainstItself) {
  const Words doomed{"--runs", "3", "--bot", "random", "--start", "floor_13"};
  const Json played = Json::parse(home.run(Words{"sim", "--json"} + doomed).out);
  study("old", doomed);
  const Json found = study("new", doomed + Words{"--against", path("old.json")});
  for (size_t run = 0; run < 3; ++run) {
    for (const char* key : {"seed", "turns", "outcome", "cause"})
      EXPECT_EQ(found.at("runs").at(run).at(key), played.at("runs").at(run).at(key));
  }
  EXPECT_EQ(found.at("stages").at(0).at("lethality"), 1);
  EXPECT_EQ(line(found.at("comparison"), "won").at("seeds"), 3);
  for (const Json& change : found.at("comparison")) EXPECT_EQ(change.at("change"), 0);
}

// Its heroes are always offered doom, and otherwise always win.
TEST_F(Balance, TwinsFindThePerkThatLosesTheRun) {
  home.write("data/spinneret/packs/odd/pack.json", R"({"version": "1.0.0", "needs": "perks"})");
  home.write("data/spinneret/packs/odd/rows.json", R"({
    "routes": {"stroll": {"like": "dungeon:dungeon", "stages": "dungeon:floor_1"}},
    "perk_themes": {"fate": {}},
    "perks": {"omen": {"themes": "fate", "from_level": 999},
              "doom": {"themes": "fate", "hooks": {"gain": "kill"}}},
    "classes": {"titan": {"like": "heroes:warden", "stats": {"max_health": 900, "power": 90},
                          "hooks": {"start": [{"do": "attach", "row": "omen"}, "teach"]}}}})");
  const Words strolls{"--runs", "6", "--route", "stroll", "--class", "titan"};
  const Json found = study("twins", strolls + Words{"--pairs", "32"});
  const Json effect = line(found.at("build_effects"), "odd:doom");
  EXPECT_EQ(effect.at("change"), -1);
  EXPECT_LT(effect.at("high"), 0);

  double doomed = 0;
  const Json played = Json::parse(home.run(Words{"sim", "--json"} + strolls).out);
  for (const Json& run : played.at("runs"))
    doomed += holds(run.at("build").get<Words>(), "odd:doom") ? 1 : 0;
  const Json part = line(found.at("build_parts"), "odd:doom");
  EXPECT_EQ(part.at("offered"), 1);
  EXPECT_NEAR(part.at("taken").get<double>(), doomed / 6, 1e-6);
  EXPECT_EQ(part.at("of_winners"), 0);
}

TEST_F(Balance, BooksATelegraphsTollToItsMechanicAndTheAsceticUsesNoPotion) {
  const Words outing{"--runs", "2", "--turns", "250", "--start", "ember_wastes", "--bot"};
  const Json heedless = study("heedless", outing + Words{"heedless"});
  EXPECT_GT(line(heedless.at("mechanics"), "mechanics:drakes").at("health"), 0);
  const Json ascetic = study("ascetic", outing + Words{"ascetic"});
  EXPECT_EQ(line(ascetic.at("items"), "potions:healing").at("carried"), 1);
  EXPECT_EQ(line(ascetic.at("items"), "potions:healing").at("uses"), 0);
}

TEST_F(Balance, TryingAnUnknownThingIsNotChoosingItAndWhatNeverHappenedHasNoFigure) {
  home.write("brew/pack.json", R"({"version": "2.0.0", "needs": "potions"})");
  home.write("brew/brew.json", R"({"items": {"swill": {"like": "potions:venom", "effects": [],
      "on_burst": [], "purposes": [], "burst_purposes": [], "found": {"weight": 10000}}}})");
  const Json found =
      study("out", {"--runs", "2", "--turns", "250", "--route", "dungeon", "--pack", path("brew")});
  const Json swill = line(found.at("items"), "brew:swill");
  EXPECT_GT(swill.at("tried"), 0);
  EXPECT_EQ(swill.at("chosen"), 0);
  EXPECT_EQ(line(found.at("items"), "armoury:short_bow").at("worn"), 1);
  EXPECT_TRUE(line(found.at("items"), "journey:element").is_null());
  EXPECT_TRUE(line(found.at("classes"), "all").at("turns").is_null());
  EXPECT_THAT(found.at("summary").get<std::string>(), HasSubstr("250 turns, with brew 2.0.0"));
}

TEST_F(Balance, AComparisonKeepsAStageThatIsNoLongerReachedAndDropsOneThatIsOffTheRoute) {
  home.write("old.json",
             R"({"version": 1, "summary": "Of old.", "runs": [{"seed": 1, "class": "heroes:ranger",
      "outcome": "won", "stages": ["gone:porch", "dungeon:floor_1", "dungeon:floor_2"]}]})");
  const Json changes = study("new", brief + Words{"--against", path("old.json")}).at("comparison");
  EXPECT_EQ(line(changes, "reached dungeon:floor_1").at("change"), 0);
  EXPECT_EQ(line(changes, "reached dungeon:floor_2").at("change"), -1);
  EXPECT_TRUE(line(changes, "reached gone:porch").is_null());
}

TEST_F(Balance, APacksMarkupStaysText) {
  std::filesystem::create_directory(path("loud"));
  std::ofstream(path("loud/pack.json")) << R"({"version": "1.0.0", "needs": "journey"})";
  std::ofstream(path("loud/words.json"))
      << R"({"messages": {"journey:killed_by": {"text": "<script>"}}})";
  study("out", {"--runs", "3", "--bot", "random", "--start", "floor_12", "--pack", path("loud")});
  std::stringstream page;
  page << std::ifstream(path("out.html")).rdbuf();
  EXPECT_THAT(page.str(), HasSubstr("&#60;script&#62;"));
  EXPECT_THAT(page.str(), testing::Not(HasSubstr("<script")));
}

TEST_F(Balance, RefusesBadFilesByName) {
  const auto complaint = [&](const Words& options) {
    const Exit exit = home.run(Words{"balance"} + brief + options);
    EXPECT_NE(exit.status, 0);
    return exit.err;
  };
  const Words against{"--out", path("new.html"), "--against", path("old.json")};
  EXPECT_THAT(complaint({"--out", path("absent/new.html")}), HasSubstr("/absent: No such"));
  EXPECT_THAT(complaint({"--out", path("new.json")}), HasSubstr("ends in .html"));
  std::ofstream(path("old.json")) << "[1]";
  EXPECT_THAT(complaint(against), HasSubstr("old.json is not the JSON"));
  std::ofstream(path("old.json")) << R"({"version": 2})";
  EXPECT_THAT(complaint(against), HasSubstr("a later release"));
  std::ofstream(path("old.json")) << R"({"version": 1, "summary": "", "runs": []})";
  EXPECT_THAT(complaint(against), HasSubstr("has none of these seeds"));
}

}  // namespace spn::test::tools::balance
