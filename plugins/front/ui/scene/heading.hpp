// Which of an errand's places the player has chosen to make for.
#pragma once

#include <spinneret/context.hpp>

#include "words/view_queries.hpp"

namespace spn::ui {

class Heading {
 public:
  explicit Heading(const Context& /*context*/) {}

  // Such a goal names its place.
  static bool is_alternative(const Goal& goal) {
    return goal.urgency == 1 && goal.at != nowhere && goal.phrase.object.look;
  }

  void set(const View& view, const Goal& goal) {
    place_ = goal.at;
    stage_ = view.stage;
    phrase_ = goal.phrase;
  }

  void forget() { stage_ = no_row; }

  // The goal that was chosen, as it is now. Null if it has gone.
  const Goal* find(const View& view) const {
    if (view.stage != stage_) return nullptr;
    const auto strayed = [&](const Goal& goal) {
      return goal.at == nowhere ? INT32_MAX : distance(goal.at, place_);
    };
    const Goal* found = std::ranges::min_element(begin(view.goals), end(view.goals), {}, strayed);
    return found != end(view.goals) && strayed(*found) <= furthest_strayed ? found
                                                                           : successor(view);
  }

  bool passes_over(const View& view, const Goal& goal) const {
    const Goal* chosen = is_alternative(goal) ? find(view) : nullptr;
    return chosen != nullptr && chosen->at != goal.at;
  }

  // Most urgent first, without those that were passed over.
  std::vector<Goal> goals(const View& view) const {
    std::vector<Goal> kept = goals_of(view);
    std::erase_if(kept, [&](const Goal& goal) { return passes_over(view, goal); });
    return kept;
  }

 private:
  static constexpr int32_t furthest_strayed = 3;  // A quarry moves.

  // A trail goes on at another place. With several like it, there is a new choice to make.
  const Goal* successor(const View& view) const {
    const auto is_alike = [&](const Goal& goal) {
      return is_alternative(goal) && goal.phrase.message == phrase_.message &&
             goal.phrase.object.look == phrase_.object.look;
    };
    const auto goals = span(view.goals);
    return std::ranges::count_if(goals, is_alike) == 1 ? &*std::ranges::find_if(goals, is_alike)
                                                       : nullptr;
  }

  Phrase phrase_{};
  Point place_ = nowhere;
  Row stage_ = no_row;
};

}  // namespace spn::ui
