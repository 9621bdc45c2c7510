#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/grid.hpp>

namespace spn::ai {

struct Behaviour {
  int32_t sleeps = 60;
  int32_t keeps_distance = 0;
  int32_t flees_below = 0;
  int32_t erratic = 0;
  int32_t patience = 20;
  int32_t alertness = 40;
  bool roams = true;

  static constexpr auto type_name = "temper";
  static void describe(Fields<Behaviour>& field) {
    field(&Behaviour::sleeps, "sleeps", "Percent chance that it is found asleep").range(0, 100);
    field(&Behaviour::keeps_distance, "keeps_distance",
          "It backs away from an enemy nearer than this")
        .range(0, 20);
    field(&Behaviour::flees_below, "flees_below", "Percent of its health at which it runs")
        .range(0, 100);
    field(&Behaviour::erratic, "erratic", "Percent of its moves that are at random").range(0, 100);
    field(&Behaviour::patience, "patience", "Acts it spends on an enemy that it has lost")
        .range(1, 10'000);
    field(&Behaviour::alertness, "alertness",
          "Percent chance an act of waking for an enemy beside it; awake, twice that")
        .range(0, 200);
    field(&Behaviour::roams, "roams", "With no enemy it wanders, and does not keep its post");
  }
};

struct WanderRange {
  int32_t stirs_within = 30;

  static constexpr auto type_name = "bustle";
  static void describe(Fields<WanderRange>& field) {
    field(&WanderRange::stirs_within, "stirs_within",
          "Monsters wander only this near a hero, and half as far at a time")
        .range(12, 100);
  }
};

// The numbers that hold for every monster: the one row of table "ai".
struct AiRules {
  int32_t notice_range = 12;
  int32_t earshot = 3;
  int32_t scent = 4;
  int32_t roaming_chance = 25;
  int32_t fleeing_chance = 85;
  int32_t backing_chance = 50;
  int32_t hurt_percent = 60;
  int32_t blow_utility = 50;
  int32_t step_utility = 30;
  int32_t whim = 40;

  static constexpr auto type_name = "habits";
  static void describe(Fields<AiRules>& field) {
    field(&AiRules::notice_range, "notice_range", "Further off, no hero is noticed").range(1, 100);
    field(&AiRules::earshot, "earshot", "One that notices an enemy sets on its own kind this near")
        .range(0, 100);
    field(&AiRules::scent, "scent", "Acts for which a lost enemy can still be tracked")
        .range(0, 100);
    field(&AiRules::roaming_chance, "roaming_chance",
          "Percent, each idle act, of thinking of somewhere to go")
        .range(0, 100);
    field(&AiRules::fleeing_chance, "fleeing_chance",
          "Percent of a fleeing monster's steps that are taken, so that a chase can end")
        .range(0, 100);
    field(&AiRules::backing_chance, "backing_chance",
          "Percent, each act, of backing away from an enemy that is too near")
        .range(0, 100);
    field(&AiRules::hurt_percent, "hurt_percent", "Below this much health it is healed, or escapes")
        .range(0, 100);
    field(&AiRules::blow_utility, "blow_utility", "What an ability must beat, beside an enemy")
        .range(0, 200);
    field(&AiRules::step_utility, "step_utility", "Likewise, further off").range(0, 200);
    field(&AiRules::whim, "whim", "Each utility gains less than this, at random").range(1, 200);
  }
};

// One monster, for the length of one act.
struct ActingMonster {
  Entity self;
  Position place;
  Intent& intent;
  const Behaviour& behaviour;
};

}  // namespace spn::ai
