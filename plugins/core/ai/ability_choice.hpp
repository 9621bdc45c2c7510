#pragma once

#include <spinneret/abilities.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/statuses.hpp>

#include "awareness.hpp"

namespace spn::ai {

struct Utility {
  int32_t utility = 50;
  int32_t idle_chance = 0;
  Row idle_trait = no_row;
  int32_t least_range = 0;
  List<Row> pointless_on;

  static constexpr auto type_name = "utility";
  static void describe(Fields<Utility>& field) {
    field(&Utility::utility, "utility",
          "How a monster rates it when it applies, against a blow or a step: see table \"ai\"")
        .range(0, 200);
    field(&Utility::idle_chance, "idle_chance",
          "Percent chance an act of using it on a neighbouring tile, with no enemy in its range")
        .range(0, 100);
    field(&Utility::idle_trait, "idle_trait", "Only those who have it use it idly").of("traits");
    field(&Utility::least_range, "least_range", "A monster does not aim it at anyone nearer")
        .range(0, 30);
    field(&Utility::pointless_on, "pointless_on",
          "A monster does not use it on one who has any of these statuses")
        .of("statuses");
  }
};

struct Choice {
  Row ability = no_row;
  Point target = nowhere;
};

// Chooses among a monster's abilities by their utility.
class AbilityChooser : public Rules {
 public:
  explicit AbilityChooser(const Context& context) : Rules(context) {}

  // No ability, if a plain blow or step is rated higher.
  Choice against(const ActingMonster& monster, Entity enemy) {
    const Point there = positions_[enemy].at;
    Choice best;
    int32_t highest = -1;
    for (const Row ability : abilities_.known(monster.self)) {
      if (abilities_.refusal(monster.self, ability)) continue;
      if (!reaches(monster, rows_[ability], there)) {
        if (const Point tile = idle_target(monster, ability); tile != nowhere)
          return {ability, tile};
      }
      const Point target = target_for(monster, ability, enemy);
      if (target == nowhere) continue;
      const int32_t rating = utilities_[ability].utility + dice_.below(ai_rules_.whim);
      if (rating <= highest) continue;
      best = {ability, target};
      highest = rating;
    }
    if (!best.ability) return best;
    const bool adjacent = distance(monster.place.at, there) <= 1;
    return highest >= (adjacent ? ai_rules_.blow_utility : ai_rules_.step_utility) +
                          dice_.below(ai_rules_.whim)
               ? best
               : Choice{};
  }

  Choice idly(const ActingMonster& monster) {
    for (const Row ability : abilities_.known(monster.self)) {
      const Point tile = idle_target(monster, ability);
      if (tile != nowhere && !abilities_.refusal(monster.self, ability)) return {ability, tile};
    }
    return {};
  }

  int32_t health_percent(Entity creature) const {
    return static_cast<int32_t>(int64_t{health_[creature].points} * 100 /
                                std::max(1, stats_.value(creature, max_health_)));
  }

 private:
  // A neighbouring tile, if the habit takes it; or nowhere.
  Point idle_target(const ActingMonster& monster, Row ability) {
    const Utility& habit = utilities_[ability];
    if (habit.idle_trait && !stats_.has(monster.self, habit.idle_trait)) return nowhere;
    if (!dice_.chance(habit.idle_chance)) return nowhere;
    const Point tile = monster.place.at + dice_.pick(directions);
    const Plan& plan = grid_.plan(monster.place.map);
    return tile_is(plan, tile, SPN_TILE_SOLID | SPN_TILE_OCCUPIED) ? nowhere : tile;
  }

  bool is_pointless(const ActingMonster& monster, const Utility& utility, Entity target) const {
    if (target != monster.self &&
        distance(monster.place.at, positions_[target].at) < utility.least_range)
      return true;
    return std::any_of(begin(utility.pointless_on), end(utility.pointless_on),
                       [&](Row status) { return statuses_.turns_left(target, status) > 0; });
  }

  // Where the ability would do some good, by what it is for; or nowhere.
  Point target_for(const ActingMonster& monster, Row which, Entity enemy) const {
    const Ability& ability = rows_[which];
    const bool offensive = ability.purposes & (SPN_HARMS | SPN_HINDERS);
    Entity target = enemy;
    if (!offensive && (ability.purposes & SPN_HEALS)) {
      target = most_hurt_friend(monster, ability);
    } else if (!offensive && (ability.purposes & SPN_ESCAPES)) {
      const int32_t near = std::max(1, monster.behaviour.keeps_distance - 1);
      const bool pressed = distance(monster.place.at, positions_[enemy].at) <= near;
      const bool willing = monster.behaviour.keeps_distance > 0 ||
                           health_percent(monster.self) < ai_rules_.hurt_percent;
      target = pressed && willing ? monster.self : nobody;
    } else if (!offensive && (ability.aim == SPN_AIM_NONE || (ability.purposes & SPN_EMPOWERS))) {
      target = monster.self;
    }
    if (!target || is_pointless(monster, utilities_[which], target)) return nowhere;
    const Point at = positions_[target].at;
    if (!reaches(monster, ability, at)) return nowhere;
    const bool needs_a_clear_shot = offensive && ability.aim == SPN_AIM_TILE;
    if (!needs_a_clear_shot) return at;
    const Shot shot{monster.place.at, at, ability.range};
    return geometry_.fly(grid_.plan(monster.place.map), shot).end == at ? at : nowhere;
  }

  static bool reaches(const ActingMonster& monster, const Ability& ability, Point at) {
    return distance(monster.place.at, at) <= range_of(ability);
  }

  Entity most_hurt_friend(const ActingMonster& monster, const Ability& ability) const {
    Entity patient = nobody;
    int32_t lowest = ai_rules_.hurt_percent;
    for (const Entity other : maps_[monster.place.map].creatures) {
      if (!reaches(monster, ability, positions_[other].at) ||
          awareness_.is_enemy(monster.self, other) || health_percent(other) >= lowest ||
          !sight_.perceives(monster.self, other)) {
        continue;
      }
      patient = other;
      lowest = health_percent(other);
    }
    return patient;
  }

  const AiRules& ai_rules_ = tuning<AiRules>(*this, "ai");
  Awareness& awareness_ = part<Awareness>();
  Components<Health> health_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Ability> rows_{*this};
  Facet<Utility> utilities_{*this};
  Abilities abilities_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Dice dice_{*this, "tactics"};
  Row max_health_ = row("stats", "max_health");
};

}  // namespace spn::ai
