// What the tests of exploring, fighting and resting share.
#pragma once

#include <spinneret/views.hpp>

#include "player.hpp"

namespace spn::test::automation {

inline const std::string far(24, '.');

inline Entity put_hunter(Player& player, const std::string& kind, Point at) {
  const Entity monster = player.put(kind, at);
  Mind(player).incite({monster, player.hero(), player.at(), 1000});
  player.turns.settle();
  return monster;
}

inline void set_health(Player& player, int32_t points) {
  player.health[player.hero()].points = points;
}

// With all its health, so that it is never badly hurt.
inline void weaken_to(Player& player, int32_t points) {
  player.stats.modify(
      player.hero(),
      {player.id("stats", "max_health"), points - 100, {player.id("classes", "arena:tester")}});
  set_health(player, points);
}

inline void lay(Player& player, const char* terrain, Point at) {
  player.grid.set_terrain(player.map, at, player.id("terrain", terrain));
  player.turns.settle();
}

inline void reveal_map(Player& player) {
  const Plan& plan = player.grid.plan(player.map);
  for (size_t index = 0; index < tile_count(plan); ++index)
    Views(player).reveal_tile(player.hero(), point_of(plan, index));
  player.turns.settle();
}

inline bool shows(const Player& player, const char* words) {
  return player.text().find(words) != std::string::npos;
}

}  // namespace spn::test::automation
