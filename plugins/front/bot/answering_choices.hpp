#pragma once

#include "command_sender.hpp"

namespace spn::bot {

// Makes the choice that the rules are waiting for.
class AnsweringChoices : public Seated {
 public:
  explicit AnsweringChoices(const Context& context) : Seated(context) {}

  bool act() {
    const View& now = view(SPN_VIEW_PACK);
    const Offer* best = nullptr;
    int32_t equals = 0;
    for (const Offer& offer : now.offers) {
      if (offer.action != now.pending || offer.refusal) continue;
      if (best == nullptr || offer.worth > best->worth) {
        best = &offer;
        equals = 1;
      } else if (offer.worth == best->worth && offer.choice && draw_below(++equals) == 0) {
        best = &offer;  // So that a batch of runs tries every way.
      }
    }
    return commands_.attempt(best != nullptr ? take_up(*best, now.at)
                                             : Command{.action = now.pending, .target = now.at});
  }

 private:
  CommandSender& commands_ = part<CommandSender>();
};

}  // namespace spn::bot
