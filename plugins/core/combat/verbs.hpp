#pragma once

#include <spinneret/counters.hpp>
#include <spinneret/ground.hpp>

#include "hit_points.hpp"

namespace spn {

inline void describe(Fields<Reaction>& field) {
  field(&Reaction::element, "element").of("elements");
  field(&Reaction::then, "then").of(SPN_VERBS);
}

inline void describe(Fields<Reactive>& field) {
  field(&Reactive::on_element, "on_element", "What damage of each element does to it").keyed();
}

}  // namespace spn

namespace spn::combat {

struct Damage {
  Amount amount{};
  Roll per_charge{};
  int32_t percent = 0;
  Row element = no_row;
  int32_t piercing = 100;
  int32_t drain = 0;
  bool spares = false;
  Row message = no_row;

  static void describe(Fields<Damage>& field) {
    field(&Damage::amount, "amount", "Hit points");
    field(&Damage::per_charge, "per_charge", "Rolled again for each charge spent");
    field(&Damage::percent, "percent", "Of the target's greatest health, rounded up").range(0, 100);
    field(&Damage::element, "element", "It also acts on the tile's objects and terrain")
        .of("elements");
    field(&Damage::piercing, "piercing", "Percent of armour ignored").range(0, 100);
    field(&Damage::drain, "drain", "Percent of the damage that heals the actor").range(0, 1000);
    field(&Damage::spares, "spares", "It never takes the last hit point");
    field(&Damage::message, "message", "In place of combat:hurt; the target is its object")
        .of("messages");
  }
};

struct Heal {
  Amount amount{};
  int32_t percent = 0;
  Row message = no_row;

  static void describe(Fields<Heal>& field) {
    field(&Heal::amount, "amount", "Hit points");
    field(&Heal::percent, "percent", "Of the target's greatest health, rounded up").range(0, 100);
    field(&Heal::message, "message", "In place of combat:healed; the target is its subject")
        .of("messages");
  }
};

class Verbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Reactive>("objects,terrain,statuses,fields");
    declare.event<OnElement>("An element touches a tile");
    declare.event<OnElementAimed>("A preview shows that an element would touch a tile");
    declare_verb<&Verbs::damage, &Verbs::preview>(declare, "damage", "Hurts the target");
    declare_verb<&Verbs::heal>(declare, "heal", "Heals the target");
    declare_verb<&Verbs::kill>(declare, "kill", "Kills the target outright");
  }

  explicit Verbs(const Context& context) : Rules(context) {
    on<&Verbs::react>("let terrain and objects react to an element");
  }

 private:
  void damage(const Damage& order, const Cast& cast) {
    if (order.element) touching_.emit({cast, order.element});
    if (!positions_.has(cast.target)) return;
    int64_t rolled = counters_.roll(order.amount, cast, dice_);
    for (int32_t charge = 0;
         charge < cast.charges && order.per_charge.count + order.per_charge.bonus > 0; ++charge) {
      rolled += dice_.roll(order.per_charge);
    }
    const int32_t dealt = combat_.harm({.victim = cast.target,
                                        .amount = amount_of(rolled, order.percent, cast),
                                        .element = order.element,
                                        .source = cast.source,
                                        .piercing = order.piercing,
                                        .spares = order.spares,
                                        .blast = cast.blast,
                                        .centre = cast.from,
                                        .message = wording(order, cast.source.means)});
    restore(cast.source.actor, percent_of(dealt, order.drain), healed_);
  }

  Row wording(const Damage& order, Row means) const {
    if (order.message) return order.message;
    const Row elemental = order.element ? elements_[order.element].hurt : no_row;
    if (elemental) return elemental;
    const Look* look = looks_.find(means);
    return look != nullptr && look->name.size > 0 ? hurt_by_ : hurt_;
  }

  void heal(const Heal& order, const Cast& cast) {
    if (!positions_.has(cast.target)) return;
    restore(cast.target, amount_of(counters_.roll(order.amount, cast, dice_), order.percent, cast),
            order.message ? order.message : healed_);
  }

  void kill(const Plain& /*order*/, const Cast& cast) {
    combat_.kill(
        {.victim = cast.target, .source = cast.source, .blast = cast.blast, .centre = cast.from});
  }

  int32_t amount_of(int64_t rolled, int32_t percent, const Cast& cast) const {
    const int64_t share = (int64_t{stats_.value(cast.target, max_health_)} * percent + 99) / 100;
    return static_cast<int32_t>(
        std::clamp<int64_t>(rolled * (100 + cast.power) / 100 + share, 0, INT32_MAX));
  }

  void restore(Entity creature, int32_t amount, Row message) const {
    const int32_t gained = amount > 0 ? combat_.heal(creature, amount) : 0;
    if (gained > 0) views_.tell({.message = message, .subject = creature, .amount = gained});
  }

  void preview(const Damage& order, const Forecast& show_odds) const {
    if (order.element) aiming_.emit({show_odds, order.element});
  }

  void react(const OnElement& touched) const {
    const Cast& cast = touched.cast;
    const Map& map = maps_[cast.map];
    if (!contains(map, cast.at)) return;
    reactions_.run(map.terrain.data[index_of(map, cast.at)], nobody, touched);
    for (const Entity thing : copy_of(grid_.things_at(cast.map, cast.at))) {
      if (exists(thing)) reactions_.run(kind_of(thing), thing, touched);
    }
  }

  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Element> elements_{*this};
  Facet<Look> looks_{*this};
  ElementReactions reactions_{*this};
  Event<OnElement> touching_{*this};
  Event<OnElementAimed> aiming_{*this};
  Combat combat_{*this};
  Counters counters_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "effects"};
  Row max_health_ = row("stats", "max_health");
  Row hurt_ = message("hurt");
  Row hurt_by_ = message("hurt_by");
  Row healed_ = message("healed");
};

}  // namespace spn::combat
