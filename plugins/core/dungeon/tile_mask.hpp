// A set of tiles, a word to each column, so that fitting a room takes a few instructions a column.
#pragma once

#include <bit>
#include <spinneret/values.hpp>
#include <vector>

namespace spn::dungeon {

class TileMask {
 public:
  // At most 64 tiles high.
  explicit TileMask(int32_t width = 0) : columns_(static_cast<size_t>(width)) {}

  int32_t width() const { return static_cast<int32_t>(columns_.size()); }
  bool has(Point at) const { return ((column(at.x) >> at.y) & 1) != 0; }
  void add(Point at) { column(at.x) |= uint64_t{1} << at.y; }
  void remove(Point at) { column(at.x) &= ~(uint64_t{1} << at.y); }
  void add_run(int32_t x, int32_t top, int32_t bottom) {
    column(x) |= (uint64_t{2} << bottom) - (uint64_t{1} << top);
  }

  // Of a column that is not empty.
  int32_t top(int32_t x) const { return std::countr_zero(column(x)); }
  int32_t bottom(int32_t x) const { return 63 - std::countl_zero(column(x)); }

  // The other must lie within this one, once it is moved by the offset.
  void add(const TileMask& other, Point offset) {
    for (int32_t x = 0; x < other.width(); ++x) column(x + offset.x) |= other.column(x) << offset.y;
  }
  bool meets(const TileMask& other, Point offset) const {
    for (int32_t x = 0; x < other.width(); ++x) {
      if (column(x + offset.x) & (other.column(x) << offset.y)) return true;
    }
    return false;
  }

  // The tiles that touch it. It must have a margin of one all round.
  TileMask border() const {
    TileMask border(width());
    for (int32_t x = 1; x + 1 < width(); ++x) {
      const uint64_t spread = column(x) | column(x) << 1 | column(x) >> 1;
      for (int32_t side = x - 1; side <= x + 1; ++side)
        border.column(side) |= spread & ~column(side);
    }
    return border;
  }

  size_t count() const {
    size_t total = 0;
    for (const uint64_t bits : columns_) total += static_cast<size_t>(std::popcount(bits));
    return total;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int32_t x = 0; x < width(); ++x) {
      for (uint64_t bits = column(x); bits != 0; bits &= bits - 1)
        visit(Point{x, std::countr_zero(bits)});
    }
  }

 private:
  uint64_t column(int32_t x) const { return columns_[static_cast<size_t>(x)]; }
  uint64_t& column(int32_t x) { return columns_[static_cast<size_t>(x)]; }

  std::vector<uint64_t> columns_;
};

}  // namespace spn::dungeon
