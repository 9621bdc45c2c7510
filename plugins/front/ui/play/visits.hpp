// The things that exploring leads up to once, and leaves the player to decide about.
#pragma once

#include <optional>

#include "words/view_queries.hpp"

namespace spn::ui {

class Visits {
 public:
  // One whose way is not plain is put off until nothing else is left.
  enum class Round : uint8_t { first, last };

  std::optional<Point> next(const View& view, Round round) const {
    for (const Goal& goal : view.goals) {
      if (goal.urgency >= 0 || !goal.action || goal.at == nowhere) continue;
      const auto is_over = [&](const Attempt& attempt) {
        return attempt.stage == view.stage && attempt.at == goal.at && attempt.round >= round;
      };
      if (tile_is(view, goal.at, SPN_TILE_SOLID) && std::ranges::none_of(attempts_, is_over))
        return goal.at;
    }
    return std::nullopt;
  }

  void give_up(const View& view, Point at, Round round) {
    attempts_.push_back({view.stage, at, round});
  }
  void finish(const View& view, Point at) { give_up(view, at, Round::last); }

 private:
  struct Attempt {
    Row stage = no_row;
    Point at{};
    Round round = Round::first;
  };

  std::vector<Attempt> attempts_;
};

}  // namespace spn::ui
