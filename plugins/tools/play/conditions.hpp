// What a run is played under, for its score and its morgue file.
#pragma once

#include <ctime>
#include <spinneret/journey.hpp>

#include "challenges.hpp"
#include "row_keys.hpp"
#include "scores.hpp"
#include "standard_rules.hpp"

namespace spn::play {

inline Row default_route(const Tool& tool) {
  return preferred(tool.rows("routes"), Facet<RouteRank>(tool));
}

// No service says which route was chosen, so it is read from the state, by its names in a save.
inline Row route_of(const Tool& tool, const World& world) {
  for (const Declaration& component : Outline(tool).all(SPN_DECLARED_COMPONENT)) {
    if (fmt::format("{}:{}", component.pack, component.name) != "journey:run") continue;
    const void* state = AnyComponents(world.inspect(), component).find(the_world);
    if (state == nullptr) continue;
    const std::optional<Value> route = value_in(Value(*component.type, state), "route");
    if (route && route->as<Row>()) return route->as<Row>();
  }
  return default_route(tool);
}

inline Conditions conditions_of(const Tool& tool, const World& world, const Seat& seat) {
  Words challenges;
  for (const Row challenge : flagged_assets(seat.context(), SPN_ASSET_CHALLENGE))
    challenges.emplace_back(tool.id_of(challenge));
  std::sort(challenges.begin(), challenges.end());
  return {world.status().seed, std::string(tool.id_of(route_of(tool, world))),
          departures_from_standard(tool), challenges};
}

// The date in UTC, as in 20270102.
inline int64_t daily_seed() {
  const std::time_t now = std::time(nullptr);
  std::tm date{};
  gmtime_r(&now, &date);
  return (date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

inline std::vector<Board> todays_boards(const Tool& tool, const Path& scores) {
  return read_boards(
      scores, {static_cast<uint64_t>(daily_seed()), std::string(tool.id_of(default_route(tool)))});
}

}  // namespace spn::play
