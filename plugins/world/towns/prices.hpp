// What things cost. A price goes only by what the hero knows, so it identifies nothing.
#pragma once

#include <algorithm>
#include <spinneret/affixes.hpp>
#include <spinneret/items.hpp>
#include <spinneret/rules.hpp>

#include "rarity.hpp"

namespace spn::towns {

struct Price {
  int32_t price = 0;
  int32_t bundle = 1;

  static constexpr auto type_name = "tariff";
  static void describe(Fields<Price>& field) {
    field(&Price::price, "price", "Of one bundle, before its plus and the depth")
        .range(0, 1'000'000);
    field(&Price::bundle, "bundle", "How many are traded at a time").range(1, 1000);
  }
};

struct TradeRules {
  int32_t usual_price = 50;
  int32_t per_depth = 0;
  int32_t per_plus = 0;
  int32_t if_affixed = 0;
  int32_t if_unique = 0;
  int32_t resale = 25;

  static constexpr auto type_name = "terms";
  static void describe(Fields<TradeRules>& field) {
    field(&TradeRules::usual_price, "usual_price", "Of an item whose row and category have none")
        .range(0, 1'000'000);
    field(&TradeRules::per_depth, "per_depth", "Percent added for each depth after the first")
        .range(0, 1000);
    field(&TradeRules::per_plus, "per_plus", "Percent added for each plus").range(0, 1000);
    field(&TradeRules::if_affixed, "if_affixed", "Percent added for a rune").range(0, 1000);
    field(&TradeRules::if_unique, "if_unique", "Percent added for an artefact").range(0, 1000);
    field(&TradeRules::resale, "resale", "Percent of the price that a merchant pays").range(0, 100);
  }
};

// One purchase or sale.
struct Deal {
  int32_t count;
  int32_t gold;
};

class Prices : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("trade", "The numbers of buying and selling, in the row \"rules\"");
    declare.facet<TradeRules>("trade", SPN_ALWAYS);
    declare.facet<Price>("items,categories");
  }

  explicit Prices(const Context& context) : Rules(context) {}

  Deal asked_for(Entity item, int32_t depth) const {
    const Deal deal = price(item, kind_of(item), depth);
    return {deal.count, std::max(deal.gold, 1)};
  }

  Deal paid_for(Entity hero, Entity item, int32_t depth) const {
    const Deal deal = price(item, item_service_.appearance(hero, kind_of(item)), depth);
    return {deal.count, percent_of(deal.gold, trade_rules_.resale)};
  }

 private:
  Deal price(Entity item, Row known_as, int32_t depth) const {
    const Price usual{trade_rules_.usual_price};
    const Price* listed = listed_prices_.find(known_as);
    if (!listed) listed = listed_prices_.find(item_service_.category(kind_of(item)));
    if (!listed) listed = &usual;
    const Item& state = items_[item];
    const int32_t count = std::min(state.count, listed->bundle);
    const int32_t plus = state.appraised ? std::clamp(state.plus, -100, 100) : 0;
    int32_t rarity = 100;
    if (affixes_.as_known(item)) rarity += trade_rules_.if_affixed;
    if (uniques_.include(kind_of(item))) rarity += trade_rules_.if_unique;
    const int32_t local = percent_of(percent_of(listed->price * count / listed->bundle, rarity),
                                     100 + (depth - 1) * trade_rules_.per_depth);
    return {count, percent_of(local, std::max(100 + plus * trade_rules_.per_plus, 0))};
  }

  const TradeRules& trade_rules_ = tuning<TradeRules>(*this, "trade");
  BorneAffixes affixes_{*this};
  Uniques uniques_{*this};
  Items item_service_{*this};
  Facet<Price> listed_prices_{*this};
  Components<Item> items_{*this};
};

}  // namespace spn::towns
