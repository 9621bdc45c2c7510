#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/items.hpp>

#include "item_facets.hpp"

namespace spn::items {

// What a worn item does for its wearer.
class Equipment : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.event<OnRefitted>("A worn item has granted its stats and traits afresh");
  }

  explicit Equipment(const Context& context) : Rules(context) {}

  // It must be in an inventory, and the place free.
  void put_on(Entity item, Row place) {
    Item& state = items_[item];
    state.worn_on = place;
    state.appraised = true;
    if (item_facets_.place(place).wields) wielding_.add(state.holder).weapon = item;
    service_.refit(item);
  }

  // Harmless if it is nobody, or is not worn.
  void take_off(Entity item) {
    Item* state = items_.find(item);
    if (state == nullptr || !state->worn_on) return;
    if (item_facets_.place(state->worn_on).wields) wielding_.remove(state->holder);
    state->worn_on = no_row;
    stats_.revoke(state->holder, {kind_of(item), item});
  }

  void refit(Entity item) {
    const Item& state = items_[item];
    if (!state.worn_on) return;
    const Grantor grantor{kind_of(item), item};
    stats_.revoke(state.holder, grantor);
    stats_.grant(state.holder, grantor);
    refitted_.emit({state.holder, item});
    const Enchantment* enchantment = item_facets_.enchantment(grantor.row);
    if (enchantment == nullptr || state.plus == 0) return;
    for (const StatValue& step : enchantment->per_plus) {
      stats_.modify(state.holder, {step.stat, step.value * state.plus, grantor});
    }
  }

  bool is_stuck(Entity item) const {
    const Item* state = items_.find(item);
    return state != nullptr && state->worn_on && state->cursed;
  }

 private:
  ItemFacets& item_facets_ = part<ItemFacets>();
  Components<Item> items_{*this};
  Components<Wielding> wielding_{*this};
  Event<OnRefitted> refitted_{*this};
  Stats stats_{*this};
  Items service_{*this};
};

}  // namespace spn::items
