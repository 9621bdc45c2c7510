#pragma once

#include <array>
#include <utility>

#include "equipping.hpp"
#include "throwing.hpp"
#include "using.hpp"

namespace spn::items {

// The inventory as its owner sees it: each belonging, and what can be done with it.
//
// Weighing a full inventory costs more than a whole turn, and an inventory is looked at far more
// often than it changes, so the last listing is kept. An offer may depend only on what `Owner` and
// `Entry` hold.
class InventoryView : public ItemAction {
 public:
  explicit InventoryView(const Context& context) : ItemAction(context) {
    on<&InventoryView::show>("show the inventory", SPN_PRIORITY_PREPARE);
  }

 private:
  struct Owner {
    Entity hero = nobody;
    Row kind = no_row;
    int32_t level = 0;
    Row pending = no_row;
    size_t kinds_known = 0;
    bool playing = true;

    bool operator==(const Owner&) const = default;
  };

  // What the offers of other belongings may turn on.
  struct Nature {
    Row kind = no_row;
    int32_t plus = 0;
    bool cursed = false;
    bool appraised = false;
    Row worn_on = no_row;
    Row affix = no_row;

    bool operator==(const Nature&) const = default;
  };

  struct Entry {
    Nature nature;
    std::pair<int32_t, int32_t> count_and_charges;
    bool stale = true;
    Belonging belonging{};
    Offers offers;
  };

  void show(const OnView& looking) {
    if ((looking.parts & SPN_VIEW_PACK) == 0) return;
    const Entity hero = looking.hero;
    note_changes(hero);
    int32_t number = 0;
    for (Entry& entry : entries_) {
      ++number;
      if (!entry.nature.kind) continue;
      if (entry.stale) relist(hero, number, entry);
      views_.show_belonging(entry.belonging);
      for (const Offer& offer : entry.offers) views_.show_offer(offer);
    }
  }

  void note_changes(Entity hero) {
    const Hero& who = heroes_[hero];
    const Owner owner{hero,
                      kind_of(hero),
                      who.level,
                      who.pending,
                      identification_.kinds_known(hero),
                      who.outcome == SPN_PLAYING};
    bool all_stale = std::exchange(owner_, owner) != owner;
    bool changed = false;
    const auto slots = inventories_.slots(hero);
    for (size_t index = 0; index < entries_.size(); ++index) {
      const Entity item = index < slots.size() ? slots[index] : nobody;
      Entry& entry = entries_[index];
      const Item state = item ? items_[item] : Item{};
      const std::pair amounts{state.count, state.charges};
      entry.stale = std::exchange(entry.count_and_charges, amounts) != amounts;
      const Nature nature{
          item ? kind_of(item) : no_row, state.plus, state.cursed, state.appraised, state.worn_on,
          item_values_.known_affix(item)};
      if (nature == entry.nature) continue;
      all_stale = all_stale || sways_others(hero, nature) || sways_others(hero, entry.nature);
      entry.nature = nature;
      entry.stale = changed = true;
    }
    if (!all_stale && !changed) return;
    for (Entry& entry : entries_) {
      // What asks for another belonging is of no use without one that suits.
      const Row kind = entry.nature.kind;
      if (all_stale || (kind && item_facets_.item_type(kind).asks)) entry.stale = true;
    }
  }

  // Gear is weighed against what is worn, and a launcher by whether there is anything to shoot.
  bool sways_others(Entity hero, const Nature& nature) const {
    return nature.worn_on || inventories_.find(hero, [&](Entity item) {
      return item_facets_.shoots(kind_of(item), nature.kind);
    });
  }

  void relist(Entity hero, int32_t number, Entry& entry) const {
    const Entity item = service_.in_slot(hero, number);
    const ItemType& item_type = item_facets_.item_type(entry.nature.kind);
    const Row worn_on = entry.nature.worn_on;
    entry.belonging = {number, views_.noun(hero, item), item_type.category, worn_on};
    if (item_values_.known_empty(item)) entry.belonging.noun.flags |= SPN_NOUN_CHARGES_KNOWN;
    Offers& offers = entry.offers;
    offers.clear();
    item_choice_.offer(hero, item, number, offers);
    using_.offer(hero, item, number, offers);
    equipping_.offer(hero, item, number, offers);
    if (worn_on && item_type.shoots.size > 0) throwing_.offer_shots(hero, item, offers);
    throwing_.offer(hero, item, number, offers);
    pick_up_and_drop_.offer(hero, item, number, offers);
  }

  ItemChoice& item_choice_ = part<ItemChoice>();
  Using& using_ = part<Using>();
  Equipping& equipping_ = part<Equipping>();
  Throwing& throwing_ = part<Throwing>();
  PickUpAndDrop& pick_up_and_drop_ = part<PickUpAndDrop>();
  Components<Hero> heroes_{*this};
  Owner owner_;
  std::array<Entry, SPN_PACK_SLOTS> entries_;
};

}  // namespace spn::items
