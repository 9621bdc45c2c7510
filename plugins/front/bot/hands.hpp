#pragma once

#include <spinneret/seat.hpp>

namespace spn::bot {

// Submits commands. Each function returns true if the bot's move is over, and the view with it.
class Hands : public Seated {
 public:
  explicit Hands(const Context& context) : Seated(context) {}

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

  bool accepted() const { return reception_ == SPN_ACCEPTED; }
  // Where the last command tried to walk, or nowhere if it was something else.
  Point stepped_to() const { return stepped_to_; }

 private:
  Row walk_ = row("actions", "walking:walk");
  Row wait_ = row("actions", "walking:wait");
  spn_reception reception_ = SPN_REFUSED;
  Point stepped_to_ = nowhere;
};

}  // namespace spn::bot
