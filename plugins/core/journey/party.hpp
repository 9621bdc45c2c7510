// Moves the heroes from map to map, all together.
#pragma once

#include <spinneret/journey.hpp>
#include <spinneret/routes.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "side_stairs.hpp"
#include "stage_maps.hpp"

namespace spn::journey {

class Party : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.event<OnEntered>("A hero has come to a map");
    declare.service(spn_journey{.stages = slot<&Party::stages>,
                                .map_of = slot<&StageMaps::map_of>,
                                .travel = slot<&Party::travel>,
                                .mark_site = slot<&StageMaps::mark_site>,
                                .bearer = slot<&Party::bearer>});
    declare.service(spn_routes{.every_stage = slot<&Party::every_stage>});
  }

  explicit Party(const Context& context) : Rules(context) {}

  // Those still playing.
  std::vector<Entity> members() const {
    std::vector<Entity> members = copy_of(turns_.heroes());
    std::erase_if(members, [&](Entity hero) { return heroes_[hero].outcome != SPN_PLAYING; });
    return members;
  }

  Entity bearer() const {
    const Item* prize = items_.find(run_route_.run().prize);
    if (prize && heroes_.has(prize->holder)) return prize->holder;
    // Where no score is at stake, a conjured one will do.
    for (const Entity hero : turns_.heroes()) {
      const Hero& state = heroes_[hero];
      if (!state.scored && state.outcome != SPN_DIED &&
          inventories_.carries(hero, run_route_.prize_kind()))
        return hero;
    }
    return nobody;
  }

  bool travel(Row stage) {
    if (!run_route_.has(stage)) return false;
    const Place* place = places_.find(run_route_.run().map);
    const Row left = place ? place->stage : no_row;
    run_route_.commit_to(stage, left);
    const Entity map = stage_maps_.open(stage);
    if (journey_.bearer()) stage_maps_.rouse(map);
    run_route_.amend_run().map = map;
    const Point at = way_in(map, left);
    for (const Entity hero : members()) bring(hero, {map, at});
    return true;
  }

  void bring(Entity hero, Position near) {
    const Position* was = positions_.find(hero);
    const Entity from = was ? was->map : nobody;
    grid_.lift(hero);
    grid_.move({.entity = hero, .map = near.map, .to = make_room(near)});

    Place& place = places_[near.map];
    const bool first = !place.visited;
    place.visited = true;
    const Row greeting = guises_.greeting(place.stage);
    if (greeting && (first || !from)) views_.tell({.message = greeting, .subject = hero});
    entered_.emit({hero, near.map, place.stage, from, first});
  }

 private:
  spn_rows stages() { return keep(line_, run_route_.line()); }
  spn_rows every_stage() {
    return run_route_.route() ? keep(every_stage_, run_route_.graph().every_stage()) : spn_rows{};
  }

  // A caller may still be going through what it was last lent.
  static spn_rows keep(std::vector<Row>& kept, std::vector<Row> stages) {
    if (kept != stages) kept = std::move(stages);
    return lend(kept);
  }

  Point way_in(Entity map, Row left) {
    const Place& place = places_[map];
    if (!left) return place.entrance;
    if (run_route_.host_of(left) == place.stage)
      return side_stairs_.stairs_to(run_route_.graph().find(left).way.front(), map);
    const bool from_outside = run_route_.host_of(place.stage) && !run_route_.host_of(left);
    return !from_outside && run_route_.precedes(place.stage, left) ? place.exit : place.entrance;
  }

  // On a map that is full, the nearest monster gives up its place, and its life.
  Point make_room(Position near) {
    constexpr uint32_t taken = SPN_TILE_OCCUPIED | SPN_TILE_HAZARD;
    if (!tile_is(grid_.plan(near.map), near.at, taken | SPN_TILE_SOLID)) return near.at;
    // Things may be traps, so bare ground comes first.
    for (const uint32_t avoided : {taken | SPN_TILE_THINGS | SPN_TILE_REACTIVE, taken}) {
      const Point room = grid_.nearest_room(near.map, near.at, avoided);
      if (room != nowhere) return room;
    }
    Entity nearest = nobody;
    const auto away = [&](Entity creature) { return distance(positions_[creature].at, near.at); };
    for (const Entity creature : maps_[near.map].creatures) {
      if (heroes_.has(creature) || creature == places_[near.map].guardian) continue;
      if (!nearest || away(creature) < away(nearest)) nearest = creature;
    }
    if (!nearest) throw Failure("there is no room on the map for another hero");
    const Point freed = positions_[nearest].at;
    destroy(nearest);
    return freed;
  }

  RunRoute& run_route_ = part<RunRoute>();
  Guises& guises_ = part<Guises>();
  SideStairs& side_stairs_ = part<SideStairs>();
  StageMaps& stage_maps_ = part<StageMaps>();
  Grid grid_{*this};
  Items inventories_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Components<Hero> heroes_{*this};
  Components<Item> items_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Event<OnEntered> entered_{*this};
  Journey journey_{*this};
  std::vector<Row> line_;
  std::vector<Row> every_stage_;
};

}  // namespace spn::journey
