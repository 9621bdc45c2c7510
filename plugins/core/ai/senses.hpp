#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "temper.hpp"

namespace spn::ai {

// How a monster comes to know of an enemy.
class Senses : public Rules {
 public:
  explicit Senses(const Context& context) : Rules(context) {
    on<&Senses::settle_in>("put a monster to sleep, or not", SPN_PRIORITY_REACT);
    on<&Senses::rouse_summoned>("rouse what is summoned");
    on<&Senses::end_dozes>("end the dozes that a jump has spoilt");
    on<&Senses::feel_pain>("turn on whoever hurt it");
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
  Entity nearest_enemy(const Actor& actor) const {
    const bool befriended = creatures_[actor.self].side == SPN_SIDE_HEROES;
    Entity nearest = nobody;
    int32_t least = INT32_MAX;
    const auto consider = [&](Entity other) {
      const Position* there = positions_.find(other);
      if (there == nullptr || distance(there->at, actor.place.at) >= least ||
          !is_enemy(actor.self, other) || !sight_.perceives(actor.self, other) ||
          tile_is(grid_.plan(there->map), there->at, SPN_TILE_SAFE)) {
        return;
      }
      // Nothing can hurt an idle hero, which would make it the perfect decoy.
      if (is_idle(heroes_.find(other))) return;
      nearest = other;
      least = distance(there->at, actor.place.at);
    };
    consider(actor.intent.quarry);
    for (const Entity other :
         befriended ? span(maps_[actor.place.map].creatures) : turns_.heroes()) {
      if (other != actor.intent.quarry) consider(other);
    }
    return nearest;
  }

  bool is_enemy(Entity a, Entity b) const {
    return are_enemies(creatures_.find(a), creatures_.find(b));
  }

  // A sleeping or wandering monster's chance, each act, to notice an enemy.
  void keep_watch(const Actor& actor) {
    const Entity enemy = nearest_enemy(actor);
    if (!enemy) return;
    const Point there = positions_[enemy].at;
    const bool asleep = actor.intent.mood == SPN_ASLEEP;
    const int32_t keenness =
        (asleep ? 1 : 2) * actor.temper.alertness - 3 * (distance(there, actor.place.at) - 1);
    if (!dice_.chance(percent_of(keenness, 100 - stats_.value(enemy, stealth_)))) return;
    views_.tell({.message = asleep ? wakes_ : notices_, .subject = actor.self});
    set_on(actor.self, enemy, there);
    raise_alarm(actor, enemy, there);
  }

  void set_on(Entity monster, Entity enemy, Point seen_at) const {
    Intent& intent = intents_[monster];
    if (intent.mood == SPN_ASLEEP || intent.mood == SPN_WANDERING) {
      intent.mood = SPN_HUNTING;
      resize(intent.path, 0);
      turns_.rouse(monster);
    }
    intent.quarry = enemy;
    intent.last_seen = seen_at;
    intent.patience = tempers_[kind_of(monster)].patience;
  }

 private:
  void settle_in(const OnEntityCreated& created) {
    const Temper* temper = tempers_.find(created.kind);
    if (temper == nullptr) return;
    intents_.add(created.entity).mood =
        Dice(*this, created).chance(temper->sleeps) ? SPN_ASLEEP : SPN_WANDERING;
  }

  void rouse_summoned(const OnDisplaced& moved) {
    Intent* intent = intents_.find(moved.entity);
    if (intent == nullptr) return;
    resize(intent->path, 0);
    if (moved.from.map || !makers_.has(moved.entity)) return;
    intent->mood = SPN_WANDERING;
    const Intent* masters = intents_.find(moved.source.actor);
    if (masters != nullptr && masters->quarry)
      set_on(moved.entity, masters->quarry, masters->last_seen);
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

  void feel_pain(const OnWounded& wounded) {
    const Harm& harm = wounded.harm;
    Intent* intent = intents_.find(harm.victim);
    if (intent == nullptr) return;
    const Position* culprit = positions_.find(harm.source.actor);
    const Position* victim = positions_.find(harm.victim);
    if (culprit != nullptr && victim != nullptr && culprit->map == victim->map &&
        is_enemy(harm.victim, harm.source.actor)) {
      set_on(harm.victim, harm.source.actor, culprit->at);
    } else if (intent->mood == SPN_ASLEEP) {
      intent->mood = SPN_WANDERING;
      turns_.rouse(harm.victim);
    }
  }

  // Its own kind close by join in, so a pack hunts as one.
  void raise_alarm(const Actor& actor, Entity enemy, Point seen_at) const {
    for (const Entity other : maps_[actor.place.map].creatures) {
      if (kind_of(other) == kind_of(actor.self) && intents_.has(other) && !intents_[other].quarry &&
          distance(positions_[other].at, actor.place.at) <= habits_.earshot &&
          is_enemy(other, enemy)) {
        set_on(other, enemy, seen_at);
      }
    }
  }

  const Habits& habits_ = tuning<Habits>(*this, "ai");
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Intent> intents_{*this};
  Components<Maker> makers_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Temper> tempers_{*this};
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
