// A row of table "mechanics", and what the base keeps for it.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/mechanics.hpp>

#include "scale.hpp"

namespace spn {

inline void describe(Fields<Mechanism>& field) {
  field(&Mechanism::map, "map").of("grid:map").required();
  field(&Mechanism::sites, "sites").of("journey:site").required();
  field(&Mechanism::countdown, "countdown").range(0, plenty).open();
  field(&Mechanism::remaining, "remaining").range(0, plenty);
  field(&Mechanism::meetings, "meetings").range(0, plenty);
}

}  // namespace spn

namespace spn::mechanics {

struct Interval {
  int32_t from = 0;
  int32_t to = 0;

  static void describe(Fields<Interval>& field) {
    field(&Interval::from, "from", "At least").range(1, longest_seconds).required();
    field(&Interval::to, "to", "At most").range(1, longest_seconds).required();
  }
};

// While one is on, its mechanic's stats and traits are granted to every creature on the map.
struct WorldEvent {
  int32_t seconds = 0;
  Row sky = no_row;
  Row begins = no_row;
  Row ends = no_row;
  Row tracker = no_row;
  EffectList aftermath{};

  static void describe(Fields<WorldEvent>& field) {
    field(&WorldEvent::seconds, "seconds", "How long it lasts")
        .range(1, longest_seconds)
        .required();
    field(&WorldEvent::sky, "sky", "In place of the map's own").of("skies");
    field(&WorldEvent::begins, "begins", "Told to every hero on the map").of("messages");
    field(&WorldEvent::ends, "ends", "Likewise").of("messages");
    field(&WorldEvent::tracker, "tracker", "Shown with the turns left").of("messages");
    field(&WorldEvent::aftermath, "aftermath", "On each hero, as it ends").of(SPN_VERBS);
  }
};

struct Mechanic {
  List<Row> stages;
  List<Row> annexes;
  List<Row> sites;
  bool each_site = false;
  Interval every_seconds;
  Interval first_seconds;
  int32_t reach_metres = 0;
  Row lesson = no_row;
  WorldEvent event;
  Variant runs{};

  static constexpr auto type_name = "mechanic";
  static void describe(Fields<Mechanic>& field) {
    field(&Mechanic::stages, "stages", "Where it runs").of("stages");
    field(&Mechanic::annexes, "annexes", "Also here, if it runs on the route's stage before")
        .of("stages");
    field(&Mechanic::sites, "sites", "The tags that it claims").of("sites");
    field(&Mechanic::each_site, "each_site", "Each site has a timer of its own");
    field(&Mechanic::every_seconds, "every_seconds", "From one firing to the next");
    field(&Mechanic::first_seconds, "first_seconds",
          "From arrival to the first; by default, a quarter to all of the shortest wait");
    field(&Mechanic::reach_metres, "reach_metres",
          "How near its sites a hero is when it concerns them; 0 for the whole map")
        .range(0, furthest_metres);
    field(&Mechanic::lesson, "lesson", "Told the first time that a hero meets it").of("messages");
    field(&Mechanic::event, "event", "Each firing begins a world event");
    field(&Mechanic::runs, "runs", "What it does").of(SPN_WORKINGS);
  }

  bool has_timer() const { return every_seconds.to > 0; }
};

// A component of maps on which anything runs.
struct MapMechanics {
  List<Entity> mechanisms;
  List<Entity> telegraphs;

  static constexpr auto type_name = "clockwork";
  static void describe(Fields<MapMechanics>& field) {
    field(&MapMechanics::mechanisms, "mechanisms").of("mechanism").required();
    field(&MapMechanics::telegraphs, "telegraphs").of("telegraph");
  }
};

}  // namespace spn::mechanics
