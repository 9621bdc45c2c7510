#pragma once

#include "following_goals.hpp"

namespace spn::bot {

// Walks to the nearest wanted item or unknown tile.
class Exploring : public Behaviour {
 public:
  explicit Exploring(const Context& context) : Behaviour(context) {}

  // What lies a few steps off the way.
  bool collect_nearby_items() {
    if (progress_.stalled()) return false;
    if (is_still_wanted(detour_)) return detour_.advance();
    const auto things = span(perception_.seen().sightings);
    const bool any_near = std::any_of(things.begin(), things.end(), [&](const Sighting& thing) {
      return (thing.flags & SPN_SIGHTING_WANTED) && perception_.in_sight(thing.at) &&
             distance(thing.at, here()) <= longest_detour;
    });
    return any_near &&
           detour_.begin(
               map_.known().nearest_with(SPN_TILE_WANTED, KnownMap::dangers, longest_detour)) &&
           detour_.advance();
  }

  // Everything that can be safely reached, unless it is time to be going.
  bool explore_safely() {
    const bool done =
        following_goals_.has_goal() && (explored_ == perception_.visit() || has_seen_enough());
    const int32_t limit = following_goals_.has_goal() ? longest_return : INT32_MAX;
    if (!done && (head_for_the_unknown(KnownMap::dangers, limit) ||
                  head_for_the_unknown(KnownMap::bad_ground, limit)))
      return true;
    explored_ = perception_.visit();
    return false;
  }

  // With no goal in reach, the way on must be beyond a hazard.
  bool explore_through_hazards() { return head_for_the_unknown(KnownMap::walls, INT32_MAX); }

 private:
  static constexpr int32_t longest_detour = 7;
  static constexpr int32_t longest_return = 35;  // To a corner that was missed.
  static constexpr int32_t longest_stay = 1200;
  static constexpr size_t largest_explored = 4000;  // In tiles.

  bool has_seen_enough() const {
    return tile_count(perception_.seen()) > largest_explored || progress_.stalled() ||
           progress_.turns_here() > longest_stay || (condition().remedies & SPN_FEEDS);
  }

  bool head_for_the_unknown(uint32_t blocked, int32_t limit) {
    const uint32_t sought =
        progress_.stalled() ? +SPN_TILE_UNKNOWN : SPN_TILE_UNKNOWN | SPN_TILE_WANTED;
    return (is_still_wanted(path_) || path_.begin(map_.known().nearest_with(sought, blocked, limit),
                                                  blocked != KnownMap::dangers)) &&
           path_.advance();
  }

  bool is_still_wanted(PlannedPath& path) const {
    if (!path.holds()) return false;
    const Point end = path.destination();
    return tile_is(perception_.seen(), end, SPN_TILE_UNKNOWN) ||
           perception_.shows(end, SPN_SIGHTING_WANTED);
  }

  FollowingGoals& following_goals_ = part<FollowingGoals>();
  PlannedPath path_{*this};
  PlannedPath detour_{*this};
  int32_t explored_ = 0;  // The visit.
};

}  // namespace spn::bot
