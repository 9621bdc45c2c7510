#pragma once

#include <algorithm>
#include <spinneret/abilities.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

namespace spn::abilities {

struct ChangeMana {
  Roll amount{};
  int32_t percent = 0;
  bool drains = false;

  static void describe(Fields<ChangeMana>& field) {
    field(&ChangeMana::amount, "amount", "Points of mana");
    field(&ChangeMana::percent, "percent", "Of the target's greatest mana").range(0, 100);
    field(&ChangeMana::drains, "drains", "It is taken, not given");
  }
};

// Heroes' mana.
class ManaPool : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&ManaPool::change>(declare, "mana", "Gives or drains mana");
  }

  explicit ManaPool(const Context& context) : Rules(context) {
    on<&ManaPool::fill>("give a hero its mana", SPN_PRIORITY_PREPARE);
    on<&ManaPool::refill>("regain mana");
    on<&ManaPool::show>("show mana");
  }

 private:
  void fill(const OnEntityCreated& created) {
    if (created.kind && table_of(created.kind) == "classes")
      mana_.add(created.entity).points = most(created.entity);
  }

  void refill(const OnTurn& now) {
    for (const Entity hero : now.heroes) {
      Mana& mana = mana_.add(hero);
      const int32_t limit = most(hero);
      const int64_t regained =
          mana.points < limit
              ? mana.mending + int64_t{limit} * stats_.value(hero, mana_regeneration_)
              : 0;
      mana = {std::min(limit, mana.points + static_cast<int32_t>(regained / 1000)),
              static_cast<int32_t>(regained % 1000)};
    }
  }

  void change(const ChangeMana& order, const Cast& cast) {
    Mana* mana = mana_.find(cast.target);
    if (mana == nullptr) return;
    const int32_t limit = most(cast.target);
    const int32_t amount = dice_.roll(order.amount) + percent_of(limit, order.percent);
    mana->points =
        std::clamp(order.drains ? mana->points - amount : mana->points + amount, 0, limit);
  }

  void show(const OnView& viewing) const {
    const Mana* mana = (viewing.parts & SPN_VIEW_STATUS) ? mana_.find(viewing.hero) : nullptr;
    const int32_t limit = mana != nullptr ? most(viewing.hero) : 0;
    if (limit > 0) views_.show_gauge({gauge_, mana->points, limit});
  }

  int32_t most(Entity entity) const { return stats_.value(entity, max_mana_); }

  Components<Mana> mana_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "mana"};
  Row gauge_ = row("gauges", "mana");
  Row max_mana_ = row("stats", "max_mana");
  Row mana_regeneration_ = row("stats", "mana_regeneration");
};

}  // namespace spn::abilities
