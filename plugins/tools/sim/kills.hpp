// What the heroes of a run killed with.
#pragma once

#include <map>
#include <spinneret/rewards.hpp>
#include <spinneret/rules.hpp>
#include <spinneret/tool.hpp>

namespace spn::sim {

struct Kills {
  int32_t all = 0;
  int32_t by_ground = 0;  // By fire, gas, water, falls, traps and weather.
  std::map<std::string, int32_t> by_means;
};

inline bool is_ground(const Context& context, Row means) {
  constexpr std::array<std::string_view, 5> tables{"fields", "terrain", "objects", "telegraphs",
                                                   "mechanics"};
  return holds(tables, context.table_of(means)) || context.id_of(means) == "statuses:burning";
}

inline Kills kills_in(const World& world) {
  const Rules rules(world.inspect());
  const Components<KillTally> tallies(rules, optional);
  Kills kills;
  for (const Entity hero : tallies) {
    for (const auto& [means, count] : tallies[hero].by_means) {
      kills.all += count;
      if (is_ground(rules, means)) kills.by_ground += count;
      kills.by_means[means ? std::string(rules.id_of(means)) : "bare hands"] += count;
    }
  }
  return kills;
}

}  // namespace spn::sim
