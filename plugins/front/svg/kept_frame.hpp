// A frame that the camera has kept.
#pragma once

#include <spinneret/tiles.hpp>
#include <vector>

#include "inks.hpp"

namespace spn::svg {

struct KeptFrame {
  int64_t time = 0;  // When it was first shown, in milliseconds.
  int32_t width = 0;
  int32_t height = 0;
  ColourMode mode = SPN_COLOURS_16;
  Point cursor{};
  std::vector<Cell> cells{};
  std::vector<Tint> tints{};  // One for each cell.

  painting::Inks inks() const { return {mode, 256}; }
  painting::Ink ink(size_t index) const { return inks().of(cells[index], tints[index]); }

  // It is of the same size.
  bool looks_like(const KeptFrame& other) const {
    for (size_t index = 0; index < cells.size(); ++index) {
      if (cells[index].glyph != other.cells[index].glyph || ink(index) != other.ink(index))
        return false;
    }
    return true;
  }
};

}  // namespace spn::svg
