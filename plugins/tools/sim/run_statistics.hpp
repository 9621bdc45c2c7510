// What `balance` notes of one run: where the hero went, what it carried and what it met.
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
#include <utility>
#include <vector>

namespace spn::sim {

struct StageVisit {
  Row row = no_row;   // The stage; none for the whole climb out.
  int32_t level = 0;  // On arrival.
  int32_t turns = 0;
};

struct ItemUse {
  Row row = no_row;
  Row category = no_row;
  int32_t uses = 0;    // Knowing what it was.
  bool tried = false;  // Used or put on to find out.
  int32_t turns_carried = 0, turns_worn = 0;
};

struct MechanicUse {
  Row row = no_row;
  int32_t meetings = 0;
  Account account{};
};

// What happened in one run.
struct RunStatistics {
  Row hero_class = no_row;
  Row last_stage = no_row;
  std::vector<StageVisit> visits;  // In order of first arrival.
  std::vector<ItemUse> item_uses;
  std::vector<MechanicUse> mechanic_uses;
};

// The entry for a row, which is added if it is new.
template <class Entry>
Entry& entry_for(std::vector<Entry>& entries, Row row) {
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& it) { return it.row == row; });
  return found != entries.end() ? *found : entries.emplace_back(Entry{.row = row});
}

// Looks over the bot's shoulder at the world itself, so it knows what an unidentified item is.
class StatisticsCollector : public Rules {
 public:
  explicit StatisticsCollector(const World& world)
      : Rules(world.inspect()), hero_(*heroes_.begin()) {
    run_statistics_.hero_class = kind_of(hero_);
    note(0);
  }

  void accepted(int32_t /*seat*/, const Command& command) {
    // To answer a question with a belonging, such as which to enchant, is not to use it.
    if (command.action != pending_ && !holds(handling_, command.action)) used_slot_ = command.slot;
  }

  // After each command, with the turns that it took.
  void note(int32_t turns) {
    if (turns > 0) entry_for(run_statistics_.visits, run_statistics_.last_stage).turns += turns;
    note_use(std::exchange(used_slot_, 0));
    note_place();
    note_inventory(turns);
    pending_ = heroes_[hero_].pending;
  }

  RunStatistics close() {
    if (rows("mechanics").empty()) return run_statistics_;
    const Components<Mechanism> mechanisms(*this);
    const Components<Account> accounts(*this);
    for (const Entity entity : mechanisms) {
      MechanicUse& entry = entry_for(run_statistics_.mechanic_uses, kind_of(entity));
      entry.meetings += mechanisms[entity].meetings;
      if (const Account* account = accounts.find(entity)) {
        entry.account.wear += account->wear;
        entry.account.gold += account->gold;
        entry.account.level_percent += account->level_percent;
        entry.account.loot += account->loot;
      }
    }
    return run_statistics_;
  }

 private:
  struct Slot {
    Row kind = no_row;
    size_t entry = 0;  // Its index in `item_uses`.
    bool known = false;
  };

  void note_use(int32_t number) {
    if (number < 1 || number > SPN_PACK_SLOTS) return;
    const Slot& slot = slots_[static_cast<size_t>(number - 1)];
    if (!slot.kind) return;
    ItemUse& entry = run_statistics_.item_uses[slot.entry];
    entry.uses += slot.known ? 1 : 0;
    entry.tried = entry.tried || !slot.known;
  }

  void note_place() {
    const Position* position = positions_.find(hero_);
    const Place* place = position != nullptr ? places_.find(position->map) : nullptr;
    if (place == nullptr) return;
    run_statistics_.last_stage = place->roused ? no_row : place->stage;
    StageVisit& visit = entry_for(run_statistics_.visits, run_statistics_.last_stage);
    if (visit.level == 0) visit.level = heroes_[hero_].level;
  }

  void note_inventory(int32_t turns) {
    const Inventory* inventory = inventories_.find(hero_);
    if (inventory == nullptr) return;
    size_t index = 0;
    for (const Entity item : inventory->slots) {
      Slot& slot = slots_.at(index++);
      if (const Row kind = kind_of(item); kind != slot.kind) slot = slot_for(kind);
      if (!slot.kind) continue;
      ItemUse& entry = run_statistics_.item_uses[slot.entry];
      const bool worn = items_[item].worn_on != no_row;
      entry.turns_carried += turns;
      entry.turns_worn += worn ? turns : 0;
      entry.tried = entry.tried || (worn && !slot.known);
      slot.known = slot.known || is_known(slot.kind);
    }
  }

  Slot slot_for(Row kind) {
    if (!kind) return {};
    ItemUse& entry = entry_for(run_statistics_.item_uses, kind);
    entry.category = item_service_.category(kind);
    return {kind, static_cast<size_t>(&entry - run_statistics_.item_uses.data()), is_known(kind)};
  }

  bool is_known(Row kind) const { return item_service_.appearance(hero_, kind) == kind; }
  Row action(const char* id) const { return row("actions", id, optional); }

  Items item_service_{*this};
  Components<Hero> heroes_{*this};
  Components<Inventory> inventories_{*this};
  Components<Item> items_{*this};
  Components<Place> places_{*this};
  Components<Position> positions_{*this};
  // These name a belonging without using it.
  std::array<Row, 4> handling_{action("items:drop"), action("items:equip"),
                               action("items:take_off"), action("towns:sell")};
  Row pending_ = no_row;
  Entity hero_;
  std::array<Slot, SPN_PACK_SLOTS> slots_{};  // As it was before the command.
  int32_t used_slot_ = 0;
  RunStatistics run_statistics_;
};

}  // namespace spn::sim
