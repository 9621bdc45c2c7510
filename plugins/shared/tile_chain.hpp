// The tiles that something reaches by passing from neighbour to neighbour, as fire and shock do.
#pragma once

#include <algorithm>
#include <spinneret/tiles.hpp>
#include <vector>

namespace spn {

struct Link {
  Point at;
  int32_t steps;  // From the nearest start.
};

// It keeps only memory to work in.
class TileChain {
 public:
  // `cost(tile)` is the steps that it takes to pass into a tile, or below 0 if it cannot. It is
  // asked once a tile. Starts that cannot be passed into are left out.
  template <class Cost>
  std::vector<Link> from(const Plan plan, std::span<const Point> starts, int32_t most_steps,
                         Cost cost) {
    for (const size_t index : asked_) tolls_[index] = unasked;
    asked_.clear();
    tolls_.resize(std::max(tolls_.size(), tile_count(plan)), unasked);
    std::vector<Link> links;
    const auto reach = [&](Point tile, int32_t steps, bool free) {
      if (!contains(plan, tile)) return;
      int8_t& toll = tolls_[index_of(plan, tile)];
      if (toll == unasked) {
        asked_.push_back(index_of(plan, tile));
        toll = static_cast<int8_t>(cost(tile));
      }
      if (!free) steps += toll;
      if (toll < 0 || steps > most_steps || links.size() >= longest) return;
      toll = linked;
      links.push_back({tile, steps});
    };
    for (const Point start : starts) reach(start, 0, true);
    for (size_t next = 0; next < links.size();) {
      const Link link = links[next++];  // A copy, as the list grows meanwhile.
      for (const Point step : directions) reach(link.at + step, link.steps, false);
    }
    return links;
  }

  // The same from one tile, where each that `passes` takes a step.
  template <class Passes>
  std::vector<Point> tiles_joined_to(const Plan& plan, Point start, int32_t most_steps,
                                     Passes passes) {
    const auto cost = [&](Point tile) { return passes(tile) ? 1 : -1; };
    std::vector<Point> tiles;
    for (const Link& link : from(plan, {&start, 1}, most_steps, cost)) tiles.push_back(link.at);
    return tiles;
  }

 private:
  static constexpr size_t longest = 400;
  static constexpr int8_t unasked = INT8_MAX;
  static constexpr int8_t linked = -1;

  std::vector<int8_t> tolls_;  // By tile.
  std::vector<size_t> asked_;
};

}  // namespace spn
