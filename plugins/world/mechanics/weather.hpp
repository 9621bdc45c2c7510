// World events: a sky, a time to last, qualities for everyone under it, and an aftermath.
#pragma once

#include <spinneret/stats.hpp>

#include "map_queries.hpp"

namespace spn::mechanics {

class Weather : public Rules {
 public:
  explicit Weather(const Context& context) : Rules(context) {
    on<&Weather::come_under>("put a newcomer under the map's weather");
    on<&Weather::leave_behind>("leave the weather behind");
  }

  void begin(Entity entity) {
    const Row mechanic = kind_of(entity);
    const WorldEvent& event = mechanics_[mechanic].event;
    Mechanism& mechanism = mechanisms_[entity];
    mechanism.remaining = scale_.turns_in(event.seconds);
    if (mechanism.remaining == 0) return;
    announce(event.begins, mechanic, mechanism.map);
    for (const Entity creature : maps_[mechanism.map].creatures) expose(creature, mechanic);
  }

  void end(const Beat& beat) {
    const Row mechanic = kind_of(beat.mechanism);
    const WorldEvent& event = mechanics_[mechanic].event;
    mechanisms_[beat.mechanism].remaining = 0;
    for (const Entity creature : maps_[beat.map].creatures) stats_.revoke(creature, {mechanic});
    announce(event.ends, mechanic, beat.map);
    for (const Entity hero : beat.heroes)
      effects_.run_on(event.aftermath, hero, {nobody, mechanic});
  }

  void show(const WorldEvent& event, int32_t remaining) const {
    if (event.sky) views_.show_sky(event.sky);
    if (!event.tracker) return;
    views_.show_goal({.phrase = {.message = event.tracker, .amount = remaining},
                      .at = nowhere,
                      .urgency = SPN_NOTICE});
  }

 private:
  // A personal message is told where each hero stands, and so can be dressed with a flourish.
  void announce(Row what, Row mechanic, Entity map) const {
    if (what && messages_[what].personal) {
      for (const Entity hero : map_queries_.heroes_on(map))
        views_.tell({.message = what, .subject = hero, .means = mechanic});
      return;
    }
    views_.tell({.message = what,
                 .means = mechanic,
                 .map = map,
                 .at = nowhere,
                 .from = nowhere,
                 .heard = true});
  }

  void expose(Entity creature, Row mechanic) const {
    stats_.revoke(creature, {mechanic});
    stats_.grant(creature, {mechanic});
  }

  template <class Visit>
  void for_each_event(Entity map, Visit visit) const {
    const MapMechanics* on_map = map_mechanics_.find(map);
    if (on_map == nullptr) return;
    for (const Entity entity : on_map->mechanisms) {
      if (mechanisms_[entity].remaining > 0) visit(kind_of(entity));
    }
  }

  void come_under(const OnDisplaced& moved) {
    if (moved.from.map == moved.to.map || !creatures_.has(moved.entity)) return;
    for_each_event(moved.to.map, [&](Row mechanic) { expose(moved.entity, mechanic); });
  }

  // The same event may be on in both places.
  void leave_behind(const OnEntered& entered) {
    for_each_event(entered.from, [&](Row mechanic) { stats_.revoke(entered.hero, {mechanic}); });
    for_each_event(entered.map, [&](Row mechanic) { expose(entered.hero, mechanic); });
  }

  MapQueries& map_queries_ = part<MapQueries>();
  Components<MapMechanics> map_mechanics_{*this};
  Components<Creature> creatures_{*this};
  Components<Map> maps_{*this};
  Components<Mechanism> mechanisms_{*this};
  Facet<Mechanic> mechanics_{*this};
  Effects effects_{*this};
  Stats stats_{*this};
  Facet<Message> messages_{*this};
  Views views_{*this};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
};

}  // namespace spn::mechanics
