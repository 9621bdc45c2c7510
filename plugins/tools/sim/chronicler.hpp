#pragma once

#include <algorithm>
#include <array>
#include <spinneret/accounts.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/items.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/mechanics.hpp>
#include <spinneret/tool.hpp>
#include <spinneret/turns.hpp>
#include <vector>

namespace spn::sim {

struct Stay {
  Row row = no_row;   // The stage; none for the whole climb out.
  int32_t level = 0;  // On arrival.
  int32_t turns = 0;
};

struct Holding {
  Row row = no_row;
  int32_t uses = 0;
  bool worn = false;
};

struct Encounter {
  Row row = no_row;
  int32_t meetings = 0;
  Account account{};
};

// What happened in one run.
struct Chronicle {
  Row hero_class = no_row;
  Row last_stage = no_row;
  std::vector<Stay> stays;  // In order of first arrival.
  std::vector<Holding> holdings;
  std::vector<Encounter> encounters;
};

// The entry for a row, which is added if it is new.
template <class Entry>
Entry& entry_for(std::vector<Entry>& entries, Row row) {
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& it) { return it.row == row; });
  return found != entries.end() ? *found : entries.emplace_back(Entry{.row = row});
}

// Looks over the bot's shoulder at the world itself, so it knows what an unidentified item is.
class Chronicler : public Rules {
 public:
  explicit Chronicler(const World& world) : Rules(world.inspect()), hero_(*heroes_.begin()) {
    chronicle_.hero_class = kind_of(hero_);
    note(0);
  }

  void accepted(int32_t /*seat*/, const Command& command) {
    if (command.action != drop_ && command.action != sell_) used_slot_ = command.slot;
  }

  // After each command, with the turns that it took.
  void note(int32_t turns) {
    if (turns > 0) entry_for(chronicle_.stays, chronicle_.last_stage).turns += turns;
    if (used_slot_ > 0 && used_slot_ <= SPN_PACK_SLOTS) {
      const Row kind = pack_[static_cast<size_t>(used_slot_ - 1)];
      if (kind) ++entry_for(chronicle_.holdings, kind).uses;
    }
    note_place();
    note_pack();
    used_slot_ = 0;
  }

  Chronicle close() {
    if (rows("mechanics").empty()) return chronicle_;
    const Components<Mechanism> mechanisms(*this);
    const Components<Account> accounts(*this);
    for (const Entity entity : mechanisms) {
      Encounter& encounter = entry_for(chronicle_.encounters, kind_of(entity));
      encounter.meetings += mechanisms[entity].meetings;
      if (const Account* account = accounts.find(entity)) {
        encounter.account.wear += account->wear;
        encounter.account.gold += account->gold;
        encounter.account.level_percent += account->level_percent;
        encounter.account.loot += account->loot;
      }
    }
    return chronicle_;
  }

 private:
  void note_place() {
    const Position* position = positions_.find(hero_);
    const Place* place = position != nullptr ? places_.find(position->map) : nullptr;
    if (place == nullptr) return;
    chronicle_.last_stage = place->roused ? no_row : place->stage;
    Stay& stay = entry_for(chronicle_.stays, chronicle_.last_stage);
    if (stay.level == 0) stay.level = heroes_[hero_].level;
  }

  void note_pack() {
    const Inventory* inventory = inventories_.find(hero_);
    if (inventory == nullptr) return;
    size_t slot = 0;
    for (const Entity item : inventory->slots) {
      const Row kind = item ? kind_of(item) : no_row;
      const bool changed = std::exchange(pack_.at(slot++), kind) != kind;
      if (!kind || (!changed && used_slot_ == 0)) continue;
      Holding& holding = entry_for(chronicle_.holdings, kind);
      holding.worn = holding.worn || items_[item].worn_on != no_row;
    }
  }

  Components<Hero> heroes_{*this};
  Components<Inventory> inventories_{*this};
  Components<Item> items_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  Row drop_ = row("actions", "items:drop", optional);
  Row sell_ = row("actions", "towns:sell", optional);
  Entity hero_;
  std::array<Row, SPN_PACK_SLOTS> pack_{};  // As it was before the command.
  int32_t used_slot_ = 0;
  Chronicle chronicle_;
};

}  // namespace spn::sim
