#include <spinneret/audit.hpp>

#include "arms.hpp"
#include "cancellation.hpp"
#include "describing.hpp"
#include "inventory_view.hpp"
#include "item_creation.hpp"
#include "item_verbs.hpp"

namespace spn {

void describe(Fields<Item>& field) {
  field(&Item::count, "count").initially(1).range(0, plenty);
  field(&Item::plus, "plus").range(-items::most_plus, items::most_plus);
  field(&Item::charges, "charges").range(0, items::most_charges).open();
  field(&Item::cursed, "cursed").open();
  field(&Item::appraised, "appraised").open();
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
    declare.service(spn_items{.category = slot<&ItemFacets::category_of>,
                              .is_fragile = slot<&Bursting::is_fragile>,
                              .appearance = slot<&Identification::appearance>,
                              .identify = slot<&Identification::identify>,
                              .wants = slot<&PickUpAndDrop::wants>,
                              .value = slot<&ItemValues::value>,
                              .in_slot = slot<&Inventories::in_slot>,
                              .carries = slot<&Inventories::carries>,
                              .give = slot<&Inventories::give>,
                              .drop = slot<&Inventories::drop>,
                              .outfit = slot<&ItemCreation::outfit>,
                              .issue = slot<&ItemCreation::issue>,
                              .take = slot<&Inventories::take>,
                              .refit = slot<&Equipment::refit>,
                              .burst = slot<&Bursting::burst>});
  }
};

SPN_EXPORT = plugin<ItemFacets, Identification, Equipment, Inventories, ItemValues, ItemCreation,
                    Clutter, PickUpAndDrop, Equipping, ItemChoice, Fusing, Using, Bursting,
                    Throwing, InventoryView, Arms, Describing, Cancellation, ItemVerbs, Contract>(
    {.id = "items",
     .version = "1.0.0",
     .summary = "Inventories, equipment, identification, and using and throwing things",
     .needs = "grid, geometry, stats, turns, view, effects, combat"});

}  // namespace spn::items
