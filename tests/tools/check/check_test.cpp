#include <filesystem>

#include "author.hpp"

namespace spn::check_test::checking {

class Check : public Author {
 protected:
  std::string check(const std::string& path, const Words& more = {}) const {
    return run(Words{"check", path, "--start", "floor_1", "--turns", "6"} + small_game + more);
  }
};

TEST_F(Check, APackPassesWithItsScenariosAndItsRowsAreMet) {
  home.write("wolves/tests/bite.json",
             R"({"map": ["####", "#@w#", "####"], "legend": {"w": "wolves:warg"},
                                          "steps": [{"do": "expect", "who": "w", "is": "alive"}]})");
  EXPECT_THAT(
      check(write_wolves(R"("name": "warg")")),
      says("ok      scenario bite.json", "rows conjured: 1", "ok      with feel off", "=> 0"));
}

TEST_F(Check, BadDataAndMissingPacksAreNamed) {
  EXPECT_THAT(check(write_wolves(R"("nmae": "warg")")),
              says("wolves.json:1", R"("name"?)", "=> 1"));
  EXPECT_THAT(check(home.path()), says("pack.json", "=> 1"));
  home.write("wolves/CMakeLists.txt", "");
  EXPECT_THAT(check(home.path() + "/wolves"), says("not built yet", "=> 1"));
}

TEST_F(Check, AStaticCounterIsCaught) {
  EXPECT_THAT(check(planted("counter")),
              says("FAILED  repeated", "on turn 3", the_handler, "planted:tally.value", "=> 1"));
}

TEST_F(Check, ARollCachedOnFirstUseIsCaught) {
  EXPECT_THAT(check(planted("cached")), says(the_handler, "over planted:luck", "=> 1"));
}

TEST_F(Check, StateKeptInTheInstanceIsCaught) {
  EXPECT_THAT(check(planted("remembered")), says("FAILED  reloaded", the_handler, "=> 1"));
}

TEST_F(Check, RandIsCaught) { EXPECT_THAT(check(planted("rand")), says(the_handler, "=> 1")); }

TEST_F(Check, TheClockIsCaught) { EXPECT_THAT(check(planted("clock")), says(the_handler, "=> 1")); }

TEST_F(Check, OrderByAddressIsCaught) {
  if (SANITIZED) GTEST_SKIP() << "The sanitizer's heap does not hand out what has just been freed";
  EXPECT_THAT(check(planted("address")), says(the_handler, "=> 1"));
}

TEST_F(Check, ACosmeticPluginThatAsksForStateIsCaught) {
  EXPECT_THAT(check(planted("nosy")),
              says("planted: a cosmetic plugin may not ask for the state", "=> 1"));
}

TEST_F(Check, AGlobalNameThatAnotherPackCouldTakeIsCaught) {
  EXPECT_THAT(check(planted("grasping")), says(R"(call "seeds" "planted_seeds")", "=> 1"));
}

TEST_F(Check, ACrashIsNamed) {
  EXPECT_THAT(check(planted("crash")), says("Aborted in planted_crash.so", the_handler, "=> 1"));
}

TEST_F(Check, AnEndlessLoopIsNamed) {
  EXPECT_THAT(check(planted("loop"), {"--patience", SANITIZED ? "8000" : "300"}),
              says("endless loop in planted_loop.so", the_handler, "=> 1"));
}

using CheckSoak = Author;

TEST_F(CheckSoak, EveryBundledPackPasses) {
  namespace fs = std::filesystem;
  Words packs;
  for (const fs::path& group : fs::directory_iterator(SPINNERET_BUILD_DIR "/lib/spinneret")) {
    if (group.filename() == "loaders") continue;  // They are no packs.
    for (const fs::path& pack : fs::directory_iterator(group)) packs.push_back(pack);
  }
  for (const fs::path& data : fs::directory_iterator(SPINNERET_BUILD_DIR "/share/spinneret-data")) {
    const auto owns = [&](const fs::path& library) { return library.stem() == data.stem(); };
    if (exists(data / "pack.json") && std::none_of(packs.begin(), packs.end(), owns))
      packs.push_back(data);
  }
  ASSERT_GT(packs.size(), 40U);
  for (const std::string& pack : packs) EXPECT_THAT(run({"check", pack}), HasSubstr("=> 0"));
}

}  // namespace spn::check_test::checking
