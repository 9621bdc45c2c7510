// Makes each stage's map, once, and keeps track of it.
#pragma once

#include <algorithm>
#include <spinneret/audit.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/items.hpp>

#include "adjustments.hpp"
#include "guises.hpp"
#include "local_rules.hpp"

namespace spn {

inline void describe(Fields<Stage>& field) {
  field(&Stage::depth, "depth", "How hard it is").range(1, 100).initially(1);
  field(&Stage::generator, "generator", "What makes its map").of(SPN_GENERATORS).required();
  field(&Stage::way_back, "way_back", "The terrain of its entrance, if not stairs").of("terrain");
  field(&Stage::way_on, "way_on", "The terrain of its exit, if not stairs").of("terrain");
  field(&Stage::guardian, "guardian", "Shuts the exit while it lives; last of all, holds the prize")
      .of("monsters");
  field(&Stage::greeting, "greeting", "Told on the first arrival").of("messages");
  field(&Stage::signposted, "signposted", "Its exit is known from the start");
}

inline void describe(Fields<Place>& field) {
  field(&Place::stage, "stage").of("stages");
  field(&Place::depth, "depth").range(0, 100);
  field(&Place::entrance, "entrance");
  field(&Place::exit, "exit");
  field(&Place::guardian, "guardian");
  field(&Place::sites, "sites").of("site").required();
  field(&Place::visited, "visited");
  field(&Place::roused, "roused");
}

inline void describe(Fields<Extent>& field) {
  field(&Extent::radius, "radius", "Its radius, where the map's generator does not decide it")
      .range(0, 100)
      .was("overworld:radius");
}

inline void describe(Fields<Site>& field) {
  field(&Site::map, "map").of("grid:map").required();
  field(&Site::at, "at");
  field(&Site::radius, "radius").range(0, 10'000);
  field(&Site::tiles, "tiles");
}

}  // namespace spn

namespace spn::journey {

class StageMaps : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("stages", "The maps that routes are made of");
    declare.table("sites", "The tags with which generators pick out parts of a map");
    declare.facet<Stage>("stages", SPN_ALWAYS);
    declare.facet<Extent>("sites", SPN_ALWAYS);
    declare.family<spn_generator>("make");
    declare.component<Place>();
    declare.component<Site>();
    declare.event<OnMapMade>("A stage's map has been generated");
    declare.event<OnMapRoused>("The prize is about to be carried into a map for the first time");
  }

  explicit StageMaps(const Context& context) : Rules(context) {
    on<&StageMaps::adjust>("fit a monster to its stage", SPN_PRIORITY_OBSERVE);
    on<&StageMaps::audit>("check places and sites");
  }

  Entity map_of(Row stage) const {
    for (const Entity map : places_) {
      const Place& place = places_[map];
      if (place.stage == stage) return map;
    }
    return nobody;
  }

  bool is_visited(Row stage) const {
    const Place* place = places_.find(map_of(stage));
    return place != nullptr && place->visited;
  }

  // The stage's map, made now if need be.
  Entity open(Row stage) {
    const Entity map = map_of(stage);
    return map ? map : make(stage);
  }

  void rouse(Entity map) {
    Place& place = places_[map];
    if (place.roused) return;
    place.roused = true;
    const KeyedDice keyed(*this, std::string(id_of(place.stage)) + " roused");
    stocking_ = place.stage;
    roused_.emit({{map, place.stage, place.depth}});
    stocking_ = no_row;
  }

  Entity mark_site(const SiteOrder& order) {
    const Entity entity = spawn(order.tag);
    Site& site = sites_.add(entity);
    site = {.map = order.map, .at = order.at, .radius = order.radius};
    if (const Extent* extent = extents_.find(order.tag); extent != nullptr && site.radius == 0)
      site.radius = extent->radius;
    assign(site.tiles, span(order.tiles));
    check(site);
    push(places_.add(order.map).sites, entity);
    return entity;
  }

 private:
  Entity make(Row stage) {
    const KeyedDice keyed(*this, std::string(id_of(stage)));
    const Stage& design = stages_[stage];
    const int32_t depth = adjustments_.depth_of(stage);
    stocking_ = stage;
    const Ground ground =
        generators_[guises_.generator(stage)].call<&spn_generator::generate>(stage);
    check(ground, stage);
    maps_[ground.map].stage = guises_.look(stage);

    Place& place = places_.add(ground.map);
    place.stage = stage;
    place.depth = depth;
    place.entrance = ground.entrance;
    place.exit = ground.exit;
    grid_.set_terrain(ground.map, ground.entrance, design.way_back ? design.way_back : stairs_up_);
    if (design.guardian) {
      place.guardian = spawn(design.guardian, depth);
      grid_.move({.entity = place.guardian, .map = ground.map, .to = ground.exit});
    }
    if (stage != run_route_.last_stage()) {
      grid_.set_terrain(ground.map, ground.exit, design.way_on ? design.way_on : usual_exit(stage));
    } else {
      lay_prize(ground.map, place);
    }
    made_.emit({ground.map, stage, depth});
    stocking_ = no_row;
    return ground.map;
  }

  Row usual_exit(Row stage) const {
    const RouteGraph::Spot spot = run_route_.graph().find(stage);
    return spot.branch != nullptr && spot.is_last() ? short_cut_ : stairs_down_;
  }

  // It is on no map yet, but is meant for the one being stocked, or else for the party's.
  void adjust(const OnEntityCreated& created) const {
    const Creature* creature = creatures_.find(created.entity);
    if (!creature || creature->side == SPN_SIDE_HEROES || table_of(created.kind) != "monsters")
      return;
    const Place* place = places_.find(run_route_.run().map);
    if (!stocking_ && !place) return;
    const Row stage = stocking_ ? stocking_ : place->stage;
    adjustments_.apply(created.entity, stage);
    local_rules_.impose(created.entity, stage);
  }

  void check(const Ground& ground, Row stage) const {
    const auto walkable = [&](Point at) {
      return !tile_is(grid_.plan(ground.map), at, SPN_TILE_SOLID | SPN_TILE_EDGE);
    };
    if (maps_.has(ground.map) && ground.entrance != ground.exit && walkable(ground.entrance) &&
        walkable(ground.exit)) {
      return;
    }
    throw Failure("the generator of " + std::string(id_of(stage)) +
                  " must return a map, with an entrance and an exit on two open tiles");
  }

  void lay_prize(Entity map, const Place& place) {
    const Entity prize = spawn(run_route_.prize_kind(), place.depth);
    run_route_.amend_run().prize = prize;
    if (!place.guardian || !items_.give(place.guardian, prize)) items_.drop(prize, map, place.exit);
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity map : places_) {
      const Place& place = places_[map];
      insist(contains(maps_[map], place.entrance) && contains(maps_[map], place.exit),
             "a way in or out lies outside its map");
      for (const Entity site : place.sites)
        insist(sites_[site].map == map, "a map lists another's site");
    }
    for (const Entity site : sites_) check(sites_[site]);
  }

  void check(const Site& site) const {
    const auto fits = [&map = maps_[site.map]](Point at) { return contains(map, at); };
    insist(fits(site.at) && std::all_of(begin(site.tiles), end(site.tiles), fits),
           "a site lies outside its map");
  }

  RunRoute& run_route_ = part<RunRoute>();
  Guises& guises_ = part<Guises>();
  Adjustments& adjustments_ = part<Adjustments>();
  LocalRules& local_rules_ = part<LocalRules>();
  Grid grid_{*this};
  Items items_{*this};
  Family<spn_generator> generators_{*this};
  Facet<Extent> extents_{*this};
  Facet<Stage> stages_{*this};
  Components<Creature> creatures_{*this};
  Components<Map> maps_{*this};
  Components<Place> places_{*this};
  Components<Site> sites_{*this};
  Event<OnMapMade> made_{*this};
  Event<OnMapRoused> roused_{*this};
  Row stairs_up_ = row("terrain", "stairs_up");
  Row stairs_down_ = row("terrain", "stairs_down");
  Row short_cut_ = row("terrain", "short_cut");
  Row stocking_ = no_row;  // Only while a map is being made or roused.
};

}  // namespace spn::journey
