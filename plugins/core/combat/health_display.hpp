#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/views.hpp>

#include "strikes.hpp"

namespace spn::combat {

// What a seat is shown of health and of how a fight would go.
class HealthDisplay : public Rules {
 public:
  explicit HealthDisplay(const Context& context) : Rules(context) {
    on<&HealthDisplay::show_health>("show health", SPN_PRIORITY_PREPARE);
    on<&HealthDisplay::describe_odds>("give the odds", SPN_PRIORITY_PREPARE);
  }

 private:
  void show_health(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_STATUS)) return;
    views_.show_gauge(
        {gauge_, health_[viewing.hero].points, stats_.value(viewing.hero, max_health_)});
  }

  void describe_odds(OnDescribe& about) const {
    const Health* health = health_.find(about.subject);
    if (health == nullptr) return;
    views_.show_line({.message = health_line_,
                      .amount = health->points,
                      .total = stats_.value(about.subject, max_health_)});
    if (about.subject == about.hero) return;
    const Odds dealt = combat_.odds({.attacker = about.hero, .victim = about.subject});
    const Odds suffered = combat_.odds({.attacker = about.subject, .victim = about.hero});
    about.matchup = {.health = health->points,
                     .dealt = dealt.mean,
                     .suffered = suffered.mean,
                     .pace = 100 * stats_.value(about.subject, speed_) /
                             std::max(1, stats_.value(about.hero, speed_)),
                     .blows_to_kill = show_odds(about.hero, about.hero, about.subject, dealt),
                     .blows_to_die = show_odds(about.hero, about.subject, about.hero, suffered)};
  }

  int32_t show_odds(Entity reader, Entity attacker, Entity victim, const Odds& odds) const {
    Phrase line{.subject = views_.noun(reader, attacker), .object = views_.noun(reader, victim)};
    const auto show = [&](Row message, int32_t amount, int32_t total) {
      line.message = message;
      line.amount = amount;
      line.total = total;
      views_.show_line(line);
    };
    if (odds.mean <= 0) {
      show(harmless_line_, 0, 0);
      return 0;
    }
    const int32_t blows = blows_to_take(health_[victim].points, odds);
    show(damage_line_, odds.least, odds.most);
    show(odds_line_, odds.chance, blows);
    if (const int32_t chance = stats_.value(attacker, critical_); chance > 0 && victim == reader)
      show(critical_line_, chance, percent_of(odds.most, rules_.critical_damage));
    return blows;
  }

  const CombatRules& rules_ = tuning<CombatRules>(*this, "combat");
  Components<Health> health_{*this};
  Combat combat_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Row gauge_ = row("gauges", "health");
  Row max_health_ = row("stats", "max_health");
  Row critical_ = row("stats", "critical");
  Row speed_ = row("stats", "speed");
  Row health_line_ = message("health_line");
  Row harmless_line_ = message("harmless_line");
  Row damage_line_ = message("damage_line");
  Row critical_line_ = message("critical_line");
  Row odds_line_ = message("odds_line");
};

}  // namespace spn::combat
