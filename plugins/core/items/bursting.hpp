#pragma once

#include "item_action.hpp"

namespace spn::items {

// Items that go off where they come down.
class Bursting : public ItemAction {
 public:
  explicit Bursting(const Context& context) : ItemAction(context) {}

  bool is_fragile(Row kind) const {
    return item_facets_.find(kind) != nullptr &&
           item_facets_.category(kind).bursts == Bursts::always;
  }

  bool bursts(Entity item, spn_flight_end how) const {
    const Category& category = item_facets_.category(item);
    return is_set_off(category, how) && (!category.charged || items_[item].charges > 0);
  }

  bool known_to_burst(Entity hero, Entity item, spn_flight_end how) const {
    return is_set_off(item_facets_.category(item), how) &&
           identification_.knows(hero, kind_of(item)) && !item_values_.known_empty(item);
  }

  void burst(Entity item, Entity actor) {
    const Position* place = items_.has(item) ? positions_.find(item) : nullptr;
    if (place != nullptr) burst_at(item, *place, actor);
  }

  // The item goes first, so that nothing which it sets off can set it off again.
  void burst_at(Entity item, Position place, Entity actor) {
    const Row kind = kind_of(item);
    const Category& category = item_facets_.category(kind);
    const Item spent = items_[item];
    destroy(item);
    views_.tell({.message = category.bursts == Bursts::always ? shatters_ : bursts_,
                 .means = kind,
                 .map = place.map,
                 .at = place.at,
                 .from = nowhere});
    effects_.run(item_facets_.item_type(kind).on_burst,
                 {.source = {actor, kind},
                  .map = place.map,
                  .from = place.at,
                  .at = place.at,
                  .target = grid_.creature_at(place.map, place.at),
                  .charges = category.charged ? spent.charges : 1,
                  .blast = true});
  }

  // Until its charges are counted, a hero supposes that it has as many as most do.
  int32_t expected_worth(Entity item) const {
    const ItemType& item_type = item_facets_.item_type(item);
    const Item& state = items_[item];
    const int32_t usual = (lowest(item_type.charges) + highest(item_type.charges)) / 2;
    const int32_t charges = std::max(1, state.appraised ? state.charges : usual);
    return item_type.burst_worth * charges;
  }

 private:
  static bool is_set_off(const Category& category, spn_flight_end how) {
    return category.bursts == Bursts::always ||
           (category.bursts == Bursts::on_impact && how != SPN_ENDS_ON_TARGET);
  }

  Row shatters_ = message("shatters");
  Row bursts_ = message("bursts");
};

}  // namespace spn::items
