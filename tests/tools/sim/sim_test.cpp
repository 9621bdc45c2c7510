#include <sstream>

#include "tools/player.hpp"

namespace spn::test::tools::sim {

using testing::MatchesRegex;

const Words short_runs{"--route", "dungeon", "--bot", "random", "--turns", "60"};

// The JSON of each run.
Words runs_of(const Words& options) {
  const Exit exit = Home().run(Words{"sim", "--json"} + options);
  EXPECT_EQ(exit.status, 0) << exit.err;
  Words runs;
  for (size_t at = 0; (at = exit.out.find(R"({"seed")", at + 1)) != std::string::npos;)
    runs.push_back(exit.out.substr(at, exit.out.find('}', at) - at));
  return runs;
}

const Words& ten_runs() {
  static const Words runs = runs_of(short_runs + Words{"--seed", "1", "--runs", "10"});
  return runs;
}

TEST(Sim, PrintsOneObjectOfJson) {
  const Exit exit =
      Home().run({"sim", "--seed", "7", "--turns", "3", "--start", "floor_2", "--json"});
  EXPECT_THAT(exit.out, MatchesRegex(R"(\{"turns":3,"seconds":[-e.0-9]+,"runs":\[\{"seed":7,)"
                                     R"("class":"[a-z]+","turns":3,"outcome":"stopped",)"
                                     R"("stage":"floor_2","path":\["floor_2"\],)"
                                     R"("score":[0-9]+,"cause":"","build":\[[^]]*\],)"
                                     R"("kills":0,"ground_kills":0,)"
                                     R"("hash":"[0-9a-f]{16}"\}\]\})"
                                     "\n"));
}

TEST(Sim, SaysHowARunEnded) {
  const Exit exit = Home().run({"sim", "--bot", "random", "--start", "floor_13"});
  EXPECT_THAT(exit.out, HasSubstr("1 run: 0 won, 1 died, 0 stopped"));
}

TEST(Sim, ASeedPlayedTenthHashesAsItDoesAlone) {
  EXPECT_EQ(runs_of(short_runs + Words{"--seed", "10"}).at(0), ten_runs().at(9));
}

TEST(Sim, SoDoesOnePlayedThirdInARegion) {
  const Words crossing{"--start", "ember_wastes", "--turns", "150"};
  EXPECT_EQ(runs_of(crossing + Words{"--seed", "3"}).at(0),
            runs_of(crossing + Words{"--seed", "1", "--runs", "3"}).at(2));
}

TEST(Sim, TheNumberOfJobsChangesNothing) {
  EXPECT_EQ(runs_of(short_runs + Words{"--runs", "10", "--jobs", "3"}), ten_runs());
}

TEST(Sim, ReloadingAfterEveryTurnChangesNothing) {
  for (const char* bot : {"random", "explorer"}) {
    const Words options{"--route", "dungeon", "--bot", bot, "--turns", "60"};
    EXPECT_EQ(runs_of(options + Words{"--reload-every", "1"}), runs_of(options)) << bot;
  }
}

TEST(SimSoak, ReloadingAfterEveryTurnChangesNothingFromMapToMap) {
  const Words options{"--runs", "6", "--turns", "2500", "--jobs", "2"};
  EXPECT_EQ(runs_of(options + Words{"--reload-every", "1"}), runs_of(options));
}

TEST(Sim, TheTraceSaysWhoMadeEachDrawAndCarriesOnAcrossReloads) {
  const Home home;
  const std::string plain = home.path() + "/plain";
  const std::string reloaded = home.path() + "/reloaded";
  runs_of(short_runs + Words{"--trace", plain});
  runs_of(short_runs + Words{"--trace", reloaded, "--reload-every", "25"});
  const std::string trace = read_file(plain);
  EXPECT_EQ(read_file(reloaded), trace);
  EXPECT_THAT(trace, HasSubstr("\tOnEntityCreated\t"));

  std::istringstream lines(trace);
  for (std::string line; std::getline(lines, line);) {
    Words fields;
    std::istringstream parts(line);
    for (std::string field; std::getline(parts, field, '\t');) fields.push_back(field);
    ASSERT_EQ(fields.size(), 7) << line;
    if (fields[5] == "#" || fields[5] == ">") continue;  // A digest, or a command.
    ASSERT_EQ(std::count(fields.begin(), fields.end(), ""), 0) << line;
    ASSERT_LT(std::stoi(fields[6]), std::stoi(fields[5])) << line;
  }
}

TEST(Sim, ABotThatGetsNowhereIsAnErrorThatNamesTheSeed) {
  const Words idle{"sim", "--plugin-dir", FIXTURES_DIR, "--seed", "41", "--bot"};
  const Exit stuck = Home().run(idle + Words{"explorer"});
  EXPECT_EQ(stuck.status, 1);
  EXPECT_THAT(stuck.err, HasSubstr("seed 41, turn 0: the bot cannot move"));
  const Exit stalled = Home().run(idle + Words{"random"});
  EXPECT_EQ(stalled.status, 1);
  EXPECT_THAT(stalled.err, HasSubstr("seed 41, turn 0: no time has passed"));
}

TEST(Options, ABadOneIsNamed) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"sim", "--runs", "0"}, "--runs"},
      {{"sim", "--bot", "clever"}, "explorer"},
      {{"sim", "--start", "floor_14"}, "floor_14"},
      {{"sim", "--runs", "2", "--record", "/dev/null"}, "one run"},
      {{"sim", "--turns", "1", "--record", "/dev/full"}, "cannot write /dev/full"},
      {{"sim", "--turns", "1", "--trace", "/dev/full"}, "cannot write /dev/full"},
      {{"--seed", "-1"}, "--seed"},
      {{"--class", "wardn"}, "warden"},
      {{"--name", "Ada"}, "terminal"}};
  const Home home;
  for (const auto& [arguments, named] : cases) {
    const Exit exit = home.run(arguments);
    EXPECT_THAT(exit.status, testing::AnyOf(1, 2)) << named;
    EXPECT_THAT(exit.err, HasSubstr(named));
    EXPECT_EQ(exit.out, "");
  }
}

}  // namespace spn::test::tools::sim
