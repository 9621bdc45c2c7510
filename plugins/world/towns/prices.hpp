// What things cost. A price goes only by what the hero knows, so it identifies nothing.
#pragma once

#include <algorithm>
#include <spinneret/items.hpp>
#include <spinneret/rules.hpp>

namespace spn::towns {

struct Tariff {
  int32_t price = 0;
  int32_t bundle = 1;

  static constexpr auto type_name = "tariff";
  static void describe(Fields<Tariff>& field) {
    field(&Tariff::price, "price", "Of one bundle, before its plus and the depth")
        .range(0, 1'000'000);
    field(&Tariff::bundle, "bundle", "How many are traded at a time").range(1, 1000);
  }
};

struct Terms {
  int32_t usual_price = 50;
  int32_t per_depth = 0;
  int32_t per_plus = 0;
  int32_t resale = 25;

  static constexpr auto type_name = "terms";
  static void describe(Fields<Terms>& field) {
    field(&Terms::usual_price, "usual_price", "Of an item whose row and category have none")
        .range(0, 1'000'000);
    field(&Terms::per_depth, "per_depth", "Percent added for each depth after the first")
        .range(0, 1000);
    field(&Terms::per_plus, "per_plus", "Percent added for each plus").range(0, 1000);
    field(&Terms::resale, "resale", "Percent of the price that a merchant pays").range(0, 100);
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
    declare.facet<Terms>("trade", SPN_ALWAYS);
    declare.facet<Tariff>("items,categories");
  }

  explicit Prices(const Context& context) : Rules(context) {}

  Deal asked_for(Entity item, int32_t depth) const {
    const Deal deal = price(item, kind_of(item), depth);
    return {deal.count, std::max(deal.gold, 1)};
  }

  Deal paid_for(Entity hero, Entity item, int32_t depth) const {
    const Deal deal = price(item, lore_.appearance(hero, kind_of(item)), depth);
    return {deal.count, percent_of(deal.gold, terms_.resale)};
  }

 private:
  Deal price(Entity item, Row known_as, int32_t depth) const {
    const Tariff usual{terms_.usual_price};
    const Tariff* tariff = tariffs_.find(known_as);
    if (!tariff) tariff = tariffs_.find(lore_.category(kind_of(item)));
    if (!tariff) tariff = &usual;
    const Item& state = items_[item];
    const int32_t count = std::min(state.count, tariff->bundle);
    const int32_t plus = state.appraised ? std::clamp(state.plus, -100, 100) : 0;
    const int32_t local =
        percent_of(tariff->price * count / tariff->bundle, 100 + (depth - 1) * terms_.per_depth);
    return {count, percent_of(local, std::max(100 + plus * terms_.per_plus, 0))};
  }

  const Terms& terms_ = tuning<Terms>(*this, "trade");
  Items lore_{*this};
  Facet<Tariff> tariffs_{*this};
  Components<Item> items_{*this};
};

}  // namespace spn::towns
