// Scripts that pass wrong types, dead entities and stale values. `./run fuzz` writes many more.
#include <gmock/gmock.h>

#include "fuzz/script_writer.hpp"

namespace spn::test::scripts::hostile {

// What matters most is that it returns.
void play_lines(const char* stage, uint32_t seed, int32_t count) {
  const Tool tool(game({.plugin_dirs = {probe_folder}}));
  fuzz::ScriptWriter writer(tool, seed);
  fuzz::ScriptPlayer player(tool, stage);
  int32_t taken = 0;
  int32_t refused = 0;
  for (int32_t i = 0; i < count; ++i) {
    const std::string answer = player.play(writer.line());
    ++(answer.starts_with("error: ") || answer.starts_with("failed: ") ? refused : taken);
    if (i % 20 == 19) player.restart();
  }
  EXPECT_GT(taken, count / 5);
  EXPECT_GT(refused, count / 10);
}

TEST(LuaHostility, NoCallCrashesTheGame) { play_lines("floor_1", 1, 80); }

TEST(LuaHostilitySoak, NoCallCrashesTheGame) {
  for (uint32_t seed = 1; seed <= 20; ++seed)
    play_lines(seed % 4 == 0 ? "frostpeak" : "floor_3", seed, 2000);
}

}  // namespace spn::test::scripts::hostile
