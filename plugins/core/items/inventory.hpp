#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/items.hpp>
#include <spinneret/landing.hpp>
#include <spinneret/turns.hpp>

#include "equipment.hpp"

namespace spn::items {

// Where items are: in whose inventory and which slot, or on the floor.
class Inventories : public Rules {
 public:
  explicit Inventories(const Context& context) : Rules(context) {
    on<&Inventories::forget>("empty its slots", SPN_PRIORITY_OBSERVE);
    on<&Inventories::audit>("check the inventories");
  }

  // With nobody in the free ones.
  std::span<const Entity> slots(Entity holder) const {
    const Inventory* inventory = inventories_.find(holder);
    return inventory != nullptr ? span(inventory->slots) : std::span<Entity>();
  }

  Entity in_slot(Entity holder, int32_t number) const {
    const auto all = slots(holder);
    const size_t index = static_cast<size_t>(number) - 1;
    return index < all.size() ? all[index] : nobody;
  }

  Entity chosen(const Order& order) const {
    return service_.in_slot(order.hero, order.command.slot);
  }

  // The first belonging that passes the test, or nobody.
  template <class Test>
  Entity find(Entity holder, Test test) const {
    for (const Entity item : slots(holder)) {
      if (item && test(item)) return item;
    }
    return nobody;
  }

  bool carries(Entity holder, Row kind) const {
    return find(holder, [&](Entity item) { return kind_of(item) == kind; });
  }

  Entity worn_on(Entity holder, Row place) const {
    return find(holder, [&](Entity item) { return items_[item].worn_on == place; });
  }

  bool has_room(Entity holder, Entity item) const {
    return first_free(holder) < SPN_PACK_SLOTS || stack_for(holder, item);
  }

  bool give(Entity holder, Entity item) { return put_in(holder, item); }

  // Returns what it has become part of, or nobody if there is no room.
  Entity put_in(Entity holder, Entity item) {
    if (items_[item].holder == holder) return item;
    if (!exists(holder) || !has_room(holder, item)) return nobody;
    release(item);
    if (const Entity stack = stack_for(holder, item)) return merge(item, stack);
    const size_t index = first_free(holder);
    spn_entity_list& all = inventories_.add(holder).slots;
    if (index == all.size) resize(all, index + 1);
    all.data[index] = item;
    items_[item].holder = holder;
    return item;
  }

  void drop(Entity item, Entity map, Point at) {
    release(item);
    const Point floor = landing_.resting_place({map, at});
    if (floor == nowhere || !grid_.move({.entity = item, .map = map, .to = floor})) destroy(item);
  }

  Entity take(Entity item, int32_t count) {
    Item& stack = items_[item];
    if (count < 1) throw Failure("at least one of a stack must be taken");
    if (stack.count <= count) {
      release(item);
      return item;
    }
    stack.count -= count;
    const Entity taken = spawn(kind_of(item));
    copy_components(item, taken);
    // Whatever packs have added goes with both parts. A place and any contents stay with the first.
    positions_.remove(taken);
    inventories_.remove(taken);
    Item& parted = items_[taken];
    parted.count = count;
    parted.holder = nobody;
    parted.worn_on = no_row;
    return taken;
  }

  void use_up_one(Entity item) {
    if (--items_[item].count <= 0) destroy(item);
  }

  bool can_join(Entity item, Entity stack) const {
    return item != stack && kind_of(item) == kind_of(stack) && item_facets_.category(item).stacks &&
           items_[item].plus == items_[stack].plus;
  }

  Entity stack_for(Entity holder, Entity item) const {
    if (!item_facets_.category(item).stacks) return nobody;
    return find(holder, [&](Entity stack) { return can_join(item, stack); });
  }

  Entity merge(Entity item, Entity stack) {
    int32_t& count = items_[stack].count;
    count = std::min(count + items_[item].count, plenty);
    destroy(item);
    return stack;
  }

 private:
  size_t first_free(Entity holder) const {
    const auto all = slots(holder);
    return static_cast<size_t>(std::find(all.begin(), all.end(), nobody) - all.begin());
  }

  void release(Entity item) {
    if (positions_.has(item)) grid_.lift(item);
    vacate(item);
  }

  void vacate(Entity item) {
    Item& state = items_[item];
    if (!state.holder) return;
    equipment_.take_off(item);
    const spn_entity_list& all = inventories_[state.holder].slots;
    std::replace(begin(all), end(all), item, nobody);
    state.holder = nobody;
  }

  void forget(const OnEntityDestroyed& gone) {
    if (items_.has(gone.entity)) vacate(gone.entity);
    for (const Entity item : slots(gone.entity)) {
      if (item) destroy(item);
    }
  }

  void audit(const OnAudit& /*occasion*/) const {
    constexpr int32_t deepest_bag = 16;
    for (const Entity holder : inventories_) {
      insist(slots(holder).size() <= SPN_PACK_SLOTS, "an inventory has too many slots");
      for (const Entity item : slots(holder))
        insist(!item || items_[item].holder == holder, "an item is in another's inventory");
    }
    for (const Entity item : items_) {
      Entity holder = items_[item].holder;
      if (!holder) continue;
      const auto all = slots(holder);
      insist(std::count(all.begin(), all.end(), item) == 1 && !positions_.has(item),
             "an item is not in exactly one place");
      for (int32_t depth = 0; items_.has(holder); holder = items_[holder].holder)
        insist(++depth < deepest_bag, "an item is inside itself");
    }
  }

  ItemFacets& item_facets_ = part<ItemFacets>();
  Equipment& equipment_ = part<Equipment>();
  Components<Item> items_{*this};
  Components<Inventory> inventories_{*this};
  Components<Position> positions_{*this};
  Grid grid_{*this};
  Landing landing_{*this};
  Items service_{*this};
};

}  // namespace spn::items
