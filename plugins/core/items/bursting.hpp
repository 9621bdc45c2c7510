#pragma once

#include "fusing.hpp"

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

  Moment moment_of_burst(Entity item, Position place, Entity actor) const {
    const bool charged = item_facets_.category(item).charged;
    return moment_at(burst_, actor, item, place, charged ? items_[item].charges : 1);
  }

  // The item leaves the map first, so that nothing which it sets off can set it off again.
  void burst_at(Entity item, Position place, Entity actor) {
    const Row kind = kind_of(item);
    const Category& category = item_facets_.category(kind);
    if (positions_.has(item)) grid_.lift(item);
    const ItemInUse in_use(moments_, actor, item);
    Moment moment = moment_of_burst(item, place, actor);
    if (!moments_.fire(moment)) {
      if (is_loose(item)) service_.drop(item, place.map, place.at);
      return;
    }
    if (Item* state = items_.find(item)) state->charges = 0;
    views_.tell({.message = category.bursts == Bursts::always ? shatters_ : bursts_,
                 .means = kind,
                 .map = place.map,
                 .at = place.at,
                 .from = nowhere});
    const int32_t power = moments_.empower(moment, 0);
    for (const ItemType* type : fusing_.types_of(item)) {
      effects_.run(type->on_burst, {.source = {actor, kind},
                                    .map = place.map,
                                    .from = place.at,
                                    .at = place.at,
                                    .target = grid_.creature_at(place.map, place.at),
                                    .power = power,
                                    .charges = std::min(moment.amount, most_charges_felt),
                                    .blast = true});
    }
    moments_.announce(moment_at(land_, actor, item, place, 1));
    if (is_loose(item)) destroy(item);
  }

  // It is in no inventory, and on no map.
  bool is_loose(Entity item) const {
    const Item* state = items_.find(item);
    return state != nullptr && !state->holder && !positions_.has(item);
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
  static constexpr int32_t most_charges_felt = 1000;

  static bool is_set_off(const Category& category, spn_flight_end how) {
    return category.bursts == Bursts::always ||
           (category.bursts == Bursts::on_impact && how != SPN_ENDS_ON_TARGET);
  }

  const Fusing& fusing_ = part<Fusing>();
  Row burst_ = row("moments", "burst");
  Row land_ = row("moments", "land");
  Row shatters_ = message("shatters");
  Row bursts_ = message("bursts");
};

}  // namespace spn::items
