#include "author.hpp"

namespace spn::check_test::diverging {

class Diverge : public Author {
 protected:
  std::string record(const std::string& pack, const Words& more = {}) const {
    std::string file = home.path() + "/run.jsonl";
    EXPECT_THAT(
        run(Words{"sim", "--route", "dungeon", "--turns", "8", "--record", file, "--pack", pack} +
            more),
        HasSubstr("=> 0"));
    return file;
  }
};

TEST_F(Diverge, ARecordingGivesTheStretchAndTheTableAndTwoBuildsGiveTheHandlerAndTheField) {
  const std::string file = record(planted("sound"));
  EXPECT_THAT(run({"diverge", file, "--pack", planted("generous")}),
              says("between turns 0 and 8", "planted:tally", "=> 1"));
  EXPECT_THAT(
      run({"diverge", file, "--pack", planted("generous"), "--with", planted("sound")}),
      says("on turn 3", the_handler, "planted:tally.value of the world to 2", "to 1\n", "=> 1"));
}

TEST_F(Diverge, TwoRecordingsGiveTheFirstCommandOrHandlerAtWhichTheyPart) {
  const std::string pack = planted("sound");
  const std::string first = home.write("first.jsonl", test::read_file(record(pack)));
  EXPECT_THAT(run({"diverge", first, record(pack), "--pack", pack}), says("the same", "=> 0"));
  EXPECT_THAT(run({"diverge", first, record(planted("generous")), "--pack", pack, "--with",
                   planted("generous")}),
              says("on turn 3", the_handler, "to 1\n", "to 2\n", "=> 1"));
  EXPECT_THAT(run({"diverge", first, record(pack, {"--bot", "random"}), "--pack", pack}),
              says("is not the same in both", "walking:walk", "=> 1"));
}

TEST_F(Diverge, TwoTracesGiveTheDrawThatOneOfThemLacks) {
  const std::string shared = "1\tOnTurn\tai\tthink\tai:whim\t6\t2\n";
  const std::string later = "2\tOnHit\tcombat\tstrike\tcombat:blows\t20\t7\n";
  const std::string plain = home.write("a", shared + later);
  const std::string extra =
      home.write("b", shared + "2\tOnTurn\ttides\tebb\ttides:moon\t4\t1\n" + later);
  const auto verdict =
      says(R"(turn 2, in the OnTurn handler "ebb" of tides, over tides:moon)", "=> 1");
  EXPECT_THAT(run({"diverge", plain, extra}), verdict);
  EXPECT_THAT(run({"diverge", extra, plain}), verdict);
  EXPECT_THAT(run({"diverge", plain, plain}), says("the same", "=> 0"));
  EXPECT_THAT(run({"diverge", plain, home.write("c", "A letter.\n")}), says("not a trace", "=> 1"));
}

TEST_F(Diverge, ARenamedRowLeavesARecordingTrue) {
  const std::string pack = write_wolves(R"("found": {"from": 1, "to": 1, "weight": 10000})");
  const std::string file = record(pack);
  const std::string renamed =
      R"({"monsters": {"worg": {"like": "rat", "found": {"from": 1, "to": 1, "weight": 10000})";
  home.write("wolves/wolves.json", renamed + "}}}");
  EXPECT_THAT(run({"diverge", file, "--pack", pack}), says("entities", "=> 1"));
  home.write("wolves/wolves.json", renamed + R"(, "was": "warg"}}})");
  EXPECT_THAT(run({"diverge", file, "--pack", pack}), says("Verified", "=> 0"));
}

}  // namespace spn::check_test::diverging
