#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/grid.hpp>

namespace spn::ai {

struct Temper {
  int32_t sleeps = 60;
  int32_t keeps_distance = 0;
  int32_t flees_below = 0;
  int32_t erratic = 0;
  int32_t patience = 20;
  int32_t alertness = 40;
  bool roams = true;

  static constexpr auto type_name = "temper";
  static void describe(Fields<Temper>& field) {
    field(&Temper::sleeps, "sleeps", "Percent chance that it is found asleep").range(0, 100);
    field(&Temper::keeps_distance, "keeps_distance", "It backs away from an enemy nearer than this")
        .range(0, 20);
    field(&Temper::flees_below, "flees_below", "Percent of its health at which it runs")
        .range(0, 100);
    field(&Temper::erratic, "erratic", "Percent of its moves that are at random").range(0, 100);
    field(&Temper::patience, "patience", "Acts it spends on an enemy that it has lost")
        .range(1, 10'000);
    field(&Temper::alertness, "alertness",
          "Percent chance an act of waking for an enemy beside it; awake, twice that")
        .range(0, 200);
    field(&Temper::roams, "roams", "With no enemy it wanders, and does not keep its post");
  }
};

struct Bustle {
  int32_t stirs_within = 30;

  static constexpr auto type_name = "bustle";
  static void describe(Fields<Bustle>& field) {
    field(&Bustle::stirs_within, "stirs_within",
          "Monsters wander only this near a hero, and half as far at a time")
        .range(12, 100);
  }
};

// One monster, for the length of one act.
struct Actor {
  Entity self;
  Position place;
  Intent& intent;
  const Temper& temper;
};

}  // namespace spn::ai
