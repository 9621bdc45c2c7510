#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// Spends whatever it takes when death is a few blows away.
class Surviving : public Behaviour {
 public:
  explicit Surviving(const Context& context) : Behaviour(context) {}

  bool act() {
    if (!is_critical()) return false;
    const Enemy* enemy = threats_.nearest_engaged();
    if (enemy == nullptr)
      return cure() || heal() || (condition().ailing == 0 && escape(Cost::dear));
    if (can_finish(*enemy)) return false;
    // Healing under blows that will only take it away again is the last thing to try.
    const bool outmatched = threats_.engaged() > 1 && threats_.danger() == Danger::grave &&
                            threats_.incoming() * 5 > condition().health.limit;
    return (outmatched && escape(Cost::dear)) || heal() || escape(Cost::free) ||
           targeting_.hinder(*enemy, Cost::dear) || escape(Cost::dear) || use_untried_item();
  }

 private:
  bool is_critical() const {
    const Fullness& health = condition().health;
    if (threats_.engaged() == 0)
      return condition().wound > 0 &&
             (health.below(20) || health.value <= condition().wound * 3 / 2);
    return health.below(60) && health.value <= threats_.incoming() * 5 / 2 + health.limit / 10;
  }

  bool can_finish(const Enemy& enemy) const {
    return threats_.engaged() == 1 && threats_.acts_to_kill(enemy) == 1 &&
           condition().health.value > 2 * threats_.incoming();
  }

  bool cure() {
    return (condition().remedies & SPN_CURES) && offers_.use_on_self(offers_.cheapest(SPN_CURES));
  }

  // The one that best fits the wound.
  bool heal() {
    const int32_t missing = condition().health.missing();
    return offers_.use_on_self(offers_.best(SPN_HEALS, [&](const Usable& one) {
      if (one.offer.purposes & SPN_HARMS) return -1;  // It heals by what it does to another.
      if (one.cost == Cost::free) return INT32_MAX;
      const int32_t worth = clamp_points(one.offer.worth);
      return std::max(0, 4 * std::min(worth, missing) - worth);
    }));
  }

  bool escape(Cost most) {
    const Usable* way = offers_.best(
        SPN_ESCAPES, [&](const Usable& one) { return one.cost <= most ? one.offer.worth : -1; });
    if (way == nullptr) return false;
    const Point to = refuge(way->offer.range);
    const Answer& preview = ask(SPN_ASK_PREVIEW, take_up(way->offer, to));
    return !perception_.is_any_marked(span(preview.path)) && offers_.use(*way, to);
  }

  // The tile in sight that is furthest from the fight.
  Point refuge(int32_t range) {
    Point best = here();
    map_.known().nearest(KnownMap::walls, range, [&](Point tile, int32_t) {
      if (perception_.in_sight(tile) && !map_.known().is(tile, KnownMap::obstacles) &&
          threats_.clearance(tile) > threats_.clearance(best)) {
        best = tile;
      }
      return false;
    });
    return best;
  }

  bool use_untried_item() {
    return threats_.danger() == Danger::grave &&
           offers_.use_on_self(offers_.best(SPN_UNTRIED, [](const Usable& one) {
             return one.offer.aim == SPN_AIM_NONE ? 0 : -1;
           }));
  }
};

}  // namespace spn::bot
