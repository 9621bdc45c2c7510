// Generated from journey.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/journey.h>

namespace spn::shapes {

inline constexpr spn_value ground_fields[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_ground, map)},
  {.name = "entrance", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_ground, entrance)},
  {.name = "exit", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_ground, exit)},
};
inline constexpr spn_shape ground{.name = "spn_ground", .size = sizeof(spn_ground), .fields = {ground_fields, 3}, .doc = "What a generator made: a map from spn_grid.create_map, and two different tiles of it with a walk between them."};

inline constexpr spn_value generator_generate_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "stages"},
};
inline constexpr spn_slot generator_slots[]{
  {.name = "generate", .offset = offsetof(spn_generator, generate), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_ground), .shape = &ground}, .parameters = {generator_generate_parameters, 2}, .doc = "It may mark sites on the map. It must not look at the heroes, or at any other map."},
};
inline constexpr spn_shape generator{.name = "spn_generator", .size = sizeof(spn_generator), .slots = {generator_slots, 1}};

inline constexpr spn_value site_order_fields[]{
  {.name = "tag", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_site_order, tag), .of = "sites"},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_site_order, map)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_site_order, at)},
  {.name = "radius", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_site_order, radius)},
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_site_order, tiles), .flags = SPN_VALUE_SPAN},
};
inline constexpr spn_shape site_order{.name = "spn_site_order", .size = sizeof(spn_site_order), .fields = {site_order_fields, 5}};

inline constexpr spn_value journey_map_of_parameters[]{
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "stages"},
};
inline constexpr spn_value journey_travel_parameters[]{
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "stages"},
};
inline constexpr spn_value journey_mark_site_parameters[]{
  {.name = "site_order", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_site_order), .flags = SPN_VALUE_POINTER, .shape = &site_order},
};
inline constexpr spn_slot journey_slots[]{
  {.name = "stages", .offset = offsetof(spn_journey, stages), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .flags = SPN_VALUE_SPAN, .of = "stages"}, .doc = "The line that the run follows, in order: at each fork the way that was chosen, or else the first. No branch is on it. Lasts until the command ends, or the party travels."},
  {.name = "map_of", .offset = offsetof(spn_journey, map_of), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {journey_map_of_parameters, 1}, .doc = "Nobody until it has been made."},
  {.name = "travel", .offset = offsetof(spn_journey, travel), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {journey_travel_parameters, 1}, .doc = "Takes the party to a stage, whatever shuts the way: to its exit if it lies behind them, else to its entrance; from a branch, to the stairs that lead there. Its way becomes the chosen one, or its branch opens. False, with nothing changed, if it is not on the route."},
  {.name = "mark_site", .offset = offsetof(spn_journey, mark_site), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {journey_mark_site_parameters, 1}},
  {.name = "bearer", .offset = offsetof(spn_journey, bearer), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .doc = "Whoever carries the prize, or nobody."},
};
inline constexpr spn_shape journey{.name = "spn_journey", .size = sizeof(spn_journey), .slots = {journey_slots, 5}, .doc = "The run: a route of stages, walked down to its prize and back out. A route may fork, and may have side branches. The party travels together. A stage's map is made when it is first entered, on dice keyed by the stage, and is then kept."};

inline constexpr spn_value on_map_made_fields[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_map_made, map)},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_map_made, stage), .of = "stages"},
  {.name = "depth", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_on_map_made, depth)},
};
inline constexpr spn_shape on_map_made{.name = "spn_on_map_made", .size = sizeof(spn_on_map_made), .fields = {on_map_made_fields, 3}, .doc = "Two events with one payload. Every stream is keyed by the stage while they last, and no hero is on the map. Claim sites and reshape the land before SPN_PRIORITY_REACT, when it is stocked. OnMapRoused: The prize is first about to be carried in."};

inline constexpr spn_value on_leaving_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_leaving, hero)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_leaving, map)},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_leaving, stage), .of = "stages"},
  {.name = "onward", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_leaving, onward), .doc = "By the exit, not the entrance."},
  {.name = "refusal", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_leaving, refusal), .flags = SPN_VALUE_AMENDABLE, .of = "messages", .doc = "A message that says why not."},
};
inline constexpr spn_shape on_leaving{.name = "spn_on_leaving", .size = sizeof(spn_on_leaving), .fields = {on_leaving_fields, 5}, .doc = "May the party take these stairs? To shut the way, set `refusal` and veto. It is also asked when a view is built, so its handlers change nothing and draw nothing."};

inline constexpr spn_value on_entered_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_entered, hero)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_entered, map)},
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_entered, stage), .of = "stages"},
  {.name = "from", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_entered, from), .doc = "The map it left, or nobody."},
  {.name = "first", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_entered, first), .doc = "It is the first hero ever to come here."},
};
inline constexpr spn_shape on_entered{.name = "spn_on_entered", .size = sizeof(spn_on_entered), .fields = {on_entered_fields, 5}, .doc = "A hero has come to a map, with the rest of the party or by joining it."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_ground*) { return &spn::shapes::ground; }
constexpr const spn_shape* spn_shape_of(const spn_generator*) { return &spn::shapes::generator; }
constexpr const spn_shape* spn_shape_of(const spn_site_order*) { return &spn::shapes::site_order; }
constexpr const spn_shape* spn_shape_of(const spn_journey*) { return &spn::shapes::journey; }
constexpr const spn_shape* spn_shape_of(const spn_on_map_made*) { return &spn::shapes::on_map_made; }
constexpr const spn_shape* spn_shape_of(const spn_on_leaving*) { return &spn::shapes::on_leaving; }
constexpr const spn_shape* spn_shape_of(const spn_on_entered*) { return &spn::shapes::on_entered; }
// NOLINTEND
