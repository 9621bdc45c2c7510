// Generated from grid.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/grid.h>
#include <spinneret/shapes/source.hpp>
#include <spinneret/shapes/tiles.hpp>

namespace spn::shapes {

inline constexpr spn_value blueprint_fields[]{
  {.name = "stage", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_blueprint, stage)},
  {.name = "width", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_blueprint, width), .doc = "3 to 1,024 each."},
  {.name = "height", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_blueprint, height), .doc = "3 to 1,024 each."},
  {.name = "terrain", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_blueprint, terrain), .flags = SPN_VALUE_POINTER, .of = "terrain", .length = "width,height"},
  {.name = "light", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_blueprint, light), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .length = "width,height", .doc = "NULL: lit throughout."},
  {.name = "heights", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint8_t), .offset = offsetof(spn_blueprint, heights), .flags = SPN_VALUE_NULLABLE | SPN_VALUE_POINTER, .length = "width,height", .doc = "NULL: flat."},
};
inline constexpr spn_shape blueprint{.name = "spn_blueprint", .size = sizeof(spn_blueprint), .fields = {blueprint_fields, 6}};

inline constexpr spn_constant move_cause_constants[]{
  {"place", SPN_MOVE_PLACE},
  {"walk", SPN_MOVE_WALK},
  {"push", SPN_MOVE_PUSH},
  {"slide", SPN_MOVE_SLIDE},
  {"swap", SPN_MOVE_SWAP},
  {"teleport", SPN_MOVE_TELEPORT},
};
inline constexpr spn_shape move_cause{.name = "spn_move_cause", .size = sizeof(spn_move_cause), .constants = {move_cause_constants, 6}};

inline constexpr spn_value move_fields[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_move, entity)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_move, map), .doc = "SPN_NO_ENTITY: the one it is on."},
  {.name = "to", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_move, to)},
  {.name = "cause", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_move_cause), .offset = offsetof(spn_move, cause), .shape = &move_cause},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_move, source), .shape = &source},
};
inline constexpr spn_shape move{.name = "spn_move", .size = sizeof(spn_move), .fields = {move_fields, 5}};

inline constexpr spn_value grid_create_map_parameters[]{
  {.name = "blueprint", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_blueprint), .flags = SPN_VALUE_POINTER, .shape = &blueprint},
};
inline constexpr spn_value grid_plan_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value grid_set_terrain_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "terrain", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "terrain"},
};
inline constexpr spn_value grid_set_light_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "lit", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)},
};
inline constexpr spn_value grid_revision_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value grid_creature_at_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value grid_things_at_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value grid_move_parameters[]{
  {.name = "move", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_move), .flags = SPN_VALUE_POINTER, .shape = &move},
};
inline constexpr spn_value grid_lift_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value grid_nearest_room_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "avoid", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .flags = SPN_VALUE_BITS, .shape = &tile_solid_flags},
};
inline constexpr spn_value grid_random_room_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "avoid", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .flags = SPN_VALUE_BITS, .shape = &tile_solid_flags},
};
inline constexpr spn_slot grid_slots[]{
  {.name = "create_map", .offset = offsetof(spn_grid, create_map), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {grid_create_map_parameters, 1}},
  {.name = "plan", .offset = offsetof(spn_grid, plan), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_plan), .flags = SPN_VALUE_LASTING | SPN_VALUE_POINTER, .shape = &plan}, .parameters = {grid_plan_parameters, 1}, .doc = "Follows every change, and lasts as long as the map."},
  {.name = "set_terrain", .offset = offsetof(spn_grid, set_terrain), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {grid_set_terrain_parameters, 3}, .doc = "Both leave the rim as it is."},
  {.name = "set_light", .offset = offsetof(spn_grid, set_light), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {grid_set_light_parameters, 3}, .doc = "Both leave the rim as it is."},
  {.name = "revision", .offset = offsetof(spn_grid, revision), .result = {.name = "result", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t)}, .parameters = {grid_revision_parameters, 1}, .doc = "Grows whenever the map's terrain or light changes. For caches only: it is not saved."},
  {.name = "creature_at", .offset = offsetof(spn_grid, creature_at), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {grid_creature_at_parameters, 2}},
  {.name = "things_at", .offset = offsetof(spn_grid, things_at), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .flags = SPN_VALUE_SPAN}, .parameters = {grid_things_at_parameters, 2}, .doc = "Oldest first. Lasts until the next call: copy it before acting on it."},
  {.name = "move", .offset = offsetof(spn_grid, move), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {grid_move_parameters, 1}, .doc = "The one way that anything gets anywhere. False, with nothing changed, if the tile is solid, or is taken and the mover is a creature, or if landing.h forbids it."},
  {.name = "lift", .offset = offsetof(spn_grid, lift), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {grid_lift_parameters, 1}, .doc = "Takes it off its map."},
  {.name = "nearest_room", .offset = offsetof(spn_grid, nearest_room), .result = {.name = "result", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)}, .parameters = {grid_nearest_room_parameters, 3}, .doc = "Both look for a tile that is not solid and has none of the flags `avoid`, and return (-1, -1) if there is none. The nearest is the nearest to walk to."},
  {.name = "random_room", .offset = offsetof(spn_grid, random_room), .result = {.name = "result", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)}, .parameters = {grid_random_room_parameters, 2}, .doc = "Both look for a tile that is not solid and has none of the flags `avoid`, and return (-1, -1) if there is none. The nearest is the nearest to walk to."},
};
inline constexpr spn_shape grid{.name = "spn_grid", .size = sizeof(spn_grid), .slots = {grid_slots, 11}, .doc = "Maps, and where things are on them. A step goes to any of the 8 neighbours."};

inline constexpr spn_value position_fields[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_position, map)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_position, at)},
};
inline constexpr spn_shape position{.name = "spn_position", .size = sizeof(spn_position), .fields = {position_fields, 2}};

inline constexpr spn_value on_moved_fields[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_moved, entity)},
  {.name = "from", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_moved, from), .shape = &position, .doc = "Its map is SPN_NO_ENTITY if it was nowhere."},
  {.name = "to", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_moved, to), .shape = &position},
  {.name = "cause", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_move_cause), .offset = offsetof(spn_on_moved, cause), .shape = &move_cause},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_on_moved, source), .shape = &source},
};
inline constexpr spn_shape on_moved{.name = "spn_on_moved", .size = sizeof(spn_on_moved), .fields = {on_moved_fields, 5}, .doc = "Three events follow a move, in this order, with one payload. Most steps are heard by nobody: listen to the narrowest that will do. OnDisplaced: Any cause but walking. OnMoved: Every move. OnArrived: A creature came to things, or to reactive terrain."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_blueprint*) { return &spn::shapes::blueprint; }
constexpr const spn_shape* spn_shape_of(const spn_move_cause*) { return &spn::shapes::move_cause; }
constexpr const spn_shape* spn_shape_of(const spn_move*) { return &spn::shapes::move; }
constexpr const spn_shape* spn_shape_of(const spn_grid*) { return &spn::shapes::grid; }
constexpr const spn_shape* spn_shape_of(const spn_position*) { return &spn::shapes::position; }
constexpr const spn_shape* spn_shape_of(const spn_on_moved*) { return &spn::shapes::on_moved; }
// NOLINTEND
