#pragma once

#include <utility>

#include "usable_offers.hpp"

namespace spn::bot {

// Answers an open question with the choice that is worth most, and leaves if none is worth
// anything.
class AnsweringQuestions : public Seated {
 public:
  explicit AnsweringQuestions(const Context& context) : Seated(context) {}

  bool act(const View& now) {
    if (std::ranges::count(span(now.goals), answer_, &Goal::action) == 0) return false;
    // Answers take no time, so a conversation that goes in a circle has to be walked away from.
    if (std::exchange(turn_, now.turn) != now.turn) answers_ = 0;
    if (++answers_ > most_answers_a_turn) return false;
    const Offer* best = nullptr;
    for (const Offer& offer : view(SPN_VIEW_PACK).offers) {
      // Leaving is listed last, so it wins a tie at nothing.
      if (offer.action != answer_ || offer.refusal) continue;
      if (best == nullptr || offer.worth > best->worth || best->worth <= 0) best = &offer;
    }
    offers_.forget();
    return best != nullptr && commands_.attempt(take_up(*best));
  }

 private:
  static constexpr int32_t most_answers_a_turn = 64;

  CommandSender& commands_ = part<CommandSender>();
  UsableOffers& offers_ = part<UsableOffers>();
  Row answer_ = row("actions", "effects:answer");
  int32_t turn_ = -1;
  int32_t answers_ = 0;
};

}  // namespace spn::bot
