// Generated from effects.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/effects.h>
#include <spinneret/shapes/source.hpp>
#include <spinneret/shapes/tiles.hpp>

namespace spn::shapes {

inline constexpr spn_value cast_fields[]{
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_cast, source), .shape = &source},
  {.name = "bearer", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_cast, bearer), .doc = "The item, object or creature whose effects these are; may be nobody."},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_cast, map)},
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_cast, from), .doc = "Where they come from: the caster, or the centre of a blast."},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_cast, at), .doc = "The tile that they are aimed at."},
  {.name = "target", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_cast, target), .doc = "The creature there, or nobody."},
  {.name = "power", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_cast, power), .doc = "Added to damage and healing, in percent."},
  {.name = "charges", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_cast, charges), .doc = "How many were spent, for verbs that count them."},
  {.name = "blast", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_cast, blast), .doc = "`from` is the centre of a blast."},
};
inline constexpr spn_shape cast{.name = "spn_cast", .size = sizeof(spn_cast), .fields = {cast_fields, 9}, .doc = "Where effects are happening, to whom, and on whose account."};

inline constexpr spn_value forecast_fields[]{
  {.name = "plan", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .offset = offsetof(spn_forecast, plan), .flags = SPN_VALUE_POINTER, .shape = &plan},
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_forecast, hero)},
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_forecast, from)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_forecast, at)},
};
inline constexpr spn_shape forecast{.name = "spn_forecast", .size = sizeof(spn_forecast), .fields = {forecast_fields, 4}, .doc = "Where they would happen, as far as a hero knows."};

inline constexpr spn_value verb_run_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .flags = SPN_VALUE_POINTER, .shape = &cast},
};
inline constexpr spn_value verb_preview_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "forecast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_forecast), .flags = SPN_VALUE_POINTER, .shape = &forecast},
};
inline constexpr spn_slot verb_slots[]{
  {.name = "run", .offset = offsetof(spn_verb, run), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {verb_run_parameters, 2}, .doc = "An earlier effect may have moved or destroyed the target, and there may never have been one."},
  {.name = "preview", .offset = offsetof(spn_verb, preview), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {verb_preview_parameters, 2}, .doc = "Shows through spn_views where it would reach. NULL for a verb that stays on its tile."},
};
inline constexpr spn_shape verb{.name = "spn_verb", .size = sizeof(spn_verb), .slots = {verb_slots, 2}};

inline constexpr spn_value effects_run_parameters[]{
  {.name = "effects", .kind = SPN_VALUE_VARIANT, .size = sizeof(spn_variant), .flags = SPN_VALUE_LIST | SPN_VALUE_POINTER, .of = "verb"},
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .flags = SPN_VALUE_POINTER, .shape = &cast},
};
inline constexpr spn_value effects_run_on_parameters[]{
  {.name = "effects", .kind = SPN_VALUE_VARIANT, .size = sizeof(spn_variant), .flags = SPN_VALUE_LIST | SPN_VALUE_POINTER, .of = "verb"},
  {.name = "target", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .shape = &source},
};
inline constexpr spn_value effects_preview_parameters[]{
  {.name = "effects", .kind = SPN_VALUE_VARIANT, .size = sizeof(spn_variant), .flags = SPN_VALUE_LIST | SPN_VALUE_POINTER, .of = "verb"},
  {.name = "forecast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_forecast), .flags = SPN_VALUE_POINTER, .shape = &forecast},
};
inline constexpr spn_slot effects_slots[]{
  {.name = "run", .offset = offsetof(spn_effects, run), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {effects_run_parameters, 2}, .doc = "In order. Effects that nest over 24 deep, or number over 100,000, are stopped and named."},
  {.name = "run_on", .offset = offsetof(spn_effects, run_on), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {effects_run_on_parameters, 3}, .doc = "On a creature where it stands, with it as the bearer. Nothing happens if it is on no map."},
  {.name = "preview", .offset = offsetof(spn_effects, preview), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {effects_preview_parameters, 2}},
};
inline constexpr spn_shape effects{.name = "spn_effects", .size = sizeof(spn_effects), .slots = {effects_slots, 3}, .doc = "One vocabulary of effects, for wands, traps, abilities and weather alike. An effect is a case of this family, tagged \"do\"; a field that holds effects is a list of them. Shapes and conditions are verbs too, which run the effects under their \"then\". docs/effects.md lists them all."};

inline constexpr spn_value on_cancelled_fields[]{
  {.name = "target", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_cancelled, target)},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_on_cancelled, source), .shape = &source},
};
inline constexpr spn_shape on_cancelled{.name = "spn_on_cancelled", .size = sizeof(spn_on_cancelled), .fields = {on_cancelled_fields, 2}, .doc = "Magic is being stripped from a creature. Each plugin undoes what is its own."};

inline constexpr spn_value on_polymorphed_fields[]{
  {.name = "target", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_polymorphed, target)},
  {.name = "was", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_polymorphed, was)},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_on_polymorphed, source), .shape = &source},
};
inline constexpr spn_shape on_polymorphed{.name = "spn_on_polymorphed", .size = sizeof(spn_on_polymorphed), .fields = {on_polymorphed_fields, 3}, .doc = "A creature's kind has just changed. Each plugin makes what is its own fit the new one."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_cast*) { return &spn::shapes::cast; }
constexpr const spn_shape* spn_shape_of(const spn_forecast*) { return &spn::shapes::forecast; }
constexpr const spn_shape* spn_shape_of(const spn_verb*) { return &spn::shapes::verb; }
constexpr const spn_shape* spn_shape_of(const spn_effects*) { return &spn::shapes::effects; }
constexpr const spn_shape* spn_shape_of(const spn_on_cancelled*) { return &spn::shapes::on_cancelled; }
constexpr const spn_shape* spn_shape_of(const spn_on_polymorphed*) { return &spn::shapes::on_polymorphed; }
// NOLINTEND
