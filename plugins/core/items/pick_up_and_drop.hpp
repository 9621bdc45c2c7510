#pragma once

#include "clutter.hpp"

namespace spn::items {

// A component of an item that a hero has put down on purpose.
struct Discarded {
  Entity by = nobody;

  static constexpr auto type_name = "discarded";
  static void describe(Fields<Discarded>& field) { field(&Discarded::by, "by"); }
};

// Picking things up, and putting them down.
class PickUpAndDrop : public ItemAction {
 public:
  explicit PickUpAndDrop(const Context& context) : ItemAction(context) {
    // Traps come first: they may move the hero on.
    on<&PickUpAndDrop::gather_underfoot>("pick up what is underfoot", SPN_PRIORITY_REACT + 50);
    on<&PickUpAndDrop::drop_on_death>("drop belongings");
  }

  static void declare(Declarations& declare) {
    declare.component<Discarded>();
    declare.vetoable_event<OnPickUp>("A hero is picking an item up");
    declare_action<&PickUpAndDrop::pick_up_all, &PickUpAndDrop::refuse_pick_up>(
        declare, "pick_up", "Picks up what is underfoot");
    declare_action<&PickUpAndDrop::drop, &PickUpAndDrop::refuse_drop>(declare, "drop",
                                                                      "Drops a belonging");
  }

  bool wants(Entity hero, Entity item) const {
    return items_.has(item) && !discarded_by(hero, item) && !is_anothers(hero, item) &&
           !clutter_.is_passed_over(hero, item) && could_take(hero, item);
  }

  void offer(Entity hero, Entity item, int32_t number, Offers& offers) const {
    offers.push_back(
        {.action = drop_,
         .slot = number,
         .purposes = item_facets_.item_type(item).keepsake ? 0 : uint32_t{SPN_DISCARDS},
         .worth = item_values_.missed(hero, item),
         .refusal = refusal_to_part_with(item)});
  }

  // Onto a pile of its own kind, if one lies there.
  void let_fall(Entity item, Position place) {
    const Position rest{place.map, landing_.resting_place(place)};
    if (rest.at != place.at && rest.at != nowhere) {
      views_.tell(
          {.message = bounces_, .item = item, .map = rest.map, .at = rest.at, .from = place.at});
    }
    for (const Entity pile : lying_at(rest)) {
      if (discarded_.has(pile) || reserved_.has(pile) || !inventories_.can_join(item, pile))
        continue;
      inventories_.merge(item, pile);
      return;
    }
    service_.drop(item, place.map, place.at);
  }

 private:
  bool discarded_by(Entity hero, Entity item) const {
    const Discarded* discarded = discarded_.find(item);
    return discarded != nullptr && discarded->by == hero;
  }

  bool is_anothers(Entity hero, Entity item) const {
    const Reserved* reserved = reserved_.find(item);
    const Hero* owner = reserved != nullptr ? heroes_.find(reserved->hero) : nullptr;
    return owner != nullptr && reserved->hero != hero && owner->outcome == SPN_PLAYING;
  }

  bool could_take(Entity hero, Entity item) const {
    return inventories_.has_room(hero, item) || item_facets_.category(item).always_wanted ||
           clutter_.makes_way_for(hero, item);
  }

  std::vector<Entity> lying_at(Position place) const {
    std::vector<Entity> found;
    for (const Entity thing : grid_.things_at(place.map, place.at)) {
      if (items_.has(thing) && !hidden_.has(thing)) found.push_back(thing);
    }
    return found;
  }

  void gather_underfoot(const OnArrived& arrival) {
    const Entity hero = arrival.entity;
    const Position* place = heroes_.has(hero) ? positions_.find(hero) : nullptr;
    if (place == nullptr || place->map != arrival.to.map || place->at != arrival.to.at) return;
    for (const Entity item : lying_at(*place)) {
      if (discarded_by(hero, item) || clutter_.is_passed_over(hero, item)) {
        tell(lies_here_, hero, item);
      } else {
        pick_up(hero, item);
      }
    }
  }

  Row refuse_pick_up(const Plain& /*unused*/, const Order& order) const {
    Row refusal = nothing_here_;
    for (const Entity item : lying_at(positions_[order.hero])) {
      const bool anothers = is_anothers(order.hero, item);
      if (!anothers && could_take(order.hero, item)) return no_row;
      refusal = anothers ? not_yours_ : pack_full_;
    }
    return refusal;
  }

  Ticks pick_up_all(const Plain& /*unused*/, const Order& order) {
    for (const Entity item : lying_at(positions_[order.hero])) pick_up(order.hero, item);
    return SPN_ONE_TURN;
  }

  void pick_up(Entity hero, Entity item) {
    if (is_anothers(hero, item)) {
      tell(not_yours_, hero, item);
      return;
    }
    OnPickUp picking{hero, item};
    if (!exists(item) || !picking_up_.propose(picking)) return;
    if (!inventories_.has_room(hero, item)) make_room(hero, item);
    if (inventories_.has_room(hero, item)) {
      tell(picked_up_, hero, item);
      discarded_.remove(item);
      reserved_.remove(item);
      service_.give(hero, item);
    } else {
      tell(no_room_for_, hero, item);
      // Or exploring would lead back to it for ever.
      if (could_take(hero, item)) discarded_.add(item).by = hero;
    }
  }

  void make_room(Entity hero, Entity find) {
    Entity spare = clutter_.makes_way_for(hero, find);
    if (!spare && item_facets_.item_type(find).keepsake) spare = least_missed(hero);
    if (!spare) return;
    tell(needs_room_, hero, find);
    put_down(hero, spare);
  }

  Entity least_missed(Entity hero) const {
    Entity spare = nobody;
    int32_t least = INT32_MAX;
    for (const Entity item : inventories_.slots(hero)) {
      if (item_facets_.item_type(item).keepsake || equipment_.is_stuck(item)) continue;
      if (const int32_t missed = item_values_.missed(hero, item); missed < least) {
        least = missed;
        spare = item;
      }
    }
    return spare;
  }

  Row refuse_drop(const Plain& /*unused*/, const Order& order) const {
    return refusal_to_part_with(inventories_.chosen(order));
  }

  Ticks drop(const Plain& /*unused*/, const Order& order) {
    const Entity item = inventories_.chosen(order);
    const Ticks taken = std::max<Ticks>(time_to_take_off(item), SPN_ONE_TURN);
    put_down(order.hero, item);
    return taken;
  }

  void put_down(Entity hero, Entity item) {
    tell(dropped_, hero, item);
    discarded_.add(item).by = hero;
    const Position place = positions_[hero];
    service_.drop(item, place.map, place.at);
  }

  // A hero's inventory stays as it was, for the last look at it.
  void drop_on_death(const OnDeath& death) {
    if (heroes_.has(death.harm.victim) || !death.place.map) return;
    for (const Entity item : inventories_.slots(death.harm.victim)) {
      if (item) service_.drop(item, death.place.map, death.place.at);
    }
  }

  Clutter& clutter_ = part<Clutter>();
  Components<Discarded> discarded_{*this};
  Components<Hero> heroes_{*this};
  Components<Hidden> hidden_{*this};
  Components<Reserved> reserved_{*this};
  Event<OnPickUp> picking_up_{*this};
  Landing landing_{*this};
  Row bounces_ = message("bounces_clear");
  Row drop_ = row("actions", "drop");
  Row picked_up_ = message("picked_up");
  Row dropped_ = message("dropped");
  Row needs_room_ = message("needs_room");
  Row lies_here_ = message("lies_here");
  Row no_room_for_ = message("no_room_for");
  Row nothing_here_ = message("nothing_to_pick_up");
  Row not_yours_ = message("not_yours");
  Row pack_full_ = message("pack_full");
};

}  // namespace spn::items
