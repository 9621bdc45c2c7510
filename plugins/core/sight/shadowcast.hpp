#pragma once

#include <algorithm>
#include <spinneret/tiles.hpp>

namespace spn::sight {

struct Eye {
  Point at{};
  int32_t range = 0;
  int32_t glow = 0;

  bool operator==(const Eye&) const = default;
};

// Symmetric shadowcasting, in whole numbers. A quarter of the view is scanned row by row, away from
// the eye, between two slopes; each wall narrows them for the rows behind it. An open tile is seen
// only if its middle lies between the slopes, which is what makes sight mutual.
class Shadowcast {
 public:
  void cast(const Plan& plan, const Eye& eye) {
    clear(plan);
    if (widths_.empty() || eye.range != eye_.range) measure(eye.range);
    eye_ = eye;
    dark_reach_ = eye.glow * (eye.glow + 1);
    tiles_[0] = eye.at;
    count_ = 1;
    seen_[index_of(plan, eye.at)] = 1;
    scan<0, -1>(1, {-1, 1}, {1, 1});
    scan<1, 0>(1, {-1, 1}, {1, 1});
    scan<0, 1>(1, {-1, 1}, {1, 1});
    scan<-1, 0>(1, {-1, 1}, {1, 1});
  }

  const uint8_t* seen() const { return seen_.data(); }
  std::span<const Point> tiles() const { return {tiles_.data(), count_}; }

 private:
  struct Slope {
    int32_t aside;
    int32_t ahead;  // Always above 0.
  };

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

  // Only the square that the last cast could have reached.
  void clear(const Plan& plan) {
    if (plan.width == plan_.width && plan.height == plan_.height) {
      const int32_t left = std::max(0, eye_.at.x - eye_.range);
      const int32_t columns = std::min(plan.width, eye_.at.x + eye_.range + 1) - left;
      const int32_t bottom = std::min(plan.height, eye_.at.y + eye_.range + 1);
      for (int32_t y = std::max(0, eye_.at.y - eye_.range); y < bottom; ++y) {
        std::fill_n(&seen_[index_of(plan, {left, y})], columns, 0);
      }
    } else {
      seen_.assign(tile_count(plan), 0);
    }
    plan_ = plan;
  }

  // This is the hottest loop in the game. A store to `seen` could alias any member, so it works on
  // copies of them.
  template <int32_t AheadX, int32_t AheadY>
  void scan(int32_t depth, Slope left, const Slope right) {
    constexpr Point ahead{AheadX, AheadY};
    constexpr Point aside{-AheadY, AheadX};
    const uint16_t* const flags = plan_.tiles;
    uint8_t* const seen = seen_.data();
    const int32_t stride = aside.x + aside.y * plan_.width;
    for (bool open_run = true; open_run && depth <= eye_.range; ++depth) {
      // What is out of range shades only what is further out still.
      const int32_t width = widths_[static_cast<size_t>(depth)];
      const int32_t first = std::max(-width, column_at(depth, left));
      const int32_t last = std::min(width, -column_at(depth, {-right.aside, right.ahead}));
      const int32_t first_inside = past(first, depth, left);
      const int32_t last_inside = -past(-last, depth, {-right.aside, right.ahead});
      const int32_t dark_reach = dark_reach_ - depth * depth;
      const Point middle = eye_.at + ahead * depth;
      auto index = static_cast<std::ptrdiff_t>(index_of(plan_, middle + aside * first));
      Point* out = tiles_.data() + count_;
      open_run = false;
      for (int32_t column = first; column <= last; ++column, index += stride) {
        const uint32_t tile = flags[index];
        const auto see = [&] {
          if (seen[index] != 0 || (!(tile & SPN_TILE_LIT) && column * column > dark_reach)) return;
          seen[index] = 1;
          *out++ = middle + aside * column;
        };
        if (tile & SPN_TILE_OPAQUE) {
          see();
          if (open_run && depth < eye_.range)
            out = branch<AheadX, AheadY>(out, depth + 1, left, {2 * column - 1, 2 * depth});
          left = {2 * column + 1, 2 * depth};
          open_run = false;
        } else {
          if (column >= first_inside && column <= last_inside) see();
          open_run = true;
        }
      }
      count_ = static_cast<size_t>(out - tiles_.data());
    }
  }

  template <int32_t AheadX, int32_t AheadY>
  Point* branch(Point* out, int32_t depth, Slope left, Slope right) {
    count_ = static_cast<size_t>(out - tiles_.data());
    scan<AheadX, AheadY>(depth, left, right);
    return tiles_.data() + count_;
  }

  Plan plan_{};
  Eye eye_;
  int32_t dark_reach_ = 0;       // Squared.
  std::vector<int32_t> widths_;  // How far aside the range reaches, at each depth.
  std::vector<uint8_t> seen_;
  std::vector<Point> tiles_;  // Has room for all that could be seen; count_ of them are.
  size_t count_ = 0;
};

}  // namespace spn::sight
