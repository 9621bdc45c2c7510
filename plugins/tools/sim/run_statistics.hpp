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
  std::vector<StageVisit> stays;  // In order of first arrival.
  std::vector<ItemUse> holdings;
  std::vector<MechanicUse> encounters;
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
    if (turns > 0) entry_for(run_statistics_.stays, run_statistics_.last_stage).turns += turns;
    note_use(std::exchange(used_slot_, 0));
    note_place();
    note_pack(turns);
    pending_ = heroes_[hero_].pending;
  }

  RunStatistics close() {
    if (rows("mechanics").empty()) return run_statistics_;
    const Components<Mechanism> mechanisms(*this);
    const Components<Account> accounts(*this);
    for (const Entity entity : mechanisms) {
      MechanicUse& encounter = entry_for(run_statistics_.encounters, kind_of(entity));
      encounter.meetings += mechanisms[entity].meetings;
      if (const Account* account = accounts.find(entity)) {
        encounter.account.wear += account->wear;
        encounter.account.gold += account->gold;
        encounter.account.level_percent += account->level_percent;
        encounter.account.loot += account->loot;
      }
    }
    return run_statistics_;
  }

 private:
  struct Slot {
    Row kind = no_row;
    size_t holding = 0;  // Its index in the chronicle.
    bool known = false;
  };

  void note_use(int32_t number) {
    if (number < 1 || number > SPN_PACK_SLOTS) return;
    const Slot& slot = pack_[static_cast<size_t>(number - 1)];
    if (!slot.kind) return;
    ItemUse& holding = run_statistics_.holdings[slot.holding];
    holding.uses += slot.known ? 1 : 0;
    holding.tried = holding.tried || !slot.known;
  }

  void note_place() {
    const Position* position = positions_.find(hero_);
    const Place* place = position != nullptr ? places_.find(position->map) : nullptr;
    if (place == nullptr) return;
    run_statistics_.last_stage = place->roused ? no_row : place->stage;
    StageVisit& stay = entry_for(run_statistics_.stays, run_statistics_.last_stage);
    if (stay.level == 0) stay.level = heroes_[hero_].level;
  }

  void note_pack(int32_t turns) {
    const Inventory* inventory = inventories_.find(hero_);
    if (inventory == nullptr) return;
    size_t index = 0;
    for (const Entity item : inventory->slots) {
      Slot& slot = pack_.at(index++);
      if (const Row kind = kind_of(item); kind != slot.kind) slot = slot_for(kind);
      if (!slot.kind) continue;
      ItemUse& holding = run_statistics_.holdings[slot.holding];
      const bool worn = items_[item].worn_on != no_row;
      holding.turns_carried += turns;
      holding.turns_worn += worn ? turns : 0;
      holding.tried = holding.tried || (worn && !slot.known);
      slot.known = slot.known || is_known(slot.kind);
    }
  }

  Slot slot_for(Row kind) {
    if (!kind) return {};
    ItemUse& holding = entry_for(run_statistics_.holdings, kind);
    holding.category = service_.category(kind);
    return {kind, static_cast<size_t>(&holding - run_statistics_.holdings.data()), is_known(kind)};
  }

  bool is_known(Row kind) const { return service_.appearance(hero_, kind) == kind; }
  Row action(const char* id) const { return row("actions", id, optional); }

  Items service_{*this};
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
  std::array<Slot, SPN_PACK_SLOTS> pack_{};  // As it was before the command.
  int32_t used_slot_ = 0;
  RunStatistics run_statistics_;
};

}  // namespace spn::sim
