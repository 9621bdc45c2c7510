// Shows the errand: a line for what to do next or for each choice of it, and a landmark for each
// place that is left.
#pragma once

#include <utility>

#include "progress.hpp"

namespace spn::errands {

class Tracker : public Rules {
 public:
  explicit Tracker(const Context& context) : Rules(context) {
    on_while<&Tracker::show>(rounds_, "show the errand", SPN_PRIORITY_AMEND);
  }

 private:
  static constexpr int32_t longest_detour = 20;

  void show(const OnView& looking) {
    if (!(looking.parts & (SPN_VIEW_STATUS | SPN_VIEW_LANDMARKS))) return;
    const Position* position = positions_.find(looking.hero);
    if (position == nullptr || !rounds_.has(position->map) || journey_.bearer()) return;
    const Standing now = progress_.standing(position->map);
    for (const Stop& stop : rounds_[position->map].stops) {
      if ((looking.parts & SPN_VIEW_LANDMARKS) && now.is_open(stop))
        views_.show_landmark({stop.at, stop.tag});
    }
    if (!(looking.parts & SPN_VIEW_STATUS)) return;
    list_goals(now, looking.hero, *position);
    // Work in hand hides the rest.
    const auto here = std::ranges::find(goals_, position->at, &Goal::at);
    if (here != goals_.end()) return views_.show_goal(*here);
    for (const Goal& goal : goals_) views_.show_goal(goal);
  }

  // Stops of one task come together, and share its tally. Those of one way share its sources.
  void list_goals(const Standing& now, Entity hero, Position here) {
    goals_.clear();
    int32_t tallied = -1;
    Tally tally;
    const Way* lacked = nullptr;
    for (const Stop& stop : rounds_[here.map].stops) {
      if (!now.is_open(stop)) continue;
      // Where all must be done, the line keeps to the first that is left, so that it holds still.
      const bool is_underfoot = !stop.quarry && stop.at == here.at;
      const bool is_shown =
          &stop == now.next() || is_underfoot || now.task_of(stop).offers_a_choice();
      if (!is_shown) continue;
      const Way& way = now.way_of(stop);
      if (&way == lacked) continue;
      if (std::exchange(tallied, stop.task) != stop.task) tally = now.tally(stop);
      const Goal goal{.phrase = {.message = way.goal,
                                 .object = {stop.tag, 1},
                                 .amount = tally.done,
                                 .total = tally.total},
                      .at = stop.at,
                      .urgency = 1};
      if (progress_.is_equipped(hero, way)) {
        add_stop(goal, way, stop, is_underfoot);
      } else {
        add_sources(goal, way, here);
        lacked = &way;
      }
    }
  }

  void add_stop(Goal goal, const Way& way, const Stop& stop, bool is_underfoot) {
    if (way.working && is_underfoot)
      goal.phrase = {.message = way.working, .amount = way.turns + 1 - stop.worked};
    // A quarry can be felt wherever it goes, so it is never lost.
    if (const Position* quarry = positions_.find(stop.quarry)) {
      goal.phrase.means = {kind_of(stop.quarry), 1};
      goal.at = quarry->at;
    }
    goals_.push_back(goal);
  }

  // Only those that are not much further off than the nearest.
  void add_sources(Goal goal, const Way& way, Position hero) {
    const std::vector<Entity> sources = progress_.sources(hero.map, way);
    if (!way.fetch.goal || sources.empty()) return;
    const auto steps_to = [&](Entity site) { return distance(sites_[site].at, hero.at); };
    const int32_t nearest = steps_to(std::ranges::min(sources, {}, steps_to));
    goal.phrase.message = way.fetch.goal;
    for (const Entity site : sources) {
      goal.phrase.object.look = kind_of(site);
      goal.at = sites_[site].at;
      if (steps_to(site) <= nearest + longest_detour &&
          std::ranges::count(goals_, goal.at, &Goal::at) == 0)
        goals_.push_back(goal);
    }
  }

  const ErrandProgress& progress_ = part<ErrandProgress>();
  Journey journey_{*this};
  Views views_{*this};
  Components<Position> positions_{*this};
  Components<Round> rounds_{*this};
  Components<Site> sites_{*this};
  std::vector<Goal> goals_;  // For the length of one view.
};

}  // namespace spn::errands
