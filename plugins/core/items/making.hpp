#pragma once

#include <spinneret/items.hpp>

#include "appraiser.hpp"

namespace spn::items {

struct Provision {
  Row item = no_row;
  Roll count{};
  int32_t plus = 0;

  static void describe(Fields<Provision>& field) {
    field(&Provision::item, "item", "Its kind").of("items").required();
    field(&Provision::count, "count", "How many, if not as many as are found together");
    field(&Provision::plus, "plus", "Its plus").range(-99, 99);
  }
};

struct Kit {
  List<Provision> kit;

  static constexpr auto type_name = "kit";
  static void describe(Fields<Kit>& field) {
    field(&Kit::kit, "kit", "What a new hero has, identified, and equipped where there is room");
  }
};

// Rolls each new item from its spawn's own dice, and equips new heroes.
class Making : public Rules {
 public:
  explicit Making(const Context& context) : Rules(context) {
    on<&Making::roll_stack>("roll a stack and its charges", SPN_PRIORITY_PREPARE);
    on<&Making::roll_enchantment>("roll a plus or a curse", SPN_PRIORITY_PREPARE + 10);
  }

  static void declare(Declarations& declare) { declare.facet<Kit>("classes"); }

  void outfit(Entity hero) {
    const Kit* kit = kits_.find(kind_of(hero));
    if (kit == nullptr) return;
    for (const Provision& line : kit->kit) {
      const Entity item = provide(hero, line.item, dice_.roll(line.count), line.plus);
      const Row place = item ? appraiser_.place_for(hero, item) : no_row;
      if (place && !packs_.worn_on(hero, place)) equipment_.put_on(item, place);
    }
  }

  void issue(Entity hero, Row kind, int32_t count, int32_t plus) {
    const Entity item = provide(hero, kind, count, plus);
    const Row place = item ? appraiser_.place_for(hero, item) : no_row;
    if (!place) return;
    equipment_.take_off(packs_.worn_on(hero, place));
    equipment_.put_on(item, place);
  }

 private:
  void roll_stack(const OnEntityCreated& created) {
    const Ware* ware = wares_.find(created.kind);
    if (ware == nullptr) return;
    const Dice dice(*this, created);
    Item& item = items_.add(created.entity);
    item.count = std::max(1, dice.roll(ware->stack));
    item.charges = std::clamp(dice.roll(ware->charges), 0, most_charges);
    item.appraised = wares_.category(created.kind).stacks;
  }

  void roll_enchantment(const OnEntityCreated& created) {
    Item* item = items_.find(created.entity);
    if (item == nullptr || item->appraised) return;
    const Enchantment* odds = wares_.enchantment(created.kind);
    if (odds == nullptr) return;
    const ItemRules& rules = wares_.rules();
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
    lore_.learn(hero, kind);
    if (count > 0) state.count = count;
    const Entity stowed = packs_.stow(hero, item);
    if (stowed) return stowed;
    if (const Position* place = positions_.find(hero)) {
      service_.drop(item, place->map, place->at);
    } else {
      destroy(item);
    }
    return nobody;
  }

  static constexpr int32_t deepest = 100;

  Wares& wares_ = part<Wares>();
  Lore& lore_ = part<Lore>();
  Equipment& equipment_ = part<Equipment>();
  Packs& packs_ = part<Packs>();
  Appraiser& appraiser_ = part<Appraiser>();
  Components<Item> items_{*this};
  Components<Position> positions_{*this};
  Facet<Kit> kits_{*this};
  Items service_{*this};
  Dice dice_{*this, "kits"};
};

}  // namespace spn::items
