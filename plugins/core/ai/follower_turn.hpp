#pragma once

#include <spinneret/walking.hpp>

#include "ability_choice.hpp"
#include "followers.hpp"
#include "movement.hpp"

namespace spn::ai {

// What a follower does with its act. It starts no fight unless it is told to, so it spoils no
// ambush, and it fights from the side, so it blocks no shot.
class FollowerTurn : public Rules {
 public:
  explicit FollowerTurn(const Context& context) : Rules(context) {}

  Ticks act(const ActingMonster& monster) {
    monster.intent.mood = SPN_WANDERING;
    monster.intent.patience = monster.behaviour.patience;
    const Entity hero = awareness_.nearest_hero(monster.place).hero;
    if (!hero) return SPN_ONE_TURN;
    const Orders* given = orders_.find(monster.self);
    const Orders orders = given != nullptr ? *given : Orders{};
    const Point leader = positions_[hero].at;
    const bool hurt = ability_chooser_.health_percent(monster.self) < monster.behaviour.flees_below;
    const bool sent = is_within(monster, orders.quarry, longest_errand);
    const bool stays = hurt || orders.post != nowhere || distance(leader, monster.place.at) > leash;
    const Entity enemy = sent ? orders.quarry : nearest_threat(monster, stays ? 1 : watch);
    monster.intent.quarry = enemy;
    if (enemy) return fight(monster, enemy, leader, hurt && !sent);
    if (orders.post != nowhere) return approach(monster, orders.post, 0);
    return approach(monster, leader, heel);
  }

 private:
  static constexpr int32_t heel = 2;
  static constexpr int32_t watch = 4;
  static constexpr int32_t leash = 7;
  static constexpr int32_t longest_errand = 20;

  bool is_within(const ActingMonster& monster, Entity enemy, int32_t range) const {
    const Position* there = positions_.find(enemy);
    return there != nullptr && there->map == monster.place.map &&
           distance(there->at, monster.place.at) <= range &&
           awareness_.is_enemy(monster.self, enemy);
  }

  Entity nearest_threat(const ActingMonster& monster, int32_t range) const {
    if (tile_is(grid_.plan(monster.place.map), monster.place.at, SPN_TILE_SAFE)) return nobody;
    Entity nearest = nobody;
    for (const Entity other : maps_[monster.place.map].creatures) {
      const Intent* intent = intents_.find(other);
      if (intent == nullptr || intent->mood != SPN_HUNTING || !is_within(monster, other, range) ||
          !sight_.perceives(monster.self, other)) {
        continue;
      }
      nearest = other;
      range = distance(positions_[other].at, monster.place.at) - 1;
    }
    return nearest;
  }

  Ticks approach(const ActingMonster& monster, Point goal, int32_t near_enough) {
    const bool there = distance(goal, monster.place.at) <= near_enough;
    return go(monster, there ? nowhere : movement_.toward(monster, goal));
  }

  Ticks fight(const ActingMonster& monster, Entity enemy, Point leader, bool gives_ground) {
    monster.intent.mood = SPN_HUNTING;
    const Point there = monster.intent.last_seen = positions_[enemy].at;
    if (const Point back = gives_ground ? movement_.away_from(monster, there) : nowhere;
        back != nowhere)
      return go(monster, back);
    const Plan& plan = grid_.plan(monster.place.map);
    const std::vector<Point> line =
        copy_of(geometry_.fly(plan, {leader, there, distance(leader, there), true}).path);
    const bool in_the_way = holds(line, monster.place.at);
    if (const Choice choice = in_the_way ? Choice{} : ability_chooser_.against(monster, enemy);
        choice.ability)
      return abilities_.use(monster.self, choice.ability, choice.target);
    const bool beside = distance(there, monster.place.at) <= 1;
    const Point next = beside ? monster.place.at : movement_.toward(monster, there);
    if (holds(line, next)) {
      const Point aside = movement_.clear_of(monster, line, there, distance(next, there));
      if (aside != nowhere) return go(monster, aside);
    }
    return go(monster, beside ? there : next);
  }

  Ticks go(const ActingMonster& monster, Point tile) const {
    return tile == nowhere ? SPN_ONE_TURN : walking_.step(monster.self, tile);
  }

  Awareness& awareness_ = part<Awareness>();
  Movement& movement_ = part<Movement>();
  AbilityChooser& ability_chooser_ = part<AbilityChooser>();
  Components<Intent> intents_{*this};
  Components<Map> maps_{*this};
  Components<Orders> orders_{*this};
  Components<Position> positions_{*this};
  Abilities abilities_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Walking walking_{*this};
};

}  // namespace spn::ai
