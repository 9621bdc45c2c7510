#pragma once

#include "item_action.hpp"

namespace spn::items {

// What cancellation does to an inventory.
class Cancellation : public ItemAction {
 public:
  explicit Cancellation(const Context& context) : ItemAction(context) {
    on<&Cancellation::cancel>("cancel belongings");
  }

 private:
  void cancel(const OnCancelled& cancelled) {
    const Entity holder = cancelled.target;
    bool noticed = false;
    for (const Entity item : inventories_.slots(holder)) {
      if (!item) continue;
      noticed = disenchant(item) || noticed;
      noticed = spoil(holder, item) || noticed;
    }
    if (noticed) tell(belongings_cancelled_, holder, nobody);
  }

  // Each returns whether the holder can tell that something has changed.
  bool disenchant(Entity item) {
    Item& state = items_[item];
    const Item before = state;
    state.cursed = false;
    if (item_facets_.category(item).loses_plus) state.plus = 0;
    service_.refit(item);
    return state.appraised && (before.cursed || before.plus != state.plus);
  }

  bool spoil(Entity holder, Entity item) {
    const Row spoilt = item_facets_.category(item).spoils_to;
    if (!spoilt || spoilt == kind_of(item)) return false;
    equipment_.take_off(item);
    set_kind(item, spoilt);
    identification_.learn(holder, spoilt);
    if (const Entity stack = inventories_.stack_for(holder, item)) inventories_.merge(item, stack);
    return true;
  }

  Row belongings_cancelled_ = message("belongings_cancelled");
};

}  // namespace spn::items
