#pragma once

#include <spinneret/geometry.hpp>

#include "fusing.hpp"
#include "item_choice.hpp"

namespace spn::items {

// Eating, drinking, reading and zapping are all one act: spend the item, and run its effects.
class Using : public ItemAction {
 public:
  explicit Using(const Context& context) : ItemAction(context) {}

  static void declare(Declarations& declare) {
    declare_action<&Using::use, &Using::refuse, &Using::preview>(declare, "use_item",
                                                                 "Runs the effects of a belonging");
  }

  void offer(Entity hero, Entity item, int32_t number, Offers& offers) const {
    const Category& category = item_facets_.category(item);
    if (!category.action) return;
    Offer usage{.action = category.action,
                .slot = number,
                .aim = category.range > 0 ? SPN_AIM_TILE : SPN_AIM_NONE,
                .range = category.range,
                .purposes = SPN_UNTRIED,
                .refusal = known_to_be_futile(hero, item)};
    if (identification_.knows(hero, kind_of(item))) {
      const ItemType& item_type = item_facets_.item_type(item);
      usage.purposes = item_type.purposes;
      usage.worth = percent_of(item_type.worth, 100 + item_values_.known_power(hero, item));
      if (item_type.range > 0) usage.range = item_type.range;
    }
    offers.push_back(usage);
  }

 private:
  Row known_to_be_futile(Entity hero, Entity item) const {
    if (item_values_.known_empty(item)) return known_empty_;
    const Row question = item_facets_.item_type(item).asks;
    const bool pointless = question && identification_.knows(hero, kind_of(item)) &&
                           !item_choice_.has_answer(hero, question);
    return pointless ? would_be_wasted_ : no_row;
  }

  Row refuse(const Plain& /*unused*/, const Order& order) const {
    const Entity item = inventories_.chosen(order);
    if (!item) return no_such_item_;
    if (item_facets_.category(item).action != order.command.action) return wrong_use_;
    return known_to_be_futile(order.hero, item);
  }

  Point aim_of(const Order& order, const Category& category) const {
    return category.range > 0 ? order.command.target : positions_[order.hero].at;
  }

  void preview(const Plain& /*unused*/, const Order& order) const {
    const Entity item = inventories_.chosen(order);
    const Category& category = item_facets_.category(item);
    const Plan& plan = views_.known_plan(order.hero);
    const Point from = positions_[order.hero].at;
    const Point at = aim_of(order, category);
    if (identification_.knows(order.hero, kind_of(item))) {
      const ItemType& item_type = item_facets_.item_type(item);
      for (const ItemType* type : fusing_.types_of(item))
        effects_.preview(type->effects, {&plan, order.hero, from, at});
      clear_warning_if_helpful(item_type, item_type.purposes);
    } else if (at != from) {
      views_.show_path(geometry_.fly(plan, {from, at, category.range}).path);
    }
    if (hides_nothing(order.hero, item)) {
      const Position aim{positions_[order.hero].map, at};
      moments_.preview_empowered(moment_at(use_, order.hero, item, aim, 1), plan);
    }
    hostility_.preview_use(order.hero, at, known_purposes(order.hero, kind_of(item)));
  }

  uint32_t known_purposes(Entity hero, Row kind) const {
    return identification_.knows(hero, kind) ? item_facets_.item_type(kind).purposes : 0;
  }

  Ticks use(const Plain& /*unused*/, const Order& order) {
    const Entity hero = order.hero;
    const Entity item = inventories_.chosen(order);
    const Row kind = kind_of(item);
    const Category& category = item_facets_.category(kind);
    const auto [map, from] = positions_[hero];
    const Point at = aim_of(order, category);
    if (!hostility_.allows_use(hero, at, known_purposes(hero, kind))) return SPN_FREE;
    Cast cast{.source = {hero, kind},
              .bearer = category.charged ? item : nobody,
              .map = map,
              .from = from,
              .at = at,
              .target = grid_.creature_at(map, at),
              .power = item_values_.power(hero, category, items_[item].plus),
              .charges = 1};
    views_.tell({.message = category.use_message, .subject = hero, .means = kind});
    if (category.charged) items_[item].appraised = true;
    if (category.charged && items_[item].charges <= 0) {
      tell(fizzles_, hero, item);
      return SPN_ONE_TURN;
    }
    const ItemInUse in_use(moments_, hero, item);
    Moment moment = moment_at(use_, hero, item, {map, at}, 1);
    if (!moments_.fire(moment)) return SPN_ONE_TURN;
    cast.power = moments_.empower(moment, cast.power);
    if (!exists(item)) return SPN_ONE_TURN;
    const std::vector<const ItemType*> types = fusing_.types_of(item);
    cast.charges = std::max(1, spend(item, category, moment.amount));
    identification_.learn_by_use(hero, kind);
    const ItemType& item_type = item_facets_.item_type(kind);
    for (const ItemType* type : types) {
      cast.target = grid_.creature_at(map, at);
      effects_.run(type->effects, cast);
    }
    const bool waits =
        item_type.asks && positions_.has(hero) && item_choice_.ask(hero, item_type.asks);
    return waits ? SPN_FREE : SPN_ONE_TURN;
  }

  // Returns how many charges went.
  int32_t spend(Entity item, const Category& category, int32_t asked) {
    if (!category.charged) {
      if (asked > 0) inventories_.use_up_one(item);
      return 0;
    }
    const int32_t spent = std::min(asked, items_[item].charges);
    items_[item].charges -= spent;
    return spent;
  }

  const Fusing& fusing_ = part<Fusing>();
  ItemChoice& item_choice_ = part<ItemChoice>();
  Geometry geometry_{*this};
  Row use_ = row("moments", "use");
  Row wrong_use_ = message("wrong_use");
  Row known_empty_ = message("known_empty");
  Row would_be_wasted_ = message("would_be_wasted");
  Row fizzles_ = message("fizzles");
};

}  // namespace spn::items
