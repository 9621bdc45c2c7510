#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Sells junk and buys what keeps a hero alive, when a goal has led it to a trader.
class Shopping : public Behaviour {
 public:
  explicit Shopping(const Context& context) : Behaviour(context) {}

  bool act() {
    const View& seen = perception_.seen();
    const bool goal_met = std::exchange(goals_, seen.goals.size) > seen.goals.size;
    trading_ = (trading_ || goal_met) && tile_is(seen, here(), SPN_TILE_SAFE) && trade();
    return trading_;
  }

 private:
  static constexpr int32_t most_missed_if_junk = 1;

  bool trade() {
    const bool has_food = offers_.cheapest(SPN_FEEDS) != nullptr;
    const Offer* chosen = nullptr;
    int32_t highest = 0;
    for (const Offer& offer : view(SPN_VIEW_PACK).offers) {
      const int32_t rating = offer.refusal ? 0 : rate(offer, has_food);
      if (rating <= highest) continue;
      chosen = &offer;
      highest = rating;
    }
    return chosen != nullptr && offers_.use({*chosen, Cost::dear}, here());
  }

  static int32_t rate(const Offer& offer, bool has_food) {
    if (offer.price <= 0) return offer.price < 0 && offer.worth <= most_missed_if_junk ? 5 : 0;
    if ((offer.purposes & SPN_FEEDS) && !has_food) return 4;
    if (offer.purposes & SPN_IMPROVES) return 3;
    if (offer.purposes & SPN_HEALS) return 2;
    return (offer.purposes & SPN_ESCAPES) ? 1 : 0;
  }

  uint32_t goals_ = 0;
  bool trading_ = false;
};

}  // namespace spn::bot
