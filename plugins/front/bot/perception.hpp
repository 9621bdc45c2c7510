#pragma once

#include <spinneret/bot.h>

#include <algorithm>

#include "command_sender.hpp"

namespace spn::bot {

// Hit points as the bot reckons with them: whatever a pack makes, there is room to multiply and
// add.
constexpr int32_t clamp_points(int64_t points) {
  return static_cast<int32_t>(std::clamp<int64_t>(points, 0, 10'000));
}

// How full one of the hero's gauges is. One that the hero lacks counts as full.
struct Fullness {
  int32_t value = 0;
  int32_t limit = 0;

  bool below(int32_t percent) const { return value < percent_of(limit, percent); }
  int32_t missing() const { return limit - value; }
};

struct Condition {
  Fullness health;
  Fullness mana;
  uint32_t remedies = 0;  // The purposes that would end an unwelcome badge.
  int32_t ailing = 0;     // Turns until the last unwelcome badge wears off.
  int32_t boons = 0;      // Welcome badges that will soon wear off.
  int32_t wound = 0;      // Health lost since the last command.
  bool rooted = false;
};

// Looks at the view before each command, and notices what has changed since the last.
class Perception : public Seated {
 public:
  explicit Perception(const Context& context) : Seated(context) {}

  static constexpr uint32_t parts = SPN_VIEW_MAP | SPN_VIEW_THINGS | SPN_VIEW_STATUS;

  void look(const View& now) {
    view_ = &now;
    arrived_ = now.stage != stage_ || now.turn < turn_ || tile_count(now) != area_;
    visit_ += arrived_ ? 1 : 0;
    if (now.at != here_) came_from_ = here_;
    moved_ = now.at != here_;
    stage_ = now.stage;
    turn_ = now.turn;
    area_ = tile_count(now);
    here_ = now.at;
    const auto things = span(now.sightings);
    auto first = things.end();  // Creatures are listed last.
    while (first != things.begin() && first[-1].layer == SPN_LAYER_CREATURE) --first;
    creatures_ = {first, things.end()};
    examine(now);
  }

  void adopt(spn_bot_style style) { style_ = style; }
  bool heeds(const Mark& mark) const { return mark.dangerous && style_ != SPN_BOT_HEEDLESS; }
  bool uses_ground() const { return style_ != SPN_BOT_DIRECT; }
  bool heeds(const Offer& offer) const {
    if ((offer.purposes & SPN_USES_GROUND) && !uses_ground()) return false;
    return style_ != SPN_BOT_ASCETIC || offer.slot == 0 || offer.purposes == SPN_FEEDS ||
           offer.purposes == SPN_DISCARDS;
  }

  void look_away() { view_ = nullptr; }

  // Between look() and the next accepted command.
  const View& seen() const { return *view_; }
  std::span<const Sighting> creatures() const { return creatures_; }

  const Condition& condition() const { return condition_; }
  Point here() const { return here_; }
  Point came_from() const { return came_from_; }
  int32_t turn() const { return turn_; }
  bool moved() const { return moved_; }
  bool was_ailing() const { return was_ailing_; }
  // This is the first look at a map, or the first since it was left.
  bool arrived() const { return arrived_; }
  // Counts arrivals, for whoever is not consulted at every look.
  int32_t visit() const { return visit_; }

  bool in_sight(Point at) const { return sees(*view_, at); }

  // Whether something there has any of the SPN_SIGHTING flags.
  bool shows(Point at, uint32_t flags) const {
    return std::any_of(begin(view_->sightings), end(view_->sightings), [&](const Sighting& thing) {
      return (thing.flags & flags) && thing.at == at;
    });
  }

  bool is_marked(Point at) const {
    return std::any_of(begin(view_->marks), end(view_->marks),
                       [&](const Mark& mark) { return heeds(mark) && mark.at == at; });
  }

  bool is_any_marked(std::span<const Point> tiles) const {
    return std::ranges::any_of(tiles, [this](Point at) { return is_marked(at); });
  }

 private:
  static constexpr int32_t longest_boon = 60;

  void examine(const View& now) {
    const int32_t health_before = condition_.health.value;
    was_ailing_ = condition_.ailing > 0;
    condition_ = {};
    for (const Gauge& gauge : now.gauges) {
      const uint32_t purposes = styles_[gauge.gauge].purposes;
      if (purposes & SPN_HEALS) condition_.health = {gauge.value, gauge.limit};
      if (purposes & SPN_RESTORES_MANA) condition_.mana = {gauge.value, gauge.limit};
    }
    condition_.wound =
        arrived_ ? 0 : clamp_points(int64_t{health_before} - condition_.health.value);
    for (const Badge& badge : now.badges) {
      condition_.remedies |= badge.remedy;
      if (badge.remedy != 0) {
        condition_.ailing = std::max(condition_.ailing, badge.turns);
      } else if (badge.turns > 0 && badge.turns <= longest_boon) {
        ++condition_.boons;
      }
    }
    for (const Sighting& thing : creatures_) {
      if (thing.at == here_) condition_.rooted = (thing.flags & SPN_SIGHTING_ROOTED) != 0;
    }
  }

  Facet<GaugeStyle> styles_{*this};
  const View* view_ = nullptr;
  std::span<const Sighting> creatures_;
  spn_bot_style style_ = SPN_BOT_EXPLORER;
  Condition condition_;
  Row stage_ = no_row;
  size_t area_ = 0;
  int32_t turn_ = 0;
  int32_t visit_ = 0;
  Point here_ = nowhere;
  Point came_from_ = nowhere;
  bool moved_ = false;
  bool was_ailing_ = false;
  bool arrived_ = false;
};

}  // namespace spn::bot
