// Things that can be carried. items.h says what each call promises.
#pragma once

#include <spinneret/items.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/items.hpp>

namespace spn {

using Item = spn_item;
using OnMissileAimed = spn_on_missile_aimed;
using OnMissileLanded = spn_on_missile_landed;
using OnPickUp = spn_on_pick_up;
using Inventory = spn_inventory;
using OnRefitted = spn_on_refitted;
using Reserved = spn_reserved;
using Valuation = spn_valuation;

template <>
inline constexpr const char* name_of<OnRefitted> = SPN_ON_REFITTED;
template <>
inline constexpr const char* name_of<Item> = SPN_ITEM;
template <>
inline constexpr const char* name_of<OnMissileAimed> = SPN_ON_MISSILE_AIMED;
template <>
inline constexpr const char* name_of<OnMissileLanded> = SPN_ON_MISSILE_LANDED;
template <>
inline constexpr const char* name_of<OnPickUp> = SPN_ON_PICK_UP;
template <>
inline constexpr const char* name_of<Inventory> = SPN_INVENTORY;
template <>
inline constexpr const char* name_of<Reserved> = SPN_RESERVED;
template <>
inline constexpr const char* name_of<spn_items> = SPN_ITEMS;

class Items : public Service<spn_items> {
 public:
  using Service::Service;

  // The rest is generated from items.h.
  Row category(Row kind) const { return call<&spn_items::category>(kind); }
  bool is_fragile(Row kind) const { return call<&spn_items::is_fragile>(kind); }
  Row appearance(Entity hero, Row kind) const { return call<&spn_items::appearance>(hero, kind); }
  void identify(Entity hero, Entity item) const { call<&spn_items::identify>(hero, item); }
  bool wants(Entity hero, Entity item) const { return call<&spn_items::wants>(hero, item); }
  Valuation value(Entity hero, Entity item) const { return call<&spn_items::value>(hero, item); }
  Entity in_slot(Entity holder, int32_t slot) const {
    return call<&spn_items::in_slot>(holder, slot);
  }
  bool carries(Entity holder, Row kind) const { return call<&spn_items::carries>(holder, kind); }
  bool give(Entity holder, Entity item) const { return call<&spn_items::give>(holder, item); }
  void drop(Entity item, Entity map, Point at) const { call<&spn_items::drop>(item, map, at); }
  void outfit(Entity hero) const { call<&spn_items::outfit>(hero); }
  void issue(Entity hero, Row kind, int32_t count, int32_t plus) const {
    call<&spn_items::issue>(hero, kind, count, plus);
  }
  Entity take(Entity item, int32_t count) const { return call<&spn_items::take>(item, count); }
  void refit(Entity item) const { call<&spn_items::refit>(item); }
  void burst(Entity item, Entity actor) const { call<&spn_items::burst>(item, actor); }
};

}  // namespace spn
