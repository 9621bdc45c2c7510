// The numbers that hold on every stage: the one row of table "population".
#pragma once

#include <spinneret/stats.hpp>

namespace spn::population {

struct Tuning {
  int32_t clearance = 0;
  int32_t wander_interval = 50;
  List<StatValue> elite_percent;

  static constexpr auto type_name = "tuning";
  static void describe(Fields<Tuning>& field) {
    field(&Tuning::clearance, "clearance",
          "Monsters are put at least this far from heroes, and from the stairs they come by")
        .range(0, 100);
    field(&Tuning::wander_interval, "wander_interval", "Turns between chances of a wanderer")
        .range(1, 100'000);
    field(&Tuning::elite_percent, "elite_percent", "Percent added to an Elite's stats").keyed();
  }
};

}  // namespace spn::population
