#pragma once

#include <algorithm>
#include <spinneret/geometry.hpp>

namespace spn::geometry {

// Counts steps outward from a tile. It clears only what it last touched, so a short search costs
// the same on a map of any size; and the rim stops it, so it needs no bounds checks.
class StepCounter {
 public:
  // Breadth first. Returns the first tile with one of the `goal` flags, or nowhere.
  Point spread(const Plan& plan, const Search& search, uint32_t goal) {
    if (!start(plan, search)) return nowhere;
    const int32_t width = plan.width;
    const std::array<int32_t, 8> offsets{-width,     1,         width,     -1,
                                         -width + 1, width + 1, width - 1, -width - 1};
    const uint32_t blocked = search.blocked | SPN_TILE_EDGE;
    const uint16_t* const tiles = plan.tiles;
    uint16_t* const steps = steps_.data();
    for (size_t next = 0; next < touched_.size(); ++next) {
      const int32_t here = touched_[next];
      const int32_t count = steps[here] + 1;
      if (count > limit_) break;
#pragma GCC unroll 8
      for (const int32_t offset : offsets) {
        const int32_t there = here + offset;
        if (steps[there] != SPN_UNREACHED) continue;
        const uint32_t flags = tiles[there];
        if ((flags & blocked) && !(flags & goal)) continue;
        steps[there] = static_cast<uint16_t>(count);
        touched_.push_back(there);
        if (flags & goal) return point_of(plan, static_cast<size_t>(there));
      }
    }
    return nowhere;
  }

  // A*. A step changes the estimate of the whole walk by 0, 1 or 2, so a few stacks do for a heap.
  [[gnu::flatten]] Point seek(const Plan& plan, const Search& search) {
    if (!start(plan, search) || !contains(plan, search.to)) return nowhere;
    for (std::vector<Point>& stack : open_) stack.clear();
    int32_t estimate = distance(search.from, search.to);
    stack_for(estimate).push_back(search.from);
    for (int32_t empty = 0; empty < 3 && estimate <= limit_; ++estimate) {
      std::vector<Point>& stack = stack_for(estimate);
      empty = stack.empty() ? empty + 1 : 0;
      while (!stack.empty()) {
        const Point here = stack.back();
        stack.pop_back();
        if (here == search.to) return here;
        expand(plan, search.blocked | SPN_TILE_EDGE, here, search.to);
      }
    }
    return nowhere;
  }

  const uint16_t* steps() const { return steps_.data(); }
  const std::vector<int32_t>& touched() const { return touched_; }

 private:
  bool start(const Plan& plan, const Search& search) {
    for (const int32_t index : touched_) steps_[static_cast<size_t>(index)] = SPN_UNREACHED;
    touched_.clear();
    if (steps_.size() < tile_count(plan)) steps_.resize(tile_count(plan), SPN_UNREACHED);
    if (tile_is(plan, search.from, SPN_TILE_EDGE)) return false;
    limit_ = search.limit > 0 ? std::min(search.limit, SPN_UNREACHED - 1) : SPN_UNREACHED - 1;
    reach(index_of(plan, search.from), 0);
    return true;
  }

  void reach(size_t index, int32_t count) {
    if (steps_[index] == SPN_UNREACHED) touched_.push_back(static_cast<int32_t>(index));
    steps_[index] = static_cast<uint16_t>(count);
  }

  void expand(const Plan plan, uint32_t blocked, Point here, Point goal) {
    const std::ptrdiff_t width = plan.width;
    const size_t middle = index_of(plan, here);
    const uint16_t* const steps = &steps_[middle];
    const uint16_t* const tiles = &plan.tiles[middle];
    const int32_t count = *steps + 1;
    const std::ptrdiff_t to_goal = (goal.y - here.y) * width + (goal.x - here.x);
    const auto is_gain = [=](Point step) {
      const std::ptrdiff_t offset = step.y * width + step.x;
      return steps[offset] > count && (!(tiles[offset] & blocked) || offset == to_goal);
    };
    const auto take = [&](Point step) {
      reach(index_of(plan, here + step), count);
      stack_for(count + distance(here + step, goal)).push_back(here + step);
    };
    // The straightest step is stacked last and so tried first, which keeps walks from weaving.
    const Point straight = heading(here, goal);
#pragma GCC unroll 8
    for (const Point step : directions) {
      if (is_gain(step) && step != straight) take(step);
    }
    if (is_gain(straight)) take(straight);
  }

  std::vector<Point>& stack_for(int32_t estimate) {
    return open_[static_cast<size_t>(estimate) % open_.size()];
  }

  std::vector<uint16_t> steps_;
  std::vector<int32_t> touched_;
  std::array<std::vector<Point>, 4> open_;
  int32_t limit_ = 0;
};

class Searches : public Context {
 public:
  explicit Searches(const Context& context) : Context(context) {}

  spn_points route(const Plan& plan, const Search& search) {
    path_.clear();
    Point tile =
        search.goal != 0 ? routing_.spread(plan, search, search.goal) : routing_.seek(plan, search);
    for (; tile != nowhere && tile != search.from; tile = step_back(plan, tile, search.from)) {
      path_.push_back(tile);
    }
    std::reverse(path_.begin(), path_.end());
    return lend(path_);
  }

  Flood flood(const Plan& plan, const Search& search) {
    flooding_.spread(plan, search, 0);
    reached_.clear();
    for (const int32_t index : flooding_.touched()) {
      reached_.push_back(point_of(plan, static_cast<size_t>(index)));
    }
    return {lend(reached_), flooding_.steps()};
  }

 private:
  // Of the neighbours that are fewer steps from the start, the nearest to it as the crow flies.
  Point step_back(const Plan plan, Point tile, Point start) const {
    const uint16_t* steps = routing_.steps();
    const uint16_t count = steps[index_of(plan, tile)];
    const bool on_rim = tile_is(plan, tile, SPN_TILE_EDGE);
    Point best = nowhere;
#pragma GCC unroll 8
    for (const Point step : directions) {
      const Point other = tile + step;
      if ((on_rim && !contains(plan, other)) || steps[index_of(plan, other)] >= count) continue;
      if (best == nowhere || distance_squared(other, start) < distance_squared(best, start))
        best = other;
    }
    return best;
  }

  StepCounter routing_;
  StepCounter flooding_;
  std::vector<Point> path_;
  std::vector<Point> reached_;
};

}  // namespace spn::geometry
