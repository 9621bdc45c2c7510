// Sets a map's errand, follows the heroes through it, and keeps the exit shut until it is done.
#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "content.hpp"

namespace spn::errands {

class ErrandProgress : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Commission>("stages");
    declare.component<Round>();
  }

  explicit ErrandProgress(const Context& context) : Rules(context) {
    on<&ErrandProgress::set>("set the errand", SPN_PRIORITY_AMEND);
    on<&ErrandProgress::greet>("give the errand");
    on_while<&ErrandProgress::follow>(errand_progress_, "follow the errand");
    on<&ErrandProgress::shut>("shut the way until the errand is done", SPN_PRIORITY_VETO);
  }

  const Task& task_of(Entity map, const Stop& stop) const {
    const std::span<const Task> tasks = span(errand_of(map).tasks);
    if (static_cast<size_t>(stop.task) >= tasks.size()) {
      throw Failure("the errand of " + std::string(id_of(places_[map].stage)) +
                    " has fewer tasks than when it was begun");
    }
    return tasks[static_cast<size_t>(stop.task)];
  }

  // Whether the heroes know of it, and can do it now. `next` is the round's.
  bool is_open(Entity map, const Stop& stop, const Stop& next) const {
    return !stop.done && stop.task == next.task && (&stop == &next || !task_of(map, next).in_order);
  }

 private:
  static constexpr int32_t ambush_patience = 30;
  static constexpr int32_t ambush_distance = 3;

  const Errand& errand_of(Entity map) const { return commissions_[places_[map].stage].errand; }

  void set(const OnMapMade& made) {
    const Commission* commission = commissions_.find(made.stage);
    if (commission == nullptr) return;
    int32_t number = 0;
    for (const Task& task : commission->errand.tasks) {
      bool placed = false;
      for (const Entity site : copy_of(places_[made.map].sites)) {
        if (!holds(task.sites, kind_of(site))) continue;
        const Point at = sites_[site].at;
        const Entity quarry = task.quarry ? loose(task.quarry, {made.map, at}) : nobody;
        push(errand_progress_.add(made.map).stops, {number, kind_of(site), at, quarry});
        placed = true;
      }
      if (!placed) {
        throw Failure("task " + std::to_string(number + 1) + " of the errand of " +
                      std::string(id_of(made.stage)) + " names no site that is on its map");
      }
      ++number;
    }
  }

  // The first monster of those that are made.
  Entity loose(Row what, Position place) const {
    for (const Entity made : population_.deliver({what, place.map, place.at})) {
      if (creatures_.has(made)) return made;
    }
    return nobody;
  }

  void greet(const OnEntered& entered) const {
    const Round* round = errand_progress_.find(entered.map);
    const Stop* next = round ? round->next() : nullptr;
    if (!next || (entered.from && !entered.first) || journey_.bearer()) return;
    announce({&entered.hero, 1}, task_of(entered.map, *next).briefing);
  }

  void follow(const OnTurn& turn) {
    const Round* round = errand_progress_.find(turn.map);
    const Stop* next = round ? round->next() : nullptr;
    if (!next) return;
    bool advanced = false;
    for (Stop& stop : round->stops) {
      if (!is_open(turn.map, stop, *next) || !work_at(stop, turn)) continue;
      finish(stop, *round, turn);
      advanced = true;
    }
    if (!advanced) return;
    if (const Stop* after = round->next(); !after) {
      conclude(turn);
    } else if (after->task != next->task) {
      announce(span(turn.heroes), task_of(turn.map, *after).briefing);
    }
  }

  // True if that is the end of it.
  bool work_at(Stop& stop, const OnTurn& turn) const {
    const Task& task = task_of(turn.map, stop);
    if (task.quarry) {
      const Creature* quarry = creatures_.find(stop.quarry);
      return !quarry || quarry->side == SPN_SIDE_HEROES || !positions_.has(stop.quarry);
    }
    for (const Entity hero : turn.heroes) {
      const Position* position = positions_.find(hero);
      if (!position || distance(position->at, stop.at) > (task.turns > 0 ? 0 : 1)) continue;
      if (stop.worked++ == 0 && task.ambush) {
        announce({&hero, 1}, task.alarm);
        spring(task.ambush, hero, *position);
      }
      return stop.worked > task.turns;
    }
    return false;
  }

  void spring(Row ambush, Entity hero, Position place) const {
    Point from = place.at + dice_.pick(directions) * ambush_distance;
    if (tile_is(grid_.plan(place.map), from, SPN_TILE_SOLID)) from = place.at;
    for (const Entity made : copy_of(population_.deliver({ambush, place.map, from})))
      mind_.incite({made, hero, place.at, ambush_patience});
  }

  void finish(Stop& stop, const Round& round, const OnTurn& turn) const {
    const Task& task = task_of(turn.map, stop);
    stop.done = true;
    if (task.becomes) grid_.set_terrain(turn.map, stop.at, task.becomes);
    announce(span(turn.heroes), task.progress, round.tally(stop.task));
  }

  void conclude(const OnTurn& turn) const {
    const Errand& errand = errand_of(turn.map);
    errand_progress_.remove(turn.map);
    announce(span(turn.heroes), errand.finished);
    for (const Entity hero : turn.heroes) {
      const Position* position = positions_.find(hero);
      if (position && errand.reward)
        population_.deliver({errand.reward, turn.map, position->at, hero});
    }
  }

  void announce(std::span<const Entity> heroes, Row message, Round::Tally tally = {}) const {
    if (!message) return;
    for (const Entity hero : heroes) {
      views_.tell(
          {.message = message, .subject = hero, .amount = tally.done, .total = tally.total});
    }
  }

  Verdict shut(OnLeaving& leaving) const {
    if (!leaving.onward || !errand_progress_.has(leaving.map)) return SPN_CARRY_ON;
    if (const Row refusal = errand_of(leaving.map).refusal) leaving.refusal = refusal;
    return SPN_VETO;
  }

  Grid grid_{*this};
  Journey journey_{*this};
  Mind mind_{*this};
  Population population_{*this};
  Views views_{*this};
  Facet<Commission> commissions_{*this};
  Components<Creature> creatures_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Round> errand_progress_{*this};
  Components<Site> sites_{*this};
  Dice dice_{*this, "ambushes"};
};

}  // namespace spn::errands
