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
    for (const Offer& offer : now.offers) {
      if (offer.action != now.pending || offer.refusal) continue;
      if (best == nullptr || offer.worth > best->worth) best = &offer;
    }
    return commands_.attempt(best != nullptr ? take_up(*best, now.at)
                                             : Command{.action = now.pending, .target = now.at});
  }

 private:
  CommandSender& commands_ = part<CommandSender>();
};

}  // namespace spn::bot
