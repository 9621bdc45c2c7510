// Buying and selling.
#pragma once

#include <spinneret/hooks.hpp>
#include <spinneret/rewards.hpp>

#include "markets.hpp"

namespace spn::towns {

class Trade : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&Trade::buy, &Trade::refuse_purchase>(declare, "buy",
                                                         "Buys the chosen kind from a merchant");
    declare_action<&Trade::sell, &Trade::refuse_sale>(declare, "sell", "Sells a belonging");
  }

  explicit Trade(const Context& context) : Rules(context) {
    on_while<&Trade::offer>(Components<MapMarkets>(context), "offer to trade");
    on<&Trade::tell_stock>("tell how many are for sale", SPN_PRIORITY_OBSERVE);
  }

 private:
  void offer(const OnView& looking) const {
    const Entity hero = looking.hero;
    const Entity market = looking.parts & SPN_VIEW_PACK ? markets_.market_by(hero) : nobody;
    if (!market) return;
    for (const Entity ware : markets_.belongings(market)) {
      if (ware) views_.show_offer(purchase(hero, ware));
    }
    int32_t number = 0;
    for (const Entity item : markets_.belongings(hero)) {
      ++number;
      if (item) views_.show_offer(sale(hero, item, number));
    }
  }

  void tell_stock(const OnDescribe& about) const {
    const Entity ware = about.row ? ware_of_kind(about.hero, about.row) : nobody;
    if (ware) views_.show_line({.message = in_stock_, .amount = wares_[ware].count});
  }

  int32_t depth_at(Entity hero) const { return places_[positions_[hero].map].depth; }

  Offer purchase(Entity hero, Entity ware) const {
    const Deal deal = prices_.asked_for(ware, depth_at(hero));
    const Valuation value = items_.value(hero, ware);
    const Progress* progress = progress_.find(hero);
    Noun goods = views_.noun(hero, ware);
    goods.look = kind_of(ware);
    goods.count = deal.count;
    goods.flags &= ~uint32_t{SPN_NOUN_UNIDENTIFIED};
    Offer offer{.action = buy_,
                .choice = kind_of(ware),
                .purposes = value.purposes,
                .worth = value.worth,
                .price = deal.gold,
                .goods = goods};
    if (!value.fits) offer.refusal = no_room_;
    if (!progress || progress->gold < deal.gold) offer.refusal = too_dear_;
    return offer;
  }

  Offer sale(Entity hero, Entity item, int32_t number) const {
    const Deal deal = prices_.paid_for(hero, item, depth_at(hero));
    const Valuation value = items_.value(hero, item);
    Offer offer{.action = sell_, .slot = number, .worth = value.missed, .price = -deal.gold};
    if (deal.gold == 0) offer.refusal = worthless_;
    if (value.kept) offer.refusal = in_use_;
    if (!offer.refusal) offer.purposes = SPN_DISCARDS;
    return offer;
  }

  Entity chosen_ware(const Order& order) const {
    return ware_of_kind(order.hero, order.command.choice);
  }

  Entity ware_of_kind(Entity hero, Row kind) const {
    for (const Entity ware : markets_.belongings(markets_.market_by(hero))) {
      if (ware && kind_of(ware) == kind) return ware;
    }
    return nobody;
  }

  Row refuse_purchase(const Plain& /*none*/, const Order& order) const {
    if (!markets_.market_by(order.hero)) return no_merchant_;
    const Entity ware = chosen_ware(order);
    return ware ? purchase(order.hero, ware).refusal : not_for_sale_;
  }

  Ticks buy(const Plain& /*none*/, const Order& order) {
    const Entity ware = chosen_ware(order);
    const Deal deal = prices_.asked_for(ware, depth_at(order.hero));
    const Entity bought = items_.take(ware, deal.count);
    rewards_.spend(order.hero, deal.gold);
    views_.tell({.message = bought_, .subject = order.hero, .amount = deal.gold});
    items_.identify(order.hero, bought);
    items_.give(order.hero, bought);
    announce(order.hero, bought, deal.gold);
    return SPN_FREE;
  }

  Row refuse_sale(const Plain& /*none*/, const Order& order) const {
    if (!markets_.market_by(order.hero)) return no_merchant_;
    const Entity item = items_.in_slot(order.hero, order.command.slot);
    return item ? sale(order.hero, item, order.command.slot).refusal : not_carried_;
  }

  Ticks sell(const Plain& /*none*/, const Order& order) {
    const Entity item = items_.in_slot(order.hero, order.command.slot);
    const Deal deal = prices_.paid_for(order.hero, item, depth_at(order.hero));
    const Entity sold = items_.take(item, deal.count);
    views_.tell({.message = sold_, .subject = order.hero, .item = sold, .amount = deal.gold});
    destroy(sold);
    rewards_.award(order.hero, {.gold = deal.gold});
    announce(order.hero, sold, -deal.gold);
    return SPN_FREE;
  }

  void announce(Entity hero, Entity item, int32_t paid) const {
    moments_.announce({trade_, hero, hero, item, kind_of(item), no_row, {}, paid});
  }

  const Markets& markets_ = part<Markets>();
  const Prices& prices_ = part<Prices>();
  Items items_{*this};
  Moments moments_{*this};
  Rewards rewards_{*this};
  Views views_{*this};
  Components<Item> wares_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Progress> progress_{*this};
  Row trade_ = row("moments", "trade");
  Row buy_ = row("actions", "buy");
  Row sell_ = row("actions", "sell");
  Row bought_ = message("bought");
  Row in_stock_ = message("in_stock");
  Row sold_ = message("sold");
  Row no_merchant_ = message("no_merchant");
  Row not_for_sale_ = message("not_for_sale");
  Row not_carried_ = message("nothing_to_sell");
  Row no_room_ = message("no_room_to_buy");
  Row too_dear_ = message("too_dear");
  Row worthless_ = message("worthless");
  Row in_use_ = message("will_not_sell");
};

}  // namespace spn::towns
