#pragma once

#include "behaviour.hpp"

namespace spn::bot {

// At a quiet moment: eats, puts on what is better, tries what is unknown and makes room.
class ManagingInventory : public Behaviour {
 public:
  explicit ManagingInventory(const Context& context) : Behaviour(context) {}

  bool act() {
    if (threats_.engaged() > 0 || condition().wound > 0) return false;
    const bool hungry = (condition().remedies & SPN_FEEDS) != 0;
    const bool due =
        !offers_.is_sorted() || hungry != was_hungry_ || perception_.turn() >= next_look_;
    if (!due) return false;
    if (hungry && eat()) return true;
    if (!progress_.stalled() && (improve() || try_unknown_item() || make_room() || reveal_map()))
      return true;
    offers_.mark_sorted();
    was_hungry_ = hungry;
    next_look_ = perception_.turn() + look_every;
    return false;
  }

 private:
  static constexpr int32_t look_every = 250;
  static constexpr int32_t lost_after = 500;
  static constexpr int32_t safe_range = 3;

  // Plain food first: the rest is good for something else too.
  bool eat() {
    return offers_.use_on_self(offers_.best(
        SPN_FEEDS, [](const Usable& one) { return one.offer.purposes == SPN_FEEDS ? 1 : 0; }));
  }

  bool improve() {
    return offers_.use_on_self(offers_.best(SPN_IMPROVES, [](const Usable& one) {
      return one.offer.aim == SPN_AIM_NONE ? one.offer.worth : -1;
    }));
  }

  bool try_unknown_item() {
    if (condition().health.below(75) || condition().ailing > 0 || !threats_.enemies().empty())
      return false;
    return std::any_of(offers_.current().begin(), offers_.current().end(), [&](const Usable& one) {
      if (!(one.offer.purposes & SPN_UNTRIED) || one.offer.refusal) return false;
      const Point target = one.offer.aim == SPN_AIM_NONE ? here() : safe_target(one.offer);
      return target != nowhere && offers_.use(one, target);
    });
  }

  // Far enough off that a blast at its end would spare the hero.
  Point safe_target(const Offer& offer) const {
    for (const Point step : directions) {
      const Point tile = here() + step * safe_range;
      if (tile_is(perception_.seen(), tile, KnownMap::walls)) continue;
      const Answer& preview = ask(SPN_ASK_PREVIEW, take_up(offer, tile));
      if (!preview.refusal && !preview.warning && preview.path.size >= safe_range) return tile;
    }
    return nowhere;
  }

  bool make_room() {
    return offers_.is_full() &&
           offers_.use_on_self(offers_.best(SPN_DISCARDS, [](const Usable& one) {
             return INT32_MAX - std::max(0, one.offer.worth);
           }));
  }

  bool reveal_map() {
    const auto goals = span(perception_.seen().goals);
    return progress_.turns_here() > lost_after && condition().boons == 0 &&
           std::none_of(goals.begin(), goals.end(),
                        [](const Goal& it) { return it.at != nowhere; }) &&
           offers_.use_on_self(offers_.best(
               SPN_REVEALS, [](const Usable& one) { return one.cost == Cost::free ? -1 : 0; }));
  }

  int32_t next_look_ = 0;
  bool was_hungry_ = false;
};

}  // namespace spn::bot
