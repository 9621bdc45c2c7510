// The steps that reach into the world to set something up.
#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/stats.hpp>

#include "rehearsal.hpp"

namespace spn::scenario {

struct Placing : Spot {
  Row kind = no_row;
  Text name{};

  static void describe(Fields<Placing>& field) {
    field.about("Makes a monster, an object or an item");
    field(&Placing::kind, "kind", "It goes as near the spot as there is room")
        .of("monsters,objects,items")
        .required();
    field(&Placing::name, "name", "For later steps to call it by");
    describe_spot(field);
  }
};

struct Giving : Spot {
  Row item = no_row;
  int32_t count = 1;
  int32_t plus = 0;
  int32_t charges = -1;
  bool cursed = false;
  bool known = true;

  static void describe(Fields<Giving>& field) {
    field.about("Puts an item in a pack");
    field(&Giving::item, "item", "Put in the pack of whoever is at the spot")
        .of("items")
        .required();
    field(&Giving::count, "count", "In the stack").range(1, 9999);
    field(&Giving::plus, "plus", "Its enchantment").range(-99, 99);
    field(&Giving::charges, "charges", "Otherwise as rolled").range(0, 999);
    field(&Giving::cursed, "cursed", "It is cursed");
    field(&Giving::known, "known", "It is identified");
    describe_spot(field);
  }
};

struct Going : Spot {
  Text mover{};

  static void describe(Fields<Going>& field) {
    field.about("Puts a creature somewhere");
    field(&Going::mover, "mover",
          "Who is put at the spot, or as near as there is room; otherwise the hero");
    describe_spot(field);
  }
};

struct Setting : Spot {
  spn_stat_list stats{};
  int32_t health = 0;
  spn_mood mood = SPN_WANDERING;

  static void describe(Fields<Setting>& field) {
    field.about("Changes a creature's stats, health and mood");
    field(&Setting::stats, "stats", "Added to those of whoever is at the spot").keyed();
    field(&Setting::health, "health", "Its hit points; otherwise all it can have")
        .range(1, 1'000'000);
    field(&Setting::mood, "mood", "A monster's").of("asleep,wandering");
    describe_spot(field);
  }
};

struct Clearing {
  int32_t radius = 30;

  static void describe(Fields<Clearing>& field) {
    field.about("Takes away the hero's enemies");
    field(&Clearing::radius, "radius", "The hero's enemies this near it are taken away")
        .range(1, 2000);
  }
};

struct Forcing : Spot {
  EffectList effects{};

  static void describe(Fields<Forcing>& field) {
    field.about("Runs effects");
    field(&Forcing::effects, "effects", "Run at the spot, as if the hero had cast them")
        .of(SPN_VERBS)
        .required();
    describe_spot(field);
  }
};

inline Entity creature_at(const Rehearsal& rehearsal, const Spot& spot) {
  const Entity creature = rehearsal.entity(spot);
  if (!Components<Health>(rehearsal).has(creature)) throw Failure("there is no creature there");
  return creature;
}

inline void put_near(Rehearsal& rehearsal, Entity entity, Point at) {
  const uint32_t avoid =
      Components<Creature>(rehearsal).has(entity) ? SPN_TILE_OCCUPIED : SPN_TILE_SOLID;
  rehearsal.grid.lift(entity);
  const Point room = rehearsal.grid.nearest_room(rehearsal.map(), at, avoid);
  if (room == nowhere) throw Failure("there is no room");
  rehearsal.grid.move({.entity = entity, .map = rehearsal.map(), .to = room});
}

inline void take(const Placing& step, Rehearsal& rehearsal) {
  const Entity entity = rehearsal.spawn(step.kind);
  put_near(rehearsal, entity, rehearsal.tile(step));
  rehearsal.name(text(step.name), entity);
  rehearsal.settle();
}

inline void take(const Giving& step, Rehearsal& rehearsal) {
  const Items items(rehearsal);
  const Entity holder = creature_at(rehearsal, step);
  const Entity entity = rehearsal.spawn(step.item);
  Item& item = Components<Item>(rehearsal)[entity];
  item.count = step.count;
  item.plus = step.plus;
  item.cursed = step.cursed;
  if (step.charges >= 0) item.charges = step.charges;
  if (step.known) items.identify(holder, entity);
  if (!items.give(holder, entity)) throw Failure("the pack is full");
  // What identifying it had to say is no part of the scene.
  rehearsal.turns.interject();
}

inline void take(const Going& step, Rehearsal& rehearsal) {
  const Point at = rehearsal.tile(step);
  put_near(rehearsal, creature_at(rehearsal, {.who = step.mover}), at);
  rehearsal.settle();
}

inline void take(const Setting& step, Rehearsal& rehearsal) {
  const Stats stats(rehearsal);
  const Entity creature = creature_at(rehearsal, step);
  for (const StatValue& change : step.stats) stats.modify(creature, {change.stat, change.value});
  const int32_t most = stats.value(creature, rehearsal.row("stats", "combat:max_health"));
  Components<Health>(rehearsal)[creature].points =
      step.health > 0 ? std::min(step.health, most) : most;
  if (Intent* intent = Components<Intent>(rehearsal).find(creature)) intent->mood = step.mood;
  rehearsal.settle();
}

inline void take(const Clearing& step, Rehearsal& rehearsal) {
  const Components<Creature> creatures(rehearsal);
  const Components<Position> positions(rehearsal);
  const Point centre = rehearsal.tile({});
  for (const Entity other : copy_of(Components<Map>(rehearsal)[rehearsal.map()].creatures)) {
    if (are_enemies(creatures.find(rehearsal.hero()), creatures.find(other)) &&
        distance(positions[other].at, centre) <= step.radius) {
      rehearsal.destroy(other);
    }
  }
  rehearsal.settle();
}

inline void take(const Forcing& step, Rehearsal& rehearsal) {
  const Point at = rehearsal.tile(step);
  const Entity map = rehearsal.map();
  rehearsal.show(0);
  rehearsal.turns.interject();
  rehearsal.told.clear();
  Effects(rehearsal).run(step.effects, {.source = {rehearsal.hero()},
                                        .map = map,
                                        .from = rehearsal.tile({}),
                                        .at = at,
                                        .target = rehearsal.grid.creature_at(map, at)});
  rehearsal.settle();
  rehearsal.show(rehearsal.pace);
}

}  // namespace spn::scenario
