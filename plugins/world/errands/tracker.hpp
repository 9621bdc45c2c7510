// Shows the errand: one line for what to do next, and a landmark for each place that is left.
#pragma once

#include "progress.hpp"

namespace spn::errands {

class Tracker : public Rules {
 public:
  explicit Tracker(const Context& context) : Rules(context) {
    on<&Tracker::show>("show the errand", SPN_PRIORITY_AMEND);
  }

 private:
  void show(const OnView& looking) const {
    if (!(looking.parts & (SPN_VIEW_STATUS | SPN_VIEW_LANDMARKS))) return;
    const Position* position = positions_.find(looking.hero);
    const Round* round = position ? all_rounds_.find(position->map) : nullptr;
    const Stop* next = round ? round->next() : nullptr;
    if (!next || journey_.bearer()) return;
    // The first that is left, not the nearest, so that the line holds still while it is followed.
    const Stop* shown = next;
    for (const Stop& stop : round->stops) {
      if (!errand_progress_.is_open(position->map, stop, *next)) continue;
      if (looking.parts & SPN_VIEW_LANDMARKS) views_.show_landmark({stop.at, stop.tag});
      if (!stop.quarry && stop.at == position->at) shown = &stop;
    }
    if (looking.parts & SPN_VIEW_STATUS) views_.show_goal(goal(*round, *shown, *position));
  }

  Goal goal(const Round& round, const Stop& stop, Position hero) const {
    const Task& task = errand_progress_.task_of(hero.map, stop);
    if (task.working && stop.at == hero.at) {
      const Phrase working{.message = task.working, .amount = task.turns + 1 - stop.worked};
      return {.phrase = working, .at = stop.at, .urgency = 1};
    }
    const Round::Tally tally = round.tally(stop.task);
    Goal goal{.phrase = {.message = task.goal, .amount = tally.done, .total = tally.total},
              .at = stop.at,
              .urgency = 1};
    // A quarry can be felt wherever it goes, so it is never lost.
    if (const Position* quarry = positions_.find(stop.quarry)) {
      goal.phrase.means = {kind_of(stop.quarry), 1};
      goal.at = quarry->at;
    }
    return goal;
  }

  const ErrandProgress& errand_progress_ = part<ErrandProgress>();
  Journey journey_{*this};
  Views views_{*this};
  Components<Position> positions_{*this};
  Components<Round> all_rounds_{*this};
};

}  // namespace spn::errands
