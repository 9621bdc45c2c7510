// How seconds and metres become turns and tiles: the row "rules" of table "scale".
#pragma once

#include <spinneret/rules.hpp>

namespace spn::mechanics {

inline constexpr int32_t longest_seconds = 86'400;
inline constexpr int32_t furthest_metres = 10'000;

struct Scale {
  int32_t turn_ms = 1000;
  int32_t tile_metres = 5;
  int32_t slowest = 100;

  static constexpr auto type_name = "scale";
  static void describe(Fields<Scale>& field) {
    field(&Scale::turn_ms, "turn_ms", "Milliseconds in a turn").range(100, 10'000);
    field(&Scale::tile_metres, "tile_metres", "Metres across a tile").range(1, 100);
    field(&Scale::slowest, "slowest", "Telegraphs leave time to walk out at this percent of speed")
        .range(10, 100);
  }

  int32_t turns(int32_t milliseconds) const { return divide_up(milliseconds, turn_ms); }
  int32_t turns_in(int32_t seconds) const { return turns(seconds * 1000); }
  int32_t tiles(int32_t metres) const { return divide_up(metres, tile_metres); }
  int32_t each_turn(int32_t each_second) const {
    return static_cast<int32_t>(int64_t{each_second} * turn_ms / 1000);
  }
  bool reaches(Point from, Point to, int32_t metres) const {
    return within(from, to, tiles(metres));
  }

  static constexpr int32_t divide_up(int32_t amount, int32_t by) {
    return amount > 0 ? (amount - 1) / by + 1 : 0;
  }
};

}  // namespace spn::mechanics
