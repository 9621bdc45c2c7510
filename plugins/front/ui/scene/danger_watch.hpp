// Notices what has changed for the worse since the last command.
#pragma once

#include <spinneret/stats.hpp>

#include "scene/standoffs.hpp"
#include "words/readouts.hpp"

namespace spn::ui {

class DangerWatch : public Context {
 public:
  explicit DangerWatch(const Context& context) : Context(context) {}

  void observe(const View& view) {
    std::swap(before_, now_);
    standoffs_.observe(view);
    now_.enemies = now_.new_enemies = now_.new_sleepers = 0;
    now_.health = now_.most_health = 0;
    now_.ailments.clear();
    now_.sickness = no_row;
    now_.mending = false;
    for (const Sighting& sighting : view.sightings) {
      if (!is_foe(view, sighting)) continue;
      ++now_.enemies;
      if (!is_news(view, sighting)) continue;
      ++(sighting.flags & SPN_SIGHTING_ASLEEP ? now_.new_sleepers : now_.new_enemies);
    }
    for (const Gauge& gauge : view.gauges) {
      if (!readouts_.is_filled_by(gauge, SPN_HEALS)) continue;
      now_.health += gauge.value;
      now_.most_health += gauge.limit;
    }
    for (const Badge& badge : view.badges) {
      if (badge.remedy != 0) now_.ailments.push_back(badge.look);
      if (badge.remedy != 0 && badge.turns > 0 && badge.turns <= short_while) now_.mending = true;
      if (badge.remedy & SPN_CURES) now_.sickness = badge.look;
    }
  }

  int32_t enemies() const { return now_.enemies; }
  int64_t health() const { return now_.health; }
  int64_t health_percent() const {
    return now_.most_health > 0 ? (now_.health * 100 + now_.most_health - 1) / now_.most_health
                                : 100;
  }
  // Sleepers are news only as the first of them comes into view.
  bool enemy_appeared() const {
    return now_.new_enemies > before_.new_enemies ||
           (now_.new_sleepers > 0 && before_.new_sleepers == 0);
  }
  // From an ailment that will soon be over, or that has just ended.
  bool is_recovering() const { return now_.mending || before_.mending; }
  Standoffs& standoffs() { return standoffs_; }
  const Standoffs& standoffs() const { return standoffs_; }

  // An enemy that is awake and in no standoff, and that can come or can already strike.
  bool is_active(const View& view, const Sighting& sighting) const {
    if (!is_news(view, sighting) || (sighting.flags & SPN_SIGHTING_ASLEEP)) return false;
    return !(sighting.flags & SPN_SIGHTING_ROOTED) || is_attacking(sighting) ||
           distance(view.at, sighting.at) <= 1;
  }

  // As far as its newest status tells.
  bool is_helpless(const Sighting& creature) const { return makes_helpless(creature.status); }

  // "a rat is in view (5 NE)"
  std::string whereabouts(const View& view, const Sighting& enemy) const {
    const std::string way = bearing(view.at, enemy.at);
    if (is_unseen_attacker(enemy)) return "something unseen is attacking you (from " + way + ")";
    const char* how = distance(view.at, enemy.at) > 1 ? " is in view (" : " is beside you (";
    if (enemy.flags & SPN_SIGHTING_ASLEEP) how = " is asleep in view (";
    return lexicon_.name(enemy.noun) + how + way + ")";
  }

  // A point of health, lost to no enemy and no sickness.
  bool is_only_wearing_down() const {
    return now_.enemies == 0 && !now_.sickness && before_.health - now_.health == 1;
  }

  // Each gives a reason not to go on without the player, or nothing.

  std::string newcomer(const View& view) const {
    // Sightings have no identity, but whatever has just come into view is usually the farthest.
    if (!enemy_appeared()) return "";
    const auto news = nearest_first(view, [&](const Sighting& one) { return is_news(view, one); });
    return news.empty() ? "" : whereabouts(view, news.back());
  }

  std::string harm(const View& view) const {
    if (now_.health >= before_.health) return "";
    const Row cause = cause_of_harm(view);
    return "you are being hurt" + (cause ? " (" + std::string(lexicon_.name(cause)) + ")" : "");
  }

  std::string ailment() const {
    for (const Row ailment : now_.ailments) {
      if (!holds(before_.ailments, ailment)) {
        return "something ails you (" + std::string(lexicon_.name(ailment)) + ")";
      }
    }
    return "";
  }

  std::string danger(const View& view, std::span<const Point> path = {},
                     std::span<const Point> accepted = {}) const {
    for (const Mark& mark : view.marks) {
      const bool underfoot = mark.at == view.at;
      if (mark.dangerous && (underfoot || holds(path, mark.at)) && !holds(accepted, mark.at)) {
        return lexicon_.name({mark.look, 1}) + (underfoot ? " threatens you" : " is in the way");
      }
    }
    return "";
  }

 private:
  static constexpr int32_t short_while = 10;

  struct Watch {
    int32_t enemies = 0;
    int32_t new_enemies = 0, new_sleepers = 0;  // Those that are in no standoff.
    int64_t health = 0, most_health = 0;
    std::vector<Row> ailments;
    Row sickness = no_row;  // The newest that could be cured.
    bool mending = false;
  };

  // Not a thing such as a standing stone, which can be broken but never does anything.
  bool is_foe(const View& view, const Sighting& sighting) const {
    if (!is_enemy(sighting)) return is_unseen_attacker(sighting);
    if (is_only_sensed(view, sighting)) return false;
    return !(sighting.flags & SPN_SIGHTING_ROOTED) || !makes_helpless(sighting.noun.look);
  }

  bool makes_helpless(Row kind) const {
    const Qualities* nature = qualities_.find(kind);
    return nature != nullptr && holds(nature->traits, helpless_);
  }

  bool is_news(const View& view, const Sighting& sighting) const {
    return is_foe(view, sighting) && !standoffs_.is_old_news(sighting);
  }

  // What a cue says that the hero was hurt by, or else what the hero is sick with.
  Row cause_of_harm(const View& view) const {
    for (const Cue& cue : view.cues) {
      const Phrase& phrase = cue.phrase;
      const bool suffered = (phrase.subject.flags | phrase.object.flags) & SPN_NOUN_YOU;
      if (suffered && phrase.amount > 0 && !lexicon_.name(phrase.means.look).empty())
        return phrase.means.look;
    }
    return now_.sickness;
  }

  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  Facet<Qualities> qualities_{*this, optional};
  Row helpless_ = row("traits", "helpless", optional);
  Standoffs standoffs_;
  Watch before_, now_;
};

}  // namespace spn::ui
