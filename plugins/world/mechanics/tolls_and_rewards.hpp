// What mechanics cost and what they pay.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/population.hpp>
#include <spinneret/rewards.hpp>
#include <spinneret/stats.hpp>

#include "accounting.hpp"

namespace spn::mechanics {

// A component: damage that has not yet come to a whole point.
struct Fatigue {
  int32_t millionths = 0;

  static constexpr auto type_name = "fatigue";
  static void describe(Fields<Fatigue>& field) {
    field(&Fatigue::millionths, "millionths").range(0, 999'999);
  }
};

struct Toll {
  int32_t percent = 0;
  int32_t per_mille = 0;
  Row element = no_row;
  Row message = no_row;

  static void describe(Fields<Toll>& field) {
    field(&Toll::percent, "percent", "Of the target's greatest health; never its last point")
        .range(0, 100);
    field(&Toll::per_mille, "per_mille", "Tenths of a percent more").range(0, 1000);
    field(&Toll::element, "element", "Resistance to it counts").of("elements");
    field(&Toll::message, "message", "In place of combat:hurt; the target is its object")
        .of("messages");
  }
};

class TollsAndRewards : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.component<Fatigue>();
    declare_verb<&TollsAndRewards::take_toll>(
        declare, "wear", "Takes a share of greatest health, but never the last point");
    declare_verb<&TollsAndRewards::pay>(declare, "reward", "Pays each hero nearby");
  }

  explicit TollsAndRewards(const Context& context) : Rules(context) {}

  int32_t wear(const Wear& toll) {
    if (!health_.has(toll.victim) || toll.millionths <= 0) return 0;
    Fatigue& carried = fatigue_.add(toll.victim);
    const int64_t greatest = std::max(1, stats_.value(toll.victim, max_health_));
    const int64_t owed = carried.millionths + greatest * std::min(toll.millionths, whole);
    carried.millionths = static_cast<int32_t>(owed % whole);
    const int32_t lost = combat_.harm({.victim = toll.victim,
                                       .amount = static_cast<int32_t>(owed / whole),
                                       .element = toll.element,
                                       .source = toll.source,
                                       .piercing = 100,
                                       .spares = true,
                                       .message = toll.message});
    accounting_.charge(toll, int64_t{lost} * 1000 / greatest);
    return lost;
  }

  void reward(const Bounty& bounty, Entity map, Point at) {
    for (const Entity hero : map_queries_.heroes_on(map)) {
      if (!scale_.reaches(at, positions_[hero].at, bounty.metres)) continue;
      views_.tell({.message = bounty.message, .subject = hero, .amount = bounty.gold});
      rewards_.award(hero, {.level_share = bounty.level_percent, .gold = bounty.gold});
      accounting_.credit(bounty, map, at);
      if (bounty.loot) population_.deliver({bounty.loot, map, at, hero});
    }
  }

 private:
  static constexpr int32_t whole = 1'000'000;

  void take_toll(const Toll& toll, const Cast& cast) {
    service_.wear({.victim = cast.target,
                   .millionths = toll.percent * (whole / 100) + toll.per_mille * (whole / 1000),
                   .element = toll.element,
                   .message = toll.message ? toll.message : hurt_,
                   .source = cast.source});
  }

  void pay(const Bounty& bounty, const Cast& cast) { service_.reward(bounty, cast.map, cast.at); }

  MapQueries& map_queries_ = part<MapQueries>();
  Accounting& accounting_ = part<Accounting>();
  Components<Fatigue> fatigue_{*this};
  Components<Health> health_{*this};
  Components<Position> positions_{*this};
  Combat combat_{*this};
  Population population_{*this};
  Rewards rewards_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Mechanics service_{*this};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
  Row max_health_ = row("stats", "max_health");
  Row hurt_ = message("combat:hurt");
};

}  // namespace spn::mechanics
