// Which mechanics run on which maps, and how long each waits.
#pragma once

#include <spinneret/mechanics.hpp>

#include "map_queries.hpp"

namespace spn::mechanics {

class Schedule : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("scale", "How seconds and metres become turns and tiles");
    declare.facet<Scale>("scale", SPN_ALWAYS);
    declare.table("mechanics", "What makes each map play differently");
    declare.facet<Mechanic>("mechanics", SPN_ALWAYS);
    declare.family<Working>("as");
    declare.component<MapMechanics>();
    declare.component<Mechanism>();
  }

  explicit Schedule(const Context& context) : Rules(context) {
    for (const Row mechanic : rows("mechanics")) check(mechanic);
    on<&Schedule::equip>("start the map's mechanics", SPN_PRIORITY_AMEND);
  }

  int32_t turns(int32_t milliseconds) const { return scale_.turns(milliseconds); }
  int32_t tiles(int32_t metres) const { return scale_.tiles(metres); }

  void start(Row mechanic, Entity map) {
    if (find(mechanic, map, {})) return;
    const std::vector<Entity> sites = map_queries_.sites_tagged(mechanics_[mechanic].sites, map);
    if (!mechanics_[mechanic].each_site) {
      install(mechanic, map, sites, first_wait(mechanics_[mechanic], 0, 1));
      return;
    }
    const auto count = static_cast<int32_t>(sites.size());
    int32_t number = 0;
    for (const Entity& site : sites)
      install(mechanic, map, {&site, 1}, first_wait(mechanics_[mechanic], number++, count));
  }

  Entity find(Row mechanic, Entity map, Point at) const {
    const MapMechanics* on_map = map_mechanics_.find(map);
    if (on_map == nullptr) return nobody;
    Entity found = nobody;
    const auto apart = [&](Entity entity) {
      return map_queries_.nearest_site(mechanisms_[entity], at).distance_squared;
    };
    for (const Entity entity : on_map->mechanisms) {
      if (kind_of(entity) == mechanic && (!found || apart(entity) < apart(found))) found = entity;
    }
    return found;
  }

  int32_t next_wait(const Mechanic& mechanic) const {
    if (!mechanic.has_timer()) return 0;
    return scale_.turns_in(dice_.between(mechanic.every_seconds.from, mechanic.every_seconds.to));
  }

 private:
  void check(Row row) const {
    const Mechanic& mechanic = mechanics_[row];
    for (const Interval& interval : {mechanic.every_seconds, mechanic.first_seconds}) {
      if (interval.from <= interval.to) continue;
      throw Failure("the mechanic " + std::string(id_of(row)) + " waits from " +
                    std::to_string(interval.from) + " to " + std::to_string(interval.to) +
                    " seconds: put the shorter time first");
    }
  }

  void equip(const OnMapMade& made) {
    const std::vector<Row> route = copy_of(journey_.stages());
    for (const Row mechanic : rows("mechanics")) {
      if (runs_on(mechanics_[mechanic], made.stage, route)) service_.start(mechanic, made.map);
    }
  }

  static bool runs_on(const Mechanic& mechanic, Row stage, std::span<const Row> route) {
    if (holds(mechanic.stages, stage)) return true;
    bool running = false;
    for (const Row along : route) {
      running = holds(mechanic.stages, along) || (running && holds(mechanic.annexes, along));
      if (along == stage) return running;
    }
    return false;
  }

  // Each of several timers starts in a slice of the interval of its own.
  int32_t first_wait(const Mechanic& mechanic, int32_t number, int32_t count) const {
    if (!mechanic.has_timer()) return 0;
    const int32_t shortest = mechanic.every_seconds.from;
    const Interval first = mechanic.first_seconds.to > 0
                               ? mechanic.first_seconds
                               : Interval{Scale::divide_up(shortest, 4), shortest};
    const int64_t length = first.to - first.from;
    const auto cut = [&](int32_t slices) {
      return first.from + static_cast<int32_t>(length * slices / count);
    };
    return scale_.turns_in(dice_.between(cut(number), cut(number + 1)));
  }

  void install(Row mechanic, Entity map, std::span<const Entity> sites, int32_t wait) {
    const Entity entity = spawn(mechanic);
    Mechanism& mechanism = mechanisms_.add(entity);
    mechanism = {.map = map, .countdown = wait};
    for (const Entity site : sites) push(mechanism.sites, site);
    push(map_mechanics_.add(map).mechanisms, entity);
    const Variant runs = mechanics_[mechanic].runs;
    const Beat beat{entity, map};
    if (runs.parameters != nullptr && workings_[runs].has<&Working::begin>())
      workings_[runs].call<&Working::begin>(&beat);
  }

  MapQueries& map_queries_ = part<MapQueries>();
  Components<MapMechanics> map_mechanics_{*this};
  Components<Mechanism> mechanisms_{*this};
  Facet<Mechanic> mechanics_{*this};
  Family<Working> workings_{*this};
  Journey journey_{*this};
  Mechanics service_{*this};
  Dice dice_{*this, "timers"};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
};

}  // namespace spn::mechanics
