// What earns a reward: kills, gold and new depths.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/items.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/rewards.hpp>

#include "kill_credit.hpp"
#include "levels.hpp"

namespace spn {

inline void describe(Fields<spn_tally>& field) {
  field(&spn_tally::means, "means");
  field(&spn_tally::kills, "kills").range(1, plenty);
}

inline void describe(Fields<KillTally>& field) { field(&KillTally::by_means, "by_means"); }

}  // namespace spn

namespace spn::journey {

struct Coin {
  Roll per_depth{};

  static constexpr auto type_name = "coin";
  static void describe(Fields<Coin>& field) {
    field(&Coin::per_depth, "gold_per_depth",
          "Makes it money, which goes in the purse. Each depth adds this to a pile");
  }
};

class KillRewards : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.facet<Coin>("items");
    declare.component<KillTally>();
  }

  explicit KillRewards(const Context& context) : Rules(context) {
    on<&KillRewards::heap_gold>("heap gold by depth", SPN_PRIORITY_AMEND);
    on<&KillRewards::pocket_gold>("pocket gold", SPN_PRIORITY_VETO);
    on<&KillRewards::credit_kill>("credit a kill", SPN_PRIORITY_OBSERVE);
    on<&KillRewards::credit_depth>("credit a new depth", SPN_PRIORITY_OBSERVE);
  }

 private:
  void heap_gold(const OnEntityCreated& created) {
    const Coin* coin = coins_.find(created.kind);
    if (!coin) return;
    const int64_t each = std::max(Dice(*this, created).roll(coin->per_depth), 0);
    Item& pile = items_[created.entity];
    pile.count = static_cast<int32_t>(
        std::clamp<int64_t>(pile.count + each * created.level, 1, Levels::most_gold));
  }

  Verdict pocket_gold(const OnPickUp& pick_up) {
    if (!coins_.find(kind_of(pick_up.item))) return SPN_CARRY_ON;
    const int32_t gold = items_[pick_up.item].count;
    views_.tell({.message = gold_found_, .subject = pick_up.hero, .amount = gold});
    rewards_.award(pick_up.hero, {.gold = gold});
    destroy(pick_up.item);
    return SPN_VETO;
  }

  void credit_kill(const OnDeath& death) {
    const Entity victim = death.harm.victim;
    const Entity hero = kill_credit_.hero_for(death.harm);
    if (!hero || !are_enemies(creatures_.find(hero), creatures_.find(victim))) return;
    Progress& progress = progress_.add(hero);
    ++progress.kills;
    tally(hero, death.harm.source.means);
    progress.combo = progress.combo_turn == turn() ? progress.combo + 1 : 1;
    progress.combo_turn = turn();
    if (progress.combo > 1) {
      views_.tell({.message = combo_, .subject = hero, .amount = progress.combo});
    }
    // What is summoned is worth nothing, or a summoner could be farmed.
    const int32_t worth = makers_.has(victim) ? 0 : stats_.value(victim, experience_);
    rewards_.award(
        hero, {.experience = worth, .score = int64_t{worth} * tuning_.kill_score * progress.combo});
  }

  void tally(Entity hero, Row means) const {
    auto& tallies = tallies_.add(hero).by_means;
    for (spn_tally& old : tallies) {
      if (old.means != means) continue;
      old.kills = std::min(plenty, old.kills + 1);
      return;
    }
    push(tallies, {means, 1});
  }

  void credit_depth(const OnEntered& entered) {
    if (!entered.first || !entered.from) return;
    const int64_t score = int64_t{places_[entered.map].depth} * tuning_.depth_score;
    for (const Entity hero : turns_.heroes()) rewards_.award(hero, {.score = score});
  }

  const Tuning& tuning_ = tuning<Tuning>(*this, "journey");
  const KillCredit& kill_credit_ = part<KillCredit>();
  Stats stats_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Facet<Coin> coins_{*this};
  Components<Creature> creatures_{*this};

  Components<Item> items_{*this};
  Components<KillTally> tallies_{*this};
  Components<Maker> makers_{*this};
  Components<Place> places_{*this};
  Components<Progress> progress_{*this};
  Rewards rewards_{*this};
  Row experience_ = row("stats", "experience");
  Row gold_found_ = message("gold_found");
  Row combo_ = message("combo");
};

}  // namespace spn::journey
