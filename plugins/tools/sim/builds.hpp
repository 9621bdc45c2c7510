// The perks, runes and artefacts of one run: those that it met, and those that it took.
#pragma once

#include <xxhash.h>

#include <spinneret/items.hpp>
#include <spinneret/tool.hpp>
#include <spinneret/turns.hpp>

#include "challenges.hpp"

namespace spn::sim {

struct Build {
  std::vector<Row> offered;  // In an open choice; or, of an item, put to use.
  std::vector<Row> taken;    // In order, even if it was given up later.
  std::vector<Row> at_end;
  // Each offer in turn, and what was taken of it.
  struct Choice {
    std::vector<Row> among;
    Row taken = no_row;
  };
  std::vector<Choice> choices;
  std::vector<Row> withheld;  // Items that a twin was not let keep.
};

// A seed may be played twice more, as twins. They part wherever they can: at each choice they take
// different things, and of each item that enters their builds only one may keep it.
enum class Twin : uint8_t { none, first, second };

class BuildWatcher : public Rules {
 public:
  BuildWatcher(const World& world, const Seat& seat, Twin twin)
      : Rules(world.inspect()),
        seat_(seat.context()),
        seed_(world.status().seed),
        twin_(twin),
        hero_(*Components<Hero>(*this).begin()) {}

  void accepted(int32_t /*seat*/, const Command& command) {
    if (!build_.choices.empty() && command.action == open_action_) {
      build_.choices.back().taken = command.choice;
      open_action_ = no_row;
    }
  }

  // Before each of the bot's moves. Views are dear, so it looks only after a level, a choice or a
  // change in the inventory.
  void look() {
    const Inventory* inventory = inventories_.find(hero_);
    const std::pair now(heroes_[hero_].level, worn(inventory));
    if (std::exchange(last_, now) == now && !std::exchange(has_chosen_, false)) return;
    while (note_choice() && twin_ != Twin::none) choose();
    for (const Row part : flagged_assets(seat_, SPN_ASSET_BUILD)) note_part(part, inventory);
  }

  Build close() {
    build_.at_end = flagged_assets(seat_, SPN_ASSET_BUILD);
    for (const Row part : build_.at_end) add(build_.taken, part);
    for (const Row part : build_.taken) add(build_.offered, part);
    return build_;
  }

 private:
  static void add(std::vector<Row>& rows, Row row) {
    if (!holds(rows, row)) rows.push_back(row);
  }

  // Differs whenever what is carried or worn does.
  uint64_t worn(const Inventory* inventory) const {
    uint64_t sum = 0;
    if (inventory == nullptr) return sum;
    for (const Entity item : inventory->slots) {
      if (item) sum = sum * 31 + uint64_t{item} * 2 + (items_[item].worn_on ? 1 : 0);
    }
    return sum;
  }

  // True if one is open.
  bool note_choice() {
    const auto badges = span(seat_.view(SPN_VIEW_STATUS).badges);
    const auto open = std::ranges::find_if(
        badges, [&](const Badge& badge) { return table_of(badge.look) == "actions"; });
    if (open == badges.end()) return false;
    has_chosen_ = true;
    if (std::exchange(open_action_, open->look) == open->look) return false;
    Build::Choice& choice = build_.choices.emplace_back();
    for (const Offer& offer : seat_.view(SPN_VIEW_PACK).offers) {
      if (offer.action != open_action_ || offer.refusal || !offer.choice) continue;
      choice.among.push_back(offer.choice);
      add(build_.offered, offer.choice);
    }
    return !choice.among.empty();
  }

  // Both twins rank what is offered alike. One takes the top, and the other the bottom. In half the
  // pairs they start with the same, or no two would be offered what only comes after another.
  void choose() {
    const std::string occasion = std::to_string(build_.choices.size());
    const bool agree = build_.choices.size() == 1 && hash_of("agree") % 2 == 0;
    const auto rank = [&](Row row) {
      const uint64_t hash = hash_of(occasion + std::string(id_of(row)));
      return twin_ == Twin::first || agree ? hash : ~hash;
    };
    const Row chosen = std::ranges::max(build_.choices.back().among, {}, rank);
    seat_.submit({.action = open_action_, .choice = chosen});
  }

  void note_part(Row part, const Inventory* inventory) {
    add(build_.offered, part);
    const bool is_first = hash_of(std::string(id_of(part))) % 2 == 0;
    if (twin_ != Twin::none && is_first != (twin_ == Twin::first) && inventory != nullptr) {
      for (const Entity item : copy_of(inventory->slots)) {
        if (!item || kind_of(item) != part) continue;
        destroy(item);
        add(build_.withheld, part);
        return;
      }
    }
    add(build_.taken, part);
  }

  // The same for both twins, on any machine.
  uint64_t hash_of(const std::string& key) const {
    return XXH3_64bits_withSeed(key.data(), key.size(), seed_);
  }

  Seated seat_;
  uint64_t seed_;
  Twin twin_;
  Entity hero_;
  Components<Hero> heroes_{*this};
  Components<Inventory> inventories_{*this};
  Components<Item> items_{*this};
  std::pair<int32_t, uint64_t> last_{};
  bool has_chosen_ = false;  // Another choice may follow at once.
  Row open_action_ = no_row;
  Build build_;
};

}  // namespace spn::sim
