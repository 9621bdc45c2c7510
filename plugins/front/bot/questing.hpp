#pragma once

#include <iterator>

#include "behaviour.hpp"

namespace spn::bot {

// Goes to the most urgent goal, and does what it asks.
class Questing : public Behaviour {
 public:
  enum Urgency : int32_t { when_explored, when_rested, at_once };

  explicit Questing(const Context& context) : Behaviour(context) {}

  bool act(Urgency least) {
    const Goal* goal = choose(least);
    if (goal == nullptr) return false;
    if (goal->at == here()) {
      return goal->action ? hands_.attempt({.action = goal->action, .target = here()})
                          : hands_.wait();
    }
    // A goal that moves need not be routed afresh while it is still far off.
    const bool on_course = trip_.holds() && distance(trip_.destination(), goal->at) <=
                                                static_cast<int32_t>(trip_.length() / 4);
    return (on_course || plot(goal->at)) && trip_.advance();
  }

  bool has_goal() const { return choose(when_explored) != nullptr; }

 private:
  static constexpr int32_t retry_after = 30;

  const Goal* choose(Urgency least) const {
    const Goal* chosen = nullptr;
    const auto rank = [&](const Goal& goal) {
      return std::pair(goal.urgency, -distance(goal.at, here()));
    };
    for (const Goal& goal : senses_.seen().goals) {
      if (goal.at == nowhere || goal.urgency < least || is_out_of_reach(goal.at)) continue;
      // A call that lapses on the way to it can keep a hero going to and fro for ever.
      if (goal.urgency >= at_once && progress_.stalled()) continue;
      if (chosen == nullptr || rank(goal) > rank(*chosen)) chosen = &goal;
    }
    return chosen;
  }

  bool is_out_of_reach(Point at) const {
    return at == unreached_ && senses_.turn() - tried_ < retry_after;
  }

  bool plot(Point to) {
    const Answer& route = ask(SPN_ASK_ROUTE, {.target = to});
    if (route.path.size == 0) {
      unreached_ = to;
      tried_ = senses_.turn();
    }
    return trip_.begin(
        {std::reverse_iterator(end(route.path)), std::reverse_iterator(begin(route.path))},
        route.warning != no_row);
  }

  Trip trip_{*this};
  Point unreached_ = nowhere;
  int32_t tried_ = 0;
};

}  // namespace spn::bot
