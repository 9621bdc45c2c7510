#pragma once

#include <spinneret/walking.hpp>

#include "legs.hpp"
#include "senses.hpp"
#include "tactics.hpp"

namespace spn::ai {

// What a monster does with its act, in each of its moods.
class Minds : public Rules {
 public:
  explicit Minds(const Context& context) : Rules(context) {}

  Ticks act(Entity self) {
    Intent* intent = intents_.find(self);
    if (intent == nullptr) return SPN_ONE_TURN;
    const Actor actor{self, positions_[self], *intent, tempers_[kind_of(self)]};
    if (air_.has(actor.place.map) && intent->mood != SPN_ASLEEP && !stats_.has(self, rooted_)) {
      if (const Point step = legs_.out_of_harm(actor); step != nowhere) return go(actor, step);
    }
    if (intent->mood == SPN_HUNTING || intent->mood == SPN_FLEEING) return engage(actor);

    const auto [hero, steps] = senses_.nearest_hero(actor.place);
    const bool asleep = intent->mood == SPN_ASLEEP;
    if (steps <= habits_.notice_range) senses_.keep_watch(actor);
    if (asleep)
      return intent->mood == SPN_ASLEEP ? doze(steps - habits_.notice_range / 2) : SPN_ONE_TURN;
    const int32_t furthest_stirred = bustle_on(actor.place.map).stirs_within;
    if (steps > furthest_stirred) return doze(steps - furthest_stirred);
    return intent->mood == SPN_HUNTING ? engage(actor) : wander(actor, hero, steps);
  }

 private:
  static constexpr int32_t longest_doze = 20;

  // Far from every hero the world dozes, for as long as even a hasted one needs to come near.
  static Ticks doze(int32_t steps_to_spare) {
    return percent_of_a_turn(100 * std::clamp(steps_to_spare / 2, 1, longest_doze));
  }

  Bustle bustle_on(Entity map) const {
    const Bustle* own = bustles_.find(maps_[map].stage);
    return own != nullptr ? *own : Bustle{};
  }

  Ticks wander(const Actor& actor, Entity hero, int32_t steps_to_hero) {
    if (!senses_.is_enemy(actor.self, hero)) {
      return go(actor, steps_to_hero > 2 ? legs_.toward(actor, positions_[hero].at) : nowhere);
    }
    if (const Choice choice = tactics_.idly(actor); choice.ability) {
      return abilities_.use(actor.self, choice.ability, choice.target);
    }
    return go(actor, actor.temper.roams
                         ? legs_.roam(actor, bustle_on(actor.place.map).stirs_within / 2)
                         : nowhere);
  }

  Ticks engage(const Actor& actor) {
    const Entity enemy = senses_.nearest_enemy(actor);
    if (enemy) {
      senses_.set_on(actor.self, enemy, positions_[enemy].at);
    } else if (!keep_track(actor)) {
      return SPN_ONE_TURN;
    }
    take_heart(actor);
    if (enemy) return fight(actor, enemy);
    const Point last_seen = actor.intent.last_seen;
    if (actor.intent.mood == SPN_FLEEING) return go(actor, legs_.away_from(actor, last_seen));
    return go(actor, last_seen == actor.place.at ? legs_.at_random(actor)
                                                 : legs_.toward(actor, last_seen));
  }

  // False once it has given up.
  bool keep_track(const Actor& actor) {
    Intent& intent = actor.intent;
    const Position* quarry = positions_.find(intent.quarry);
    const bool gone =
        intent.quarry && (quarry == nullptr || !senses_.is_enemy(actor.self, intent.quarry));
    if (gone || --intent.patience <= 0) {
      intent.mood = SPN_WANDERING;
      intent.quarry = nobody;
      return false;
    }
    if (quarry != nullptr && quarry->map == actor.place.map &&
        intent.patience > actor.temper.patience - habits_.scent &&
        distance(quarry->at, intent.last_seen) <= 2) {
      intent.last_seen = quarry->at;
    }
    return true;
  }

  void take_heart(const Actor& actor) {
    const int32_t limit = actor.temper.flees_below;
    const bool afraid = stats_.has(actor.self, afraid_) ||
                        (limit > 0 && tactics_.health_percent(actor.self) < limit);
    if (afraid && actor.intent.mood != SPN_FLEEING)
      views_.tell({.message = flees_, .subject = actor.self});
    actor.intent.mood = afraid ? SPN_FLEEING : SPN_HUNTING;
  }

  Ticks fight(const Actor& actor, Entity enemy) {
    const Point there = positions_[enemy].at;
    const int32_t steps = distance(actor.place.at, there);
    const bool fleeing = actor.intent.mood == SPN_FLEEING;
    const bool crowded = steps < actor.temper.keeps_distance;
    if ((fleeing || crowded) && !stats_.has(actor.self, rooted_)) {
      const Point retreat = legs_.away_from(actor, there);
      if (retreat != nowhere &&
          dice_.chance(fleeing ? habits_.fleeing_chance : habits_.backing_chance))
        return go(actor, retreat);
      if (retreat != nowhere && fleeing) return SPN_ONE_TURN;
    }
    if (const Choice choice = tactics_.against(actor, enemy); choice.ability) {
      return abilities_.use(actor.self, choice.ability, choice.target);
    }
    if (dice_.chance(actor.temper.erratic)) return go(actor, legs_.at_random(actor));
    if (steps <= 1) return go(actor, there);
    const bool hangs_back = fleeing || steps <= actor.temper.keeps_distance;
    return go(actor, hangs_back ? nowhere : legs_.toward(actor, there));
  }

  Ticks go(const Actor& actor, Point tile) const {
    return tile == nowhere ? SPN_ONE_TURN : walking_.step(actor.self, tile);
  }

  const Habits& habits_ = tuning<Habits>(*this, "ai");
  Senses& senses_ = part<Senses>();
  Legs& legs_ = part<Legs>();
  Tactics& tactics_ = part<Tactics>();
  Components<Air> air_{*this};
  Components<Intent> intents_{*this};
  Components<Position> positions_{*this};
  Components<Map> maps_{*this};
  Facet<Bustle> bustles_{*this};
  Facet<Temper> tempers_{*this};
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
