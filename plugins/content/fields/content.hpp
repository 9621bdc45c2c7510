// What content says about fields, about what burns, and about wind.
#pragma once

#include <spinneret/effects.hpp>

namespace spn::fields {

inline constexpr int32_t strongest = 1000;

// The facet of table "fields".
struct FieldRules {
  Roll strength{.bonus = 6};
  int32_t thinning = 0;
  bool gas = false;
  bool opaque = false;
  bool glows = false;
  Row element = no_row;
  int32_t reach = 0;
  EffectList each_turn{};
  Row harmless_to = no_row;
  int32_t worth = 0;
  Row forecast = no_row;

  static constexpr auto type_name = "field";
  static void describe(Fields<FieldRules>& field) {
    field(&FieldRules::strength, "strength", "Of a new tile of it. It loses 1 a turn");
    field(&FieldRules::thinning, "thinning",
          "It spreads a tile a turn, this much weaker. With 0 it does not spread through the air")
        .range(0, strongest);
    field(&FieldRules::gas, "gas",
          "It passes over water, drifts on the wind and sinks into chasms");
    field(&FieldRules::opaque, "opaque", "It stops sight");
    field(&FieldRules::glows, "glows", "Its tiles can be seen in the dark");
    field(&FieldRules::element, "element",
          "It touches each new tile with this, and runs through what `burns` as such a field")
        .of("elements");
    field(&FieldRules::reach, "reach", "How many tiles it runs through what burns").range(0, 30);
    field(
        &FieldRules::each_turn, "each_turn",
        "On whoever it reaches or is thrown into it, and then each turn. With none it is harmless")
        .of(SPN_VERBS);
    field(&FieldRules::harmless_to, "harmless_to", "A trait").of("traits");
    field(&FieldRules::worth, "worth",
          "About what percent of their health it costs those it catches")
        .range(0, 100);
    field(&FieldRules::forecast, "forecast", "Said in a preview that shows where it would spread")
        .of("messages");
  }

  bool is_harmful() const { return each_turn.size > 0; }
  uint32_t tile_flags() const {
    return (opaque ? uint32_t{SPN_TILE_OPAQUE} : 0) | (glows ? uint32_t{SPN_TILE_GLOWS} : 0) |
           (is_harmful() ? uint32_t{SPN_TILE_NOXIOUS} : 0);
  }
};

struct Burns {
  Row as = no_row;
  int32_t catches = 40;
  bool at_once = false;
  Roll turns{};
  Row leaves = no_row;
  EffectList then{};

  static void describe(Fields<Burns>& field) {
    field(&Burns::as, "as", "The field that it becomes, when that field's element touches it")
        .of("fields");
    field(&Burns::catches, "catches", "Percent chance a turn of catching from each neighbour")
        .range(0, 100);
    field(&Burns::at_once, "at_once", "It is a fuse: all that is joined to it catches in one turn");
    field(&Burns::turns, "turns", "How long it burns, if not for the field's usual strength");
    field(&Burns::leaves, "leaves", "What terrain becomes as it catches").of("terrain");
    field(&Burns::then, "then", "On its tile, as it catches").of(SPN_VERBS);
  }
};

// A facet of terrain, objects and fields.
struct Fuel {
  Burns burns;

  static constexpr auto type_name = "fuel";
  static void describe(Fields<Fuel>& field) {
    field(&Fuel::burns, "burns", "How it catches fire. It is used up, so every fire ends");
  }
};

// A facet of terrain.
struct Sink {
  bool drains_gas = false;
  Row quenches = no_row;

  static constexpr auto type_name = "sink";
  static void describe(Fields<Sink>& field) {
    field(&Sink::drains_gas, "drains_gas", "No gas lies on it, and gas beside it fades sooner");
    field(&Sink::quenches, "quenches", "No field of this element lies on it").of("elements");
  }
};

struct Wind {
  Point toward{};
  int32_t drift = 0;
  int32_t scatter = 0;

  static void describe(Fields<Wind>& field) {
    field(&Wind::toward, "toward", "A direction, such as [1, 0] for a wind that blows east");
    field(&Wind::drift, "drift", "Percent of turns on which gas moves a tile").range(0, 100);
    field(&Wind::scatter, "scatter", "The strength that gas loses each turn, beyond its own fading")
        .range(0, strongest);
  }
};

// A facet of stages and mechanics.
struct Windy {
  Wind wind;

  static constexpr auto type_name = "windy";
  static void describe(Fields<Windy>& field) {
    field(&Windy::wind, "wind", "What blows on a stage, or in its place during a world event");
  }
};

}  // namespace spn::fields
