// Generated from items.h: its types, as contract.h describes them.
#pragma once
// clang-format off
// NOLINTBEGIN

#include <spinneret/contract.h>
#include <spinneret/items.h>
#include <spinneret/shapes/geometry.hpp>
#include <spinneret/shapes/grid.hpp>
#include <spinneret/shapes/view.hpp>

namespace spn::shapes {

inline constexpr spn_value valuation_fields[]{
  {.name = "purposes", .kind = SPN_VALUE_UNSIGNED, .size = sizeof(uint32_t), .offset = offsetof(spn_valuation, purposes), .flags = SPN_VALUE_BITS, .shape = &heals_flags, .doc = "As in spn_offer, of using or equipping it;"},
  {.name = "worth", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_valuation, worth), .doc = "likewise."},
  {.name = "missed", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t), .offset = offsetof(spn_valuation, missed), .doc = "How much it would be missed: 0 for junk."},
  {.name = "fits", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_valuation, fits), .doc = "The hero's pack has room for it."},
  {.name = "kept", .kind = SPN_VALUE_BOOL, .size = sizeof(bool), .offset = offsetof(spn_valuation, kept), .doc = "It is equipped, or a keepsake."},
};
inline constexpr spn_shape valuation{.name = "spn_valuation", .size = sizeof(spn_valuation), .fields = {valuation_fields, 5}, .doc = "What an item is to a hero who holds it, or who is told its kind and offered it."};

inline constexpr spn_value items_category_parameters[]{
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
};
inline constexpr spn_value items_is_fragile_parameters[]{
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
};
inline constexpr spn_value items_appearance_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
};
inline constexpr spn_value items_identify_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value items_wants_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value items_value_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value items_in_slot_parameters[]{
  {.name = "holder", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "slot", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value items_carries_parameters[]{
  {.name = "holder", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
};
inline constexpr spn_value items_give_parameters[]{
  {.name = "holder", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value items_drop_parameters[]{
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "map", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "at", .kind = SPN_VALUE_POINT, .size = sizeof(spn_point)},
};
inline constexpr spn_value items_outfit_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value items_issue_parameters[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "kind", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)},
  {.name = "count", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
  {.name = "plus", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value items_take_parameters[]{
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "count", .kind = SPN_VALUE_SIGNED, .size = sizeof(int32_t)},
};
inline constexpr spn_value items_refit_parameters[]{
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_value items_burst_parameters[]{
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
  {.name = "actor", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)},
};
inline constexpr spn_slot items_slots[]{
  {.name = "category", .offset = offsetof(spn_items, category), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row), .of = "categories"}, .parameters = {items_category_parameters, 1}, .doc = "SPN_NO_ROW for what is no item."},
  {.name = "is_fragile", .offset = offsetof(spn_items, is_fragile), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {items_is_fragile_parameters, 1}, .doc = "Whether a kind bursts however gently it comes down, as a potion does."},
  {.name = "appearance", .offset = offsetof(spn_items, appearance), .result = {.name = "result", .kind = SPN_VALUE_ROW, .size = sizeof(spn_row)}, .parameters = {items_appearance_parameters, 2}, .doc = "The row whose look a hero sees for a kind: itself, or its disguise. Any row may be passed."},
  {.name = "identify", .offset = offsetof(spn_items, identify), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {items_identify_parameters, 2}, .doc = "Teaches a hero its kind, plus, charges and curse, and says what it is."},
  {.name = "wants", .offset = offsetof(spn_items, wants), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {items_wants_parameters, 2}, .doc = "Whether the hero would pick it up by stepping on it."},
  {.name = "value", .offset = offsetof(spn_items, value), .result = {.name = "result", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_valuation), .shape = &valuation}, .parameters = {items_value_parameters, 2}},
  {.name = "in_slot", .offset = offsetof(spn_items, in_slot), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {items_in_slot_parameters, 2}},
  {.name = "carries", .offset = offsetof(spn_items, carries), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {items_carries_parameters, 2}},
  {.name = "give", .offset = offsetof(spn_items, give), .result = {.name = "result", .kind = SPN_VALUE_BOOL, .size = sizeof(bool)}, .parameters = {items_give_parameters, 2}, .doc = "Puts it in a pack, where it may join a stack and be destroyed. False if there is no room."},
  {.name = "drop", .offset = offsetof(spn_items, drop), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {items_drop_parameters, 3}, .doc = "Lays it where landing.h says that it comes to rest, out of any inventory."},
  {.name = "outfit", .offset = offsetof(spn_items, outfit), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {items_outfit_parameters, 1}, .doc = "Gives a new hero the \"kit\" of its class, identified and equipped."},
  {.name = "issue", .offset = offsetof(spn_items, issue), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {items_issue_parameters, 4}, .doc = "One more line of a kit: identified, uncursed, and equipped in place of what is worn."},
  {.name = "take", .offset = offsetof(spn_items, take), .result = {.name = "result", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity)}, .parameters = {items_take_parameters, 2}, .doc = "Parts `count` from a stack, or all of it if it has no more. Returns them, in no pack and on no map."},
  {.name = "refit", .offset = offsetof(spn_items, refit), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {items_refit_parameters, 1}, .doc = "Makes what a worn item grants agree with its plus."},
  {.name = "burst", .offset = offsetof(spn_items, burst), .result = {.name = "result", .kind = SPN_VALUE_VOID}, .parameters = {items_burst_parameters, 2}, .doc = "Destroys an item that lies on a map, and runs its \"on_burst\" there on the actor's account."},
};
inline constexpr spn_shape items{.name = "spn_items", .size = sizeof(spn_items), .slots = {items_slots, 15}, .doc = "Things that can be carried: rows of table \"items\"."};

inline constexpr spn_value on_pick_up_fields[]{
  {.name = "hero", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_pick_up, hero)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_pick_up, item)},
};
inline constexpr spn_shape on_pick_up{.name = "spn_on_pick_up", .size = sizeof(spn_on_pick_up), .fields = {on_pick_up_fields, 2}, .doc = "A hero is picking an item up, room or no room. A veto means that the handler has disposed of it, as with gold."};

inline constexpr spn_value on_refitted_fields[]{
  {.name = "wearer", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_refitted, wearer)},
  {.name = "item", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_refitted, item)},
};
inline constexpr spn_shape on_refitted{.name = "spn_on_refitted", .size = sizeof(spn_on_refitted), .fields = {on_refitted_fields, 2}, .doc = "A worn item has just granted its stats and traits afresh. Whatever else is granted with its kind and its entity as the grantor lasts as long as they do."};

inline constexpr spn_value on_missile_landed_fields[]{
  {.name = "thrower", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_missile_landed, thrower)},
  {.name = "missile", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_missile_landed, missile)},
  {.name = "place", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_missile_landed, place), .shape = &position},
  {.name = "how", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_flight_end), .offset = offsetof(spn_on_missile_landed, how), .shape = &flight_end},
};
inline constexpr spn_shape on_missile_landed{.name = "spn_on_missile_landed", .size = sizeof(spn_on_missile_landed), .fields = {on_missile_landed_fields, 4}, .doc = "A missile has flown, and has struck at any creature in its way. It is on no map yet: next it bursts, breaks or comes to rest. A handler may destroy it or put it somewhere instead."};

inline constexpr spn_value on_missile_aimed_fields[]{
  {.name = "thrower", .kind = SPN_VALUE_ENTITY, .size = sizeof(spn_entity), .offset = offsetof(spn_on_missile_aimed, thrower)},
  {.name = "place", .kind = SPN_VALUE_STRUCT, .size = sizeof(spn_position), .offset = offsetof(spn_on_missile_aimed, place), .shape = &position},
  {.name = "how", .kind = SPN_VALUE_ENUM, .size = sizeof(spn_flight_end), .offset = offsetof(spn_on_missile_aimed, how), .shape = &flight_end},
};
inline constexpr spn_shape on_missile_aimed{.name = "spn_on_missile_aimed", .size = sizeof(spn_on_missile_aimed), .fields = {on_missile_aimed_fields, 3}, .doc = "A throw or a shot is being previewed. Handlers show, through spn_views, what else its landing would set off, as far as the hero knows. They change nothing and draw nothing."};

}  // namespace spn::shapes

constexpr const spn_shape* spn_shape_of(const spn_valuation*) { return &spn::shapes::valuation; }
constexpr const spn_shape* spn_shape_of(const spn_items*) { return &spn::shapes::items; }
constexpr const spn_shape* spn_shape_of(const spn_on_pick_up*) { return &spn::shapes::on_pick_up; }
constexpr const spn_shape* spn_shape_of(const spn_on_refitted*) { return &spn::shapes::on_refitted; }
constexpr const spn_shape* spn_shape_of(const spn_on_missile_landed*) { return &spn::shapes::on_missile_landed; }
constexpr const spn_shape* spn_shape_of(const spn_on_missile_aimed*) { return &spn::shapes::on_missile_aimed; }
// NOLINTEND
