// Generated from mechanics.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/mechanics.h>
#include <spinneret/shapes/source.hpp>
#include <spinneret/shapes/views.hpp>

namespace spn::shapes {

inline constexpr spn_value beat_fields[]{
  {.name = "mechanism", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_beat, mechanism)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_beat, map)},
  {.name = "heroes", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_beat, heroes), .flags = SPN_VALUE_SPAN, .doc = "Those on the map."},
  {.name = "forced", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_beat, forced), .doc = "By a scenario or a wizard: do it if it can be done at all."},
};
inline constexpr spn_shape beat{.name = "spn_beat", .size = sizeof(spn_beat), .fields = {beat_fields, 4}};

inline constexpr spn_value working_begin_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_beat), .flags = SPN_VALUE_POINTER, .shape = &beat},
};
inline constexpr spn_value working_tick_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_beat), .flags = SPN_VALUE_POINTER, .shape = &beat},
};
inline constexpr spn_value working_fire_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_beat), .flags = SPN_VALUE_POINTER, .shape = &beat},
};
inline constexpr spn_value working_end_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "beat", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_beat), .flags = SPN_VALUE_POINTER, .shape = &beat},
};
inline constexpr spn_value working_show_parameters[]{
  {.name = "parameters", .kind = SPN_VALUE_HANDLE, .size = sizeof(void*)},
  {.name = "mechanism", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "on_view", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_on_view), .flags = SPN_VALUE_POINTER, .shape = &on_view},
};
inline constexpr spn_slot working_slots[]{
  {.name = "begin", .offset = offsetof(spn_working, begin), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {working_begin_parameters, 2}, .doc = "Its map has been made, and is not yet stocked."},
  {.name = "tick", .offset = offsetof(spn_working, tick), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {working_tick_parameters, 2}, .doc = "Once a turn, after telegraphs have struck."},
  {.name = "fire", .offset = offsetof(spn_working, fire), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {working_fire_parameters, 2}, .doc = "Its timer has run out. If it returns false, it is asked again next turn. Otherwise the timer is wound, its world event begins if it has one, and heroes within reach get its lesson."},
  {.name = "end", .offset = offsetof(spn_working, end), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {working_end_parameters, 2}, .doc = "Of its world event."},
  {.name = "show", .offset = offsetof(spn_working, show), .may_be_omitted = true, .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {working_show_parameters, 3}, .doc = "As a handler of OnView, for a hero on its map."},
};
inline constexpr spn_shape working{.name = "spn_working", .size = sizeof(spn_working), .slots = {working_slots, 5}, .doc = "What a mechanic does: the case under its key \"runs\", tagged \"as\". Any function may be NULL."};

inline constexpr spn_value omen_fields[]{
  {.name = "telegraph", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_omen, telegraph), .of = "telegraphs"},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_omen, map)},
  {.name = "from", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_omen, from), .doc = "A line or a cone runs from one toward the other. Other shapes lie round `at`."},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_omen, at), .doc = "A line or a cone runs from one toward the other. Other shapes lie round `at`."},
  {.name = "tiles", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_omen, tiles), .flags = SPN_VALUE_SPAN, .doc = "In place of its row's shape, unless empty."},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_omen, source), .shape = &source, .doc = "With no means, the row is the means."},
};
inline constexpr spn_shape omen{.name = "spn_omen", .size = sizeof(spn_omen), .fields = {omen_fields, 6}};

inline constexpr spn_value wear_fields[]{
  {.name = "victim", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_wear, victim)},
  {.name = "millionths", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_wear, millionths)},
  {.name = "element", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_wear, element), .of = "elements"},
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_wear, message), .of = "messages", .doc = "As in spn_harm."},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_wear, source), .shape = &source},
};
inline constexpr spn_shape wear{.name = "spn_wear", .size = sizeof(spn_wear), .fields = {wear_fields, 5}, .doc = "Damage as a share of greatest health. Fractions are carried, and the last point is left."};

inline constexpr spn_value bounty_fields[]{
  {.name = "metres", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_bounty, metres)},
  {.name = "level_percent", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_bounty, level_percent)},
  {.name = "gold", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_bounty, gold)},
  {.name = "loot", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_bounty, loot), .of = "lots", .doc = "A lot, rolled for each hero and reserved for them; or none."},
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_bounty, message), .of = "messages", .doc = "Told to each, with the gold as its amount; or none."},
};
inline constexpr spn_shape bounty{.name = "spn_bounty", .size = sizeof(spn_bounty), .fields = {bounty_fields, 5}, .doc = "What each hero near a deed gets for it."};

inline constexpr spn_value mechanics_turns_parameters[]{
  {.name = "milliseconds", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value mechanics_tiles_parameters[]{
  {.name = "metres", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value mechanics_start_parameters[]{
  {.name = "mechanic", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "mechanics"},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value mechanics_find_parameters[]{
  {.name = "mechanic", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "mechanics"},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value mechanics_force_parameters[]{
  {.name = "mechanism", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value mechanics_finish_parameters[]{
  {.name = "mechanism", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value mechanics_meet_parameters[]{
  {.name = "mechanism", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value mechanics_warn_parameters[]{
  {.name = "omen", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_omen), .flags = SPN_VALUE_POINTER, .shape = &omen},
};
inline constexpr spn_value mechanics_wear_parameters[]{
  {.name = "wear", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_wear), .flags = SPN_VALUE_POINTER, .shape = &wear},
};
inline constexpr spn_value mechanics_reward_parameters[]{
  {.name = "bounty", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_bounty), .flags = SPN_VALUE_POINTER, .shape = &bounty},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value mechanics_meter_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "mechanic", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "mechanics"},
};
inline constexpr spn_value mechanics_set_meter_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "mechanic", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "mechanics"},
  {.name = "thousandths", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value mechanics_nearest_hero_parameters[]{
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
  {.name = "metres", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value mechanics_nearest_sites_parameters[]{
  {.name = "mechanism", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_slot mechanics_slots[]{
  {.name = "turns", .offset = offsetof(spn_mechanics, turns), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {mechanics_turns_parameters, 1}, .doc = "Both round up."},
  {.name = "tiles", .offset = offsetof(spn_mechanics, tiles), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {mechanics_tiles_parameters, 1}, .doc = "Both round up."},
  {.name = "start", .offset = offsetof(spn_mechanics, start), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mechanics_start_parameters, 2}, .doc = "Sets a mechanic to work on any map, unless it is. Rows that name a stage need no call."},
  {.name = "find", .offset = offsetof(spn_mechanics, find), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {mechanics_find_parameters, 3}, .doc = "Its mechanism on that map, or nobody. Of several, the one whose site is nearest to `at`."},
  {.name = "force", .offset = offsetof(spn_mechanics, force), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {mechanics_force_parameters, 1}, .doc = "Fires it now, or ends its world event if that is on. False if nothing came of it."},
  {.name = "finish", .offset = offsetof(spn_mechanics, finish), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mechanics_finish_parameters, 1}, .doc = "Ends its world event early."},
  {.name = "meet", .offset = offsetof(spn_mechanics, meet), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mechanics_meet_parameters, 2}, .doc = "Counts a meeting, and tells the row's \"lesson\" unless the hero has had it. For a working that is met in some other way than by firing."},
  {.name = "warn", .offset = offsetof(spn_mechanics, warn), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {mechanics_warn_parameters, 1}, .doc = "Returns the telegraph. It lasts longer than its row says if a hero needs that to walk out."},
  {.name = "wear", .offset = offsetof(spn_mechanics, wear), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {mechanics_wear_parameters, 1}, .doc = "Returns the points lost."},
  {.name = "reward", .offset = offsetof(spn_mechanics, reward), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mechanics_reward_parameters, 3}},
  {.name = "meter", .offset = offsetof(spn_mechanics, meter), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {mechanics_meter_parameters, 2}, .doc = "A meter is in thousandths of a point, and is 0 on a map where its mechanic does not run."},
  {.name = "set_meter", .offset = offsetof(spn_mechanics, set_meter), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {mechanics_set_meter_parameters, 3}},
  {.name = "nearest_hero", .offset = offsetof(spn_mechanics, nearest_hero), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {mechanics_nearest_hero_parameters, 3}, .doc = "Of the heroes within that many metres of a tile; nobody if there is none."},
  {.name = "nearest_sites", .offset = offsetof(spn_mechanics, nearest_sites), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .flags = SPN_VALUE_SPAN}, .parameters = {mechanics_nearest_sites_parameters, 1}, .doc = "A mechanism's sites, those with a hero nearest first. Lasts until the next call."},
};
inline constexpr spn_shape mechanics{.name = "spn_mechanics", .size = sizeof(spn_mechanics), .slots = {mechanics_slots, 14}, .doc = "Map mechanics: rows of table \"mechanics\", which say where they run and which sites they claim. The base keeps their timers, and only while a hero is on the map. Their rules are written in seconds and metres. docs/mechanics.md lists the keys, and the verbs that go with the service."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_beat*) { return &spn::shapes::beat; }
constexpr const spn_shape* spn_shape_of(const spn_working*) { return &spn::shapes::working; }
constexpr const spn_shape* spn_shape_of(const spn_omen*) { return &spn::shapes::omen; }
constexpr const spn_shape* spn_shape_of(const spn_wear*) { return &spn::shapes::wear; }
constexpr const spn_shape* spn_shape_of(const spn_bounty*) { return &spn::shapes::bounty; }
constexpr const spn_shape* spn_shape_of(const spn_mechanics*) { return &spn::shapes::mechanics; }
// NOLINTEND
