// Shows the errand: a line for what to do next or for each choice of it, and a landmark for each
// place that is left.
#pragma once

#include "progress.hpp"

namespace spn::errands {

class Tracker : public Rules {
 public:
  explicit Tracker(const Context& context) : Rules(context) {
    on<&Tracker::show>("show the errand", SPN_PRIORITY_AMEND);
  }

 private:
  static constexpr int32_t longest_detour = 20;

  void show(const OnView& looking) const {
    if (!(looking.parts & (SPN_VIEW_STATUS | SPN_VIEW_LANDMARKS))) return;
    const Position* position = positions_.find(looking.hero);
    if (position == nullptr || !rounds_.has(position->map) || journey_.bearer()) return;
    const Standing now = progress_.standing(position->map);
    std::vector<Goal> goals;
    for (const Stop& stop : rounds_[position->map].stops) {
      if (!now.is_open(stop)) continue;
      if (looking.parts & SPN_VIEW_LANDMARKS) views_.show_landmark({stop.at, stop.tag});
      if (looking.parts & SPN_VIEW_STATUS) add_goals(goals, now, stop, looking.hero);
    }
    // Work in hand hides the rest.
    const auto here = std::ranges::find(goals, position->at, &Goal::at);
    if (here != goals.end()) return views_.show_goal(*here);
    for (const Goal& goal : goals) views_.show_goal(goal);
  }

  void add_goals(std::vector<Goal>& goals, const Standing& now, const Stop& stop,
                 Entity hero) const {
    const Position here = positions_[hero];
    const Way& way = now.way_of(stop);
    // Where all must be done, the line keeps to the first that is left, so that it holds still.
    const bool is_underfoot = !stop.quarry && stop.at == here.at;
    if (!now.task_of(stop).offers_a_choice() && &stop != now.next() && !is_underfoot) return;
    const Tally tally = now.tally(stop);
    Goal goal{.phrase = {.message = way.goal,
                         .object = {stop.tag, 1},
                         .amount = tally.done,
                         .total = tally.total},
              .at = stop.at,
              .urgency = 1};
    if (!progress_.is_equipped(hero, way)) return add_sources(goals, goal, way, here);
    if (way.working && is_underfoot)
      goal.phrase = {.message = way.working, .amount = way.turns + 1 - stop.worked};
    // A quarry can be felt wherever it goes, so it is never lost.
    if (const Position* quarry = positions_.find(stop.quarry)) {
      goal.phrase.means = {kind_of(stop.quarry), 1};
      goal.at = quarry->at;
    }
    goals.push_back(goal);
  }

  // Only those that are not much further off than the nearest.
  void add_sources(std::vector<Goal>& goals, Goal goal, const Way& way, Position hero) const {
    const std::vector<Entity> sources = progress_.sources(hero.map, way);
    if (!way.fetch.goal || sources.empty()) return;
    const auto steps_to = [&](Entity site) { return distance(sites_[site].at, hero.at); };
    const int32_t nearest = steps_to(std::ranges::min(sources, {}, steps_to));
    goal.phrase.message = way.fetch.goal;
    for (const Entity site : sources) {
      goal.phrase.object.look = kind_of(site);
      goal.at = sites_[site].at;
      if (steps_to(site) <= nearest + longest_detour &&
          std::ranges::count(goals, goal.at, &Goal::at) == 0)
        goals.push_back(goal);
    }
  }

  const ErrandProgress& progress_ = part<ErrandProgress>();
  Journey journey_{*this};
  Views views_{*this};
  Components<Position> positions_{*this};
  Components<Round> rounds_{*this};
  Components<Site> sites_{*this};
};

}  // namespace spn::errands
