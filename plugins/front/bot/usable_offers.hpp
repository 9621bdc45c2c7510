#pragma once

#include <spinneret/items.h>

#include "perception.hpp"

namespace spn::bot {

// What using something costs the hero for good.
enum class Cost : uint8_t {
  free,     // An ability.
  cheap,    // Ammunition and the like.
  dear,     // Something used up, or one of its charges.
  ruinous,  // All of its charges at once.
};

struct Usable {
  Offer offer{};
  Cost cost = Cost::free;
};

// The offers that the hero has. The inventory is by far the dearest part of a view, so they are
// remembered until something is gained or spent, or until it matters that they be exact.
class UsableOffers : public Seated {
 public:
  explicit UsableOffers(const Context& context) : Seated(context) {}

  void update() {
    const View& now = perception_.seen();
    exact_ = false;
    if (holds(finds_, now.at) || perception_.arrived() || now.level != level_) forget();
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
  const std::vector<Usable>& current() {
    if (!exact_) read_offers();
    return usable_;
  }

  // As they last were. A preview tells whether one can be taken up now.
  const std::vector<Usable>& remembered() { return remembered_ ? usable_ : current(); }

  void forget() {
    remembered_ = false;
    sorted_ = false;
  }

  // Of those with one of the purposes, the one rated highest. None that is rated below 0.
  template <class Rate>
  const Usable* best(uint32_t purposes, Rate rate) {
    const Usable* chosen = nullptr;
    int32_t highest = -1;
    for (const Usable& one : current()) {
      const int32_t rating = (one.offer.purposes & purposes) && !one.offer.refusal ? rate(one) : -1;
      if (rating <= highest) continue;
      chosen = &one;
      highest = rating;
    }
    return chosen;
  }

  const Usable* cheapest(uint32_t purposes, Cost most = Cost::dear) {
    return best(purposes, [&](const Usable& one) { return saving(one, most); });
  }

  bool use(const Usable& one, Point target) {
    if (one.cost > Cost::cheap || !(one.offer.purposes & SPN_HARMS)) {
      forget();
      ++changes_;
    }
    return commands_.attempt(take_up(one.offer, one.offer.aim == SPN_AIM_NONE ? Point{} : target));
  }
  bool use_on_self(const Usable* one) { return one != nullptr && use(*one, perception_.here()); }

  bool is_full() const { return carried_ >= SPN_PACK_SLOTS; }

  // Whether all that the inventory holds has been thought about.
  bool is_sorted() const { return sorted_; }
  void mark_sorted() { sorted_ = true; }
  // Counts the uses that may have changed the hero, or an enemy.
  int32_t changes() const { return changes_; }

  // The force of the best attack from afar that can be made act after act. What costs nothing at
  // all must have a cooldown.
  int32_t ranged_damage() const {
    int32_t most = 0;
    for (const Usable& one : usable_) {
      const Offer& offer = one.offer;
      const bool affordable = offer.mana > 0 && offer.mana <= perception_.condition().mana.value;
      if ((offer.purposes & SPN_HARMS) && offer.range > 1 &&
          (one.cost == Cost::cheap || affordable))
        most = std::max(most, expected_damage(one));
    }
    return most;
  }

  // In hundredths of a hit point. What is thrown or shot may miss.
  static int32_t expected_damage(const Usable& one) {
    return clamp_points(one.offer.worth) * (one.cost == Cost::cheap ? 75 : 100);
  }

  // Below 0 if it costs too much.
  static int32_t saving(const Usable& one, Cost most) {
    return static_cast<int32_t>(most) - static_cast<int32_t>(one.cost);
  }

 private:
  static constexpr int32_t most_missed_if_cheap = 10;

  struct Stock {
    Noun noun{};
    Cost cost = Cost::dear;
  };

  Stock& stock_in(int32_t slot) { return stock_.at(static_cast<size_t>(slot)); }

  bool is_ammunition(Row look) const {
    return std::any_of(stock_.begin(), stock_.end(), [&](const Stock& stock) {
      return stock.noun.look == look && stock.cost == Cost::cheap && stock.noun.count > 1;
    });
  }

  void read_offers() {
    const View& now = view(SPN_VIEW_PACK);
    exact_ = remembered_ = true;
    carried_ = now.pack.size;
    usable_.clear();
    take_stock(now);
    int32_t last_slot = 0;
    for (const Offer& offer : now.offers) {
      if (offer.purposes == 0 || offer.price != 0 || !perception_.heeds(offer)) continue;
      const Stock& stock = stock_in(offer.slot);
      Usable one{offer, stock.cost};
      // A charged thing's first offer spends one charge, and any other parts with it.
      if (offer.slot == last_slot && stock.noun.charges > 1) one.cost = Cost::ruinous;
      last_slot = offer.slot;
      usable_.push_back(one);
    }
  }

  // Finds the cost of each belonging by how much it would be missed.
  void take_stock(const View& now) {
    stock_ = {Stock{.cost = Cost::free}};
    for (const Belonging& belonging : now.pack) stock_in(belonging.slot).noun = belonging.noun;
    for (const Offer& offer : now.offers) {
      Stock& stock = stock_in(offer.slot);
      if ((offer.purposes & SPN_DISCARDS) && offer.price == 0 &&
          offer.worth <= int64_t{most_missed_if_cheap} * stock.noun.count) {
        stock.cost = Cost::cheap;
      }
    }
  }

  CommandSender& commands_ = part<CommandSender>();
  Perception& perception_ = part<Perception>();
  std::vector<Usable> usable_;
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
