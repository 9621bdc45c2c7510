#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Spends whatever it takes when death is a few blows away.
class Surviving : public Behaviour {
 public:
  explicit Surviving(const Context& context) : Behaviour(context) {}

  bool act() {
    if (!is_critical()) return false;
    const Foe* foe = threats_.nearest_engaged();
    if (foe == nullptr) return cure() || heal() || (condition().ailing == 0 && escape(Price::dear));
    if (can_finish(*foe)) return false;
    // Healing under blows that will only take it away again is the last thing to try.
    const bool outmatched = threats_.engaged() > 1 && threats_.peril() == Peril::grave &&
                            threats_.incoming() * 5 > condition().health.limit;
    return (outmatched && escape(Price::dear)) || heal() || escape(Price::free) ||
           aim_.hinder(*foe, Price::dear) || escape(Price::dear) || gamble();
  }

 private:
  bool is_critical() const {
    const Fullness& health = condition().health;
    if (threats_.engaged() == 0)
      return condition().wound > 0 &&
             (health.below(20) || health.value <= condition().wound * 3 / 2);
    return health.below(60) && health.value <= threats_.incoming() * 5 / 2 + health.limit / 10;
  }

  bool can_finish(const Foe& foe) const {
    return threats_.engaged() == 1 && threats_.acts_to_kill(foe) == 1 &&
           condition().health.value > 2 * threats_.incoming();
  }

  bool cure() {
    return (condition().remedies & SPN_CURES) && kit_.use_on_self(kit_.cheapest(SPN_CURES));
  }

  // The one that best fits the wound.
  bool heal() {
    const int32_t missing = condition().health.missing();
    return kit_.use_on_self(kit_.best(SPN_HEALS, [&](const Means& one) {
      if (one.offer.purposes & SPN_HARMS) return -1;  // It heals by what it does to another.
      if (one.price == Price::free) return INT32_MAX;
      const int32_t worth = tame(one.offer.worth);
      return std::max(0, 4 * std::min(worth, missing) - worth);
    }));
  }

  bool escape(Price most) {
    const Means* way = kit_.best(
        SPN_ESCAPES, [&](const Means& one) { return one.price <= most ? one.offer.worth : -1; });
    return way != nullptr && kit_.use(*way, refuge(way->offer.range));
  }

  // The tile in sight that is furthest from the fight.
  Point refuge(int32_t range) {
    Point best = here();
    chart_.nearest(Chart::walls, range, [&](Point tile, int32_t) {
      if (senses_.in_sight(tile) && !chart_.is(tile, Chart::obstacles) &&
          threats_.clearance(tile) > threats_.clearance(best)) {
        best = tile;
      }
      return false;
    });
    return best;
  }

  bool gamble() {
    return threats_.peril() == Peril::grave &&
           kit_.use_on_self(kit_.best(SPN_UNTRIED, [](const Means& one) {
             return one.offer.aim == SPN_AIM_NONE ? 0 : -1;
           }));
  }
};

}  // namespace spn::bot
