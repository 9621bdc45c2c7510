// Finds room on a map for what a lot holds.
#pragma once

#include <spinneret/landing.hpp>
#include <spinneret/population.hpp>
#include <spinneret/sight.hpp>
#include <spinneret/turns.hpp>

#include "spawner.hpp"

namespace spn::population {

struct Refuge {
  bool safe = false;

  static constexpr auto type_name = "refuge";
  static void describe(Fields<Refuge>& field) {
    field(&Refuge::safe, "safe", "No monster is put within its radius at random");
  }
};

struct Destination {
  Entity map;
  Point at = nowhere;       // Nowhere: each batch goes somewhere at random.
  Point arrival = nowhere;  // Where heroes are about to come in.
  int32_t elites = 0;       // Percent of groups led by one.
};

class Placement : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Refuge>("sites");
    declare.service(spn_population{.draw = slot<&SpawnTables::draw>,
                                   .deliver = slot<&Placement::deliver>,
                                   .set_elite = slot<&Spawner::set_elite>});
  }

  explicit Placement(const Context& context) : Rules(context) {}

  std::vector<Entity> place(std::span<const Portion> portions, const Destination& to) {
    const Row stage = stage_of(to.map);
    std::vector<Entity> placed;
    for (const Batch& batch : lots_.expand(portions, stage)) {
      const bool monsters = batch.sort == Sort::monsters;
      const Point centre = to.at != nowhere ? to.at : random_spot(to, monsters);
      for (int32_t member = 0; member < batch.count && centre != nowhere; ++member) {
        const Point at = spot_near(to.map, centre, monsters);
        if (at == nowhere || (to.at == nowhere && monsters && !is_secluded(to, at))) break;
        const Entity made = spawner_.make(batch, stage);
        grid_.move({.entity = made, .map = to.map, .to = stand_for(made, to, at)});
        placed.push_back(made);
        if (monsters && member == 0 && (batch.elite || dice_.chance(to.elites))) {
          population_.set_elite(made, true);
        }
      }
    }
    return placed;
  }

 private:
  static constexpr int32_t most_tries = 12;
  static constexpr uint32_t unsuitable = SPN_TILE_HAZARD | SPN_TILE_FIXTURE | SPN_TILE_SAFE |
                                         SPN_TILE_REACTIVE | SPN_TILE_OPAQUE | SPN_TILE_OCCUPIED |
                                         SPN_TILE_THINGS;

  spn_entities deliver(const Delivery& delivery) {
    const Portion portion{.kind = delivery.what};
    delivered_ = place({&portion, 1}, {delivery.map, delivery.at});
    for (const Entity made : delivered_) {
      if (delivery.reserved_for && items_.has(made))
        reserved_.add(made).hero = delivery.reserved_for;
    }
    return lend(delivered_);
  }

  Row stage_of(Entity map) const {
    const Place* place = places_.find(map);
    return place ? place->stage : no_row;
  }

  Point random_spot(const Destination& to, bool for_monsters) const {
    for (int32_t tries = 0; tries < most_tries; ++tries) {
      const Point at = grid_.random_room(to.map, unsuitable);
      if (at == nowhere || !for_monsters || is_secluded(to, at)) return at;
    }
    return nowhere;
  }

  // Things are piled up rather than lost, since a map's supplies are promised.
  Point spot_near(Entity map, Point centre, bool for_monster) const {
    const Point at = grid_.nearest_room(map, centre, unsuitable);
    return at != nowhere || for_monster ? at : landing_.resting_place({map, centre});
  }

  // A neutral creature may be put in a town. It stands two steps off, to leave the place clear.
  Point stand_for(Entity made, const Destination& to, Point usual) const {
    const Creature* creature = creatures_.find(made);
    if (to.at == nowhere || creature == nullptr || creature->side != SPN_SIDE_NEUTRAL) return usual;
    const auto is_clear = [&](Point tile) {
      return !tile_is(grid_.plan(to.map), tile,
                      SPN_TILE_BARRIER | SPN_TILE_SOLID | SPN_TILE_HAZARD | SPN_TILE_OCCUPIED |
                          SPN_TILE_THINGS) &&
             !is_landmark(to.map, tile);
    };
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      if (is_clear(to.at + step) && is_clear(to.at + step + step)) return to.at + step + step;
    }
    return usual;
  }

  bool is_landmark(Entity map, Point tile) const {
    const Place* place = places_.find(map);
    if (place == nullptr) return false;
    return tile == place->entrance || tile == place->exit ||
           std::ranges::any_of(span(place->sites), [&](Entity site) {
             return exists(site) && sites_[site].at == tile;
           });
  }

  bool is_secluded(const Destination& to, Point at) const {
    if (to.arrival != nowhere && distance(at, to.arrival) < tuning_.clearance) return false;
    for (const Entity hero : turns_.heroes()) {
      const Position* position = positions_.find(hero);
      if (!position || position->map != to.map) continue;
      if (distance(at, position->at) < tuning_.clearance) return false;
      if (sees(sight_.field(hero), at)) return false;
    }
    const Place* place = places_.find(to.map);
    return !place || std::none_of(begin(place->sites), end(place->sites), [&](Entity site) {
      const Refuge* refuge = refuges_.find(kind_of(site));
      return refuge && refuge->safe && exists(site) &&
             within(sites_[site].at, at, sites_[site].radius);
    });
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "population");
  Lots& lots_ = part<Lots>();
  Spawner& spawner_ = part<Spawner>();
  Grid grid_{*this};
  Landing landing_{*this};
  Sight sight_{*this};
  Turns turns_{*this};
  Facet<Refuge> refuges_{*this};
  Components<Creature> creatures_{*this};
  Components<Item> items_{*this};
  Components<Reserved> reserved_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Population population_{*this};
  Dice dice_{*this, "elites"};
  std::vector<Entity> delivered_;
};

}  // namespace spn::population
