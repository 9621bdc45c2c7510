// The working "meter": a number on each hero that builds in the open and falls in shelter.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/mechanics.hpp>

#include "mechanic_runner.hpp"
#include "shelters.hpp"
#include "tolls_and_rewards.hpp"

namespace spn::mechanics {

struct Reading {
  Row mechanic = no_row;
  int32_t level = 0;
  Row tier = no_row;
  bool advised = false;
  Point last_at = nowhere;
  int32_t idle = 0;  // Turns since the hero last moved.

  static void describe(Fields<Reading>& field) {
    field(&Reading::mechanic, "mechanic").of("mechanics").required();
    field(&Reading::level, "level").range(0, SPN_FULL_METER);
    field(&Reading::tier, "tier");
    field(&Reading::advised, "advised");
    field(&Reading::last_at, "last_at");
    field(&Reading::idle, "idle").range(0, plenty);
  }
};

// A component of heroes: their meters on the map that they are on.
struct Readings {
  List<Reading> meters;

  static constexpr auto type_name = "readings";
  static void describe(Fields<Readings>& field) { field(&Readings::meters, "meters"); }
};

// The facet that holds a meter's rules. They are no parameters of the working, as verbs and the
// service have to find them from the row.
struct Metered {
  Meter meter;

  static constexpr auto type_name = "metered";
  static void describe(Fields<Metered>& field) {
    field(&Metered::meter, "meter", "The rules of a mechanic that runs as a meter");
  }
};

struct Nudge {
  Row meter = no_row;
  int32_t set = -1;
  int32_t add = 0;
  int32_t metres = 0;

  static void describe(Fields<Nudge>& field) {
    field(&Nudge::meter, "meter",
          "By default, the effect's means. Nothing happens on a map where it does not run")
        .of("mechanics");
    field(&Nudge::set, "set", "The level that it is put at first").range(-1, 100);
    field(&Nudge::add, "add", "Points added, less resistance; or taken off").range(-100, 100);
    field(&Nudge::metres, "metres", "It is for every hero this near the tile, not for the target")
        .range(0, furthest_metres);
  }
};

class Meters : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("tiers", "The penalties of meters");
    declare.facet<Tier>("tiers", SPN_ALWAYS);
    declare.component<Readings>();
    declare.facet<Metered>("mechanics");
    declare.add_case<Plain>("meter",
                            Working{.tick = slot<&Meters::tick>,
                                    .fire = slot<&Meters::worsen>,
                                    .show = slot<&Meters::show>},
                            "A meter, by the rules under the key `meter`");
    declare_verb<&Meters::nudge>(declare, "meter", "Sets a meter, or adds to it");
  }

  explicit Meters(const Context& context) : Rules(context) {
    on<&Meters::arrive>("empty the meters on a new map", SPN_PRIORITY_PREPARE);
    on<&Meters::die>("empty the meters of the dead");
  }

  int32_t level(Entity hero, Row mechanic) const {
    const Reading* reading = find(hero, mechanic);
    return reading != nullptr ? reading->level : 0;
  }

  void set(Entity hero, Row mechanic, int32_t thousandths) {
    const Position* position = positions_.find(hero);
    if (position == nullptr || !heroes_.has(hero)) return;
    const Entity mechanism = service_.find(mechanic, position->map, position->at);
    const Metered* metered = metered_.find(mechanic);
    if (mechanism && metered != nullptr) settle(metered->meter, mechanism, hero, thousandths);
  }

 private:
  Reading* find(Entity hero, Row mechanic) const {
    const Readings* readings = readings_.find(hero);
    if (readings == nullptr) return nullptr;
    for (Reading& reading : readings->meters) {
      if (reading.mechanic == mechanic) return &reading;
    }
    return nullptr;
  }

  Reading& reading_of(Entity hero, Row mechanic) {
    if (Reading* reading = find(hero, mechanic)) return *reading;
    return push(readings_.add(hero).meters, {.mechanic = mechanic, .last_at = positions_[hero].at});
  }

  const Meter& meter_of(Entity mechanism) const {
    const Metered* metered = metered_.find(kind_of(mechanism));
    if (metered != nullptr) return metered->meter;
    throw Failure(std::string(id_of(kind_of(mechanism))) +
                  " runs as a meter, but has no \"meter\"");
  }

  void tick(const Plain& /*working*/, const Beat& beat) {
    const Row mechanic = kind_of(beat.mechanism);
    const Meter& meter = meter_of(beat.mechanism);
    for (const Entity hero : beat.heroes) {
      if (heroes_[hero].idle) continue;
      if (!map_queries_.is_on(hero, beat.map)) continue;
      Reading& reading = reading_of(hero, mechanic);
      const int32_t change = scale_.each_turn(meter.rate(observe(meter, hero, reading)));
      settle(meter, beat.mechanism, hero, reading.level + change);
      drain(hero, reading_of(hero, mechanic));
    }
  }

  Circumstances observe(const Meter& meter, Entity hero, Reading& reading) {
    const Position here = positions_[hero];
    reading.idle = here.at == reading.last_at ? reading.idle + 1 : 0;
    reading.last_at = here.at;
    // A slowed walker has turns in which no step ends.
    const int32_t stride = Scale::divide_up(100, std::max(1, stats_.value(hero, speed_)));
    Circumstances now{.moving = reading.idle < stride, .resistance = resistance(meter, hero)};
    if (const Shelter* ground = shelters_.at(meter, here.map, here.at)) now.shelter = ground->rate;
    for (const Shelter& shelter : meter.shelters) {
      if (shelter.trait && stats_.has(hero, shelter.trait))
        now.shelter = std::min(now.shelter, shelter.rate);
    }
    return now;
  }

  // Every change of level comes through here.
  void settle(const Meter& meter, Entity mechanism, Entity hero, int32_t wanted) {
    const Row mechanic = kind_of(mechanism);
    Reading& reading = reading_of(hero, mechanic);
    const bool rising = wanted > reading.level;
    if (rising && reading.level == 0) mechanic_runner_.teach(hero, mechanic);
    reading.level = std::clamp<int32_t>(wanted, 0, SPN_FULL_METER);
    reading.advised = reading.level >= meter.advise_from * point ||
                      (reading.advised && reading.level > meter.advise_until * point);
    const Row tier = meter.tier_at(reading.level, tiers_);
    if (tier != reading.tier) {
      if (reading.tier) stats_.revoke(hero, {reading.tier});
      if (tier) stats_.grant(hero, {tier});
      reading.tier = tier;
      if (tier && rising) {
        ++mechanisms_[mechanism].meetings;
        views_.tell({.message = tiers_[tier].onset, .subject = hero, .means = mechanic});
      }
    }
    if (rising && reading.level == SPN_FULL_METER)
      effects_.run_on(meter.when_full, hero, {nobody, mechanic});
  }

  void drain(Entity hero, const Reading& reading) {
    if (!reading.tier) return;
    const Tier& tier = tiers_[reading.tier];
    service_.wear({.victim = hero,
                   .millionths = scale_.each_turn(tier.drain_at(reading.level)),
                   .message = tier.drains,
                   .source = {nobody, reading.mechanic}});
  }

  // A meter's next event is its next tier.
  bool worsen(const Plain& /*working*/, const Beat& beat) {
    const Meter& meter = meter_of(beat.mechanism);
    for (const Entity hero : beat.heroes) {
      const int32_t now = service_.meter(hero, kind_of(beat.mechanism));
      int32_t next = SPN_FULL_METER;
      for (const Row tier : meter.tiers) {
        const int32_t from = tiers_[tier].from * point;
        if (from > now) next = std::min(next, from);
      }
      settle(meter, beat.mechanism, hero, next);
    }
    return true;
  }

  void nudge(const Nudge& order, const Cast& cast) {
    const Row mechanic = order.meter ? order.meter : cast.source.means;
    const Metered* metered = metered_.find(mechanic);
    if (metered == nullptr) return;
    for (const Entity hero : map_queries_.heroes_on(cast.map)) {
      const bool meant = order.metres > 0
                             ? scale_.reaches(cast.at, positions_[hero].at, order.metres)
                             : hero == cast.target;
      if (!meant) continue;
      const int32_t base = order.set >= 0 ? order.set * point : service_.meter(hero, mechanic);
      service_.set_meter(
          hero, mechanic,
          base + Meter::resisted(order.add * point, resistance(metered->meter, hero)));
    }
  }

  int32_t resistance(const Meter& meter, Entity hero) const {
    return meter.resistance ? stats_.value(hero, meter.resistance) : 0;
  }

  void arrive(const OnEntered& entered) { empty(entered.hero); }
  void die(const OnDeath& death) { empty(death.harm.victim); }

  void empty(Entity hero) {
    const Readings* readings = readings_.find(hero);
    if (readings == nullptr) return;
    for (const Reading& reading : readings->meters) {
      if (reading.tier) stats_.revoke(hero, {reading.tier});
    }
    readings_.remove(hero);
  }

  void show(const Plain& /*working*/, Entity mechanism, const OnView& looking) {
    if (!(looking.parts & SPN_VIEW_STATUS)) return;
    const Meter& meter = meter_of(mechanism);
    const Reading* found = find(looking.hero, kind_of(mechanism));
    const Reading reading = found != nullptr ? *found : Reading{};
    views_.show_gauge({meter.gauge, reading.level / point, 100});
    if (reading.tier) views_.show_badge({.look = reading.tier});
    if (!reading.advised || !meter.advice) return;
    const Entity map = mechanisms_[mechanism].map;
    views_.show_goal({.phrase = {.message = meter.advice},
                      .at = shelters_.nearest_known(meter, map, *looking.view),
                      .urgency = pressing});
  }

  static constexpr int32_t pressing = 3;

  MechanicRunner& mechanic_runner_ = part<MechanicRunner>();
  MapQueries& map_queries_ = part<MapQueries>();
  Shelters& shelters_ = part<Shelters>();
  Components<Hero> heroes_{*this};
  Components<Mechanism> mechanisms_{*this};
  Components<Position> positions_{*this};
  Components<Readings> readings_{*this};
  Facet<Metered> metered_{*this};
  Facet<Tier> tiers_{*this};
  Effects effects_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Mechanics service_{*this};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
  Row speed_ = row("stats", "speed");
};

}  // namespace spn::mechanics
