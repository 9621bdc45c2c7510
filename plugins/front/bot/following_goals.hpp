#pragma once

#include <iterator>
#include <tuple>

#include "behaviour.hpp"

namespace spn::bot {

// Goes to the most urgent goal, and does what it asks.
class FollowingGoals : public Behaviour {
 public:
  enum Urgency : int32_t { when_explored, when_rested, at_once };

  explicit FollowingGoals(const Context& context) : Behaviour(context) {}

  bool act(Urgency least) {
    note_lapse();
    const Goal* goal = choose(least);
    if (goal == nullptr) return false;
    if (goal->urgency == when_rested) chosen_ = goal->at;
    if (goal->action && goal->urgency < at_once) pursued_ = goal->at;
    if (goal->at == here()) {
      return goal->action ? commands_.attempt({.action = goal->action, .target = here()})
                          : commands_.wait();
    }
    // A goal that moves need not be routed afresh while it is still far off.
    const bool on_course = path_.holds() && distance(path_.destination(), goal->at) <=
                                                static_cast<int32_t>(path_.length() / 4);
    return (on_course || plan_route(goal->at)) && path_.advance();
  }

  bool has_goal() const { return choose(when_explored) != nullptr; }

 private:
  static constexpr int32_t retry_after = 30;
  static constexpr int32_t most_lapses = 4;

  const Goal* choose(Urgency least) const {
    const Goal* chosen = nullptr;
    const auto rank = [&](const Goal& goal) {
      // A way round a lake can bring another goal nearer for a while.
      return std::tuple(goal.urgency, goal.at == chosen_, -distance(goal.at, here()));
    };
    for (const Goal& goal : perception_.seen().goals) {
      if (goal.at == nowhere || goal.urgency < least || is_out_of_reach(goal.at)) continue;
      // A call that lapses on the way to it can keep a hero going to and fro for ever.
      if (goal.urgency >= at_once && progress_.stalled()) continue;
      if (has_detour_first(goal) || is_fickle(goal)) continue;
      if (chosen == nullptr || rank(goal) > rank(*chosen)) chosen = &goal;
    }
    return chosen;
  }

  // A goal that keeps vanishing on the way to it would keep the hero going to and fro.
  void note_lapse() {
    if (std::exchange(visit_, perception_.visit()) != perception_.visit()) lapses_.clear();
    const auto goals = span(perception_.seen().goals);
    const auto is_it = [this](const Goal& goal) { return goal.at == pursued_; };
    if (pursued_ == nowhere || std::ranges::any_of(goals, is_it)) return;
    lapses_.push_back(std::exchange(pursued_, nowhere));
  }

  bool is_fickle(const Goal& goal) const {
    return std::count(lapses_.begin(), lapses_.end(), goal.at) >= most_lapses;
  }

  // Of two stairs the optional comes first, since the other leads away for good.
  bool has_detour_first(const Goal& goal) const {
    if (!goal.action || is_optional(goal) || progress_.stalled()) return false;
    return std::ranges::any_of(span(perception_.seen().goals), [&](const Goal& other) {
      return other.action == goal.action && other.urgency >= goal.urgency && other.at != nowhere &&
             is_optional(other) && !is_out_of_reach(other.at);
    });
  }

  bool is_optional(const Goal& goal) const {
    const GoalStyle* style = styles_.find(goal.phrase.message);
    return style != nullptr && style->optional;
  }

  bool is_out_of_reach(Point at) const {
    return at == unreached_ && perception_.turn() - tried_ < retry_after;
  }

  bool plan_route(Point to) {
    const Answer& route = ask(SPN_ASK_ROUTE, {.target = to});
    if (route.path.size == 0) {
      unreached_ = to;
      tried_ = perception_.turn();
    }
    return path_.begin(
        {std::reverse_iterator(end(route.path)), std::reverse_iterator(begin(route.path))},
        route.warning != no_row);
  }

  Facet<GoalStyle> styles_{*this};
  PlannedPath path_{*this};
  Point chosen_ = nowhere;
  Point pursued_ = nowhere;
  std::vector<Point> lapses_;
  int32_t visit_ = 0;
  Point unreached_ = nowhere;
  int32_t tried_ = 0;
};

}  // namespace spn::bot
