// Smooth random fields, in integers.
#pragma once

#include "land.hpp"

namespace spn::overworld {

// A draw for each tile would cost more than all the rest, so a pass draws once and hashes.
class TileHash {
 public:
  explicit TileHash(const Dice& dice) : seed_(static_cast<uint32_t>(dice.below(INT32_MAX))) {}

  int32_t below(int32_t bound, size_t index) const {
    uint32_t bits = (seed_ + static_cast<uint32_t>(index)) * 0x9E3779B1U;
    bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
    return static_cast<int32_t>((uint64_t{bits} * static_cast<uint32_t>(bound)) >> 32U);
  }

 private:
  uint32_t seed_;
};

// From 0 to 256 as `step` goes from 0 to `steps`, slowly at each end.
constexpr int32_t ease(int32_t step, int32_t steps) {
  const int32_t part = step * 256 / steps;
  return part * part * (768 - 2 * part) / 65536;
}

constexpr int32_t blend(int32_t from, int32_t to, int32_t eased) {
  return from + (((to - from) * eased) >> 8);
}

// 0 to 255 for each tile, with hills about `scale` tiles apart.
inline std::vector<uint8_t> noise(const Land& land, Point scale, const Dice& dice) {
  const TileHash grain(dice);
  scale = {std::clamp(scale.x, 1, 1024), std::clamp(scale.y, 1, 1024)};
  const auto width = static_cast<size_t>(land.width);
  std::vector<int32_t> easing(static_cast<size_t>(scale.x));
  for (int32_t x = 0; x < scale.x; ++x) easing[static_cast<size_t>(x)] = ease(x, scale.x);
  const auto trace = [&](std::vector<int32_t>& line, int32_t lattice_y) {
    // Each line is shifted, or the hills would stand in columns.
    const int32_t shift = grain.below(scale.x, static_cast<size_t>(lattice_y) << 20U);
    int32_t corner = lattice_y * 2048;
    for (int32_t left = -shift; left < land.width; left += scale.x, ++corner) {
      const int32_t from = grain.below(256, static_cast<size_t>(corner));
      const int32_t to = grain.below(256, static_cast<size_t>(corner) + 1);
      for (int32_t x = std::max(left, 0); x < std::min(left + scale.x, land.width); ++x)
        line[static_cast<size_t>(x)] = blend(from, to, easing[static_cast<size_t>(x - left)]);
    }
  };
  std::vector<uint8_t> field(tile_count(land));
  std::vector<int32_t> above(width);
  std::vector<int32_t> below(width);
  trace(below, 0);
  for (int32_t y = 0; y < land.height; ++y) {
    if (y % scale.y == 0) {
      above.swap(below);
      trace(below, y / scale.y + 1);
    }
    const int32_t eased = ease(y % scale.y, scale.y);
    const std::span line(&field[index_of(land, {0, y})], width);
    for (size_t x = 0; x < width; ++x) {
      line[x] = static_cast<uint8_t>(blend(above[x], below[x], eased));
    }
  }
  return field;
}

}  // namespace spn::overworld
