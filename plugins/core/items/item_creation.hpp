#pragma once

#include <spinneret/items.hpp>

#include "valuation.hpp"

namespace spn::items {

struct KitItem {
  Row item = no_row;
  Roll count{};
  int32_t plus = 0;

  static void describe(Fields<KitItem>& field) {
    field(&KitItem::item, "item", "Its kind").of("items").required();
    field(&KitItem::count, "count", "How many, if not as many as are found together");
    field(&KitItem::plus, "plus", "Its plus").range(-99, 99);
  }
};

struct Kit {
  List<KitItem> kit;

  static constexpr auto type_name = "kit";
  static void describe(Fields<Kit>& field) {
    field(&Kit::kit, "kit", "What a new hero has, identified, and equipped where there is room");
  }
};

// Rolls each new item from its spawn's own dice, and equips new heroes.
class ItemCreation : public Rules {
 public:
  explicit ItemCreation(const Context& context) : Rules(context) {
    on<&ItemCreation::roll_stack>("roll a stack and its charges", SPN_PRIORITY_PREPARE);
    on<&ItemCreation::roll_enchantment>("roll a plus or a curse", SPN_PRIORITY_PREPARE + 10);
  }

  static void declare(Declarations& declare) { declare.facet<Kit>("classes"); }

  void outfit(Entity hero) {
    const Kit* kit = kits_.find(kind_of(hero));
    if (kit == nullptr) return;
    for (const KitItem& line : kit->kit) {
      const Entity item = provide(hero, line.item, dice_.roll(line.count), line.plus);
      const Row place = item ? item_values_.place_for(hero, item) : no_row;
      if (place && !inventories_.worn_on(hero, place)) equipment_.put_on(item, place);
    }
  }

  void issue(Entity hero, Row kind, int32_t count, int32_t plus) {
    const Entity item = provide(hero, kind, count, plus);
    const Row place = item ? item_values_.place_for(hero, item) : no_row;
    if (!place) return;
    equipment_.take_off(inventories_.worn_on(hero, place));
    equipment_.put_on(item, place);
  }

 private:
  void roll_stack(const OnEntityCreated& created) {
    const ItemType* item_type = item_facets_.find(created.kind);
    if (item_type == nullptr) return;
    const Dice dice(*this, created);
    Item& item = items_.add(created.entity);
    item.count = std::max(1, dice.roll(item_type->stack));
    item.charges = std::clamp(dice.roll(item_type->charges), 0, most_charges);
    item.appraised = item_facets_.category(created.kind).stacks;
  }

  void roll_enchantment(const OnEntityCreated& created) {
    Item* item = items_.find(created.entity);
    if (item == nullptr || item->appraised) return;
    const Enchantment* odds = item_facets_.enchantment(created.kind);
    if (odds == nullptr) return;
    const ItemRules& rules = item_facets_.rules();
    const Dice dice(*this, created);
    const int32_t level = std::clamp(created.level, 0, deepest);
    item->cursed = dice.chance(odds->cursed);
    if (odds->enchanted == 0) return;
    if (item->cursed) {
      item->plus = -dice.between(1, rules.worst_curse);
    } else if (dice.chance(odds->enchanted + level * rules.enchanted_per_level)) {
      item->plus = dice.between(1, 1 + level / rules.levels_per_plus);
    }
  }

  Entity provide(Entity hero, Row kind, int32_t count, int32_t plus) {
    const Entity item = spawn(kind);
    Item& state = items_[item];
    state.plus = std::clamp(plus, -most_plus, most_plus);
    state.cursed = false;
    state.appraised = true;
    identification_.learn(hero, kind);
    if (count > 0) state.count = count;
    const Entity stowed = inventories_.put_in(hero, item);
    if (stowed) return stowed;
    if (const Position* place = positions_.find(hero)) {
      service_.drop(item, place->map, place->at);
    } else {
      destroy(item);
    }
    return nobody;
  }

  static constexpr int32_t deepest = 100;

  ItemFacets& item_facets_ = part<ItemFacets>();
  Identification& identification_ = part<Identification>();
  Equipment& equipment_ = part<Equipment>();
  Inventories& inventories_ = part<Inventories>();
  ItemValues& item_values_ = part<ItemValues>();
  Components<Item> items_{*this};
  Components<Position> positions_{*this};
  Facet<Kit> kits_{*this};
  Items service_{*this};
  Dice dice_{*this, "kits"};
};

}  // namespace spn::items
