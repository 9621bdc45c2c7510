// Sets a map's errand, follows the heroes through it, and keeps the exit shut until it is done.
#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>
#include <utility>

#include "standing.hpp"

namespace spn::errands {

class ErrandProgress : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<StageErrand>("stages");
    declare.component<Round>();
  }

  explicit ErrandProgress(const Context& context) : Rules(context) {
    on<&ErrandProgress::set>("set the errand", SPN_PRIORITY_AMEND);
    on<&ErrandProgress::greet>("give the errand");
    on_while<&ErrandProgress::follow>(rounds_, "follow the errand");
    on_while<&ErrandProgress::shut>(rounds_, "shut the way until the errand is done",
                                    SPN_PRIORITY_VETO);
  }

  Standing standing(Entity map) const { return {errand_of(map), rounds_[map]}; }

  bool is_equipped(Entity hero, const Way& way) const {
    return way.needs.size == 0 || counters_.passes(way.needs, cast_on(hero, positions_[hero]));
  }

  // The sites at which a way's needs are met.
  std::vector<Entity> sources(Entity map, const Way& way) const {
    std::vector<Entity> found;
    for (const Entity site : places_[map].sites) {
      if (holds(way.fetch.sites, kind_of(site))) found.push_back(site);
    }
    return found;
  }

 private:
  static constexpr int32_t ambush_patience = 30;
  static constexpr int32_t ambush_distance = 3;

  const Errand& errand_of(Entity map) const { return errands_[places_[map].stage].errand; }

  void set(const OnMapMade& made) {
    const StageErrand* given = errands_.find(made.stage);
    if (given == nullptr) return;
    int32_t number = 0;
    for (const Task& task : given->errand.tasks) {
      bool placed = false;
      for (const Entity site : copy_of(places_[made.map].sites)) {
        const Way& way = task.way_at(kind_of(site));
        if (!holds(way.sites, kind_of(site))) continue;
        const Point at = sites_[site].at;
        const Entity quarry = way.quarry ? put_quarry(way.quarry, {made.map, at}) : nobody;
        push(rounds_.add(made.map).stops, {number, kind_of(site), at, quarry});
        effects_.run(way.prepare, cast_on(nobody, {made.map, at}));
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
  Entity put_quarry(Row what, Position place) const {
    for (const Entity made : population_.deliver({what, place.map, place.at})) {
      if (creatures_.has(made)) return made;
    }
    return nobody;
  }

  void greet(const OnEntered& entered) const {
    if (!rounds_.has(entered.map) || (entered.from && !entered.first) || journey_.bearer()) return;
    const Standing now = standing(entered.map);
    if (now.next()) announce({&entered.hero, 1}, now.task_of(*now.next()).briefing);
  }

  void follow(const OnTurn& turn) {
    Round* round = rounds_.find(turn.map);
    if (round == nullptr) return;
    const Standing now = standing(turn.map);
    if (!now.next()) return conclude(turn);
    const Stop& next = *now.next();
    bool advanced = round->credit > 0;
    const Way* supplied = nullptr;
    for (Stop& stop : round->stops) {
      if (!now.is_open(stop)) continue;
      const Way& way = now.way_of(stop);
      if (way.needs.size > 0 && std::exchange(supplied, &way) != &way) supply(way, turn);
      if (!work_at(stop, way, turn)) continue;
      finish(stop, now, turn);
      advanced = true;
    }
    if (!advanced) return;
    if (const Tally tally = now.tally(next); tally.done < tally.total) return;
    for (Stop& stop : round->stops) stop.done = stop.done || stop.task == next.task;
    if (now.task_of(next).needed > 0) round->credit = 0;
    const Standing after = standing(turn.map);
    if (!after.next()) return conclude(turn);
    announce(span(turn.heroes), after.task_of(*after.next()).briefing);
  }

  void supply(const Way& way, const OnTurn& turn) const {
    for (const Entity hero : turn.heroes) {
      if (!positions_.has(hero) || is_equipped(hero, way)) continue;
      const auto is_beside = [&](Entity site) {
        return distance(sites_[site].at, positions_[hero].at) <= 1;
      };
      if (std::ranges::any_of(sources(turn.map, way), is_beside))
        effects_.run(way.fetch.then, cast_on(hero, positions_[hero]));
    }
  }

  // True if that is the end of it.
  bool work_at(Stop& stop, const Way& way, const OnTurn& turn) const {
    if (way.quarry) {
      const Creature* quarry = creatures_.find(stop.quarry);
      return !quarry || quarry->side == SPN_SIDE_HEROES || !positions_.has(stop.quarry);
    }
    const Map& map = maps_[turn.map];
    if (way.becomes && way.turns > 0 && contains(map, stop.at) &&
        terrain_at(map, stop.at) == way.becomes)
      return true;
    const Entity hero = worker_at(stop, way, turn);
    if (!hero) return false;
    if (stop.worked++ == 0) {
      const Position place = positions_[hero];
      if (way.ambush) {
        announce({&hero, 1}, way.alarm);
        spring(way.ambush, hero, place);
      }
      effects_.run(way.first, cast_on(hero, place));
    }
    return stop.worked > way.turns;
  }

  Entity worker_at(const Stop& stop, const Way& way, const OnTurn& turn) const {
    for (const Entity hero : turn.heroes) {
      const Position* position = positions_.find(hero);
      if (position && distance(position->at, stop.at) <= (way.turns > 0 ? 0 : 1) &&
          is_equipped(hero, way))
        return hero;
    }
    return nobody;
  }

  static Cast cast_on(Entity hero, Position place) {
    return {.source = {hero}, .map = place.map, .from = place.at, .at = place.at, .target = hero};
  }

  void spring(Row ambush, Entity hero, Position place) const {
    Point from = place.at + dice_.pick(directions) * ambush_distance;
    if (tile_is(grid_.plan(place.map), from, SPN_TILE_SOLID)) from = place.at;
    for (const Entity made : copy_of(population_.deliver({ambush, place.map, from})))
      mind_.incite({made, hero, place.at, ambush_patience});
  }

  void finish(Stop& stop, const Standing& now, const OnTurn& turn) const {
    const Way& way = now.way_of(stop);
    stop.done = true;
    if (way.becomes) grid_.set_terrain(turn.map, stop.at, way.becomes);
    announce(span(turn.heroes), way.progress, now.tally(stop));
    effects_.run(way.then, cast_on(worker_at(stop, way, turn), {turn.map, stop.at}));
  }

  void conclude(const OnTurn& turn) const {
    const Errand& errand = errand_of(turn.map);
    rounds_.remove(turn.map);
    announce(span(turn.heroes), errand.finished);
    for (const Entity hero : turn.heroes) {
      const Position* position = positions_.find(hero);
      if (position && errand.reward)
        population_.deliver({errand.reward, turn.map, position->at, hero});
    }
  }

  void announce(std::span<const Entity> heroes, Row message, Tally tally = {}) const {
    if (!message) return;
    for (const Entity hero : heroes) {
      views_.tell(
          {.message = message, .subject = hero, .amount = tally.done, .total = tally.total});
    }
  }

  Verdict shut(OnLeaving& leaving) const {
    if (!leaving.onward || !rounds_.has(leaving.map)) return SPN_CARRY_ON;
    if (const Row refusal = errand_of(leaving.map).refusal) leaving.refusal = refusal;
    return SPN_VETO;
  }

  Counters counters_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Journey journey_{*this};
  Mind mind_{*this};
  Population population_{*this};
  Views views_{*this};
  Facet<StageErrand> errands_{*this};
  Components<Creature> creatures_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Round> rounds_{*this};
  Components<Site> sites_{*this};
  Dice dice_{*this, "ambushes"};
};

}  // namespace spn::errands
