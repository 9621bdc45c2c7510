#pragma once

#include <spinneret/hooks.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/items.hpp>

#include "valuation.hpp"

namespace spn::items {

using Offers = std::vector<Offer>;

// The base of the parts that act on a hero's belongings.
class ItemAction : public Rules {
 public:
  explicit ItemAction(const Context& context) : Rules(context) {}

 protected:
  // Why a belonging cannot leave its place.
  Row refusal_to_part_with(Entity item) const {
    if (!item) return no_such_item_;
    return equipment_.is_stuck(item) ? stuck_by_curse_ : no_row;
  }

  // However a belonging leaves its place, it takes as long as taking it off does.
  Ticks time_to_take_off(Entity item) const {
    const Row place = items_[item].worn_on;
    return place ? percent_of_a_turn(item_facets_.place(place).delay) : SPN_FREE;
  }

  // Being caught in a boon is the idea, so the preview of one needs no confirming.
  void clear_warning_if_helpful(const ItemType& item_type, uint32_t purposes_in_use) const {
    constexpr uint32_t boons = SPN_HEALS | SPN_RESTORES_MANA | SPN_CURES | SPN_EMPOWERS;
    if ((item_type.purposes & boons) != 0 && (purposes_in_use & (SPN_HARMS | SPN_HINDERS)) == 0)
      views_.warn(no_row);
  }

  // On the hero, borne by one of its belongings.
  void run_on_holder(const EffectList& effects, Entity hero, Entity item) const {
    const auto [map, at] = positions_[hero];
    effects_.run(effects, {.source = {hero, kind_of(item)},
                           .bearer = item,
                           .map = map,
                           .from = at,
                           .at = at,
                           .target = hero});
  }

  // Of something done with an item at a tile.
  Moment moment_at(Row which, Entity actor, Entity item, Position place, int32_t amount) const {
    return {.moment = which,
            .owner = actor,
            .other = grid_.creature_at(place.map, place.at),
            .item = item,
            .means = kind_of(item),
            .place = place,
            .amount = amount};
  }

  // Hooks are previewed only for such an item, as they could betray any other's rune or charges.
  bool hides_nothing(Entity hero, Entity item) const {
    const bool has_secret = item_facets_.category(item).charged || item_values_.known_affix(item);
    return identification_.knows(hero, kind_of(item)) && (items_[item].appraised || !has_secret);
  }

  void tell(Row what, Entity hero, Entity item) const {
    views_.tell({.message = what, .subject = hero, .item = item});
  }

  ItemFacets& item_facets_ = part<ItemFacets>();
  Identification& identification_ = part<Identification>();
  Equipment& equipment_ = part<Equipment>();
  Inventories& inventories_ = part<Inventories>();
  ItemValues& item_values_ = part<ItemValues>();
  Components<Item> items_{*this};
  Components<Position> positions_{*this};
  Effects effects_{*this};
  Grid grid_{*this};
  Hostility hostility_{*this};
  Moments moments_{*this};
  Views views_{*this};
  Items service_{*this};
  Row no_such_item_ = message("no_such_item");
  Row stuck_by_curse_ = message("stuck_by_curse");
};

}  // namespace spn::items
