// The steps that reach into the world to set something up.
#pragma once

#include <spinneret/affixes.hpp>
#include <spinneret/ai.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/stats.hpp>

#include "scenario_run.hpp"

namespace spn::scenario {

struct PlaceStep : Spot {
  Row kind = no_row;
  Text name{};

  static void describe(Fields<PlaceStep>& field) {
    field.about("Makes a monster, an object or an item");
    field(&PlaceStep::kind, "kind", "It goes as near the spot as there is room")
        .of("monsters,objects,items")
        .required();
    field(&PlaceStep::name, "name", "For later steps to call it by");
    describe_spot(field);
  }
};

struct GiveStep : Spot {
  Row item = no_row;
  int32_t count = 1;
  int32_t plus = 0;
  int32_t charges = -1;
  bool cursed = false;
  bool known = true;
  Row affix = no_row;

  static void describe(Fields<GiveStep>& field) {
    field.about("Puts an item in an inventory");
    field(&GiveStep::item, "item", "For whoever is at the spot").of("items").required();
    field(&GiveStep::count, "count", "In the stack").range(1, 9999);
    field(&GiveStep::plus, "plus", "Its enchantment").range(-99, 99);
    field(&GiveStep::charges, "charges", "Otherwise as rolled").range(0, 999);
    field(&GiveStep::cursed, "cursed", "It is cursed");
    field(&GiveStep::known, "known", "It is identified");
    field(&GiveStep::affix, "affix", "Its rune").of("affixes");
    describe_spot(field);
  }
};

struct GoStep : Spot {
  Text mover{};

  static void describe(Fields<GoStep>& field) {
    field.about("Puts a creature somewhere");
    field(&GoStep::mover, "mover",
          "Who is put at the spot, or as near as there is room; otherwise the hero");
    describe_spot(field);
  }
};

struct SetStep : Spot {
  spn_stat_list stats{};
  int32_t health = 0;
  spn_mood mood = SPN_WANDERING;
  Row affix = no_row;

  static void describe(Fields<SetStep>& field) {
    field.about("Changes a creature's stats, health and mood");
    field(&SetStep::stats, "stats", "Added to those of whoever is at the spot").keyed();
    field(&SetStep::health, "health", "Its hit points; otherwise all it can have")
        .range(1, 1'000'000);
    field(&SetStep::mood, "mood", "A monster's").of("asleep,wandering");
    field(&SetStep::affix, "affix", "A mark for it to bear").of("affixes");
    describe_spot(field);
  }
};

struct ClearStep {
  int32_t radius = 30;

  static void describe(Fields<ClearStep>& field) {
    field.about("Takes away the hero's enemies");
    field(&ClearStep::radius, "radius", "The hero's enemies this near it are taken away")
        .range(1, 2000);
  }
};

struct EffectsStep : Spot {
  EffectList effects{};

  static void describe(Fields<EffectsStep>& field) {
    field.about("Runs effects");
    field(&EffectsStep::effects, "effects", "Run at the spot, as if the hero had cast them")
        .of(SPN_VERBS)
        .required();
    describe_spot(field);
  }
};

inline Entity creature_at(const ScenarioRun& run, const Spot& spot) {
  const Entity creature = run.entity(spot);
  if (!Components<Health>(run).has(creature)) throw Failure("there is no creature there");
  return creature;
}

inline void put_near(ScenarioRun& run, Entity entity, Point at) {
  const uint32_t avoid = Components<Creature>(run).has(entity) ? SPN_TILE_OCCUPIED : SPN_TILE_SOLID;
  run.grid.lift(entity);
  const Point room = run.grid.nearest_room(run.map(), at, avoid);
  if (room == nowhere) throw Failure("there is no room");
  run.grid.move({.entity = entity, .map = run.map(), .to = room});
}

inline void take(const PlaceStep& step, ScenarioRun& run) {
  const Entity entity = run.spawn(step.kind);
  put_near(run, entity, run.tile(step));
  run.name(text(step.name), entity);
  run.settle();
}

inline void take(const GiveStep& step, ScenarioRun& run) {
  const Items items(run);
  const Entity holder = creature_at(run, step);
  const Entity entity = run.spawn(step.item);
  Item& item = Components<Item>(run)[entity];
  item.count = step.count;
  item.plus = step.plus;
  item.cursed = step.cursed;
  if (step.charges >= 0) item.charges = step.charges;
  Affixes(run).set(entity, step.affix);
  if (step.known) items.identify(holder, entity);
  if (!items.give(holder, entity)) throw Failure("the inventory is full");
  // What identifying it had to say is no part of the scene.
  run.turns.interject();
}

inline void take(const GoStep& step, ScenarioRun& run) {
  const Point at = run.tile(step);
  put_near(run, creature_at(run, {.who = step.mover}), at);
  run.settle();
}

inline void take(const SetStep& step, ScenarioRun& run) {
  const Stats stats(run);
  const Entity creature = creature_at(run, step);
  for (const StatValue& change : step.stats) stats.modify(creature, {change.stat, change.value});
  if (step.affix) Affixes(run).set(creature, step.affix);
  const int32_t most = stats.value(creature, run.row("stats", "combat:max_health"));
  Components<Health>(run)[creature].points = step.health > 0 ? std::min(step.health, most) : most;
  if (Intent* intent = Components<Intent>(run).find(creature)) intent->mood = step.mood;
  run.settle();
}

inline void take(const ClearStep& step, ScenarioRun& run) {
  const Components<Creature> creatures(run);
  const Components<Position> positions(run);
  const Point centre = run.tile({});
  for (const Entity other : copy_of(Components<Map>(run)[run.map()].creatures)) {
    if (are_enemies(creatures.find(run.hero()), creatures.find(other)) &&
        distance(positions[other].at, centre) <= step.radius) {
      run.destroy(other);
    }
  }
  run.settle();
}

inline void take(const EffectsStep& step, ScenarioRun& run) {
  const Point at = run.tile(step);
  const Entity map = run.map();
  run.show(0);
  run.turns.interject();
  run.told.clear();
  Effects(run).run(step.effects, {.source = {run.hero()},
                                  .map = map,
                                  .from = run.tile({}),
                                  .at = at,
                                  .target = run.grid.creature_at(map, at)});
  run.settle();
  run.show(run.pace);
}

}  // namespace spn::scenario
