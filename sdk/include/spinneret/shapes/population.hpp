// Generated from population.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/population.h>

namespace spn::shapes {

inline constexpr spn_value lottery_fields[]{
  {.name = "table", .kind = SPN_VALUE_STRING, .size = sizeof(void*), .offset = offsetof(spn_lottery, table)},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_lottery, stage), .of = "stages", .doc = "Only rows found in its habitats, or in no habitat in particular. With none, rows of every depth and habitat take part, as for polymorph."},
  {.name = "deeper", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_lottery, deeper), .doc = "Added to the stage's depth."},
  {.name = "habitat", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_lottery, habitat), .of = "habitats", .doc = "If given, only rows that name it, whatever the stage's habitats."},
};
inline constexpr spn_shape lottery{.name = "spn_lottery", .size = sizeof(spn_lottery), .fields = {lottery_fields, 4}};

inline constexpr spn_value delivery_fields[]{
  {.name = "what", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_delivery, what), .doc = "A lot; or a monster, an item or an object."},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_delivery, map)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_delivery, at), .flags = SPN_VALUE_NULLABLE, .doc = "They go as near it as there is room. (-1, -1): each somewhere at random."},
  {.name = "reserved_for", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_delivery, reserved_for), .doc = "The only hero who may take its items, or nobody."},
};
inline constexpr spn_shape delivery{.name = "spn_delivery", .size = sizeof(spn_delivery), .fields = {delivery_fields, 4}};

inline constexpr spn_value population_draw_parameters[]{
  {.name = "lottery", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_lottery), .flags = SPN_VALUE_POINTER, .shape = &lottery},
};
inline constexpr spn_value population_deliver_parameters[]{
  {.name = "delivery", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_delivery), .flags = SPN_VALUE_POINTER, .shape = &delivery},
};
inline constexpr spn_value population_set_elite_parameters[]{
  {.name = "monster", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "elite", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)},
};
inline constexpr spn_slot population_slots[]{
  {.name = "draw", .offset = offsetof(spn_population, draw), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)}, .parameters = {population_draw_parameters, 1}, .doc = "By weight, with one draw. Never a boss. SPN_NO_ROW, with no draw, if no row takes part."},
  {.name = "deliver", .offset = offsetof(spn_population, deliver), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .flags = SPN_VALUE_SPAN}, .parameters = {population_deliver_parameters, 1}, .doc = "Makes what there is room for, at the map's depth, and at most 2,000 things. Returns them, until the next call. The Elite loot table is the lot \"population:elite_loot\"."},
  {.name = "set_elite", .offset = offsetof(spn_population, set_elite), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {population_set_elite_parameters, 2}, .doc = "Makes a monster an Elite, with its loot, or an ordinary one again. A boss stays as it is."},
};
inline constexpr spn_shape population{.name = "spn_population", .size = sizeof(spn_population), .slots = {population_slots, 3}, .doc = "What is found where. A row of any table may have the key \"found\", which gives the depths and habitats it is drawn in, and how often. A row of table \"lots\" is a list of things to make."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_lottery*) { return &spn::shapes::lottery; }
constexpr const spn_shape* spn_shape_of(const spn_delivery*) { return &spn::shapes::delivery; }
constexpr const spn_shape* spn_shape_of(const spn_population*) { return &spn::shapes::population; }
// NOLINTEND
