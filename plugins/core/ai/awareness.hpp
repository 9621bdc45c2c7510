#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "behaviour.hpp"

namespace spn::ai {

// How a monster comes to know of an enemy.
class Awareness : public Rules {
 public:
  explicit Awareness(const Context& context) : Rules(context) {
    on<&Awareness::choose_first_mood>("put a monster to sleep, or not", SPN_PRIORITY_REACT);
    on<&Awareness::rouse_summoned>("rouse what is summoned");
    on<&Awareness::end_dozes>("end the dozes that a jump has spoilt");
    on<&Awareness::turn_on_attacker>("turn on whoever hurt it");
  }

  struct Nearest {
    Entity hero = nobody;
    int32_t steps = INT32_MAX;
  };

  // Of those on the same map.
  Nearest nearest_hero(Position place) const {
    Nearest nearest;
    for (const Entity hero : turns_.heroes()) {
      const Position* other = positions_.find(hero);
      if (other == nullptr || other->map != place.map) continue;
      const int32_t steps = distance(other->at, place.at);
      if (steps < nearest.steps) nearest = {hero, steps};
    }
    return nearest;
  }

  // Monsters look out for heroes, and for their friends only once hurt by them: far cheaper than
  // everyone watching everyone.
  Entity nearest_enemy(const ActingMonster& monster) const {
    const bool befriended = creatures_[monster.self].side == SPN_SIDE_HEROES;
    Entity nearest = nobody;
    int32_t least = INT32_MAX;
    const auto consider = [&](Entity other) {
      const Position* there = positions_.find(other);
      if (there == nullptr || distance(there->at, monster.place.at) >= least ||
          !is_enemy(monster.self, other) || !sight_.perceives(monster.self, other) ||
          tile_is(grid_.plan(there->map), there->at, SPN_TILE_SAFE)) {
        return;
      }
      // Nothing can hurt an idle hero, which would make it the perfect decoy.
      if (is_idle(heroes_.find(other))) return;
      nearest = other;
      least = distance(there->at, monster.place.at);
    };
    if (monster.intent.quarry) consider(monster.intent.quarry);
    for (const Entity other :
         befriended ? span(maps_[monster.place.map].creatures) : turns_.heroes()) {
      if (other != monster.intent.quarry) consider(other);
    }
    return nearest;
  }

  bool is_enemy(Entity a, Entity b) const {
    return are_enemies(creatures_.find(a), creatures_.find(b));
  }

  // A sleeping or wandering monster's chance, each act, to notice an enemy.
  void try_to_notice(const ActingMonster& monster) {
    const Entity enemy = nearest_enemy(monster);
    if (!enemy) return;
    const Point there = positions_[enemy].at;
    const bool asleep = monster.intent.mood == SPN_ASLEEP;
    const int32_t keenness = (asleep ? 1 : 2) * monster.behaviour.alertness -
                             3 * (distance(there, monster.place.at) - 1);
    if (!dice_.chance(percent_of(keenness, 100 - stats_.value(enemy, stealth_)))) return;
    views_.tell({.message = asleep ? wakes_ : notices_, .subject = monster.self});
    start_hunting(monster.self, enemy, there);
    raise_alarm(monster, enemy, there);
  }

  void start_hunting(Entity monster, Entity enemy, Point seen_at) const {
    Intent& intent = intents_[monster];
    if (intent.mood == SPN_ASLEEP || intent.mood == SPN_WANDERING) {
      intent.mood = SPN_HUNTING;
      resize(intent.path, 0);
      turns_.rouse(monster);
    }
    intent.quarry = enemy;
    intent.last_seen = seen_at;
    intent.patience = behaviours_[kind_of(monster)].patience;
  }

 private:
  void choose_first_mood(const OnEntityCreated& created) {
    const Behaviour* behaviour = behaviours_.find(created.kind);
    if (behaviour == nullptr) return;
    const Creature* creature = creatures_.find(created.entity);
    const bool neutral = creature != nullptr && creature->side == SPN_SIDE_NEUTRAL;
    const bool asleep = !neutral && Dice(*this, created).chance(behaviour->sleeps);
    intents_.add(created.entity).mood = asleep ? SPN_ASLEEP : SPN_WANDERING;
  }

  void rouse_summoned(const OnDisplaced& moved) {
    Intent* intent = intents_.find(moved.entity);
    if (intent == nullptr) return;
    resize(intent->path, 0);
    if (moved.from.map || !makers_.has(moved.entity)) return;
    intent->mood = SPN_WANDERING;
    const Intent* masters = intents_.find(moved.source.actor);
    if (masters != nullptr && masters->quarry)
      start_hunting(moved.entity, masters->quarry, masters->last_seen);
  }

  void end_dozes(const OnDisplaced& moved) const {
    if (moved.from.map == moved.to.map && distance(moved.from.at, moved.to.at) <= 2) return;
    const auto rouse = [&](Entity monster) {
      const Intent* intent = intents_.find(monster);
      if (intent != nullptr && !intent->quarry) turns_.rouse(monster);
    };
    rouse(moved.entity);
    if (!heroes_.has(moved.entity)) return;
    for (const Entity creature : maps_[moved.to.map].creatures) rouse(creature);
  }

  void turn_on_attacker(const OnWounded& wounded) {
    const Harm& harm = wounded.harm;
    Intent* intent = intents_.find(harm.victim);
    if (intent == nullptr) return;
    const Position* culprit = positions_.find(harm.source.actor);
    const Position* victim = positions_.find(harm.victim);
    if (culprit != nullptr && victim != nullptr && culprit->map == victim->map &&
        is_enemy(harm.victim, harm.source.actor)) {
      start_hunting(harm.victim, harm.source.actor, culprit->at);
    } else if (intent->mood == SPN_ASLEEP) {
      intent->mood = SPN_WANDERING;
      turns_.rouse(harm.victim);
    }
  }

  // Its own kind close by join in, so a group hunts as one.
  void raise_alarm(const ActingMonster& monster, Entity enemy, Point seen_at) const {
    for (const Entity other : maps_[monster.place.map].creatures) {
      if (kind_of(other) == kind_of(monster.self) && intents_.has(other) &&
          !intents_[other].quarry &&
          distance(positions_[other].at, monster.place.at) <= ai_rules_.earshot &&
          is_enemy(other, enemy)) {
        start_hunting(other, enemy, seen_at);
      }
    }
  }

  const AiRules& ai_rules_ = tuning<AiRules>(*this, "ai");
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Intent> intents_{*this};
  Components<Maker> makers_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Behaviour> behaviours_{*this};
  Grid grid_{*this};
  Sight sight_{*this};
  Stats stats_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Dice dice_{*this, "senses"};
  Row stealth_ = row("stats", "stealth");
  Row wakes_ = message("wakes");
  Row notices_ = message("notices");
};

}  // namespace spn::ai
