// Where a run goes: straight across a room or along a passage, until there is a choice to make.
#pragma once

#include <algorithm>
#include <optional>
#include <spinneret/view.hpp>

namespace spn {

class Running {
 public:
  explicit Running(Point direction = {}) : direction_(direction) {}

  std::optional<Point> next(const View& view) {
    if (steps_++ > 0 && !carries_on(view)) return std::nullopt;
    return view.at + direction_;
  }

 private:
  static bool is_open(const View& view, Point tile) {
    return !tile_is(view, tile, SPN_TILE_SOLID | SPN_TILE_UNKNOWN);
  }

  bool carries_on(const View& view) {
    if (tile_is(view, view.at, SPN_TILE_FIXTURE)) return false;
    const std::optional<Point> bend = along_passage(view);
    if (bend) direction_ = *bend;
    const uint32_t flanks = bend ? 0 : open_flanks(view);
    // The first step only sets out, as from a doorway; after it, a new opening is a choice.
    const bool opens = steps_ > 2 && (flanks & ~flanks_) != 0;
    flanks_ = flanks;
    const Point ahead = view.at + direction_;
    if (opens || !is_open(view, ahead) || tile_is(view, ahead, SPN_TILE_HAZARD)) return false;
    return std::none_of(begin(view.sightings), end(view.sightings), [&](const Sighting& one) {
      if (one.layer == SPN_LAYER_CREATURE) return one.at == ahead;
      return one.at == view.at || (one.at == ahead && (one.flags & SPN_SIGHTING_HAZARD));
    });
  }

  // The only way on, where a passage has just one.
  std::optional<Point> along_passage(const View& view) const {
    if (direction_.x != 0 && direction_.y != 0) return std::nullopt;
    const Point left{direction_.y, -direction_.x};
    std::optional<Point> way;
    for (const Point step : {direction_, left, left * -1}) {
      if (!is_open(view, view.at + step)) continue;
      const bool room_corner = step != direction_ && is_open(view, view.at + step - direction_);
      if (way || room_corner) return std::nullopt;
      way = step;
    }
    return way;
  }

  uint32_t open_flanks(const View& view) const {
    const Point left{direction_.y, -direction_.x};
    return (is_open(view, view.at + left) ? 1U : 0U) | (is_open(view, view.at - left) ? 2U : 0U);
  }

  Point direction_;
  int32_t steps_ = 0;
  uint32_t flanks_ = 0;
};

}  // namespace spn
