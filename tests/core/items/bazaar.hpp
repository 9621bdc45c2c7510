#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <spinneret/items.hpp>
#include <spinneret/views.hpp>

#include "support/arena.hpp"

namespace spn::test {

// An arena whose first hero can be handed things, and told to use them.
class Bazaar : public Arena {
 public:
  using Arena::Arena;

  // Plain: one of it, with no plus, no curse and 6 charges if it takes any. It is not identified.
  Entity hand(const std::string& kind, int32_t count = 1) {
    const Entity item = spawn(id("items", kind));
    Item& made = state[item];
    made = {.count = count, .charges = made.charges > 0 ? 6 : 0, .appraised = made.appraised};
    if (!items.give(hero(), item)) throw Failure("no room for " + kind);
    return item;
  }

  Entity hand_known(const std::string& kind, int32_t count = 1) {
    const Entity item = hand(kind, count);
    items.identify(hero(), item);
    return item;
  }

  // Fills every free slot.
  void burden() {
    while (std::count_if(slots().begin(), slots().end(), [](Entity item) { return item; }) <
           SPN_PACK_SLOTS) {
      hand("dagger");
    }
  }

  int32_t slot_of(Entity item) const {
    return static_cast<int32_t>(std::find(slots().begin(), slots().end(), item) - slots().begin()) +
           1;
  }

  int32_t carried(const std::string& kind) const {
    int32_t total = 0;
    for (const Entity item : slots()) {
      if (item && kind_of(item) == id("items", kind)) total += state[item].count;
    }
    return total;
  }

  int32_t lying(const std::string& kind, Point at) const {
    int32_t total = 0;
    for (const Entity thing : grid.things_at(map, at)) {
      if (kind_of(thing) == id("items", kind)) total += state[thing].count;
    }
    return total;
  }

  bool knows(const std::string& kind, int32_t seat_number = 0) const {
    return items.appearance(hero(seat_number), id("items", kind)) == id("items", kind);
  }

  int32_t stat(const std::string& name) const { return stats.value(hero(), id("stats", name)); }

  std::string use(const std::string& action, Entity item, Point target = {}) const {
    return act(action, {.target = target, .slot = slot_of(item)});
  }

  const Answer& preview(const std::string& action, Entity item, Point target) const {
    return seat().ask(SPN_ASK_PREVIEW,
                      {.action = id("actions", action), .target = target, .slot = slot_of(item)});
  }

  // All zeroes if there is none.
  Offer offer(const std::string& action, Entity item) const {
    for (const Offer& made : view().offers) {
      if (made.action == id("actions", action) && made.slot == slot_of(item)) return made;
    }
    return {};
  }

  // The first of the last command's cues with that bare id; all zeroes if there is none.
  Cue cue(const std::string& name) const {
    for (const Cue& told : view().cues) {
      if (bare_id(told.phrase.message) == name) return told;
    }
    return {};
  }

  bool told(const std::string& name) const { return cue(name).phrase.message != no_row; }

  std::span<const Entity> slots() const {
    const Inventory* inventory = inventories.find(hero());
    return inventory != nullptr ? span(inventory->slots) : std::span<Entity>();
  }

  Items items{*this};
  Components<Item> state{*this};
  Components<Inventory> inventories{*this};
};

// Open floor inside a wall, with the hero at (1, 1) or wherever else it is put.
inline Layout hall(size_t width = 14, size_t height = 5, Point hero = {1, 1}) {
  return {.rows = walled_room(width, height, {hero})};
}

inline Layout seeded(Layout layout, uint64_t seed) {
  layout.seed = seed;
  return layout;
}

inline Layout with_json(Layout layout, std::string json) {
  layout.packs.json = std::move(json);
  return layout;
}

}  // namespace spn::test
