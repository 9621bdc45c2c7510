#include <spinneret/audit.hpp>

#include "arms.hpp"
#include "cancelling.hpp"
#include "describing.hpp"
#include "item_verbs.hpp"
#include "listing.hpp"
#include "making.hpp"

namespace spn {

void describe(Fields<Item>& field) {
  field(&Item::count, "count").initially(1).range(0, plenty);
  field(&Item::plus, "plus").range(-items::most_plus, items::most_plus);
  field(&Item::charges, "charges").range(0, items::most_charges);
  field(&Item::cursed, "cursed");
  field(&Item::appraised, "appraised");
  field(&Item::holder, "holder").of("inventory");
  field(&Item::worn_on, "worn_on").of("places");
}

void describe(Fields<Inventory>& field) { field(&Inventory::slots, "slots").of("item"); }

void describe(Fields<Reserved>& field) { field(&Reserved::hero, "hero").of("turns:hero"); }

}  // namespace spn

namespace spn::items {

struct Contract {
  static void declare(Declarations& declare) {
    declare.component<Item>();
    declare.component<Inventory>();
    declare.component<Reserved>();
    declare.service(spn_items{.category = slot<&Wares::category_of>,
                              .is_fragile = slot<&Bursting::is_fragile>,
                              .appearance = slot<&Lore::appearance>,
                              .identify = slot<&Lore::identify>,
                              .wants = slot<&Gathering::wants>,
                              .value = slot<&Appraiser::value>,
                              .in_slot = slot<&Packs::in_slot>,
                              .carries = slot<&Packs::carries>,
                              .give = slot<&Packs::give>,
                              .drop = slot<&Packs::drop>,
                              .outfit = slot<&Making::outfit>,
                              .issue = slot<&Making::issue>,
                              .take = slot<&Packs::take>,
                              .refit = slot<&Equipment::refit>,
                              .burst = slot<&Bursting::burst>});
  }
};

SPN_EXPORT =
    plugin<Wares, Lore, Equipment, Packs, Appraiser, Making, Clutter, Gathering, Dressing, Choosing,
           Using, Bursting, Throwing, Listing, Arms, Describing, Cancelling, ItemVerbs, Contract>(
        {.id = "items",
         .version = "1.0.0",
         .summary = "Packs, equipment, identification, and using and throwing things",
         .needs = "grid, geometry, stats, turns, view, effects, combat"});

}  // namespace spn::items
