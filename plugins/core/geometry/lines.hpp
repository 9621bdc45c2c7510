#pragma once

#include <algorithm>
#include <cstdlib>
#include <spinneret/geometry.hpp>

namespace spn::geometry {

// The line from the middle of one tile through the middle of another. Where it runs exactly between
// two tiles it may lean to either, but always to the same side: the rule that sight follows too.
class Line {
 public:
  enum Lean { inward, outward };

  Line(Point from, Point toward, Lean lean) : at_(from), length_(distance(from, toward)) {
    const Point offset = toward - from;
    const Point sign{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const bool steep = std::abs(offset.y) > std::abs(offset.x);
    ahead_ = steep ? Point{0, sign.y} : Point{sign.x, 0};
    aside_ = sign - ahead_;
    slope_ = 2 * std::abs(steep ? offset.x : offset.y);
    drift_ = lean == outward ? length_ : length_ - 1;
  }

  Point advance() {
    at_ = at_ + ahead_;
    drift_ += slope_;
    if (drift_ >= 2 * length_) {
      drift_ -= 2 * length_;
      at_ = at_ + aside_;
    }
    return at_;
  }

  bool clear_of(const Plan& plan, uint32_t flags) const {
    Line line = *this;
    for (int32_t step = 1; step < length_; ++step) {
      if (tile_is(plan, line.advance(), flags)) return false;
    }
    return true;
  }

 private:
  Point at_;
  int32_t length_;
  Point ahead_{};
  Point aside_{};
  int32_t slope_;
  int32_t drift_;
};

class Lines : public Context {
 public:
  explicit Lines(const Context& context) : Context(context) {}

  bool clear(const Plan& plan, Point a, Point b, uint32_t flags) const {
    return Line(a, b, Line::inward).clear_of(plan, flags) ||
           Line(a, b, Line::outward).clear_of(plan, flags);
  }

  Flight fly(const Plan& plan, const Shot& shot) {
    path_.clear();
    const spn_flight_end how = shot.from == shot.toward ? SPN_ENDS_ON_TARGET : trace(plan, shot);
    return {lend(path_), path_.empty() ? shot.from : path_.back(), how};
  }

  spn_points cover(const Plan& plan, const Area& area) {
    area_.assign(1, area.centre);
    const int32_t radius = std::min(area.radius, std::max(plan.width, plan.height));
    for (int32_t ring = 1; ring <= radius; ++ring) {
      for (int32_t along = -ring; along < ring; ++along) {
        for (const Point offset :
             {Point{along, -ring}, Point{ring, along}, Point{-along, ring}, Point{-ring, -along}}) {
          if (covers(plan, area, area.centre + offset)) area_.push_back(area.centre + offset);
        }
      }
    }
    return lend(area_);
  }

 private:
  bool covers(const Plan& plan, const Area& area, Point tile) const {
    return (area.outline == SPN_SQUARE || within(area.centre, tile, area.radius)) &&
           !tile_is(plan, tile, SPN_TILE_BARRIER) &&
           clear(plan, area.centre, tile, SPN_TILE_BARRIER);
  }

  static Line best_line(const Plan& plan, const Shot& shot) {
    const Line inward(shot.from, shot.toward, Line::inward);
    const Line outward(shot.from, shot.toward, Line::outward);
    constexpr uint32_t walls = SPN_TILE_BARRIER;
    for (const uint32_t obstacles : {walls | SPN_TILE_OCCUPIED, walls}) {
      if (inward.clear_of(plan, obstacles)) return inward;
      if (outward.clear_of(plan, obstacles)) return outward;
    }
    return inward;
  }

  spn_flight_end trace(const Plan& plan, const Shot& shot) {
    Line line = best_line(plan, shot);
    for (int32_t flown = 1; flown <= shot.reach; ++flown) {
      const Point tile = line.advance();
      const bool occupied = tile_is(plan, tile, SPN_TILE_OCCUPIED);
      if (!occupied && tile_is(plan, tile, SPN_TILE_BARRIER)) return SPN_ENDS_AT_WALL;
      path_.push_back(tile);
      if (occupied && !shot.pierces) return SPN_ENDS_ON_CREATURE;
      if (tile == shot.toward && !shot.overshoots && flown < shot.reach) return SPN_ENDS_ON_TARGET;
    }
    return SPN_ENDS_AT_REACH;
  }

  std::vector<Point> path_;
  std::vector<Point> area_;
};

}  // namespace spn::geometry
