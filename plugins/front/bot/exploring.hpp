#pragma once

#include "questing.hpp"

namespace spn::bot {

// Walks to the nearest wanted item or unknown tile.
class Exploring : public Behaviour {
 public:
  explicit Exploring(const Context& context) : Behaviour(context) {}

  // What lies a few steps off the way.
  bool glean() {
    if (progress_.stalled()) return false;
    if (is_still_wanted(detour_)) return detour_.advance();
    const auto things = span(senses_.seen().sightings);
    const bool any_near = std::any_of(things.begin(), things.end(), [&](const Sighting& thing) {
      return (thing.flags & SPN_SIGHTING_WANTED) && senses_.in_sight(thing.at) &&
             distance(thing.at, here()) <= longest_detour;
    });
    return any_near &&
           detour_.begin(chart_.nearest_with(SPN_TILE_WANTED, Chart::dangers, longest_detour)) &&
           detour_.advance();
  }

  // Everything that can be safely reached, unless it is time to be going.
  bool survey() {
    const bool done = questing_.has_goal() && (surveyed_ == senses_.visit() || has_seen_enough());
    const int32_t limit = questing_.has_goal() ? longest_return : INT32_MAX;
    if (!done && (press_on(Chart::dangers, limit) || press_on(Chart::bad_ground, limit)))
      return true;
    surveyed_ = senses_.visit();
    return false;
  }

  // With no goal in reach, the way on must be beyond a hazard.
  bool brave() { return press_on(Chart::walls, INT32_MAX); }

 private:
  static constexpr int32_t longest_detour = 7;
  static constexpr int32_t longest_return = 35;  // To a corner that was missed.
  static constexpr int32_t longest_stay = 1200;
  static constexpr size_t largest_surveyed = 4000;  // In tiles.

  bool has_seen_enough() const {
    return tile_count(senses_.seen()) > largest_surveyed || progress_.stalled() ||
           progress_.turns_here() > longest_stay || (condition().remedies & SPN_FEEDS);
  }

  bool press_on(uint32_t blocked, int32_t limit) {
    const uint32_t sought =
        progress_.stalled() ? +SPN_TILE_UNKNOWN : SPN_TILE_UNKNOWN | SPN_TILE_WANTED;
    return (is_still_wanted(trip_) ||
            trip_.begin(chart_.nearest_with(sought, blocked, limit), blocked != Chart::dangers)) &&
           trip_.advance();
  }

  bool is_still_wanted(Trip& trip) const {
    if (!trip.holds()) return false;
    const Point end = trip.destination();
    return tile_is(senses_.seen(), end, SPN_TILE_UNKNOWN) ||
           senses_.shows(end, SPN_SIGHTING_WANTED);
  }

  Questing& questing_ = part<Questing>();
  Trip trip_{*this};
  Trip detour_{*this};
  int32_t surveyed_ = 0;  // The visit.
};

}  // namespace spn::bot
