#pragma once

#include <algorithm>
#include <spinneret/tiles.hpp>
#include <vector>

namespace spn::sight {

struct Eye {
  Point at{};
  int32_t range = 0;
  int32_t glow = 0;

  bool operator==(const Eye&) const = default;
};

// What one cast has found.
class Seen {
 public:
  void start_afresh(const Plan& plan, const Eye& eye) {
    if (plan.width == plan_.width && plan.height == plan_.height) {
      wipe();
    } else {
      marks.assign(tile_count(plan) + stroke, 0);
    }
    plan_ = plan;
    eye_ = eye;
  }

  std::vector<uint8_t> marks;  // For every tile of the map.
  std::vector<Point> tiles;

 private:
  static constexpr int32_t stroke = 32;

  // Only the square that the last cast could have reached, in strokes that may run over its side.
  void wipe() {
    const Plan map = plan_;
    const Point first{std::max(0, eye_.at.x - eye_.range), std::max(0, eye_.at.y - eye_.range)};
    const Point last{std::min(map.width - 1, eye_.at.x + eye_.range),
                     std::min(map.height - 1, eye_.at.y + eye_.range)};
    uint8_t* const seen = marks.data();
    for (int32_t x = first.x; x <= last.x; x += stroke) {
      for (int32_t y = first.y; y <= last.y; ++y)
        std::fill_n(seen + index_of(map, {x, y}), stroke, 0);
    }
  }

  Plan plan_{};
  Eye eye_;
};

// Symmetric shadowcasting, in whole numbers. A quarter of the view is scanned row by row, away from
// the eye, between two slopes; each wall narrows them for the rows behind it. An open tile is seen
// only if its middle lies between the slopes, which is what makes sight mutual.
class Shadowcast {
 public:
  void cast(const Plan& plan, const Eye& eye, Seen& seen) {
    seen.start_afresh(plan, eye);
    if (widths_.empty() || eye.range != eye_.range) measure(eye.range);
    plan_ = plan;
    eye_ = eye;
    seen_ = seen.marks.data();
    seen_[index_of(plan, eye.at)] = 1;
    Point* out = tiles_.data();
    *out++ = eye.at;
    out = scan<0, -1>(out, 1, {-1, 1}, {1, 1});
    out = scan<1, 0>(out, 1, {-1, 1}, {1, 1});
    out = scan<0, 1>(out, 1, {-1, 1}, {1, 1});
    out = scan<-1, 0>(out, 1, {-1, 1}, {1, 1});
    seen.tiles.assign(tiles_.data(), out);
  }

 private:
  struct Slope {
    int32_t aside;
    int32_t ahead;  // Always above 0.
  };

  // The columns of one row that lie between two slopes, and those whose middles do.
  struct Span {
    int32_t first, last;
    int32_t first_inside, last_inside;
  };

  // What is out of range shades only what is further out still.
  Span span_at(int32_t depth, Slope left, Slope right) const {
    const Slope mirrored{-right.aside, right.ahead};
    const int32_t width = widths_[static_cast<size_t>(depth)];
    const int32_t first = std::max(-width, column_at(depth, left));
    const int32_t last = std::min(width, -column_at(depth, mirrored));
    return {first, last, past(first, depth, left), -past(-last, depth, mirrored)};
  }

  // The column that a slope crosses in a row. Between two, it is the one to the right.
  static int32_t column_at(int32_t depth, Slope slope) {
    return (2 * depth * (slope.aside + slope.ahead) + slope.ahead) / (2 * slope.ahead) - depth;
  }

  // That column, or the next if its middle is left of the slope.
  static int32_t past(int32_t column, int32_t depth, Slope slope) {
    return column * slope.ahead >= depth * slope.aside ? column : column + 1;
  }

  void measure(int32_t range) {
    widths_.clear();
    for (int32_t depth = 0, width = range; depth <= range; ++depth) {
      while (width * width + depth * depth > range * (range + 1)) --width;
      widths_.push_back(width);
    }
    const size_t side = 2 * widths_.size() - 1;
    tiles_.resize(std::max(tiles_.size(), side * side));
  }

  // Goes along one row of a scan, and writes what it sees to `out`. This is the hottest loop in the
  // game. A store to `seen` could alias any member of the caster, so it has copies of them.
  template <int32_t AsideX, int32_t AsideY>
  struct Walker {
    bool at_wall() const { return (flags[index] & SPN_TILE_OPAQUE) != 0; }

    void pass() {
      ++column;
      index += AsideX + AsideY * width;
    }

    void see() {
      if (seen[index] == 0 &&
          ((flags[index] & SPN_TILE_LIT) || within({}, {column, depth}, glow))) {
        seen[index] = 1;
        *out++ = middle + Point{AsideX, AsideY} * column;
      }
      pass();
    }

    // Up to the next wall, or past the row's end. Open ground is seen only if its middle is.
    void cross_open_ground(const Span& row) {
      if (column < row.first_inside && column <= row.last && !at_wall()) pass();
      while (column <= row.last_inside && !at_wall()) see();
      if (column == row.last && !at_wall()) pass();
    }

    const uint16_t* flags;
    uint8_t* seen;
    Point* out;
    std::ptrdiff_t width, index;
    Point middle;
    int32_t column, depth, glow;
  };

  // Returns the end of what it has written to `out`.
  template <int32_t AheadX, int32_t AheadY>
  Point* scan(Point* out, int32_t depth, Slope left, const Slope right) {
    Walker<-AheadY, AheadX> walker{plan_.tiles, seen_, out, plan_.width};
    walker.glow = eye_.glow;
    for (; depth <= eye_.range; ++depth) {
      const Span row = span_at(depth, left, right);
      walker.middle = eye_.at + Point{AheadX, AheadY} * depth;
      walker.column = row.first;
      walker.depth = depth;
      walker.index = static_cast<std::ptrdiff_t>(
          index_of(plan_, walker.middle + Point{-AheadY, AheadX} * row.first));
      for (;;) {
        const int32_t start = walker.column;
        walker.cross_open_ground(row);
        const bool after_open = walker.column != start;
        if (walker.column > row.last && !after_open) return walker.out;
        if (walker.column > row.last) break;  // It ends in the open, so the scan goes on behind it.
        walker.see();
        if (after_open && depth < eye_.range)
          walker.out =
              scan<AheadX, AheadY>(walker.out, depth + 1, left, {2 * walker.column - 3, 2 * depth});
        while (walker.column <= row.last && walker.at_wall()) walker.see();
        left = {2 * walker.column - 1, 2 * depth};
      }
    }
    return walker.out;
  }

  Plan plan_{};
  Eye eye_;
  std::vector<int32_t> widths_;  // How far aside the range reaches, at each depth.
  uint8_t* seen_ = nullptr;
  std::vector<Point> tiles_;  // Has room for all that could be seen.
};

}  // namespace spn::sight
