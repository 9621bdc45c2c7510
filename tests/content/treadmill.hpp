// Looks for endless gain. A hero with some build is shut in a room with nothing that renews itself,
// and does one thing over and over. Whatever it is still gaining at the end has no end.
#pragma once

#include <spinneret/affixes.hpp>
#include <spinneret/counters.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/items.hpp>
#include <spinneret/rewards.hpp>

#include "support/arena.hpp"

namespace spn::test::treadmill {

// Perks and traits are attached to the hero, runes to its gear, and items are carried.
using Build = std::vector<Row>;

// One command, over and over. Gear goes on and off, and a walk goes to and fro.
struct Habit {
  Row action = no_row;
  Row item = no_row;
  Row choice = no_row;
  Point at{};
};

inline constexpr Point home{2, 2};
inline constexpr Point enemy{3, 2};
inline constexpr Point far_wall{8, 1};

class Room {
 public:
  Room(const Packs& packs, const Build& build)
      : arena_({.rows = {"#########", "#.......#", "#.@d....#", "#..d..~~#", "#########"},
                .legend = {{'~', "shallows"}},
                .packs = packs}) {
    for (const char* kind :
         {"long_sword", "leather_armour", "dart", "wands:fire", "wands:lightning"})
      issue(arena_.id("items", kind));
    for (const Row row : build) {
      if (arena_.table_of(row) == "items") issue(row);
    }
    for (const Row row : build) bear(row);
    learn_every_talent();
    for (size_t nth = 0; nth < 2; ++nth) arena_.health[arena_.find('d', nth)].points = 12;
    Components<Mana>(arena_)[hero_].points = 12;
    arena_.turns.interject();
    arena_.turns.settle();
  }

  std::vector<Habit> habits() const {
    std::vector<Habit> all{{arena_.id("actions", "walking:wait")},
                           {.action = walk_, .at = enemy},
                           {.action = walk_, .at = home + north}};
    for (const Offer& offer : arena_.view().offers) {
      const Row item = arena_.kind_of(items_.in_slot(hero_, offer.slot));
      const bool aimed = offer.aim != SPN_AIM_NONE;
      for (const Point at : aimed ? std::vector{home, enemy, far_wall} : std::vector{home})
        all.push_back({offer.action, item, offer.choice, at});
    }
    return all;
  }

  // What is gained without end, or nothing. The room is then used up.
  std::string endless_gain(const Habit& habit) {
    for (int32_t round = 0; round < warm_up; ++round) {
      if (!repeat(habit)) return ran_away_ ? "effects" : "";
    }
    const Wealth before = wealth();
    healed_ = bled_ = 0;
    for (int32_t round = 0; round < window; ++round) {
      if (!repeat(habit)) return ran_away_ ? "effects" : "";
    }
    const Wealth after = wealth();
    const int32_t turns = after.turn - before.turn;
    if (after.gold > before.gold) return "gold";
    if (after.level > before.level || after.experience > before.experience) return "experience";
    if (after.max_health > before.max_health || healed_ > turns * resting_heals) return "health";
    // The room makes health good each round, so what is bought with it is not free.
    if (bled_ * 100 >= window * max_health() * fair_price) return "";
    const int32_t charges = after.charges - before.charges;
    return charges * turns_a_charge > turns || (fired_ && charges >= 0) ? "charges" : "";
  }

 private:
  static constexpr int32_t warm_up = 16;
  static constexpr int32_t window = 12;
  // Time costs food, so a trickle is no loop: these are the most that may come of time alone.
  static constexpr int32_t resting_heals = 2;
  static constexpr int32_t turns_a_charge = 10;
  static constexpr int32_t fair_price = 5;  // Of a charge, in percent of health.

  struct Wealth {
    int32_t turn, gold, level, experience, max_health, charges;
  };

  std::vector<Entity> belongings() const {
    std::vector<Entity> all = copy_of(Components<Inventory>(arena_)[hero_].slots);
    std::erase(all, nobody);
    return all;
  }

  void issue(Row kind) {
    items_.issue(hero_, kind, kind == arena_.id("items", "dart") ? 3 : 1, 0);
    for (const Entity item : belongings())
      states_[item].charges = std::min(states_[item].charges, 3);
  }

  void bear(Row row) {
    const Affix* rune = Facet<Affix>(arena_).find(row);
    if (rune == nullptr && arena_.table_of(row) != "items") moments_.attach(hero_, row);
    if (rune == nullptr) return;
    for (const Entity item : belongings()) {
      if (holds(rune->borne_by, items_.category(arena_.kind_of(item)))) moments_.attach(item, row);
    }
  }

  void learn_every_talent() {
    for (const Row kind : arena_.rows("classes")) {
      const Entity model = arena_.spawn(kind);
      for (const Row ability : copy_of(arena_.abilities.known(model)))
        arena_.abilities.learn(hero_, ability);
      arena_.destroy(model);
    }
  }

  Wealth wealth() const {
    const Progress* earned = Components<Progress>(arena_).find(hero_);
    const Progress progress = earned != nullptr ? *earned : Progress{};
    Wealth all{arena_.turn(),       progress.gold, arena_.heroes[hero_].level,
               progress.experience, max_health(),  0};
    for (const Entity item : belongings()) all.charges += states_[item].charges;
    return all;
  }

  int32_t max_health() const { return arena_.stats.value(hero_, max_health_); }

  // False once it can be done no more.
  bool repeat(const Habit& habit) {
    Command command{habit.action, habit.at, arena_.slot_holding(habit.item), habit.choice};
    const Item* item = states_.find(items_.in_slot(hero_, command.slot));
    if (habit.item && item == nullptr) return false;
    if (item != nullptr && (habit.action == equip_ || habit.action == take_off_))
      command.action = item->worn_on ? take_off_ : equip_;
    if (habit.action == walk_ && arena_.where(hero_) == habit.at) command.target = home;
    const int32_t wounded = arena_.health[hero_].points = max_health() / 2;
    if (!arena_.submit(command).empty() || !arena_.positions.has(hero_)) return false;
    const std::vector<std::string> cues = arena_.cues();
    ran_away_ = holds(cues, "runaway");
    fired_ = (holds(cues, "zapped") && !holds(cues, "fizzles")) || holds(cues, "bursts");
    if (!ran_away_) tidy_up();
    bled_ += std::max(0, wounded - arena_.health_of(hero_));
    healed_ += std::max(0, arena_.health_of(hero_) - wounded);
    return !ran_away_ && arena_.positions.has(hero_);
  }

  // As a patient player would: kills whatever has been summoned, and fetches whatever has fallen.
  void tidy_up() {
    const Map& map = Components<Map>(arena_)[arena_.map];
    for (const Entity creature : copy_of(map.creatures)) {
      if (creature != hero_ && arena_.kind_of(creature) != arena_.kind_of(arena_.find('d')))
        arena_.combat.kill({.victim = creature, .source = {hero_}});
    }
    for (const Entity thing : copy_of(map.things)) {
      OnPickUp picking{hero_, thing};
      if (states_.has(thing) && Event<OnPickUp>(arena_).propose(picking)) items_.give(hero_, thing);
    }
  }

  Arena arena_;
  Entity hero_ = arena_.hero();
  Components<Item> states_{arena_};
  Items items_{arena_};
  Moments moments_{arena_};
  Row walk_ = arena_.id("actions", "walking:walk");
  Row equip_ = arena_.id("actions", "equip");
  Row take_off_ = arena_.id("actions", "take_off");
  Row max_health_ = arena_.id("stats", "max_health");
  int32_t healed_ = 0;
  int32_t bled_ = 0;
  bool fired_ = false;  // The last command discharged a wand.
  bool ran_away_ = false;
};

}  // namespace spn::test::treadmill
