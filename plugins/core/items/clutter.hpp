// Clutter is what a hero has no use for: it never takes the room of something that is of use.
#pragma once

#include <algorithm>

#include "item_action.hpp"

namespace spn::items {

class Clutter : public ItemAction {
 public:
  explicit Clutter(const Context& context) : ItemAction(context) {
    for (const Row kind : rows("items")) {
      const List<Row>& shot = item_facets_.item_type(kind).shoots;
      ammunition_.insert(ammunition_.end(), begin(shot), end(shot));
    }
  }

  // Gear that has been worn or bought is never clutter: its owner may have a reason to keep it.
  bool is_clutter(Entity hero, Entity item) const {
    const Row kind = kind_of(item);
    if (item_facets_.item_type(kind).keepsake || item_facets_.is_artefact(kind)) return false;
    if (item_values_.known_affix(item) && !items_[item].appraised) return false;
    if (item_facets_.category(kind).worn_on.size > 0) {
      // No comparison of numbers can weigh a trait.
      const Qualities* granted = qualities_.find(kind);
      if (granted != nullptr && granted->traits.size > 0) return false;
      return !items_[item].appraised && identification_.knows(hero, kind) &&
             item_values_.gain(hero, item, item_values_.place_for(hero, item)) <= 0;
    }
    if (!holds(ammunition_, kind) || item_facets_.category(kind).missile)
      return item_values_.known_empty(item);
    return !inventories_.find(
        hero, [&](Entity other) { return item_facets_.shoots(kind_of(other), kind); });
  }

  // While there is plenty of room it is picked up all the same, to be sold or tried.
  bool is_passed_over(Entity hero, Entity item) const {
    const auto slots = inventories_.slots(hero);
    const auto used = std::ssize(slots) - std::count(slots.begin(), slots.end(), nobody);
    return used >= SPN_PACK_SLOTS / 2 && is_clutter(hero, item) &&
           !inventories_.stack_for(hero, item);
  }

  // What a full inventory would give up for the item, or nobody.
  Entity makes_way_for(Entity hero, Entity item) const {
    if (is_clutter(hero, item)) return nobody;
    return inventories_.find(hero, [&](Entity carried) { return is_clutter(hero, carried); });
  }

 private:
  Facet<Qualities> qualities_{*this};
  std::vector<Row> ammunition_;
};

}  // namespace spn::items
