#pragma once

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
    if (plan.width == plan_.width && plan.height == plan_.height) {
      for (const Point tile : tiles_) seen_[index_of(plan, tile)] = 0;
    } else {
      seen_.assign(tile_count(plan), 0);
    }
    plan_ = plan;
    eye_ = eye;
    tiles_.assign(1, eye.at);
    seen_[index_of(plan, eye.at)] = 1;
    for (const Point ahead : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
      ahead_ = ahead;
      aside_ = {-ahead.y, ahead.x};
      scan(1, {-1, 1}, {1, 1});
    }
  }

  const uint8_t* seen() const { return seen_.data(); }
  const std::vector<Point>& tiles() const { return tiles_; }

 private:
  struct Slope {
    int32_t aside;
    int32_t ahead;  // Always above 0.
  };

  // The column that a slope crosses in a row. Between two, it is the one to the right.
  static int32_t column_at(int32_t depth, Slope slope) {
    return (2 * depth * (slope.aside + slope.ahead) + slope.ahead) / (2 * slope.ahead) - depth;
  }

  void scan(int32_t depth, Slope left, Slope right) {
    if (depth > eye_.range) return;
    const int32_t first = column_at(depth, left);
    const int32_t last = -column_at(depth, {-right.aside, right.ahead});
    const int32_t first_inside = first * left.ahead >= depth * left.aside ? first : first + 1;
    const int32_t last_inside = last * right.ahead <= depth * right.aside ? last : last - 1;
    bool open_run = false;
    Point tile = eye_.at + ahead_ * depth + aside_ * first;
    for (int32_t column = first; column <= last; ++column, tile = tile + aside_) {
      const size_t index = index_of(plan_, tile);
      const bool wall = plan_.tiles[index] & SPN_TILE_OPAQUE;
      if (wall || (column >= first_inside && column <= last_inside)) {
        reveal(tile, index, depth * depth + column * column);
      }
      if (wall && open_run) scan(depth + 1, left, {2 * column - 1, 2 * depth});
      if (wall) left = {2 * column + 1, 2 * depth};
      open_run = !wall;
    }
    if (open_run) scan(depth + 1, left, right);
  }

  void reveal(Point tile, size_t index, int32_t squared_distance) {
    const int32_t range = (plan_.tiles[index] & SPN_TILE_LIT) ? eye_.range : eye_.glow;
    if (seen_[index] != 0 || squared_distance > range * (range + 1)) return;
    seen_[index] = 1;
    tiles_.push_back(tile);
  }

  Plan plan_{};
  Eye eye_;
  Point ahead_{};
  Point aside_{};
  std::vector<uint8_t> seen_;
  std::vector<Point> tiles_;
};

}  // namespace spn::sight
