#pragma once

#include <gmock/gmock.h>

#include "support/arena.hpp"

namespace spn::test::core {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

// One pack for all the core's tests, so that they share a catalogue.
inline Packs content() { return {.plugin_dirs = {SPINNERET_SOURCE_DIR "/tests/core/content"}}; }

inline Layout layout(std::vector<std::string> rows, std::map<char, std::string> legend = {},
                     uint64_t seed = 1) {
  for (auto& [letter, name] : legend) name.insert(0, "fixtures:");
  return {.rows = std::move(rows), .legend = std::move(legend), .packs = content(), .seed = seed};
}

inline std::string cast(const Arena& arena, const std::string& ability, Point target = {}) {
  return arena.cast("fixtures:" + ability, target);
}

// A walled field of floor and pillars, with a hero in the middle.
inline std::vector<std::string> pillared(uint32_t seed, size_t side = 15) {
  std::vector<std::string> rows(side, std::string(side, '#'));
  for (size_t y = 1; y + 1 < side; ++y) {
    for (size_t x = 1; x + 1 < side; ++x) {
      seed = seed * 1664525 + 1013904223;
      if ((seed >> 24) % 5 != 0) rows[y][x] = '.';
    }
  }
  rows[side / 2][side / 2] = '@';
  return rows;
}

}  // namespace spn::test::core
