#pragma once

#include <algorithm>
#include <spinneret/seat.hpp>

namespace spn::bot {

// Submits commands. Each function returns true if the bot's move is over, and the view with it.
class CommandSender : public Seated {
 public:
  explicit CommandSender(const Context& context) : Seated(context) {
    for (const Row action : rows("actions")) {
      const Control* control = controls_.find(action);
      if (control != nullptr && control->keys.size > 0 && !control->offered)
        plain_actions_.push_back(action);
    }
  }

  bool attempt(const Command& command) {
    reception_ = submit(command).reception;
    stepped_to_ = nowhere;
    return reception_ != SPN_REFUSED;
  }

  bool step(Point to) {
    const bool over = attempt({.action = walk_, .target = to});
    if (over) stepped_to_ = to;
    return over;
  }

  bool wait() { return attempt({.action = wait_}); }

  // Does to a neighbouring tile whatever can be done to it, other than walking there.
  bool use_on(Point tile) {
    return std::any_of(plain_actions_.begin(), plain_actions_.end(), [&](Row action) {
      return controls_[action].aim == SPN_AIM_NEIGHBOUR && action != walk_ &&
             attempt({.action = action, .target = tile});
    });
  }

  // Those that have a key, and need no offer.
  std::span<const Row> plain_actions() const { return plain_actions_; }

  bool accepted() const { return reception_ == SPN_ACCEPTED; }
  // Where the last command tried to walk, or nowhere if it was something else.
  Point stepped_to() const { return stepped_to_; }

 private:
  Facet<Control> controls_{*this};
  std::vector<Row> plain_actions_;
  Row walk_ = row("actions", "walking:walk");
  Row wait_ = row("actions", "walking:wait");
  spn_reception reception_ = SPN_REFUSED;
  Point stepped_to_ = nowhere;
};

}  // namespace spn::bot
