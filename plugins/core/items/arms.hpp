// Shows a hero's weapons, ammunition, wands, runes and artefacts among its assets.
#pragma once

#include <spinneret/assets.hpp>

#include "item_action.hpp"

namespace spn::items {

class Arms : public ItemAction {
 public:
  explicit Arms(const Context& context) : ItemAction(context) {
    on<&Arms::show>("show weapons and ammunition", SPN_PRIORITY_PREPARE);
    on<&Arms::show_build>("show runes and artefacts");
  }

 private:
  void show(const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_ASSETS)) return;
    const Entity hero = looking.hero;
    Entity launcher = nobody;
    for (const Entity item : inventories_.slots(hero)) {
      const Row place = item ? items_[item].worn_on : no_row;
      if (!place) continue;
      const bool shoots = item_facets_.item_type(item).shoots.size > 0;
      if (shoots) launcher = item;
      if (shoots || item_facets_.place(place).wields)
        assets_.show({heading_, views_.noun(hero, item)});
    }
    if (launcher) show_ammunition(hero, item_facets_.item_type(launcher).shoots);
    for (const Entity item : inventories_.slots(hero)) {
      if (!item || !item_facets_.category(item).missile) continue;
      assets_.show(
          {heading_, views_.noun(hero, item), 0, launcher ? 0 : uint32_t{SPN_ASSET_COUNTED}});
    }
    show_charged(hero);
  }

  // Those that are known to have charges left, under the action that spends them.
  void show_charged(Entity hero) const {
    for (const Entity item : inventories_.slots(hero)) {
      if (!item || !item_facets_.category(item).charged) continue;
      const Noun noun = views_.noun(hero, item);
      const Row action = item_facets_.category(item).action;
      if (action && items_[item].appraised && items_[item].charges > 0)
        assets_.show({action, noun});
    }
  }

  // Gear counts while it is worn, and anything else while it is carried.
  void show_build(const OnView& looking) const {
    if (!(looking.parts & SPN_VIEW_ASSETS)) return;
    for (const Entity item : inventories_.slots(looking.hero)) {
      if (!item) continue;
      const Item& state = items_[item];
      Row part = state.appraised ? item_values_.known_affix(item) : no_row;
      if (item_facets_.is_artefact(kind_of(item))) part = kind_of(item);
      if (part && (state.worn_on || item_facets_.category(item).worn_on.size == 0))
        assets_.show({relics_, {part, 1}, 0, SPN_ASSET_BUILD});
    }
  }

  void show_ammunition(Entity hero, const List<Row>& kinds) const {
    bool any = false;
    for (const Entity item : inventories_.slots(hero)) {
      if (!item || !holds(kinds, kind_of(item))) continue;
      assets_.show({heading_, views_.noun(hero, item), 0, SPN_ASSET_COUNTED});
      any = true;
    }
    if (!any) assets_.show({heading_, {kinds.data[0]}, 0, SPN_ASSET_COUNTED | SPN_ASSET_UNUSABLE});
  }

  Assets assets_{*this};
  Row heading_ = row("signs", "arms");
  Row relics_ = row("signs", "relics");
};

}  // namespace spn::items
