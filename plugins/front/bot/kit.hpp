#pragma once

#include <spinneret/items.h>

#include "senses.hpp"

namespace spn::bot {

// What using something costs the hero for good.
enum class Price : uint8_t {
  free,     // An ability.
  cheap,    // Ammunition and the like.
  dear,     // Something used up, or one of its charges.
  ruinous,  // All of its charges at once.
};

struct Means {
  Offer offer{};
  Price price = Price::free;
};

// The offers that the hero has. The pack is by far the dearest part of a view, so they are
// remembered until something is gained or spent, or until it matters that they be exact.
class Kit : public Seated {
 public:
  explicit Kit(const Context& context) : Seated(context) {}

  void notice() {
    const View& now = senses_.seen();
    exact_ = false;
    if (holds(finds_, now.at) || senses_.arrived() || now.level != level_) forget();
    level_ = now.level;
    finds_.clear();
    for (const Sighting& thing : now.sightings) {
      if (thing.layer == SPN_LAYER_ITEM && distance(thing.at, now.at) == 1 &&
          !is_ammunition(thing.noun.look)) {
        finds_.push_back(thing.at);
      }
    }
  }

  // As they are now, refusals included.
  const std::vector<Means>& means() {
    if (!exact_) unpack();
    return means_;
  }

  // As they last were. A preview tells whether one can be taken up now.
  const std::vector<Means>& remembered() { return remembered_ ? means_ : means(); }

  void forget() {
    remembered_ = false;
    sorted_ = false;
  }

  // Of those with one of the purposes, the one rated highest. None that is rated below 0.
  template <class Rate>
  const Means* best(uint32_t purposes, Rate rate) {
    const Means* chosen = nullptr;
    int32_t highest = -1;
    for (const Means& one : means()) {
      const int32_t rating = (one.offer.purposes & purposes) && !one.offer.refusal ? rate(one) : -1;
      if (rating <= highest) continue;
      chosen = &one;
      highest = rating;
    }
    return chosen;
  }

  const Means* cheapest(uint32_t purposes, Price most = Price::dear) {
    return best(purposes, [&](const Means& one) { return saving(one, most); });
  }

  bool use(const Means& one, Point target) {
    if (one.price > Price::cheap || !(one.offer.purposes & SPN_HARMS)) {
      forget();
      ++changes_;
    }
    return hands_.attempt(take_up(one.offer, one.offer.aim == SPN_AIM_NONE ? Point{} : target));
  }
  bool use_on_self(const Means* one) { return one != nullptr && use(*one, senses_.here()); }

  bool is_full() const { return carried_ >= SPN_PACK_SLOTS; }

  // Whether all that the pack holds has been thought about.
  bool is_sorted() const { return sorted_; }
  void mark_sorted() { sorted_ = true; }
  // Counts the uses that may have changed the hero, or an enemy.
  int32_t changes() const { return changes_; }

  // The force of the best attack from afar that can be made act after act. What costs nothing at
  // all must have a cooldown.
  int32_t punch() const {
    int32_t most = 0;
    for (const Means& one : means_) {
      const Offer& offer = one.offer;
      const bool affordable = offer.mana > 0 && offer.mana <= senses_.condition().mana.value;
      if ((offer.purposes & SPN_HARMS) && offer.range > 1 &&
          (one.price == Price::cheap || affordable))
        most = std::max(most, force(one));
    }
    return most;
  }

  // In hundredths of a hit point. What is thrown or shot may miss.
  static int32_t force(const Means& one) {
    return tame(one.offer.worth) * (one.price == Price::cheap ? 75 : 100);
  }

  // Below 0 if it costs too much.
  static int32_t saving(const Means& one, Price most) {
    return static_cast<int32_t>(most) - static_cast<int32_t>(one.price);
  }

 private:
  static constexpr int32_t most_missed_if_cheap = 10;

  struct Stock {
    Noun noun{};
    Price price = Price::dear;
  };

  Stock& stock_in(int32_t slot) { return stock_.at(static_cast<size_t>(slot)); }

  bool is_ammunition(Row look) const {
    return std::any_of(stock_.begin(), stock_.end(), [&](const Stock& stock) {
      return stock.noun.look == look && stock.price == Price::cheap && stock.noun.count > 1;
    });
  }

  void unpack() {
    const View& now = view(SPN_VIEW_PACK);
    exact_ = remembered_ = true;
    carried_ = now.pack.size;
    means_.clear();
    take_stock(now);
    int32_t last_slot = 0;
    for (const Offer& offer : now.offers) {
      if (offer.purposes == 0 || offer.price != 0 || !senses_.heeds(offer)) continue;
      const Stock& stock = stock_in(offer.slot);
      Means one{offer, stock.price};
      // A charged thing's first offer spends one charge, and any other parts with it.
      if (offer.slot == last_slot && stock.noun.charges > 1) one.price = Price::ruinous;
      last_slot = offer.slot;
      means_.push_back(one);
    }
  }

  // Prices each belonging by how much it would be missed.
  void take_stock(const View& now) {
    stock_ = {Stock{.price = Price::free}};
    for (const Belonging& belonging : now.pack) stock_in(belonging.slot).noun = belonging.noun;
    for (const Offer& offer : now.offers) {
      Stock& stock = stock_in(offer.slot);
      if ((offer.purposes & SPN_DISCARDS) && offer.price == 0 &&
          offer.worth <= int64_t{most_missed_if_cheap} * stock.noun.count) {
        stock.price = Price::cheap;
      }
    }
  }

  Hands& hands_ = part<Hands>();
  Senses& senses_ = part<Senses>();
  std::vector<Means> means_;
  std::array<Stock, SPN_PACK_SLOTS + 1> stock_{};  // By slot.
  std::vector<Point> finds_;                       // One step away.
  uint32_t carried_ = 0;
  int32_t level_ = 0;
  int32_t changes_ = 0;
  bool exact_ = false;
  bool remembered_ = false;
  bool sorted_ = false;
};

}  // namespace spn::bot
