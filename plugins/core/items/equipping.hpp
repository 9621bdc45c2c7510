#pragma once

#include "item_action.hpp"

namespace spn::items {

// Putting equipment on, and taking it off.
class Equipping : public ItemAction {
 public:
  explicit Equipping(const Context& context) : ItemAction(context) {}

  static void declare(Declarations& declare) {
    declare_action<&Equipping::equip, &Equipping::refuse_equip>(declare, "equip",
                                                                "Wields or wears a belonging");
    declare_action<&Equipping::take_off, &Equipping::refuse_take_off>(declare, "take_off",
                                                                      "Takes a belonging off");
  }

  void offer(Entity hero, Entity item, int32_t number, Offers& offers) const {
    if (item_facets_.category(item).worn_on.size == 0) return;
    Offer change{.slot = number};
    if (items_[item].worn_on) {
      change.action = take_off_;
      change.worth = -item_values_.merit(hero, item);
      change.refusal = refusal_to_part_with(item);
    } else {
      const Row place = item_values_.place_for(hero, item);
      change.action = equip_;
      change.worth = item_values_.gain(hero, item, place);
      change.refusal = place ? no_row : place_is_cursed_;
      if (!identification_.knows(hero, kind_of(item))) change.purposes = SPN_UNTRIED;
    }
    if (change.worth > 0) change.purposes |= SPN_IMPROVES;
    offers.push_back(change);
  }

 private:
  Row refuse_equip(const Plain& /*unused*/, const Order& order) const {
    const Entity item = inventories_.chosen(order);
    if (!item) return no_such_item_;
    if (item_facets_.category(item).worn_on.size == 0) return cannot_equip_;
    if (items_[item].worn_on) return already_equipped_;
    return item_values_.place_for(order.hero, item) ? no_row : place_is_cursed_;
  }

  Ticks equip(const Plain& /*unused*/, const Order& order) {
    const Entity hero = order.hero;
    const Entity item = inventories_.chosen(order);
    const Row place = item_values_.place_for(hero, item);
    const Entity displaced = inventories_.worn_on(hero, place);
    if (displaced) remove(hero, displaced);
    const Ticks taken = wear(hero, item, place);
    // What is used up by being put on gives its place back.
    const Item* old = exists(item) ? nullptr : items_.find(displaced);
    if (old != nullptr && old->holder == hero && !old->worn_on &&
        !inventories_.worn_on(hero, place))
      wear(hero, displaced, place);
    return taken;
  }

  Ticks wear(Entity hero, Entity item, Row place) {
    const Row kind = kind_of(item);
    identification_.appraise_by_use(hero, item);
    if (!exists(item) || !positions_.has(hero)) return SPN_ONE_TURN;  // A hook may do anything.
    equipment_.put_on(item, place);
    tell(item_facets_.place(place).put_on, hero, item);
    identification_.learn_by_use(hero, kind);
    if (items_[item].cursed) tell(curse_takes_hold_, hero, item);
    run_on_holder(item_facets_.item_type(kind).on_equip, hero, item);
    moments_.announce({equipped_, hero, hero, item, kind});
    return percent_of_a_turn(item_facets_.place(place).delay);
  }

  Row refuse_take_off(const Plain& /*unused*/, const Order& order) const {
    const Entity item = inventories_.chosen(order);
    return item && !items_[item].worn_on ? not_equipped_ : refusal_to_part_with(item);
  }

  Ticks take_off(const Plain& /*unused*/, const Order& order) {
    return remove(order.hero, inventories_.chosen(order));
  }

  Ticks remove(Entity hero, Entity item) {
    const BodyPlace& place = item_facets_.place(items_[item].worn_on);
    moments_.announce({unequipped_, hero, hero, item, kind_of(item)});
    equipment_.take_off(item);
    tell(place.take_off, hero, item);
    return percent_of_a_turn(place.delay);
  }

  Row equip_ = row("actions", "equip");
  Row take_off_ = row("actions", "take_off");
  Row equipped_ = row("moments", "equip");
  Row unequipped_ = row("moments", "unequip");
  Row cannot_equip_ = message("cannot_equip");
  Row already_equipped_ = message("already_equipped");
  Row not_equipped_ = message("not_equipped");
  Row place_is_cursed_ = message("place_is_cursed");
  Row curse_takes_hold_ = message("curse_takes_hold");
};

}  // namespace spn::items
