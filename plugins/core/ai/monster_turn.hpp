#pragma once

#include <spinneret/walking.hpp>

#include "ability_choice.hpp"
#include "awareness.hpp"
#include "follower_turn.hpp"
#include "movement.hpp"

namespace spn::ai {

// What a monster does with its act, in each of its moods.
class MonsterTurn : public Rules {
 public:
  explicit MonsterTurn(const Context& context) : Rules(context) {}

  Ticks act(Entity self) {
    Intent* intent = intents_.find(self);
    if (intent == nullptr) return SPN_ONE_TURN;
    const spn_side side = creatures_[self].side;
    if (side == SPN_SIDE_NEUTRAL) return doze(longest_doze);
    const ActingMonster monster{self, positions_[self], *intent, behaviours_[kind_of(self)]};
    if (air_.has(monster.place.map) && intent->mood != SPN_ASLEEP && !stats_.has(self, rooted_)) {
      if (const Point step = movement_.out_of_harm(monster); step != nowhere)
        return go(monster, step);
    }
    if (side == SPN_SIDE_HEROES && followers_.follows(self) && !stats_.has(self, afraid_))
      return follower_turn_.act(monster);
    if (intent->mood == SPN_HUNTING || intent->mood == SPN_FLEEING) return engage(monster);

    const auto [hero, steps] = awareness_.nearest_hero(monster.place);
    const bool asleep = intent->mood == SPN_ASLEEP;
    if (steps <= ai_rules_.notice_range) awareness_.try_to_notice(monster);
    if (asleep)
      return intent->mood == SPN_ASLEEP ? doze(steps - ai_rules_.notice_range / 2) : SPN_ONE_TURN;
    const int32_t furthest_stirred = wander_range_on(monster.place.map).stirs_within;
    if (steps > furthest_stirred) return doze(steps - furthest_stirred);
    return intent->mood == SPN_HUNTING ? engage(monster) : wander(monster, hero, steps);
  }

 private:
  static constexpr int32_t longest_doze = 20;

  // Far from every hero the world dozes, for as long as even a hasted one needs to come near.
  static Ticks doze(int32_t steps_to_spare) {
    return percent_of_a_turn(100 * std::clamp(steps_to_spare / 2, 1, longest_doze));
  }

  WanderRange wander_range_on(Entity map) const {
    const WanderRange* own = wander_ranges_.find(maps_[map].stage);
    return own != nullptr ? *own : WanderRange{};
  }

  Ticks wander(const ActingMonster& monster, Entity hero, int32_t steps_to_hero) {
    if (!awareness_.is_enemy(monster.self, hero)) {
      return go(monster,
                steps_to_hero > 2 ? movement_.toward(monster, positions_[hero].at) : nowhere);
    }
    if (const Choice choice = ability_chooser_.idly(monster); choice.ability) {
      return abilities_.use(monster.self, choice.ability, choice.target);
    }
    return go(monster,
              monster.behaviour.roams
                  ? movement_.roam(monster, wander_range_on(monster.place.map).stirs_within / 2)
                  : nowhere);
  }

  Ticks engage(const ActingMonster& monster) {
    const Entity enemy = awareness_.nearest_enemy(monster);
    if (enemy) {
      awareness_.start_hunting(monster.self, enemy, positions_[enemy].at);
    } else if (!keep_track(monster)) {
      return SPN_ONE_TURN;
    }
    decide_whether_to_flee(monster);
    if (enemy) return fight(monster, enemy);
    const Point last_seen = monster.intent.last_seen;
    if (monster.intent.mood == SPN_FLEEING)
      return go(monster, movement_.away_from(monster, last_seen));
    return go(monster, last_seen == monster.place.at ? movement_.at_random(monster)
                                                     : movement_.toward(monster, last_seen));
  }

  // False once it has given up.
  bool keep_track(const ActingMonster& monster) {
    Intent& intent = monster.intent;
    const Position* quarry = positions_.find(intent.quarry);
    const bool gone =
        intent.quarry && (quarry == nullptr || !awareness_.is_enemy(monster.self, intent.quarry));
    if (gone || --intent.patience <= 0) {
      intent.mood = SPN_WANDERING;
      intent.quarry = nobody;
      return false;
    }
    if (quarry != nullptr && quarry->map == monster.place.map &&
        intent.patience > monster.behaviour.patience - ai_rules_.scent &&
        distance(quarry->at, intent.last_seen) <= 2) {
      intent.last_seen = quarry->at;
    }
    return true;
  }

  void decide_whether_to_flee(const ActingMonster& monster) {
    const int32_t limit = monster.behaviour.flees_below;
    const bool afraid = stats_.has(monster.self, afraid_) ||
                        (limit > 0 && ability_chooser_.health_percent(monster.self) < limit);
    if (afraid && monster.intent.mood != SPN_FLEEING)
      views_.tell({.message = flees_, .subject = monster.self});
    monster.intent.mood = afraid ? SPN_FLEEING : SPN_HUNTING;
  }

  Ticks fight(const ActingMonster& monster, Entity enemy) {
    const Point there = positions_[enemy].at;
    const int32_t steps = distance(monster.place.at, there);
    const bool fleeing = monster.intent.mood == SPN_FLEEING;
    const bool crowded = steps < monster.behaviour.keeps_distance;
    if ((fleeing || crowded) && !stats_.has(monster.self, rooted_)) {
      const Point retreat = movement_.away_from(monster, there);
      if (retreat != nowhere &&
          dice_.chance(fleeing ? ai_rules_.fleeing_chance : ai_rules_.backing_chance))
        return go(monster, retreat);
      if (retreat != nowhere && fleeing) return SPN_ONE_TURN;
    }
    if (const Choice choice = ability_chooser_.against(monster, enemy); choice.ability) {
      return abilities_.use(monster.self, choice.ability, choice.target);
    }
    if (dice_.chance(monster.behaviour.erratic)) return go(monster, movement_.at_random(monster));
    if (steps <= 1) return go(monster, there);
    const bool hangs_back = fleeing || steps <= monster.behaviour.keeps_distance;
    return go(monster, hangs_back ? nowhere : movement_.toward(monster, there));
  }

  Ticks go(const ActingMonster& monster, Point tile) const {
    return tile == nowhere ? SPN_ONE_TURN : walking_.step(monster.self, tile);
  }

  const AiRules& ai_rules_ = tuning<AiRules>(*this, "ai");
  Awareness& awareness_ = part<Awareness>();
  Movement& movement_ = part<Movement>();
  AbilityChooser& ability_chooser_ = part<AbilityChooser>();
  const Followers& followers_ = part<Followers>();
  FollowerTurn& follower_turn_ = part<FollowerTurn>();
  Components<Air> air_{*this};
  Components<Creature> creatures_{*this};
  Components<Intent> intents_{*this};
  Components<Position> positions_{*this};
  Components<Map> maps_{*this};
  Facet<WanderRange> wander_ranges_{*this};
  Facet<Behaviour> behaviours_{*this};
  Abilities abilities_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Walking walking_{*this};
  Dice dice_{*this, "minds"};
  Row afraid_ = row("traits", "afraid");
  Row rooted_ = row("traits", "rooted");
  Row flees_ = message("flees");
};

}  // namespace spn::ai
