#pragma once

#include "item_action.hpp"

namespace spn::items {

// An item whose kind is attached to another's does what both do.
class Fusing : public ItemAction {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Fusing::fuse>(
        declare, "fuse",
        "Melts the bearer into the item in use, which does what both did, with half their charges");
  }

  explicit Fusing(const Context& context) : ItemAction(context) {
    on<&Fusing::describe>("say what is fused into an item", SPN_PRIORITY_AMEND);
  }

  // The item's own type, and then those that are fused into it.
  std::vector<const ItemType*> types_of(Entity item) const {
    std::vector<const ItemType*> types{&item_facets_.item_type(item)};
    for (const Row row : moments_.attached(item)) {
      if (item_facets_.find(row) != nullptr) types.push_back(&item_facets_.item_type(row));
    }
    return types;
  }

 private:
  void fuse(const Plain& /*keys*/, const Cast& cast) {
    const Entity kept = moments_.in_use(cast.source.actor);
    const Entity melted = cast.bearer;
    if (kept == melted || !items_.has(kept) || !items_.has(melted)) return;
    // Its description names both, so both must be known.
    for (const Entity item : {kept, melted}) {
      identification_.learn_by_use(cast.source.actor, kind_of(item));
      items_[item].appraised = true;
    }
    items_[kept].charges = (items_[kept].charges + items_[melted].charges + 1) / 2;
    moments_.attach(kept, kind_of(melted));
    views_.tell({.message = fused_, .subject = cast.source.actor, .object = melted, .item = kept});
    destroy(melted);
  }

  void describe(const OnDescribe& about) const {
    if (!items_.has(about.subject)) return;
    for (const Row row : moments_.attached(about.subject)) {
      if (item_facets_.find(row) != nullptr)
        views_.show_line({.message = fused_line_, .means = {row, 1}});
    }
  }

  Row fused_ = message("is_fused");
  Row fused_line_ = message("about_fused");
};

}  // namespace spn::items
