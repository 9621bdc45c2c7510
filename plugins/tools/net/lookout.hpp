// Notices, in one hero's view, whatever its player ought to see before the hero goes any further.
#pragma once

#include <spinneret/look.hpp>
#include <spinneret/view.hpp>

namespace spn::net {

class Lookout {
 public:
  explicit Lookout(const Context& content) : messages_(content), styles_(content) {}

  // Whether there has been anything of the kind since that view.
  bool has_alarm_since(int64_t serial) const { return alarmed_at_ > serial; }

  // What the choice of a course went by. When it changes, the player's end has to choose again.
  struct Bearings {
    int32_t enemies = 0;
    int32_t full_gauges = 0;
    std::vector<Row> ailments;
    std::vector<std::tuple<Row, Point, int32_t>> calls;  // The goals that will not wait.

    bool operator==(const Bearings&) const = default;
  };
  const Bearings& bearings() const { return bearings_; }
  int32_t wanted_things() const { return wanted_things_; }

  // After each command. It needs the cues.
  void hear(const View& view, bool is_own) {
    const auto interrupts = [this](const Cue& cue) {
      const Message* message = messages_.find(cue.phrase.message);
      return message != nullptr && message->interrupts;
    };
    const bool displaced = distance(std::exchange(at_, view.at), view.at) > (is_own ? 1 : 0);
    if (displaced || std::ranges::any_of(span(view.cues), interrupts)) alarmed_at_ = view.serial;
  }

  // At each view that is sent. It needs all the parts.
  void look(const View& view) {
    Bearings now;
    int64_t health = 0;
    for (const Gauge& gauge : view.gauges) {
      const GaugeStyle* style = styles_.find(gauge.gauge);
      const uint32_t purposes = style != nullptr ? style->purposes : 0;
      if (purposes & SPN_HEALS) health += gauge.value;
      if ((purposes & (SPN_HEALS | SPN_RESTORES_MANA)) && gauge.value >= gauge.limit)
        ++now.full_gauges;
    }
    for (const Badge& badge : view.badges) {
      if (badge.remedy != 0) now.ailments.push_back(badge.look);
    }
    for (const Goal& goal : view.goals) {
      if (goal.urgency >= 1 || (goal.action && goal.at == view.at))
        now.calls.emplace_back(goal.phrase.message, goal.at, goal.urgency);
    }
    now.enemies = count(view, SPN_SIGHTING_HOSTILE | SPN_SIGHTING_UNSEEN_ATTACKER);
    const auto marks = std::ranges::count_if(span(view.marks), &Mark::dangerous);
    const bool astir = std::ranges::any_of(span(view.sightings), [](const Sighting& one) {
      return (one.flags & SPN_SIGHTING_HOSTILE) && !(one.flags & SPN_SIGHTING_ASLEEP);
    });
    if (astir || view.pending || view.outcome != SPN_PLAYING || view.stage != stage_ ||
        health < health_ || marks > marks_ || now.enemies > bearings_.enemies)
      alarmed_at_ = view.serial;
    stage_ = view.stage;
    at_ = view.at;
    health_ = health;
    marks_ = marks;
    wanted_things_ = count(view, SPN_SIGHTING_WANTED);
    bearings_ = std::move(now);
  }

 private:
  static int32_t count(const View& view, uint32_t flags) {
    return static_cast<int32_t>(std::ranges::count_if(
        span(view.sightings), [flags](const Sighting& one) { return (one.flags & flags) != 0; }));
  }

  Facet<Message> messages_;
  Facet<GaugeStyle> styles_;
  int64_t alarmed_at_ = 0;
  Bearings bearings_;
  Row stage_ = no_row;
  Point at_{};
  int64_t health_ = 0;
  int64_t marks_ = 0;
  int32_t wanted_things_ = 0;
};

}  // namespace spn::net
