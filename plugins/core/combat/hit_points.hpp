#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::combat {

struct Body {
  EffectList on_death{};
  bool bleeds = true;

  static constexpr auto type_name = "body";
  static void describe(Fields<Body>& field) {
    field(&Body::on_death, "on_death", "Where it fell, with it as the actor").of(SPN_VERBS);
    field(&Body::bleeds, "bleeds", "Its wounds and death leave blood and bones");
  }
};

struct Element {
  Row resistance = no_row;
  EffectList on_immune{};
  Row hurt = no_row;

  static constexpr auto type_name = "element";
  static void describe(Fields<Element>& field) {
    field(&Element::resistance, "resistance",
          "The stat that takes a percentage off; 100 is immunity")
        .of("stats");
    field(&Element::on_immune, "on_immune", "What it still does to one that it cannot hurt")
        .of(SPN_VERBS);
    field(&Element::hurt, "hurt_message", "In place of combat:hurt, when an effect deals it")
        .of("messages");
  }
};

// Marks a monster that is hurt, so that the unhurt cost nothing each turn.
struct Regenerating {
  static constexpr auto type_name = "mending";
};

// Hit points: having them, losing them, regaining them and running out.
class HitPoints : public Rules {
 public:
  explicit HitPoints(const Context& context) : Rules(context) {
    on<&HitPoints::give_health>("give a creature its health", SPN_PRIORITY_PREPARE);
    on<&HitPoints::regenerate>("regenerate");
    on<&HitPoints::rescale_health>("keep the same share of health", SPN_PRIORITY_PREPARE);
  }

  int32_t harm(const Harm& wound) {
    Health* health = health_.find(wound.victim);
    if (health == nullptr || health->points <= 0 || wound.amount <= 0 ||
        is_idle(heroes_.find(wound.victim)))
      return 0;
    const int32_t passed = percent_of_harm(wound.victim, wound.element);
    if (passed <= 0) {
      views_.tell({.message = immune_, .subject = wound.victim, .means = wound.element});
      effects_.run_on(elements_[wound.element].on_immune, wound.victim, wound.source);
      return 0;
    }
    OnHarm proposed{wound};
    const int32_t armour = armour_against(wound.victim, wound.piercing);
    const int32_t blocked = armour > 0 ? dice_.between(armour / 2, armour) : 0;
    proposed.harm.amount = std::max(1, percent_of(wound.amount - blocked, passed));
    if (!harming_.propose(proposed) || !exists(wound.victim)) return 0;
    Harm& done = proposed.harm;
    if (done.spares) done.amount = std::min(done.amount, health->points - 1);
    if (done.amount <= 0) return 0;
    tell_of(done, done.amount >= health->points);
    done.amount = std::min(done.amount, health->points);
    inflict(done, *health);
    return done.amount;
  }

  int32_t heal(Entity entity, int32_t amount) {
    Health* health = health_.find(entity);
    if (health == nullptr || health->points <= 0) return 0;
    amount =
        moments_.propose({.moment = healed_, .owner = entity, .other = entity, .amount = amount})
            .value_or(0);
    if (health->points <= 0) return 0;
    const int32_t gained =
        std::max(0, std::min(amount, stats_.value(entity, max_health_) - health->points));
    health->points += gained;
    return gained;
  }

  void kill(const Harm& wound) {
    const Entity victim = wound.victim;
    Health* health = health_.find(victim);
    if (health == nullptr || health->points <= 0) return;
    health->points = 1;
    if (!moments_.propose(suffering(dying_, wound)) || health->points <= 0 || !exists(victim))
      return;
    health->points = 0;
    const Position* position = positions_.find(victim);
    const Position place = position != nullptr ? *position : Position{};
    const Body* body = bodies_.find(kind_of(victim));
    views_.tell({.message = body != nullptr && body->bleeds ? dies_ : destroyed_,
                 .subject = victim,
                 .object = wound.source.actor,
                 .means = wound.source.means,
                 .map = place.map,
                 .at = place.at,
                 .from = origin_of(wound, place.map)});
    grid_.lift(victim);
    died_.emit({wound, place});
    if (body != nullptr && place.map) {
      effects_.run(body->on_death,
                   {.source = {victim}, .map = place.map, .from = place.at, .at = place.at});
    }
    if (!heroes_.has(victim)) destroy(victim);
  }

  int32_t armour_against(Entity victim, int32_t piercing) const {
    return piercing >= 100 ? 0 : percent_of(stats_.value(victim, armour_), 100 - piercing);
  }

  int32_t percent_of_harm(Entity victim, Row element) const {
    const Row resistance = element ? elements_[element].resistance : no_row;
    return resistance ? 100 - stats_.value(victim, resistance) : 100;
  }

 private:
  static constexpr int32_t badly_hurt_percent = 30;

  int32_t most_health(Entity creature) const {
    return std::max(1, stats_.value(creature, max_health_));
  }

  void give_health(const OnEntityCreated& created) {
    if (bodies_.find(created.kind) == nullptr) return;
    creatures_.add(created.entity);
    health_.add(created.entity).points = most_health(created.entity);
  }

  // With all of the amount, however little health was left to take.
  void tell_of(const Harm& done, bool fatal) const {
    // A wound that goes without saying, as a turn of burning does, is named when it kills.
    const bool silent = !done.message || messages_[done.message].text.size == 0;
    News news{.message = done.message,
              .subject = done.source.actor,
              .object = done.victim,
              .means = done.source.means,
              .amount = done.amount};
    views_.tell(news);
    if (fatal && silent && news.means) {
      news.message = finished_off_;
      views_.tell(news);
    }
    const Body* body = bodies_.find(kind_of(done.victim));
    news.message = body != nullptr && body->bleeds ? wound_ : dent_;
    views_.tell(news);
  }

  void inflict(const Harm& done, Health& health) {
    const Entity victim = done.victim;
    if (done.amount >= health.points) {
      combat_.kill(done);
      return;
    }
    const int32_t low = percent_of(stats_.value(victim, max_health_), badly_hurt_percent);
    const bool was_well = health.points > low;
    health.points -= done.amount;
    if (was_well && health.points <= low) views_.tell({.message = badly_hurt_, .subject = victim});
    regenerating_.add(victim);
    wounded_.emit({done});
  }

  Point origin_of(const Harm& wound, Entity map) const {
    if (wound.blast) return wound.centre;
    const Position* killer = positions_.find(wound.source.actor);
    return killer != nullptr && killer->map == map ? killer->at : nowhere;
  }

  void regenerate(const OnTurn& now) {
    for (const Entity hero : now.heroes) regenerating_.add(hero);
    for (const Entity creature : regenerating_) {
      const Position* place = positions_.find(creature);
      if (place == nullptr || place->map != now.map || !creatures_.has(creature)) continue;
      Health& health = health_[creature];
      const int32_t most = most_health(creature);
      if (health.points < most) {
        const int64_t mended =
            health.mending + int64_t{most} * stats_.value(creature, regeneration_);
        // A pack may make it a slow wasting, which takes no last point.
        health.points =
            static_cast<int32_t>(std::clamp<int64_t>(health.points + mended / 1000, 1, most));
        health.mending = static_cast<int32_t>(mended % 1000);
      }
      if (health.points < most) continue;
      health = {most, 0};
      if (!heroes_.has(creature)) regenerating_.remove(creature);
    }
  }

  void rescale_health(const OnPolymorphed& event) {
    Health* health = health_.find(event.target);
    if (health == nullptr || health->points <= 0) return;
    const int64_t old_most = std::max(1, stats_.value_as(event.target, event.was, max_health_));
    const int64_t most = most_health(event.target);
    health->points =
        static_cast<int32_t>(std::clamp<int64_t>(health->points * most / old_most, 1, most));
  }

  Components<Creature> creatures_{*this};
  Components<Health> health_{*this};
  Components<Hero> heroes_{*this};
  Components<Regenerating> regenerating_{*this};
  Components<Position> positions_{*this};
  Facet<Body> bodies_{*this};
  Facet<Element> elements_{*this};
  Facet<Message> messages_{*this};
  Event<OnHarm> harming_{*this};
  Event<OnWounded> wounded_{*this};
  Event<OnDeath> died_{*this};
  Combat combat_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "armour"};
  Row armour_ = row("stats", "armour");
  Row max_health_ = row("stats", "max_health");
  Row regeneration_ = row("stats", "regeneration");
  Row healed_ = row("moments", "healed");
  Row dying_ = row("moments", "dying");
  Row immune_ = message("immune");
  Row finished_off_ = message("finished_off");
  Row wound_ = message("wound");
  Row dent_ = message("dent");
  Row badly_hurt_ = message("badly_hurt");
  Row dies_ = message("dies");
  Row destroyed_ = message("destroyed");
};

}  // namespace spn::combat
