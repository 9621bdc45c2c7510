#pragma once

#include "usable_offers.hpp"

namespace spn::bot {

// Makes a choice that is open, though nothing waits for it. It draws lots, weighted by worth, so
// that many runs try many builds.
class Choosing : public Seated {
 public:
  explicit Choosing(const Context& context) : Seated(context) {}

  bool act(const View& now) {
    for (const Badge& badge : now.badges) {
      if (controls_.find(badge.look) != nullptr) return choose(badge.look);
    }
    return false;
  }

 private:
  static constexpr int32_t most_worth = 1000;

  bool choose(Row action) {
    Command chosen{};
    int32_t total = 0;
    for (const Offer& offer : view(SPN_VIEW_PACK).offers) {
      if (offer.action != action || offer.refusal) continue;
      const int32_t weight = std::clamp(offer.worth, 1, most_worth);
      total += weight;
      if (draw_below(total) < weight) chosen = take_up(offer);
    }
    if (total == 0) return false;
    offers_.forget();
    return commands_.attempt(chosen);
  }

  CommandSender& commands_ = part<CommandSender>();
  UsableOffers& offers_ = part<UsableOffers>();
  Facet<Control> controls_{*this};
};

}  // namespace spn::bot
