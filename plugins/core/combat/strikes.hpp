#pragma once

#include <spinneret/ai.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/items.hpp>

#include "foresight.hpp"
#include "hit_points.hpp"

namespace spn::combat {

struct CombatRules {
  int32_t hit_chance = 75;
  int32_t least_chance = 15;
  int32_t most_chance = 95;
  int32_t accuracy_per_plus = 3;
  int32_t point_blank = 0;
  int32_t critical_damage = 200;
  Roll improvised_damage{1, 2, 0};

  static constexpr auto type_name = "combat_rules";
  static void describe(Fields<CombatRules>& field) {
    field(&CombatRules::hit_chance, "hit_chance", "In percent, before accuracy and evasion")
        .range(0, 100);
    field(&CombatRules::least_chance, "least_chance", "To hit, in percent").range(0, 100);
    field(&CombatRules::most_chance, "most_chance", "To hit, in percent").range(0, 100);
    field(&CombatRules::accuracy_per_plus, "accuracy_per_plus", "Of a weapon or missile")
        .range(0, 100);
    field(&CombatRules::point_blank, "point_blank",
          "The accuracy that a launcher loses against a neighbour")
        .range(0, 100);
    field(&CombatRules::critical_damage, "critical_damage", "In percent").range(100, 1000);
    field(&CombatRules::improvised_damage, "improvised_damage", "Of what has no attack of its own");
  }
};

// One blow, from the swing to the wound.
class Strikes : public Rules {
 public:
  explicit Strikes(const Context& context) : Rules(context) {}

  bool strike(const Strike& order) {
    if (!health_.has(order.victim) || is_idle(heroes_.find(order.victim))) return false;
    if (!hostility_.allows_on(order.attacker, order.victim)) return false;
    const Blow blow = plan_blow(order);
    const Row means = blow.weapon ? kind_of(blow.weapon) : no_row;
    const bool shot = order.missile != nobody;
    const ItemInUse in_use(moments_, order.attacker, blow.weapon, order.launcher);
    const auto moment = [&](Row which, Entity owner, Entity other, int32_t amount) {
      return moment_of(blow, which, owner, other, amount);
    };
    const auto chance =
        moments_.propose(moment(strike_, order.attacker, order.victim, blow.chance));
    if (!chance || !exists(order.victim)) return false;
    if (!dice_.chance(*chance)) {
      views_.tell({.message = shot ? missile_misses_ : misses_,
                   .subject = order.attacker,
                   .object = order.victim,
                   .means = means});
      moments_.announce(moment(miss_, order.attacker, order.victim, 0));
      moments_.announce(moment(dodge_, order.victim, order.attacker, 0));
      return false;
    }
    const bool critical = dice_.chance(stats_.value(order.attacker, critical_));
    int32_t damage = dice_.roll(blow.attack.damage) + blow.bonus;
    damage += dice_.roll(blow.launch);
    damage = percent_of(std::max(1, damage),
                        critical ? percent_of(blow.percent, rules_.critical_damage) : blow.percent);
    const Source source{order.attacker, means};
    const Position* stood = positions_.find(order.victim);
    const Position place = stood != nullptr ? *stood : Position{};
    const Row usual = shot ? missile_hits_ : hits_;
    if (critical)
      views_.tell({.message = critical_hit_, .subject = order.attacker, .object = order.victim});
    damage = combat_.harm({.victim = order.victim,
                           .amount = damage,
                           .element = blow.attack.element,
                           .source = source,
                           .piercing = blow.attack.piercing,
                           .message = blow.attack.message ? blow.attack.message : usual});
    effects_.run_on(blow.attack.on_hit, order.victim, source);
    Moment landed = moment(landed_, order.attacker, order.victim, damage);
    landed.place = place;
    moments_.announce(landed);
    moments_.announce(moment(struck_, order.victim, order.attacker, damage));
    hit_.emit({order.attacker, order.victim, blow.weapon, damage, blow.weapon == nobody, !shot,
               critical});
    return true;
  }

  Odds odds(const Strike& order) const {
    const Blow blow = plan_blow(order);
    const ItemInUse in_use(moments_, order.attacker, blow.weapon, order.launcher);
    const auto foresee = [&](Row which, Entity owner, Entity other, int32_t amount) {
      return foreseer_.amount(moment_of(blow, which, owner, other, amount));
    };
    const auto amended = [&](int32_t damage) {
      damage = foresee(harm_, order.attacker, order.victim, damage);
      return damage > 0 ? foresee(harmed_, order.victim, order.attacker, damage) : 0;
    };
    const int32_t chance =
        std::clamp(foresee(strike_, order.attacker, order.victim, blow.chance), 0, 100);
    const Odds plain = odds_without_hooks(order, blow, chance);
    const int32_t most = plain.most > 0 ? amended(plain.most) : 0;
    if (most == plain.most) return plain;
    const int32_t least = amended(plain.least);
    const int64_t mean = plain.mean * (int64_t{least} + most) /
                         std::max<int64_t>(1, int64_t{plain.least} + plain.most);
    return {chance, least, most, static_cast<int32_t>(std::min<int64_t>(mean, INT32_MAX))};
  }

 private:
  struct Blow {
    Entity weapon = nobody;
    Attack attack{};
    Roll launch{};
    int32_t bonus = 0;
    int32_t percent = 100;
    int32_t chance = 100;
  };

  Moment moment_of(const Blow& blow, Row which, Entity owner, Entity other, int32_t amount) const {
    const Row means = blow.weapon ? kind_of(blow.weapon) : no_row;
    return {which, owner, other, nobody, means, blow.attack.element, {}, amount};
  }

  Odds odds_without_hooks(const Strike& order, const Blow& blow, int32_t chance) const {
    const int32_t passed = hit_points_.percent_of_harm(order.victim, blow.attack.element);
    if (passed <= 0) return {.chance = chance};
    const int32_t armour = hit_points_.armour_against(order.victim, blow.attack.piercing);
    const auto dealt = [&](int32_t rolled, int32_t blocked) {
      return std::max(
          1,
          percent_of(percent_of(std::max(1, rolled + blow.bonus), blow.percent) - blocked, passed));
    };
    const int32_t least = lowest(blow.attack.damage) + lowest(blow.launch);
    const int32_t most = highest(blow.attack.damage) + highest(blow.launch);
    // Armour clips the low rolls, so the mean of the two ends would flatter a weak blow.
    int64_t sum = 0;
    for (int32_t quarter = 0; quarter < 4; ++quarter) {
      const int32_t rolled = least + percent_of(most - least + 1, 12 + 25 * quarter);
      sum += int64_t{dealt(rolled, armour / 2)} + dealt(rolled, armour);
    }
    const auto mean = static_cast<int32_t>(std::min<int64_t>(sum * chance / 8, INT32_MAX));
    return {chance, dealt(least, armour), dealt(most, armour / 2), mean};
  }

  Blow plan_blow(const Strike& order) const {
    Blow blow{.weapon = order.missile};
    if (const Wielding* wielding = wielding_.find(order.attacker);
        wielding != nullptr && !order.missile) {
      blow.weapon = wielding->weapon;
    }
    const Attack* attack = attacks_.find(kind_of(blow.weapon ? blow.weapon : order.attacker));
    blow.attack = attack != nullptr ? *attack : Attack{.damage = rules_.improvised_damage};
    if (const Attack* launcher = attacks_.find(kind_of(order.launcher))) {
      blow.launch = launcher->damage;
      blow.attack.piercing = std::max(blow.attack.piercing, launcher->piercing);
    }
    const int32_t plus = plus_of(blow.weapon) + plus_of(order.launcher);
    blow.bonus = plus + stats_.value(order.attacker, power_);

    const Intent* intent = intents_.find(order.victim);
    const bool defenceless =
        stats_.has(order.victim, helpless_) || (intent != nullptr && intent->mood == SPN_ASLEEP);
    if (defenceless || (intent != nullptr && intent->mood == SPN_WANDERING))
      blow.percent += blow.attack.ambush;
    if (!defenceless) {
      const int32_t chance = rules_.hit_chance + plus * rules_.accuracy_per_plus +
                             stats_.value(order.attacker, accuracy_) -
                             stats_.value(order.victim, evasion_) -
                             (is_point_blank(order) ? rules_.point_blank : 0);
      blow.chance = std::max(rules_.least_chance, std::min(chance, rules_.most_chance));
    }
    return blow;
  }

  bool is_point_blank(const Strike& order) const {
    return order.launcher && positions_.has(order.attacker) && positions_.has(order.victim) &&
           distance(positions_[order.attacker].at, positions_[order.victim].at) <= 1;
  }

  int32_t plus_of(Entity weapon) const {
    const Item* item = items_.find(weapon);
    return item != nullptr ? item->plus : 0;
  }

  HitPoints& hit_points_ = part<HitPoints>();
  const CombatRules& rules_ = tuning<CombatRules>(*this, "combat");
  Components<Health> health_{*this};
  Components<Hero> heroes_{*this};
  Components<Intent> intents_{*this, optional};
  Components<Item> items_{*this, optional};
  Components<Position> positions_{*this};
  Components<Wielding> wielding_{*this};
  Facet<Attack> attacks_{*this};
  Event<OnHit> hit_{*this};
  Combat combat_{*this};
  Effects effects_{*this};
  Foreseer foreseer_{*this};
  Hostility hostility_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Dice dice_{*this, "blows"};
  Row accuracy_ = row("stats", "accuracy");
  Row critical_ = row("stats", "critical");
  Row evasion_ = row("stats", "evasion");
  Row power_ = row("stats", "power");
  Row helpless_ = row("traits", "helpless");
  Row strike_ = row("moments", "strike");
  Row harm_ = row("moments", "harm");
  Row harmed_ = row("moments", "harmed");
  Row landed_ = row("moments", "hit");
  Row miss_ = row("moments", "miss");
  Row struck_ = row("moments", "struck");
  Row dodge_ = row("moments", "dodge");
  Row hits_ = message("hits");
  Row misses_ = message("misses");
  Row missile_hits_ = message("missile_hits");
  Row missile_misses_ = message("missile_misses");
  Row critical_hit_ = message("critical_hit");
};

}  // namespace spn::combat
