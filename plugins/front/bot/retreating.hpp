#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Gives ground: to a corridor where a group must come one at a time, or away from a lost fight.
class Retreating : public Behaviour {
 public:
  explicit Retreating(const Context& context) : Behaviour(context) {}

  bool act() {
    if (std::exchange(fight_, threats_.fight()) != threats_.fight()) given_ = 0;
    // Running is no use against what shoots, or keeps up and strikes.
    if (std::exchange(running_, false) && condition().wound > 0) given_ += most_given / 2;
    if (threats_.danger() < Danger::serious || condition().rooted || condition().ailing > 0 ||
        progress_.stalled() || given_ >= most_given) {
      return false;
    }
    Path path;
    if (is_losing()) path = to_safety();
    if (path.empty() && threats_.engaged() > 1 && condition().boons == 0 && !is_narrow(here()))
      path = to_a_corridor();
    running_ = !path.empty();
    given_ += running_ ? 1 : 0;
    return step_along(path);
  }

 private:
  static constexpr int32_t most_given = 60;
  static constexpr int32_t furthest_corridor = 6;
  static constexpr int32_t stride = 8;

  bool is_losing() const {
    const auto& enemies = threats_.enemies();
    const bool outpaced = std::any_of(enemies.begin(), enemies.end(), [](const Enemy& enemy) {
      return enemy.is_engaged() && enemy.matchup.pace > 100;
    });
    return threats_.danger() == Danger::grave && condition().health.below(50) && !outpaced;
  }

  bool is_narrow(Point tile) const {
    const View& view = perception_.seen();
    return std::count_if(directions.begin(), directions.end(), [&](Point step) {
             return !tile_is(view, tile + step, SPN_TILE_SOLID);
           }) <= 2;
  }

  Path to_a_corridor() {
    return way_to(furthest_corridor, [&](Point tile, int32_t) { return is_narrow(tile); });
  }

  Path to_safety() {
    return way_to(stride, [](Point, int32_t steps) { return steps == stride; });
  }

  // Only by steps that no enemy could strike at.
  template <class Suits>
  Path way_to(int32_t limit, Suits suits) {
    const int32_t lead = threats_.clearance(here());
    Path path = map_.known().nearest(KnownMap::obstacles, limit, [&](Point tile, int32_t steps) {
      return !map_.known().is(tile, KnownMap::obstacles) && suits(tile, steps) &&
             threats_.clearance(tile) > std::min(steps, lead + steps / 2);
    });
    if (!path.empty() && threats_.clearance(path.back()) <= 1) path.clear();
    return path;
  }

  int32_t fight_ = 0;
  int32_t given_ = 0;  // Steps, in that fight.
  bool running_ = false;
};

}  // namespace spn::bot
