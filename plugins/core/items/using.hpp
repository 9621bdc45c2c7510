#pragma once

#include <spinneret/geometry.hpp>

#include "choosing.hpp"

namespace spn::items {

// Eating, drinking, reading and zapping are all one act: spend the item, and run its effects.
class Using : public Handling {
 public:
  explicit Using(const Context& context) : Handling(context) {}

  static void declare(Declarations& declare) {
    declare_action<&Using::use, &Using::refuse, &Using::preview>(declare, "use_item",
                                                                 "Runs the effects of a belonging");
  }

  void offer(Entity hero, Entity item, int32_t number, Offers& offers) const {
    const Category& category = wares_.category(item);
    if (!category.action) return;
    Offer usage{.action = category.action,
                .slot = number,
                .aim = category.range > 0 ? SPN_AIM_TILE : SPN_AIM_NONE,
                .range = category.range,
                .purposes = SPN_UNTRIED,
                .refusal = known_to_be_futile(hero, item)};
    if (lore_.knows(hero, kind_of(item))) {
      const Ware& ware = wares_.ware(item);
      usage.purposes = ware.purposes;
      usage.worth = percent_of(ware.worth, 100 + appraiser_.known_power(hero, item));
      if (ware.range > 0) usage.range = ware.range;
    }
    offers.push_back(usage);
  }

 private:
  Row known_to_be_futile(Entity hero, Entity item) const {
    if (appraiser_.known_empty(item)) return known_empty_;
    const Row question = wares_.ware(item).asks;
    const bool pointless =
        question && lore_.knows(hero, kind_of(item)) && !choosing_.has_answer(hero, question);
    return pointless ? would_be_wasted_ : no_row;
  }

  Row refuse(const Plain& /*unused*/, const Order& order) const {
    const Entity item = packs_.chosen(order);
    if (!item) return no_such_item_;
    if (wares_.category(item).action != order.command.action) return wrong_use_;
    return known_to_be_futile(order.hero, item);
  }

  Point aim_of(const Order& order, const Category& category) const {
    return category.range > 0 ? order.command.target : positions_[order.hero].at;
  }

  void preview(const Plain& /*unused*/, const Order& order) const {
    const Entity item = packs_.chosen(order);
    const Category& category = wares_.category(item);
    const Plan& plan = views_.known_plan(order.hero);
    const Point from = positions_[order.hero].at;
    const Point at = aim_of(order, category);
    if (lore_.knows(order.hero, kind_of(item))) {
      const Ware& ware = wares_.ware(item);
      effects_.preview(ware.effects, {&plan, order.hero, from, at});
      excuse_boon(ware, ware.purposes);
    } else if (at != from) {
      views_.show_path(geometry_.fly(plan, {from, at, category.range}).path);
    }
    hostility_.preview_use(order.hero, at, known_purposes(order.hero, kind_of(item)));
  }

  uint32_t known_purposes(Entity hero, Row kind) const {
    return lore_.knows(hero, kind) ? wares_.ware(kind).purposes : 0;
  }

  Ticks use(const Plain& /*unused*/, const Order& order) {
    const Entity hero = order.hero;
    const Entity item = packs_.chosen(order);
    const Row kind = kind_of(item);
    const Category& category = wares_.category(kind);
    const auto [map, from] = positions_[hero];
    const Point at = aim_of(order, category);
    if (!hostility_.allows_use(hero, at, known_purposes(hero, kind))) return SPN_FREE;
    const Cast cast{.source = {hero, kind},
                    .bearer = category.charged ? item : nobody,
                    .map = map,
                    .from = from,
                    .at = at,
                    .target = grid_.creature_at(map, at),
                    .power = appraiser_.power(hero, category, items_[item].plus),
                    .charges = 1};
    views_.tell({.message = category.use_message, .subject = hero, .means = kind});
    if (!spend(item, category)) {
      tell(fizzles_, hero, item);
      return SPN_ONE_TURN;
    }
    lore_.learn_by_use(hero, kind);
    const Ware& ware = wares_.ware(kind);
    effects_.run(ware.effects, cast);
    const bool waits = ware.asks && positions_.has(hero) && choosing_.ask(hero, ware.asks);
    return waits ? SPN_FREE : SPN_ONE_TURN;
  }

  // False if it has nothing left to give.
  bool spend(Entity item, const Category& category) {
    if (!category.charged) {
      packs_.use_up_one(item);
      return true;
    }
    Item& state = items_[item];
    state.appraised = true;
    if (state.charges <= 0) return false;
    --state.charges;
    return true;
  }

  Choosing& choosing_ = part<Choosing>();
  Geometry geometry_{*this};
  Row wrong_use_ = message("wrong_use");
  Row known_empty_ = message("known_empty");
  Row would_be_wasted_ = message("would_be_wasted");
  Row fizzles_ = message("fizzles");
};

}  // namespace spn::items
