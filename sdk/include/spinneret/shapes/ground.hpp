// Generated from ground.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/ground.h>
#include <spinneret/shapes/effects.hpp>
#include <spinneret/shapes/grid.hpp>
#include <spinneret/shapes/tiles.hpp>

namespace spn::shapes {

inline constexpr spn_value on_element_fields[]{
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .offset = offsetof(spn_on_element, cast), .shape = &cast},
  {.name = "element", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_element, element), .of = "elements"},
};
inline constexpr spn_shape on_element{.name = "spn_on_element", .size = sizeof(spn_on_element), .fields = {on_element_fields, 2}, .doc = "An element touches the tile `cast.at`, before any damage is done there. Any plugin may emit it."};

inline constexpr spn_value on_element_aimed_fields[]{
  {.name = "forecast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_forecast), .offset = offsetof(spn_on_element_aimed, forecast), .shape = &forecast},
  {.name = "element", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_element_aimed, element), .of = "elements"},
};
inline constexpr spn_shape on_element_aimed{.name = "spn_on_element_aimed", .size = sizeof(spn_on_element_aimed), .fields = {on_element_aimed_fields, 2}};

inline constexpr spn_value on_blast_fields[]{
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .offset = offsetof(spn_on_blast, cast), .shape = &cast},
  {.name = "radius", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_on_blast, radius)},
};
inline constexpr spn_shape on_blast{.name = "spn_on_blast", .size = sizeof(spn_on_blast), .fields = {on_blast_fields, 2}, .doc = "A disc or a square has run its effects, round `cast.at`."};

inline constexpr spn_value on_impact_fields[]{
  {.name = "cast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_cast), .offset = offsetof(spn_on_impact, cast), .shape = &cast},
};
inline constexpr spn_shape on_impact{.name = "spn_on_impact", .size = sizeof(spn_on_impact), .fields = {on_impact_fields, 1}, .doc = "The creature `cast.target` has been thrown against the tile `cast.at`, or on to it, or has had it give way underfoot. `cast.from` is where the creature is."};

inline constexpr spn_value on_impact_aimed_fields[]{
  {.name = "forecast", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_forecast), .offset = offsetof(spn_on_impact_aimed, forecast), .shape = &forecast},
};
inline constexpr spn_shape on_impact_aimed{.name = "spn_on_impact_aimed", .size = sizeof(spn_on_impact_aimed), .fields = {on_impact_aimed_fields, 1}, .doc = "The creature at `forecast.from` would be thrown against `forecast.at`, or on to it."};

inline constexpr spn_value on_terrain_changed_fields[]{
  {.name = "place", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_terrain_changed, place), .shape = &position},
  {.name = "was", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_on_terrain_changed, was), .of = "terrain"},
};
inline constexpr spn_shape on_terrain_changed{.name = "spn_on_terrain_changed", .size = sizeof(spn_on_terrain_changed), .fields = {on_terrain_changed_fields, 2}, .doc = "After each change that spn_grid.set_terrain makes."};

inline constexpr spn_value air_flags_set_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "flags", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .flags = SPN_VALUE_BITS, .shape = &tile_solid_flags},
};
inline constexpr spn_slot air_flags_slots[]{
  {.name = "set", .offset = offsetof(spn_air_flags, set), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {air_flags_set_parameters, 3}, .doc = "Some of SPN_TILE_OPAQUE, SPN_TILE_GLOWS and SPN_TILE_NOXIOUS, in place of the last."},
};
inline constexpr spn_shape air_flags{.name = "spn_air_flags", .size = sizeof(spn_air_flags), .slots = {air_flags_slots, 1}, .doc = "What lets the ground react: to an element, a blast, a creature thrown against it, or a change of terrain. The core announces each of these, and each has a twin for previews. Fire, gas, thawing ice and falls are plugins that listen."};

inline constexpr spn_value field_map_field_at_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_slot field_map_slots[]{
  {.name = "field_at", .offset = offsetof(spn_field_map, field_at), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "fields"}, .parameters = {field_map_field_at_parameters, 2}, .doc = "Or none."},
};
inline constexpr spn_shape field_map{.name = "spn_field_map", .size = sizeof(spn_field_map), .slots = {field_map_slots, 1}, .doc = "The plugin \"fields\" provides this. The verbs \"field\" and \"clear_field\" change what is there."};

inline constexpr spn_value on_previewed_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_previewed, hero)},
};
inline constexpr spn_shape on_previewed{.name = "spn_on_previewed", .size = sizeof(spn_on_previewed), .fields = {on_previewed_fields, 1}, .doc = "An action has been previewed. A plugin that took note of what was aimed now shows what follows."};

inline constexpr spn_value chain_fields[]{
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_chain, tiles), .flags = SPN_VALUE_SPAN},
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_chain, message), .of = "messages", .doc = "Says so, with `cause` as its subject; or none."},
  {.name = "cause", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_chain, cause)},
  {.name = "percent", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_chain, percent), .doc = "About how much of their greatest health those on the tiles would lose. Above 0, a hero who is on them is warned."},
};
inline constexpr spn_shape chain{.name = "spn_chain", .size = sizeof(spn_chain), .fields = {chain_fields, 4}, .doc = "What a command would set off in the ground: tiles that would catch, conduct or be fallen into."};

inline constexpr spn_value chains_show_parameters[]{
  {.name = "chain", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_chain), .flags = SPN_VALUE_POINTER, .shape = &chain},
};
inline constexpr spn_slot chains_slots[]{
  {.name = "show", .offset = offsetof(spn_chains, show), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {chains_show_parameters, 1}, .doc = "During a preview."},
};
inline constexpr spn_shape chains{.name = "spn_chains", .size = sizeof(spn_chains), .slots = {chains_slots, 1}, .doc = "What lets the ground react: to an element, a blast, a creature thrown against it, or a change of terrain. The core announces each of these, and each has a twin for previews. Fire, gas, thawing ice and falls are plugins that listen."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_on_element*) { return &spn::shapes::on_element; }
constexpr const spn_shape* spn_shape_of(const spn_on_element_aimed*) { return &spn::shapes::on_element_aimed; }
constexpr const spn_shape* spn_shape_of(const spn_on_blast*) { return &spn::shapes::on_blast; }
constexpr const spn_shape* spn_shape_of(const spn_on_impact*) { return &spn::shapes::on_impact; }
constexpr const spn_shape* spn_shape_of(const spn_on_impact_aimed*) { return &spn::shapes::on_impact_aimed; }
constexpr const spn_shape* spn_shape_of(const spn_on_terrain_changed*) { return &spn::shapes::on_terrain_changed; }
constexpr const spn_shape* spn_shape_of(const spn_air_flags*) { return &spn::shapes::air_flags; }
constexpr const spn_shape* spn_shape_of(const spn_field_map*) { return &spn::shapes::field_map; }
constexpr const spn_shape* spn_shape_of(const spn_on_previewed*) { return &spn::shapes::on_previewed; }
constexpr const spn_shape* spn_shape_of(const spn_chain*) { return &spn::shapes::chain; }
constexpr const spn_shape* spn_shape_of(const spn_chains*) { return &spn::shapes::chains; }
// NOLINTEND
