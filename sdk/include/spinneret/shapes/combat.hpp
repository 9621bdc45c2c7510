// Generated from combat.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/combat.h>
#include <spinneret/contract.h>
#include <spinneret/shapes/grid.hpp>
#include <spinneret/shapes/source.hpp>

namespace spn::shapes {

inline constexpr spn_value strike_fields[]{
  {.name = "attacker", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_strike, attacker)},
  {.name = "victim", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_strike, victim)},
  {.name = "missile", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_strike, missile), .doc = "The item thrown or shot; or none, for melee."},
  {.name = "launcher", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_strike, launcher), .doc = "What shot it: its damage and its plus are added."},
};
inline constexpr spn_shape strike{.name = "spn_strike", .size = sizeof(spn_strike), .fields = {strike_fields, 4}};

inline constexpr spn_value odds_fields[]{
  {.name = "chance", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_odds, chance), .doc = "To hit, in percent."},
  {.name = "least", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_odds, least), .doc = "Damage of an ordinary hit."},
  {.name = "most", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_odds, most), .doc = "Damage of an ordinary hit."},
  {.name = "mean", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_odds, mean), .doc = "Of one attempt, misses counted, in hundredths."},
};
inline constexpr spn_shape odds{.name = "spn_odds", .size = sizeof(spn_odds), .fields = {odds_fields, 4}};

inline constexpr spn_value harm_fields[]{
  {.name = "victim", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_harm, victim)},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_harm, amount), .flags = SPN_VALUE_AMENDABLE},
  {.name = "element", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_harm, element), .of = "elements"},
  {.name = "source", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_source), .offset = offsetof(spn_harm, source), .shape = &source},
  {.name = "piercing", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_harm, piercing), .doc = "Percent of armour ignored."},
  {.name = "spares", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_harm, spares), .doc = "It never takes the last hit point."},
  {.name = "blast", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_harm, blast), .doc = "It comes from `centre`, not from the source's actor."},
  {.name = "centre", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point), .offset = offsetof(spn_harm, centre), .flags = SPN_VALUE_NULLABLE},
  {.name = "message", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .offset = offsetof(spn_harm, message), .of = "messages", .doc = "Told with the amount dealt, before any death; or none."},
};
inline constexpr spn_shape harm{.name = "spn_harm", .size = sizeof(spn_harm), .fields = {harm_fields, 9}};

inline constexpr spn_value combat_strike_parameters[]{
  {.name = "strike", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_strike), .flags = SPN_VALUE_POINTER, .shape = &strike},
};
inline constexpr spn_value combat_odds_parameters[]{
  {.name = "strike", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_strike), .flags = SPN_VALUE_POINTER, .shape = &strike},
};
inline constexpr spn_value combat_harm_parameters[]{
  {.name = "harm", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_harm), .flags = SPN_VALUE_POINTER, .shape = &harm},
};
inline constexpr spn_value combat_heal_parameters[]{
  {.name = "entity", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "amount", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value combat_kill_parameters[]{
  {.name = "harm", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_harm), .flags = SPN_VALUE_POINTER, .shape = &harm},
};
inline constexpr spn_slot combat_slots[]{
  {.name = "strike", .offset = offsetof(spn_combat, strike), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {combat_strike_parameters, 1}, .doc = "One blow. True if it landed."},
  {.name = "odds", .offset = offsetof(spn_combat, odds), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_odds), .shape = &odds}, .parameters = {combat_odds_parameters, 1}},
  {.name = "harm", .offset = offsetof(spn_combat, harm), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {combat_harm_parameters, 1}, .doc = "Returns the points lost. Whoever it kills is finished before it returns."},
  {.name = "heal", .offset = offsetof(spn_combat, heal), .result = {.name = "result", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)}, .parameters = {combat_heal_parameters, 2}, .doc = "Returns the points gained."},
  {.name = "kill", .offset = offsetof(spn_combat, kill), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {combat_kill_parameters, 1}, .doc = "Whatever the amount. Once only."},
};
inline constexpr spn_shape combat{.name = "spn_combat", .size = sizeof(spn_combat), .slots = {combat_slots, 5}, .doc = "Blows, wounds and death. Tables \"monsters\" and \"classes\" hold the kinds that can fight."};

inline constexpr spn_value on_hit_fields[]{
  {.name = "attacker", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_hit, attacker)},
  {.name = "victim", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_hit, victim)},
  {.name = "weapon", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_hit, weapon), .doc = "Or the missile."},
  {.name = "damage", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_on_hit, damage)},
  {.name = "natural", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_hit, natural), .doc = "With no weapon."},
  {.name = "melee", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_hit, melee)},
  {.name = "critical", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_on_hit, critical)},
};
inline constexpr spn_shape on_hit{.name = "spn_on_hit", .size = sizeof(spn_on_hit), .fields = {on_hit_fields, 7}, .doc = "A blow has landed and done its damage. The victim may be gone."};

inline constexpr spn_value on_harm_fields[]{
  {.name = "harm", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_harm), .offset = offsetof(spn_on_harm, harm), .flags = SPN_VALUE_AMENDABLE, .shape = &harm},
};
inline constexpr spn_shape on_harm{.name = "spn_on_harm", .size = sizeof(spn_on_harm), .fields = {on_harm_fields, 1}, .doc = "Harm is about to be done, armour and resistance allowed for. Amend the amount, or veto it."};

inline constexpr spn_value on_wounded_fields[]{
  {.name = "harm", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_harm), .offset = offsetof(spn_on_wounded, harm), .shape = &harm},
};
inline constexpr spn_shape on_wounded{.name = "spn_on_wounded", .size = sizeof(spn_on_wounded), .fields = {on_wounded_fields, 1}, .doc = "It has been done, and the victim lives."};

inline constexpr spn_value on_death_fields[]{
  {.name = "harm", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_harm), .offset = offsetof(spn_on_death, harm), .shape = &harm},
  {.name = "place", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_death, place), .shape = &position},
};
inline constexpr spn_shape on_death{.name = "spn_on_death", .size = sizeof(spn_on_death), .fields = {on_death_fields, 2}, .doc = "The victim is dead and off its map, but still whole. Next it is destroyed, unless a hero."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_strike*) { return &spn::shapes::strike; }
constexpr const spn_shape* spn_shape_of(const spn_odds*) { return &spn::shapes::odds; }
constexpr const spn_shape* spn_shape_of(const spn_harm*) { return &spn::shapes::harm; }
constexpr const spn_shape* spn_shape_of(const spn_combat*) { return &spn::shapes::combat; }
constexpr const spn_shape* spn_shape_of(const spn_on_hit*) { return &spn::shapes::on_hit; }
constexpr const spn_shape* spn_shape_of(const spn_on_harm*) { return &spn::shapes::on_harm; }
constexpr const spn_shape* spn_shape_of(const spn_on_wounded*) { return &spn::shapes::on_wounded; }
constexpr const spn_shape* spn_shape_of(const spn_on_death*) { return &spn::shapes::on_death; }
// NOLINTEND
