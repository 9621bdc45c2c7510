// The rules of a meter, as data and pure functions. Levels and rates are in thousandths of a point.
#pragma once

#include "content.hpp"

namespace spn::mechanics {

inline constexpr int32_t point = SPN_FULL_METER / 100;

// A row of table "tiers". While it lasts, its stats and traits are granted to the hero.
struct Tier {
  int32_t from = 0;
  Row onset = no_row;
  int32_t drain_per_mille = 0;
  bool grows = false;
  Row drains = no_row;

  static constexpr auto type_name = "tier";
  static void describe(Fields<Tier>& field) {
    field(&Tier::from, "from", "It holds from this level until the next tier's").range(0, 100);
    field(&Tier::onset, "onset", "Told as the meter rises into it").of("messages");
    field(&Tier::drain_per_mille, "drain_per_mille",
          "Tenths of a percent of greatest health that it takes a second")
        .range(0, 1000);
    field(&Tier::grows, "grows", "The drain grows from nothing, to that at a full meter");
    field(&Tier::drains, "drains", "Told when the drain takes a point").of("messages");
  }

  // In millionths of greatest health a second.
  int32_t drain_at(int32_t level) const {
    const int64_t most = int64_t{drain_per_mille} * 1000;
    const int32_t start = from * point;
    if (!grows || start == SPN_FULL_METER) return static_cast<int32_t>(most);
    return static_cast<int32_t>(most * (level - start) / (SPN_FULL_METER - start));
  }
};

struct Shelter {
  List<Row> sites;
  List<Row> terrain;
  bool safe_zones = false;
  int32_t metres = 0;
  Row trait = no_row;
  int32_t rate = 0;

  static void describe(Fields<Shelter>& field) {
    field(&Shelter::sites, "sites", "In sites with these tags").of("sites");
    field(&Shelter::terrain, "terrain", "On this terrain").of("terrain");
    field(&Shelter::safe_zones, "safe_zones", "In any safe zone");
    field(&Shelter::metres, "metres", "Or this near to that terrain, or to such a site's centre")
        .range(0, 100);
    field(&Shelter::trait, "trait", "Anywhere, for a hero who has this").of("traits");
    field(&Shelter::rate, "rate", "Thousandths of a point a second; the lowest that applies counts")
        .range(-SPN_FULL_METER, 0)
        .required();
  }
};

struct Circumstances {
  int32_t shelter = INT32_MAX;  // The rate of the best shelter, if there is any.
  bool moving = false;
  int32_t resistance = 0;
};

struct Meter {
  Row gauge = no_row;
  int32_t still = 0;
  int32_t moving = 0;
  Row resistance = no_row;
  List<Shelter> shelters;
  List<Row> tiers;
  EffectList when_full{};
  Row advice = no_row;
  int32_t advise_from = 100;
  int32_t advise_until = 0;

  static void describe(Fields<Meter>& field) {
    field(&Meter::gauge, "gauge", "Its bar").of("gauges").required();
    field(&Meter::still, "still", "Thousandths of a point a second, standing in the open")
        .range(-SPN_FULL_METER, SPN_FULL_METER);
    field(&Meter::moving, "moving", "Likewise, walking").range(-SPN_FULL_METER, SPN_FULL_METER);
    field(&Meter::resistance, "resistance", "The stat that takes a percentage off its rise")
        .of("stats");
    field(&Meter::shelters, "shelters", "Where it falls");
    field(&Meter::tiers, "tiers", "Its penalties").of("tiers");
    field(&Meter::when_full, "when_full", "On the hero, whenever it is full").of(SPN_VERBS);
    field(&Meter::advice, "advice", "A tracker line that points to known shelter").of("messages");
    field(&Meter::advise_from, "advise_from", "The advice appears at this level").range(0, 100);
    field(&Meter::advise_until, "advise_until", "And stays until this one").range(0, 100);
  }

  // A second's change.
  int32_t rate(const Circumstances& now) const {
    return resisted(std::min(now.shelter, now.moving ? moving : still), now.resistance);
  }

  static int32_t resisted(int32_t change, int32_t percent) {
    return change > 0 ? percent_of(change, 100 - std::min(percent, 100)) : change;
  }

  Row tier_at(int32_t level, const Facet<Tier>& table) const {
    Row worst = no_row;
    for (const Row tier : tiers) {
      const int32_t from = table[tier].from;
      if (level >= from * point && (!worst || from > table[worst].from)) worst = tier;
    }
    return worst;
  }
};

}  // namespace spn::mechanics
