// Drives each mechanism on a map that has a hero, and shows what it has to show.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/mechanics.hpp>

#include "accounting.hpp"
#include "schedule.hpp"
#include "telegraphs.hpp"
#include "weather.hpp"

namespace spn::mechanics {

// A component of heroes: the mechanics that have been explained to them.
struct KnownMechanics {
  List<Row> mechanics;

  static constexpr auto type_name = "schooling";
  static void describe(Fields<KnownMechanics>& field) {
    field(&KnownMechanics::mechanics, "mechanics").of("mechanics").required();
  }
};

struct Force {
  Row mechanic = no_row;

  static void describe(Fields<Force>& field) {
    field(&Force::mechanic, "mechanic",
          "It fires now, or its world event ends; by default, the effect's means")
        .of("mechanics");
  }
};

class MechanicRunner : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<KnownMechanics>();
    declare_verb<&MechanicRunner::force_by_verb>(
        declare, "force", "Fires a mechanic now, ends its world event, or raises a meter a tier");
  }

  explicit MechanicRunner(const Context& context) : Rules(context) {
    on_while<&MechanicRunner::tick>(map_mechanics_, "run the map's mechanics");
    on_while<&MechanicRunner::show>(map_mechanics_, "show the map's mechanics");
    on<&MechanicRunner::audit>("check the mechanisms");
  }

  bool force(Entity entity) {
    const Mechanism& mechanism = mechanisms_[entity];
    if (mechanism.remaining > 0) {
      service_.finish(entity);
      return true;
    }
    const std::vector<Entity> heroes = map_queries_.heroes_on(mechanism.map);
    return fire({entity, mechanism.map, lend(heroes), true});
  }

  void finish(Entity entity) {
    const Mechanism& mechanism = mechanisms_[entity];
    if (mechanism.remaining == 0) return;
    const std::vector<Entity> heroes = map_queries_.heroes_on(mechanism.map);
    end({entity, mechanism.map, lend(heroes)});
  }

  void meet(Entity mechanism, Entity hero) {
    ++mechanisms_[mechanism].meetings;
    teach(hero, kind_of(mechanism));
  }

  void teach(Entity hero, Row mechanic) {
    List<Row>& known = known_mechanics_.add(hero).mechanics;
    if (holds(known, mechanic)) return;
    push(known, mechanic);
    views_.tell({.message = mechanics_[mechanic].lesson, .subject = hero, .means = mechanic});
  }

 private:
  template <auto Function>
  bool does(const Mechanic& mechanic) const {
    return mechanic.runs.parameters != nullptr && workings_[mechanic.runs].template has<Function>();
  }

  void tick(const OnTurn& now) {
    MapMechanics* on_map = map_mechanics_.find(now.map);
    if (on_map == nullptr) return;
    telegraphs_.tick(*on_map);
    // Whatever struck may have killed a hero, and a working may start another mechanic.
    for (const Entity entity : span(on_map->mechanisms)) {
      heroes_.clear();
      for (const Entity hero : now.heroes) {
        if (map_queries_.is_on(hero, now.map)) heroes_.push_back(hero);
      }
      if (!heroes_.empty()) advance({entity, now.map, lend(heroes_)});
    }
  }

  void advance(const Beat& beat) {
    const Mechanic& mechanic = mechanics_[kind_of(beat.mechanism)];
    Mechanism& mechanism = mechanisms_[beat.mechanism];
    if (does<&Working::tick>(mechanic)) workings_[mechanic.runs].call<&Working::tick>(&beat);
    if (mechanism.remaining > 0 && --mechanism.remaining == 0) end(beat);
    if (mechanism.countdown > 0) --mechanism.countdown;
    if (mechanic.has_timer() && mechanism.countdown == 0 && mechanism.remaining == 0) fire(beat);
  }

  bool fire(const Beat& beat) {
    const Row kind = kind_of(beat.mechanism);
    const Mechanic& mechanic = mechanics_[kind];
    const List<Entity>& raised = map_mechanics_[beat.map].telegraphs;
    const uint32_t raised_before = raised.size;
    if (does<&Working::fire>(mechanic) && !workings_[mechanic.runs].call<&Working::fire>(&beat))
      return false;
    for (uint32_t index = raised_before; index < raised.size; ++index) {
      if (const Telegraph* warning = warnings_.find(raised.data[index]))
        accounting_.sign(beat.mechanism, warning->source.means);
    }
    Mechanism& mechanism = mechanisms_[beat.mechanism];
    mechanism.countdown = schedule_.next_wait(mechanic);
    weather_.begin(beat.mechanism);
    bool met = false;
    for (const Entity hero : beat.heroes) {
      const Position* position = positions_.find(hero);
      if (position == nullptr || !map_queries_.is_within_reach(beat.mechanism, position->at))
        continue;
      teach(hero, kind);
      met = true;
    }
    if (met) ++mechanism.meetings;
    return true;
  }

  void end(const Beat& beat) {
    const Mechanic& mechanic = mechanics_[kind_of(beat.mechanism)];
    weather_.end(beat);
    if (does<&Working::end>(mechanic)) workings_[mechanic.runs].call<&Working::end>(&beat);
  }

  void force_by_verb(const Force& order, const Cast& cast) {
    const Row mechanic = order.mechanic ? order.mechanic : cast.source.means;
    const Entity entity = service_.find(mechanic, cast.map, cast.at);
    if (!entity || !service_.force(entity))
      views_.tell({.message = inert_, .subject = cast.source.actor, .means = mechanic});
  }

  void show(const OnView& looking) const {
    const Position* position = positions_.find(looking.hero);
    const MapMechanics* on_map = position != nullptr ? map_mechanics_.find(position->map) : nullptr;
    if (on_map == nullptr || looking.parts == SPN_VIEW_PACK) return;
    telegraphs_.show(*on_map, looking);
    for (const Entity entity : on_map->mechanisms) {
      const Mechanic& mechanic = mechanics_[kind_of(entity)];
      if (mechanic.event.seconds > 0 && (looking.parts & SPN_VIEW_STATUS)) {
        const int32_t remaining = mechanisms_[entity].remaining;
        if (remaining > 0) weather_.show(mechanic.event, remaining);
      }
      if (does<&Working::show>(mechanic))
        workings_[mechanic.runs].call<&Working::show>(entity, &looking);
    }
  }

  void audit(const OnAudit& /*occasion*/) const {
    for (const Entity map : map_mechanics_) {
      for (const Entity entity : map_mechanics_[map].mechanisms) {
        insist(mechanisms_[entity].map == map, "a map lists another's mechanism");
        for (const Entity site : mechanisms_[entity].sites)
          insist(sites_[site].map == map, "a mechanism has a site on another map");
      }
    }
  }

  Components<Site> sites_{*this};
  Accounting& accounting_ = part<Accounting>();
  MapQueries& map_queries_ = part<MapQueries>();
  Schedule& schedule_ = part<Schedule>();
  Telegraphs& telegraphs_ = part<Telegraphs>();
  Weather& weather_ = part<Weather>();
  Components<MapMechanics> map_mechanics_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<KnownMechanics> known_mechanics_{*this};
  Components<Telegraph> warnings_{*this};
  Facet<Mechanic> mechanics_{*this};
  Family<Working> workings_{*this};
  Views views_{*this};
  Mechanics service_{*this};
  Row inert_ = message("inert");
  std::vector<Entity> heroes_;
};

}  // namespace spn::mechanics
