#pragma once

#include "handling.hpp"

namespace spn::items {

// Items that go off where they come down.
class Bursting : public Handling {
 public:
  explicit Bursting(const Context& context) : Handling(context) {}

  bool is_fragile(Row kind) const {
    return wares_.find(kind) != nullptr && wares_.category(kind).bursts == Bursts::always;
  }

  bool bursts(Entity item, spn_flight_end how) const {
    const Category& category = wares_.category(item);
    return is_set_off(category, how) && (!category.charged || items_[item].charges > 0);
  }

  bool known_to_burst(Entity hero, Entity item, spn_flight_end how) const {
    return is_set_off(wares_.category(item), how) && lore_.knows(hero, kind_of(item)) &&
           !appraiser_.known_empty(item);
  }

  void burst(Entity item, Entity actor) {
    const Position* place = items_.has(item) ? positions_.find(item) : nullptr;
    if (place != nullptr) burst_at(item, *place, actor);
  }

  // The item goes first, so that nothing which it sets off can set it off again.
  void burst_at(Entity item, Position place, Entity actor) {
    const Row kind = kind_of(item);
    const Category& category = wares_.category(kind);
    const Item spent = items_[item];
    destroy(item);
    views_.tell({.message = category.bursts == Bursts::always ? shatters_ : bursts_,
                 .means = kind,
                 .map = place.map,
                 .at = place.at,
                 .from = nowhere});
    effects_.run(wares_.ware(kind).on_burst, {.source = {actor, kind},
                                              .map = place.map,
                                              .from = place.at,
                                              .at = place.at,
                                              .target = grid_.creature_at(place.map, place.at),
                                              .charges = category.charged ? spent.charges : 1,
                                              .blast = true});
  }

  // Until its charges are counted, a hero supposes that it has as many as most do.
  int32_t expected_worth(Entity item) const {
    const Ware& ware = wares_.ware(item);
    const Item& state = items_[item];
    const int32_t usual = (lowest(ware.charges) + highest(ware.charges)) / 2;
    const int32_t charges = std::max(1, state.appraised ? state.charges : usual);
    return ware.burst_worth * charges;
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
