#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>

#include "runner.hpp"

namespace spn::effects {

// Sets off what objects and terrain do when they are entered or used.
class TriggerRunner : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&TriggerRunner::use, &TriggerRunner::refuse_use>(
        declare, "use", "Uses the terrain or the object at a tile");
  }

  explicit TriggerRunner(const Context& context) : Rules(context) {
    on<&TriggerRunner::arrive>("spring triggers");
  }

  // `object` is nobody for terrain.
  void spring(Row kind, Entity object, const OnMoved& arrival) {
    const Triggers* triggers = triggers_.find(kind);
    if (triggers == nullptr || triggers->on_enter.size == 0 ||
        stats_.has(arrival.entity, triggers->harmless_to) || steps_over(object, arrival)) {
      return;
    }
    hidden_.remove(object);
    const bool came_here = arrival.from.map == arrival.to.map;
    effects_.run(triggers->on_enter, {.source = {culprit(object, arrival), kind},
                                      .bearer = object,
                                      .map = arrival.to.map,
                                      .from = came_here ? arrival.from.at : arrival.to.at,
                                      .at = arrival.to.at,
                                      .target = arrival.entity});
  }

 private:
  struct Usable {
    Row kind = no_row;
    Entity object = nobody;
  };

  // A monster knows what is hidden on its own ground, and forgets it only in a chase.
  bool steps_over(Entity object, const OnMoved& arrival) const {
    if (arrival.cause != SPN_MOVE_WALK || !hidden_.has(object)) return false;
    const Intent* intent = intents_.find(arrival.entity);
    return intent != nullptr && intent->mood == SPN_WANDERING;
  }

  // Whoever made it; or else pushed the creature there; or else lured it there.
  Entity culprit(Entity object, const OnMoved& arrival) const {
    if (const Maker* maker = makers_.find(object)) return maker->actor;
    const Intent* intent = arrival.source.actor ? nullptr : intents_.find(arrival.entity);
    return intent != nullptr ? intent->quarry : arrival.source.actor;
  }

  void arrive(const OnArrived& arrival) {
    const Position& to = arrival.to;
    const auto still_here = [&] { return grid_.creature_at(to.map, to.at) == arrival.entity; };
    if (still_here()) spring(terrain_at(maps_[to.map], to.at), nobody, arrival);
    for (const Entity thing : copy_of(grid_.things_at(to.map, to.at))) {
      if (exists(thing) && still_here()) spring(kind_of(thing), thing, arrival);
    }
  }

  bool can_be_used(Row kind) const {
    const Triggers* triggers = triggers_.find(kind);
    return triggers != nullptr && triggers->on_use.size > 0;
  }

  Usable usable_by(const Order& order) const {
    const Position place{positions_[order.hero].map, order.command.target};
    for (const Entity thing : grid_.things_at(place.map, place.at)) {
      if (can_be_used(kind_of(thing)) && !hidden_.has(thing)) return {kind_of(thing), thing};
    }
    const Row terrain = terrain_at(maps_[place.map], place.at);
    return {can_be_used(terrain) ? terrain : no_row};
  }

  Row refuse_use(const Plain& /*action*/, const Order& order) const {
    return usable_by(order).kind ? no_row : nothing_to_use_;
  }

  Ticks use(const Plain& /*action*/, const Order& order) {
    const Usable usable = usable_by(order);
    const Position here = positions_[order.hero];
    effects_.run(triggers_[usable.kind].on_use, {.source = {order.hero, usable.kind},
                                                 .bearer = usable.object,
                                                 .map = here.map,
                                                 .from = here.at,
                                                 .at = order.command.target,
                                                 .target = order.hero});
    return SPN_ONE_TURN;
  }

  Components<Hidden> hidden_{*this};
  Components<Intent> intents_{*this, optional};
  Components<Maker> makers_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Facet<Triggers> triggers_{*this};
  Grid grid_{*this};
  Stats stats_{*this};
  Effects effects_{*this};
  Row nothing_to_use_ = message("nothing_to_use");
};

}  // namespace spn::effects
