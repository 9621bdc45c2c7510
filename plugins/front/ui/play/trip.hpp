// One press of a key that gives many commands, and how far it has got.
#pragma once

#include "play/rest_progress.hpp"
#include "running.hpp"
#include "settings/keymap.hpp"

namespace spn::ui {

struct Trip {
  Use kind = Use::travel;
  Point to{};
  Running running{};
  RestProgress rest_progress{};
  Row work = no_row;  // An action, which overrides `kind`.
  bool active = false;
  bool exploring = false;  // It has seen everything, and is travelling to the way on.
  Row stage = no_row;
  int64_t health_percent = 0;  // As it began.
  Point from{};
  std::vector<Point> path{};
  bool warned = false;            // The player has agreed to a dangerous way.
  std::vector<Point> accepted{};  // The tiles that were marked then.
  bool dodging = false;           // It is on its way off a mark.
  bool pressed = false;           // It is making for a goal that cannot wait.
  bool braving = false;           // The last step was onto a hazard, which is then no surprise.
  int32_t commands = 0, stalled = 0, stayed = 0;
  int32_t given = 1;         // Commands since the last review.
  Question way{};            // What `path` is the answer to.
  bool off_the_way = false;  // Or the next command is not that answer's.
  bool by_hand = false;      // A course would not begin, so the next command goes alone.
  bool ran = false;          // A course has done the running.

  bool is_exploring() const { return kind == Use::explore || exploring; }
};

// The goals that exploring may lead to, most urgent first.
inline std::vector<Goal> errands_of(const View& view, const Readouts& readouts) {
  std::vector<Goal> goals = goals_of(view);
  std::erase_if(goals, [&](const Goal& goal) { return readouts.is_optional(goal); });
  return goals;
}

}  // namespace spn::ui
