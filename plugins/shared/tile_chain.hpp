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

// `cost(tile)` is the steps that it takes to pass into a tile, or below 0 if it cannot. Starts that
// cannot be passed into are left out. The list is short, so it is its own record of what was seen.
template <class Cost>
std::vector<Link> chain_from(std::span<const Point> starts, int32_t most_steps, Cost cost) {
  constexpr size_t longest = 400;
  std::vector<Link> links;
  const auto reach = [&](Point tile, int32_t steps, bool free) {
    const int32_t toll = cost(tile);
    if (toll < 0 || links.size() >= longest) return;
    if (!free) steps += toll;
    const auto is_here = [tile](const Link& link) { return link.at == tile; };
    if (steps <= most_steps && std::none_of(links.rbegin(), links.rend(), is_here))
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
std::vector<Point> tiles_joined_to(Point start, int32_t most_steps, Passes passes) {
  const auto cost = [&](Point tile) { return passes(tile) ? 1 : -1; };
  std::vector<Point> tiles;
  for (const Link& link : chain_from({&start, 1}, most_steps, cost)) tiles.push_back(link.at);
  return tiles;
}

}  // namespace spn
