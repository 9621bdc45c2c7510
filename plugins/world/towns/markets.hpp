// Stocks each market, and points newcomers to it. A market's site holds its wares in an inventory.
#pragma once

#include <spinneret/grid.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/population.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

#include "prices.hpp"

namespace spn::towns {

struct MarketStock {
  Row wares = no_row;

  static constexpr auto type_name = "stall";
  static void describe(Fields<MarketStock>& field) {
    field(&MarketStock::wares, "wares", "Makes it a market, where these are sold within its radius")
        .of("lots");
  }
};

// A component of maps.
struct MapMarkets {
  List<Entity> markets;
  List<Entity> customers;  // The heroes who have been to one.

  static constexpr auto type_name = "commerce";
  static void describe(Fields<MapMarkets>& field) {
    field(&MapMarkets::markets, "markets").of("journey:site").required();
    field(&MapMarkets::customers, "customers").of("turns:hero").required();
  }
};

class Markets : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<MarketStock>("sites");
    declare.component<MapMarkets>();
  }

  explicit Markets(const Context& context) : Rules(context) {
    on<&Markets::open>("open markets", SPN_PRIORITY_AMEND);
    on_while<&Markets::greet>(map_markets_, "hail customers");
    // Before the errand, which is as urgent, so that exploring calls here on its way.
    on_while<&Markets::show>(map_markets_, "show the way to the merchant", SPN_PRIORITY_PREPARE);
  }

  // The one that the hero can trade at, or nobody.
  Entity market_by(Entity hero) const {
    const Position* position = positions_.find(hero);
    const MapMarkets* markets = position ? map_markets_.find(position->map) : nullptr;
    if (!markets) return nobody;
    for (const Entity market : markets->markets) {
      const Site* site = sites_.find(market);
      if (site && within(site->at, position->at, site->radius)) return market;
    }
    return nobody;
  }

  // With nobody in the free places.
  std::span<const Entity> belongings(Entity holder) const {
    const Inventory* inventory = inventories_.find(holder);
    return inventory ? span(inventory->slots) : std::span<Entity>();
  }

 private:
  void open(const OnMapMade& made) {
    for (const Entity site : copy_of(places_[made.map].sites)) {
      const MarketStock* stock = stocks_.find(kind_of(site));
      if (!stock) continue;
      push(map_markets_.add(made.map).markets, site);
      for (const Entity ware :
           copy_of(population_.deliver({stock->wares, made.map, sites_[site].at}))) {
        if (wares_.has(ware)) shelve(ware, site);
      }
    }
  }

  // A purchase names only a kind, so there is one entry of each.
  void shelve(Entity ware, Entity market) const {
    Item& item = wares_[ware];
    const bool stacks = item.appraised;
    item.appraised = true;
    item.cursed = false;
    item.plus = std::max(item.plus, 0);
    const bool repeats = !stacks && items_.carries(market, kind_of(ware));
    if (repeats || !items_.give(market, ware)) destroy(ware);
  }

  void greet(const OnTurn& turn) {
    MapMarkets* markets = map_markets_.find(turn.map);
    if (!markets) return;
    for (const Entity hero : turn.heroes) {
      if (holds(markets->customers, hero) || !market_by(hero)) continue;
      push(markets->customers, hero);
      views_.tell({.message = hails_, .subject = hero});
    }
  }

  void show(const OnView& looking) const {
    const View& view = *looking.view;
    if (!(looking.parts & SPN_VIEW_STATUS) || !tile_is(view, view.at, SPN_TILE_SAFE)) return;
    const Position* position = positions_.find(looking.hero);
    const MapMarkets* markets = position ? map_markets_.find(position->map) : nullptr;
    if (!markets || holds(markets->customers, looking.hero)) return;
    for (const Entity market : markets->markets) {
      if (const Site* site = sites_.find(market)) {
        views_.show_goal({.phrase = {.message = goal_}, .at = site->at, .urgency = 1});
      }
    }
  }

  Items items_{*this};
  Population population_{*this};
  Views views_{*this};
  Facet<MarketStock> stocks_{*this};
  Components<MapMarkets> map_markets_{*this};
  Components<Inventory> inventories_{*this};
  Components<Item> wares_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Components<Site> sites_{*this};
  Row hails_ = message("merchant_hails");
  Row goal_ = message("goal_merchant");
};

}  // namespace spn::towns
