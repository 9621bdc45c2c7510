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

// The offers that the hero could take up now. The pack is the dearest part of a view, so it is
// asked for only when a behaviour wants it.
class Kit : public Seated {
 public:
  explicit Kit(const Context& context) : Seated(context) {}

  void notice() {
    fresh_ = false;
    if (senses_.arrived() || among(underfoot_next_, senses_.here())) changed_ = true;
    underfoot_next_.clear();
    for (const Sighting& thing : senses_.seen().sightings) {
      if (thing.layer == SPN_LAYER_ITEM && distance(thing.at, senses_.here()) == 1)
        underfoot_next_.push_back(thing.at);
    }
  }

  const std::vector<Means>& means() {
    if (!fresh_) unpack();
    return means_;
  }

  // Of those with one of the purposes, the one rated highest. None that is rated below 0.
  template <class Rate>
  const Means* best(uint32_t purposes, Rate rate) {
    const Means* chosen = nullptr;
    int32_t highest = -1;
    for (const Means& one : means()) {
      const int32_t rating = (one.offer.purposes & purposes) ? rate(one) : -1;
      if (rating <= highest) continue;
      chosen = &one;
      highest = rating;
    }
    return chosen;
  }

  const Means* cheapest(uint32_t purposes, Price most = Price::dear) {
    return best(purposes, [&](const Means& one) {
      return static_cast<int32_t>(most) - static_cast<int32_t>(one.price);
    });
  }

  bool use(const Means& one, Point target) {
    changed_ = true;
    ++uses_;
    return hands_.attempt(take_up(one.offer, one.offer.aim == SPN_AIM_NONE ? Point{} : target));
  }
  bool use_on_self(const Means* one) { return one != nullptr && use(*one, senses_.here()); }

  bool is_full() {
    means();
    return carried_ >= SPN_PACK_SLOTS;
  }

  // Whether the pack may hold something that has not been thought about.
  bool changed() const { return changed_; }
  void mark_sorted() { changed_ = false; }
  int32_t uses() const { return uses_; }

  // As of the last look: the hundredths of a hit point of the best attack that need not be saved.
  int32_t punch() const { return punch_; }

  // In hundredths of a hit point. What is thrown or shot may miss.
  static int32_t force(const Means& one) {
    return one.offer.worth * (one.price == Price::cheap ? 75 : 100);
  }

 private:
  static constexpr int32_t most_missed_if_cheap = 10;

  static bool among(const std::vector<Point>& tiles, Point tile) {
    return std::find(tiles.begin(), tiles.end(), tile) != tiles.end();
  }

  void unpack() {
    const View& now = view(SPN_VIEW_PACK);
    fresh_ = true;
    carried_ = now.pack.size;
    means_.clear();
    punch_ = 0;
    price_belongings(now);
    int32_t last_slot = 0;
    for (const Offer& offer : now.offers) {
      if (offer.refusal || offer.purposes == 0) continue;
      Means one{offer, offer.slot > 0 ? stock_[place_of(offer.slot)].price : Price::free};
      // A charged thing's first offer spends one charge, and any other parts with it.
      if (offer.slot == last_slot && stock_[place_of(offer.slot)].charged)
        one.price = Price::ruinous;
      last_slot = offer.slot;
      // What costs nothing at all must have a cooldown.
      const bool repeatable = one.price == Price::cheap || offer.mana > 0;
      if ((offer.purposes & SPN_HARMS) && repeatable && offer.range > 1)
        punch_ = std::max(punch_, force(one));
      means_.push_back(one);
    }
  }

  struct Stock {
    Price price = Price::dear;
    int32_t count = 1;
    bool charged = false;
  };

  static size_t place_of(int32_t slot) {
    return static_cast<size_t>(std::clamp(slot, 0, int32_t{SPN_PACK_SLOTS}));
  }

  // By how much each would be missed.
  void price_belongings(const View& now) {
    for (const Belonging& belonging : now.pack) {
      stock_[place_of(belonging.slot)] = {.count = std::max(1, belonging.noun.count),
                                          .charged = belonging.noun.charges > 1};
    }
    for (const Offer& offer : now.offers) {
      Stock& stock = stock_[place_of(offer.slot)];
      if ((offer.purposes & SPN_DISCARDS) && offer.worth <= most_missed_if_cheap * stock.count)
        stock.price = Price::cheap;
    }
  }

  Hands& hands_ = part<Hands>();
  Senses& senses_ = part<Senses>();
  std::vector<Means> means_;
  std::array<Stock, SPN_PACK_SLOTS + 1> stock_{};
  std::vector<Point> underfoot_next_;
  uint32_t carried_ = 0;
  int32_t punch_ = 0;
  int32_t uses_ = 0;
  bool fresh_ = false;
  bool changed_ = true;
};

}  // namespace spn::bot
