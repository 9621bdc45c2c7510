// How much light falls on each tile in sight. It is worked out from the view alone, so what the
// hero does not know of neither lights a tile nor shades one.
#pragma once

#include <cmath>

#include "sources.hpp"

namespace spn::light {

// Tiles from `least` to `most`, both included.
struct Box {
  Point least{INT32_MAX / 2, INT32_MAX / 2}, most{-INT32_MAX / 2, -INT32_MAX / 2};

  Box grown(int32_t margin) const {
    return {least - Point{margin, margin}, most + Point{margin, margin}};
  }
  Box within(const Box& other) const {
    return {{std::max(least.x, other.least.x), std::max(least.y, other.least.y)},
            {std::min(most.x, other.most.x), std::min(most.y, other.most.y)}};
  }

  template <class Visit>
  void each(Visit visit) const {
    for (int32_t y = least.y; y <= most.y; ++y) {
      for (int32_t x = least.x; x <= most.x; ++x) visit(Point{x, y});
    }
  }
};

inline Box whole(const View& view) { return {{0, 0}, {view.width - 1, view.height - 1}}; }

class LightMap {
 public:
  // In percent of a tile's own brightness, channel by channel.
  using Amount = std::array<uint8_t, 3>;

  void darken(const Easel& easel) {
    view_ = easel.view;
    box_ = {};
    const Box pane{easel.origin, easel.origin + Point{easel.width - 1, easel.height - 1}};
    pane.within(whole(*view_)).each([this](Point tile) {
      if (view_->seen[index_of(*view_, tile)] == 0) return;
      box_ = {{std::min(box_.least.x, tile.x), std::min(box_.least.y, tile.y)},
              {std::max(box_.most.x, tile.x), std::max(box_.most.y, tile.y)}};
    });
    const bool is_empty = box_.most.x < box_.least.x;
    amounts_.assign(is_empty ? 0 : index(box_.most) + 1, Amount{});
  }

  // Round all that is both in sight and in the pane.
  const Box& box() const { return box_; }
  Amount at(Point tile) const { return amounts_[index(tile)]; }

  // Where lights overlap, each channel takes the strongest. True if it reached any tile.
  bool add(Point source, Rgb colour, int32_t radius, int32_t strength) {
    bool reached = false;
    Box{source, source}.grown(radius).within(box_).each([&](Point tile) {
      if (view_->seen[index_of(*view_, tile)] == 0) return;
      const int32_t level = level_at(distance_squared(source, tile), radius, strength);
      const auto share = [level](int32_t channel) {
        return static_cast<uint8_t>(std::min(channel * level / 255, 255));
      };
      Amount& amount = amounts_[index(tile)];
      const Amount raised{std::max(amount[0], share(colour.red)),
                          std::max(amount[1], share(colour.green)),
                          std::max(amount[2], share(colour.blue))};
      if (raised == amount || !reaches(source, tile)) return;
      amount = raised;
      reached = true;
    });
    return reached;
  }

 private:
  // Light goes in steps that the eye can tell apart. Finer ones would change every tile at each
  // move.
  static constexpr int32_t step = 10;

  static int32_t level_at(int64_t distance_squared, int32_t radius, int32_t strength) {
    const float left =
        1 - std::sqrt(static_cast<float>(distance_squared)) / static_cast<float>(radius + 1);
    if (left <= 0) return 0;
    const auto level = static_cast<int32_t>(static_cast<float>(strength) * left * (1 + left) / 2);
    return (level + step / 2) / step * step;
  }

  size_t index(Point tile) const {
    const int32_t place =
        (tile.y - box_.least.y) * (box_.most.x - box_.least.x + 1) + tile.x - box_.least.x;
    return static_cast<size_t>(place);
  }

  // A wall is lit only on a side that the hero sees.
  bool reaches(Point source, Point tile) const {
    const int32_t steps = distance(source, tile);
    Point before = source;
    for (int32_t nth = 1; nth < steps; ++nth) {
      before = part_way(source, tile, nth, steps);
      if (tile_is(*view_, before, SPN_TILE_OPAQUE | SPN_TILE_UNKNOWN)) return false;
    }
    return !tile_is(*view_, tile, SPN_TILE_OPAQUE) || sees(*view_, before);
  }

  const View* view_ = nullptr;
  Box box_;
  std::vector<Amount> amounts_;
};

}  // namespace spn::light
