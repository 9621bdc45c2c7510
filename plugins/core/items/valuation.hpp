#pragma once

#include <spinneret/affixes.hpp>

#include "identification.hpp"
#include "inventory.hpp"

namespace spn::items {

// A class's prizes are added to the standard ones.
struct GearPreferences {
  spn_stat_list prizes{};

  static constexpr auto type_name = "taste";
  static void describe(Fields<GearPreferences>& field) {
    field(&GearPreferences::prizes, "prizes", "The merit of ten points of each stat, in gear")
        .keyed();
  }
};

// What things are worth to a hero, going only by what that hero knows of them. Merit is counted in
// tenths of a point of damage a turn.
class ItemValues : public Rules {
 public:
  explicit ItemValues(const Context& context) : Rules(context) {}

  static void declare(Declarations& declare) {
    declare.facet<GearPreferences>("classes,item_rules");
  }

  int32_t known_plus(Entity item) const {
    const Item& state = items_[item];
    return state.appraised ? state.plus : 0;
  }

  Row known_affix(Entity item) const { return borne_.as_known(item); }

  bool known_empty(Entity item) const {
    const Item& state = items_[item];
    return state.appraised && state.charges <= 0 && item_facets_.category(item).charged;
  }

  // In percent, as spn_cast has it.
  int32_t power(Entity user, const Category& category, int32_t plus) const {
    const Hero* hero = heroes_.find(user);
    const int32_t gained = hero != nullptr ? hero->level - 1 : 0;
    return gained * category.power_per_level + plus * category.power_per_plus;
  }

  int32_t known_power(Entity hero, Entity item) const {
    return power(hero, item_facets_.category(item), known_plus(item));
  }

  // In tenths of a point; 0 for nobody.
  int32_t mean_damage(Entity item) const {
    const Attack* attack = item ? attacks_.find(kind_of(item)) : nullptr;
    if (attack == nullptr) return 0;
    return 5 * (lowest(attack->damage) + highest(attack->damage)) + 10 * known_plus(item);
  }

  Entity launcher_for(Entity hero, Row ammunition) const {
    return inventories_.find(hero, [&](Entity item) {
      return item_facets_.shoots(kind_of(item), ammunition) && items_[item].worn_on;
    });
  }

  int32_t merit(Entity hero, Entity item) const {
    const Row kind = kind_of(item);
    if (!item || !identification_.knows(hero, kind) || lacks_ammunition(hero, kind)) return 0;
    int32_t total = item_facets_.item_type(kind).worth;
    if (const Attack* attack = attacks_.find(kind)) {
      total += mean_damage(item) * 100 / std::max(attack->delay, 1);
    }
    if (const Qualities* granted = qualities_.find(kind)) total += prize(hero, granted->stats);
    if (const Enchantment* enchantment = item_facets_.enchantment(kind)) {
      total += known_plus(item) * prize(hero, enchantment->per_plus);
    }
    if (const Row affix = known_affix(item)) {
      total += affixes_[affix].worth;
      if (const Qualities* granted = qualities_.find(affix)) total += prize(hero, granted->stats);
    }
    return total;
  }

  // Where a piece of gear would go: a free place, or else that of the worst thing that can come
  // off. None if curses hold them all.
  Row place_for(Entity hero, Entity item) const {
    Row best = no_row;
    int32_t least = INT32_MAX;
    for (const Row place : item_facets_.category(item).worn_on) {
      const Entity worn = inventories_.worn_on(hero, place);
      if (!worn) return place;
      const int32_t given_up = equipment_.is_stuck(worn) ? INT32_MAX : merit(hero, worn);
      if (given_up < least) {
        least = given_up;
        best = place;
      }
    }
    return best;
  }

  // From equipping it in a place; nothing, if there is none or it is known to be cursed.
  int32_t gain(Entity hero, Entity item, Row place) const {
    const Item& state = items_[item];
    if (!place || (state.appraised && state.cursed)) return 0;
    return merit(hero, item) - merit(hero, inventories_.worn_on(hero, place));
  }

  int32_t missed(Entity hero, Entity item) const {
    const Category& category = item_facets_.category(item);
    const Item& state = items_[item];
    if (state.worn_on) return in_use + merit(hero, item);
    if (category.worn_on.size == 0 || !identification_.knows(hero, kind_of(item))) {
      return is_useful(hero, item) ? category.value * std::min(state.count, in_use) : 0;
    }
    const int32_t better = gain(hero, item, place_for(hero, item));
    if (better > 0) return category.value + better;
    return state.appraised ? 0 : 1;
  }

  Valuation value(Entity hero, Entity item) const {
    const ItemType& item_type = item_facets_.item_type(item);
    const Item& state = items_[item];
    Valuation made{.missed = missed(hero, item),
                   .fits = inventories_.has_room(hero, item),
                   .kept = state.worn_on || item_type.keepsake};
    if (state.holder == hero && !identification_.knows(hero, kind_of(item))) {
      made.purposes = SPN_UNTRIED;
    } else if (item_facets_.category(item).worn_on.size > 0) {
      made.worth = std::max(gain(hero, item, place_for(hero, item)), 0);
      if (made.worth > 0) made.purposes = SPN_IMPROVES;
    } else if (launcher_for(hero, kind_of(item))) {
      made.purposes = SPN_HARMS;
      made.worth = mean_damage(item) / 10;
    } else {
      made.purposes = item_type.purposes;
      made.worth = item_type.worth;
    }
    return made;
  }

 private:
  static constexpr int32_t in_use = 1000;

  bool is_useful(Entity hero, Entity item) const {
    const Row kind = kind_of(item);
    if (item_facets_.is_artefact(kind)) return true;
    if (known_empty(item)) return false;
    if (!identification_.knows(hero, kind)) return true;
    const ItemType& item_type = item_facets_.item_type(kind);
    return (item_type.purposes | item_type.burst_purposes) != 0 ||
           item_facets_.category(kind).missile || launcher_for(hero, kind);
  }

  bool lacks_ammunition(Entity hero, Row kind) const {
    return item_facets_.item_type(kind).shoots.size > 0 &&
           !inventories_.find(
               hero, [&](Entity item) { return item_facets_.shoots(kind, kind_of(item)); });
  }

  int32_t prize(Entity hero, const spn_stat_list& stats) const {
    int64_t total = 0;
    for (const GearPreferences* preferences : {standard_, preferences_.find(kind_of(hero))}) {
      if (preferences == nullptr) continue;
      for (const StatValue& given : stats) {
        for (const StatValue& prized : preferences->prizes) {
          if (prized.stat == given.stat) total += int64_t{given.value} * prized.value;
        }
      }
    }
    return static_cast<int32_t>(std::clamp<int64_t>(total / 10, -100'000, 100'000));
  }

  ItemFacets& item_facets_ = part<ItemFacets>();
  Identification& identification_ = part<Identification>();
  Equipment& equipment_ = part<Equipment>();
  Inventories& inventories_ = part<Inventories>();
  Components<Item> items_{*this};
  Components<Hero> heroes_{*this};
  BorneAffixes borne_{*this};
  Facet<Affix> affixes_{*this};
  Facet<Attack> attacks_{*this};
  Facet<Qualities> qualities_{*this};
  Facet<GearPreferences> preferences_{*this};
  const GearPreferences* standard_ = preferences_.find(row("item_rules", "rules"));
};

}  // namespace spn::items
