#pragma once

#include <algorithm>
#include <spinneret/effects.hpp>
#include <spinneret/items.hpp>
#include <spinneret/views.hpp>

namespace spn::items {

struct Identify {
  static void describe(Fields<Identify>& field) { field.was("scrolls:identify"); }
};

struct Enchant {
  int32_t plus = 1;

  static void describe(Fields<Enchant>& field) {
    field.was("scrolls:enchant");
    field(&Enchant::plus, "plus", "Added to the bearer, an item, whose curse it lifts")
        .range(1, 99);
  }
};

struct Recharge {
  int32_t charges = 1;

  static void describe(Fields<Recharge>& field) {
    field.was("scrolls:recharge");
    field(&Recharge::charges, "charges", "The bearer, an item, is filled to this").range(1, 99);
  }
};

struct LiftCurses {
  static void describe(Fields<LiftCurses>& field) { field.was("scrolls:lift_curses"); }
};

// The verbs that work on belongings. Most are for the "on_chosen" of a choice, which makes the
// chosen item their bearer.
class ItemVerbs : public Rules {
 public:
  explicit ItemVerbs(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare_verb<&ItemVerbs::identify>(declare, "identify",
                                       "Tells the target all about the bearer, an item");
    declare_verb<&ItemVerbs::enchant>(declare, "enchant", "Raises the plus of the bearer, an item");
    declare_verb<&ItemVerbs::recharge>(declare, "recharge",
                                       "Fills the bearer, an item, with charges");
    declare_verb<&ItemVerbs::lift_curses>(declare, "lift_curses",
                                          "Lifts every curse in the inventory of the target");
  }

 private:
  static constexpr int32_t greatest_plus = 99;

  void identify(const Identify& /*unused*/, const Cast& cast) {
    if (states_.has(cast.bearer) && cast.target) items_.identify(cast.target, cast.bearer);
  }

  void enchant(const Enchant& order, const Cast& cast) {
    Item* item = states_.find(cast.bearer);
    if (item == nullptr) return;
    item->plus = std::min(item->plus + order.plus, greatest_plus);
    item->cursed = false;
    item->appraised = true;
    items_.refit(cast.bearer);
    views_.tell({.message = enchanted_, .subject = cast.target, .item = cast.bearer});
  }

  void recharge(const Recharge& order, const Cast& cast) {
    Item* item = states_.find(cast.bearer);
    if (item == nullptr) return;
    item->charges = std::max(item->charges, order.charges);
    item->appraised = true;
    views_.tell({.message = recharged_, .subject = cast.target, .item = cast.bearer});
  }

  // It says the same whether or not there were any, as some may have been unknown.
  void lift_curses(const LiftCurses& /*unused*/, const Cast& cast) {
    const Inventory* inventory = inventories_.find(cast.target);
    if (inventory == nullptr) return;
    for (const Entity belonging : inventory->slots) {
      if (belonging) states_[belonging].cursed = false;
    }
    views_.tell({.message = curses_lifted_, .subject = cast.target, .means = cast.source.means});
  }

  Components<Inventory> inventories_{*this};
  Components<Item> states_{*this};
  Items items_{*this};
  Views views_{*this};
  Row enchanted_ = message("enchanted");
  Row recharged_ = message("recharged");
  Row curses_lifted_ = message("curses_lifted");
};

}  // namespace spn::items
