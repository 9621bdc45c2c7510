// The numbers of the whole run: the one row of table "journey".
#pragma once

#include <spinneret/effects.hpp>

namespace spn::journey {

struct Tuning {
  List<int32_t> levels;
  int32_t kill_score = 0;
  int32_t gold_score = 0;
  int32_t depth_score = 0;
  int32_t victory_score = 0;
  List<Row> fanfare;

  static constexpr auto type_name = "tuning";
  static void describe(Fields<Tuning>& field) {
    constexpr int32_t most = 1'000'000;
    field(&Tuning::levels, "levels", "The experience from each level to the next").range(1, most);
    field(&Tuning::kill_score, "kill_score",
          "For each point of a victim's experience, times the combo")
        .range(0, 1000);
    field(&Tuning::gold_score, "gold_score", "For each piece of gold").range(0, 1000);
    field(&Tuning::depth_score, "depth_score", "For reaching a stage, times its depth")
        .range(0, most);
    field(&Tuning::victory_score, "victory_score", "For winning, before the doubling")
        .range(0, most);
    field(&Tuning::fanfare, "fanfare", "Told on doing it with style").of("messages");
  }
};

}  // namespace spn::journey
