#include <map>

#include "tools/player.hpp"

namespace spn::test::tools::disabling {

// What `sim` says of each pack or group that it cannot play without.
std::map<std::string, std::string> refusals() {
  std::map<std::string, std::string> said{{"core", "the game cannot run without"},
                                          {"dungeon", "No pack that is loaded has a route"},
                                          {"ncurses", "--disable ui"}};
  for (const char* id :
       {"geometry", "grid", "stats", "turns", "sight", "view", "effects", "combat", "statuses",
        "abilities", "walking", "ai", "items", "journey", "population"})
    said[id] = std::string("the game cannot run without ") + id;
  for (const char* id : {"armoury", "heroes"}) said[id] = "no pack that is loaded has a class";
  for (const char* id : {"bot", "prose", "runs", "sim", "front", "tools"})
    said[id] = "sim: there is no such command, or its pack is disabled";
  return said;
}

Words packs_and_groups(const Home& home) {
  Words names{"core", "content", "world", "feel", "front", "tools"};
  const std::string json = home.run({"plugins", "--json"}).out;
  for (size_t at = 0; (at = json.find(R"("id":)", at)) != std::string::npos;) {
    at = json.find('"', json.find(':', at)) + 1;
    names.push_back(json.substr(at, json.find('"', at) - at));
  }
  return names;
}

void expect_play_or_a_reason(const Home& home, const std::string& name, Words options = {}) {
  options.insert(options.begin(), {"sim", "--disable", name, "--turns", "5"});
  const Exit exit = home.run(options);
  const auto said = refusals();
  const auto refusal = said.find(name);
  EXPECT_EQ(exit.status != 0, refusal != said.end()) << name << ": " << exit.err;
  if (refusal == said.end()) return;
  EXPECT_THAT(exit.err, testing::HasSubstr(refusal->second)) << name;
}

// Each start costs seconds under the sanitizers, where a sample has to do.
TEST(Disabling, AnyPackOrGroupLeavesAGameThatPlaysOrSaysWhyNot) {
  const Home home;
  const Words names = packs_and_groups(home);
  ASSERT_GT(names.size(), 50U);
#ifdef NDEBUG
  constexpr size_t stride = 1;
#else
  constexpr size_t stride = 12;
#endif
  for (size_t index = 0; index < names.size(); index += stride) {
    expect_play_or_a_reason(home, names[index]);
    expect_play_or_a_reason(home, names[index], {"--enable", "packs"});
  }
}

}  // namespace spn::test::tools::disabling
