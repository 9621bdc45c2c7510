#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// At a quiet moment: eats, puts on what is better, tries what is unknown and makes room.
class Tending : public Behaviour {
 public:
  explicit Tending(const Context& context) : Behaviour(context) {}

  bool act() {
    if (threats_.engaged() > 0 || condition().wound > 0) return false;
    const bool hungry = (condition().remedies & SPN_FEEDS) != 0;
    const bool due = !kit_.is_sorted() || hungry != was_hungry_ || senses_.turn() >= next_look_;
    if (!due) return false;
    if (hungry && eat()) return true;
    if (!progress_.stalled() && (improve() || experiment() || make_room() || scry())) return true;
    kit_.mark_sorted();
    was_hungry_ = hungry;
    next_look_ = senses_.turn() + look_every;
    return false;
  }

 private:
  static constexpr int32_t look_every = 250;
  static constexpr int32_t lost_after = 500;
  static constexpr int32_t safe_range = 3;

  // Plain food first: the rest is good for something else too.
  bool eat() {
    return kit_.use_on_self(kit_.best(
        SPN_FEEDS, [](const Means& one) { return one.offer.purposes == SPN_FEEDS ? 1 : 0; }));
  }

  bool improve() {
    return kit_.use_on_self(kit_.best(SPN_IMPROVES, [](const Means& one) {
      return one.offer.aim == SPN_AIM_NONE ? one.offer.worth : -1;
    }));
  }

  bool experiment() {
    if (condition().health.below(75) || condition().ailing > 0 || !threats_.foes().empty())
      return false;
    return std::any_of(kit_.means().begin(), kit_.means().end(), [&](const Means& one) {
      if (!(one.offer.purposes & SPN_UNTRIED) || one.offer.refusal) return false;
      const Point target = one.offer.aim == SPN_AIM_NONE ? here() : testing_ground(one.offer);
      return target != nowhere && kit_.use(one, target);
    });
  }

  // Far enough off that a blast at its end would spare the hero.
  Point testing_ground(const Offer& offer) const {
    for (const Point step : directions) {
      const Point tile = here() + step * safe_range;
      if (tile_is(senses_.seen(), tile, Chart::walls)) continue;
      const Answer& preview = ask(SPN_ASK_PREVIEW, take_up(offer, tile));
      if (!preview.refusal && !preview.warning && preview.path.size >= safe_range) return tile;
    }
    return nowhere;
  }

  bool make_room() {
    return kit_.is_full() && kit_.use_on_self(kit_.best(SPN_DISCARDS, [](const Means& one) {
      return INT32_MAX - std::max(0, one.offer.worth);
    }));
  }

  bool scry() {
    const auto goals = span(senses_.seen().goals);
    return progress_.turns_here() > lost_after && condition().boons == 0 &&
           std::none_of(goals.begin(), goals.end(),
                        [](const Goal& it) { return it.at != nowhere; }) &&
           kit_.use_on_self(kit_.best(
               SPN_REVEALS, [](const Means& one) { return one.price == Price::free ? -1 : 0; }));
  }

  int32_t next_look_ = 0;
  bool was_hungry_ = false;
};

}  // namespace spn::bot
