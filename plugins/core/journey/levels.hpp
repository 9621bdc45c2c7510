// Experience, levels, gold and score, as each hero has them.
#pragma once

#include <algorithm>
#include <spinneret/abilities.hpp>
#include <spinneret/audit.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/hooks.hpp>
#include <spinneret/rewards.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

#include "route.hpp"
#include "tuning.hpp"

namespace spn {

inline void describe(Fields<Progress>& field) {
  field(&Progress::experience, "experience").range(0, INT32_MAX);
  field(&Progress::gold, "gold").range(0, plenty - 1);
  field(&Progress::kills, "kills").range(0, plenty);
  field(&Progress::combo, "combo").range(0, plenty);
  field(&Progress::combo_turn, "combo_turn");
}

}  // namespace spn

namespace spn::journey {

struct LearntAbility {
  Row ability;
  int32_t level = 2;

  static void describe(Fields<LearntAbility>& field) {
    field(&LearntAbility::ability, "ability").of("abilities");
    field(&LearntAbility::level, "level").range(2, 1000);
  }
};

struct LevelGains {
  List<StatValue> growth;
  List<LearntAbility> learns;

  static constexpr auto type_name = "career";
  static void describe(Fields<LevelGains>& field) {
    field(&LevelGains::growth, "growth", "What each level adds to stats, in hundredths").keyed();
    field(&LevelGains::learns, "learns", "Abilities, and the levels at which they come").keyed();
  }
};

class Levels : public Rules {
 public:
  // Exact as a JSON number, wherever it is read.
  static constexpr int64_t most_score = 999'999'999'999'999;
  static constexpr int32_t most_gold = plenty - 1;

  static void declare(Declarations& declare) {
    declare.table("journey", "The numbers of levels and scoring, in the row \"rules\"");
    declare.facet<Tuning>("journey", SPN_ALWAYS);
    declare.facet<LevelGains>("classes");
    declare.component<Progress>();
    declare.service(spn_rewards{.award = slot<&Levels::award>, .spend = slot<&Levels::spend>});
  }

  explicit Levels(const Context& context) : Rules(context) {
    on<&Levels::show>("show experience and gold");
  }

  void award(Entity entity, const Reward& reward) {
    Hero* hero = heroes_.find(entity);
    if (!hero || hero->outcome != SPN_PLAYING) return;
    Progress& progress = progress_.add(entity);
    const int32_t gold = std::clamp(reward.gold, 0, most_gold - progress.gold);
    progress.gold += gold;
    const int64_t score =
        std::clamp(reward.score, int64_t{0}, most_score) + int64_t{gold} * tuning_.gold_score;
    hero->score = std::min(hero->score + score, most_score);

    int64_t experience = int64_t{progress.experience} + std::max(reward.experience, 0);
    if (reward.level_share > 0)
      experience += std::max(percent_of(bar(*hero), reward.level_share), 1);
    const int32_t level_before = hero->level;
    while (bar(*hero) > 0 && experience >= bar(*hero)) {
      experience -= bar(*hero);
      announce_level(entity, advance(entity));
    }
    progress.experience = bar(*hero) > 0 ? static_cast<int32_t>(experience) : 0;
    for (int32_t level = level_before + 1, last = hero->level; level <= last; ++level)
      moments_.announce({.moment = level_, .owner = entity, .other = entity, .amount = level});
  }

  // Without a word, for a hero that starts deep.
  void raise_to(Entity entity, int32_t level) {
    const Hero& hero = heroes_[entity];
    while (hero.level < level && bar(hero) > 0) advance(entity);
    if (Mana* mana = mana_.find(entity)) mana->points = stats_.value(entity, max_mana_);
  }

 private:
  bool spend(Entity hero, int32_t gold) {
    Progress* progress = progress_.find(hero);
    if (gold <= 0) return gold == 0;
    if (!progress || progress->gold < gold) return false;
    progress->gold -= gold;
    return true;
  }

  // 0 at the highest level.
  int32_t bar(const Hero& hero) const {
    const auto index = static_cast<uint32_t>(std::max(hero.level, 1) - 1);
    if (index >= tuning_.levels.size) return 0;
    return std::max(percent_of(tuning_.levels.data[index], run_route_.level_cost()), 1);
  }

  // Returns the abilities learnt.
  std::vector<Row> advance(Entity entity) {
    Hero& hero = heroes_[entity];
    const int32_t gained = std::max(hero.level, 1);
    hero.level = gained + 1;
    const LevelGains* gains = level_gains_.find(kind_of(entity));
    if (!gains) return {};
    for (const auto& [stat, hundredths] : gains->growth) {
      const int32_t amount = percent_of(gained, hundredths) - percent_of(gained - 1, hundredths);
      if (amount != 0) stats_.modify(entity, {stat, amount, {level_gauge_}});
      if (stat == max_health_ && amount > 0) combat_.heal(entity, amount);
    }
    std::vector<Row> learnt;
    for (const auto& [ability, level] : gains->learns) {
      if (level == hero.level && abilities_.learn(entity, ability)) learnt.push_back(ability);
    }
    return learnt;
  }

  void announce_level(Entity hero, const std::vector<Row>& learnt) const {
    views_.tell({.message = level_gained_, .subject = hero, .amount = heroes_[hero].level});
    for (const Row ability : learnt) {
      views_.tell({.message = ability_gained_, .subject = hero, .means = ability});
    }
  }

  void show(const OnView& view) const {
    if (!(view.parts & SPN_VIEW_STATUS)) return;
    const Progress* earned = progress_.find(view.hero);
    const Progress progress = earned ? *earned : Progress{};
    views_.show_gauge({level_gauge_, heroes_[view.hero].level});
    views_.show_gauge({experience_gauge_, progress.experience, bar(heroes_[view.hero])});
    views_.show_gauge({gold_gauge_, progress.gold});
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "journey");
  const RunRoute& run_route_ = part<RunRoute>();
  Abilities abilities_{*this};
  Combat combat_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Facet<LevelGains> level_gains_{*this};
  Components<Hero> heroes_{*this};
  Components<Mana> mana_{*this};
  Components<Progress> progress_{*this};
  Row level_ = row("moments", "level");
  Row max_health_ = row("stats", "max_health");
  Row max_mana_ = row("stats", "max_mana");
  Row level_gauge_ = row("gauges", "level");
  Row experience_gauge_ = row("gauges", "level_bar");
  Row gold_gauge_ = row("gauges", "purse");
  Row level_gained_ = message("level_gained");
  Row ability_gained_ = message("ability_gained");
};

}  // namespace spn::journey
