// Makes a stage easier or harder on one route, to suit its place there.
#pragma once

#include <numeric>
#include <spinneret/combat.hpp>
#include <spinneret/stats.hpp>

#include "route.hpp"

namespace spn::journey {

struct Adjustment {
  List<Row> stages;
  int32_t depth = 0;
  int32_t health = 100;
  int32_t experience = 100;
  int32_t damage = 100;

  static void describe(Fields<Adjustment>& field) {
    field(&Adjustment::stages, "stages", "Where it applies").of("stages").required();
    field(&Adjustment::depth, "depth",
          "For prices, score and practice. What is found there still goes by the stage's own")
        .range(0, 100);
    field(&Adjustment::health, "health", "Percent of its monsters' usual health").range(10, 1000);
    field(&Adjustment::experience, "experience", "Percent of what they are usually worth")
        .range(0, 1000);
    field(&Adjustment::damage, "damage", "Percent of what their blows usually do").range(10, 1000);
  }
};

struct Adjusted {
  List<Adjustment> adjust;

  static constexpr auto type_name = "adjusted";
  static void describe(Fields<Adjusted>& field) {
    field(&Adjusted::adjust, "adjust",
          "Fits stages to their places on it. Of two that name a stage, the later counts");
  }
};

class Adjustments : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Adjusted>("routes", SPN_ALWAYS); }

  explicit Adjustments(const Context& context) : Rules(context) {}

  int32_t depth_of(Row stage) const {
    const Adjustment* adjustment = find(stage);
    return adjustment && adjustment->depth > 0 ? adjustment->depth : stages_[stage].depth;
  }

  // Of a monster that is new there.
  void apply(Entity monster, Row stage) const {
    const Adjustment* adjustment = find(stage);
    if (adjustment == nullptr) return;
    scale(monster, max_health_, adjustment->health, stage);
    scale(monster, experience_, adjustment->experience, stage);
    scale_blows(monster, adjustment->damage, stage);
    if (Health* health = health_.find(monster)) health->points = stats_.value(monster, max_health_);
  }

 private:
  const Adjustment* find(Row stage) const {
    const Adjustment* last = nullptr;
    for (const Adjustment& adjustment : adjusted_[run_route_.route()].adjust) {
      if (holds(adjustment.stages, stage)) last = &adjustment;
    }
    return last;
  }

  void scale(Entity monster, Row stat, int32_t percent, Row stage) const {
    const int32_t usual = stats_.value(monster, stat);
    if (percent != 100) stats_.modify(monster, {stat, percent_of(usual, percent) - usual, {stage}});
  }

  void scale_blows(Entity monster, int32_t percent, Row stage) const {
    const Attack* attack = attacks_.find(kind_of(monster));
    if (attack == nullptr) return;
    const int32_t mean = std::midpoint(highest(attack->damage), lowest(attack->damage));
    const int32_t more = percent_of(mean, percent - 100);
    if (more != 0) stats_.modify(monster, {power_, more, {stage}});
  }

  RunRoute& run_route_ = part<RunRoute>();
  Stats stats_{*this};
  Facet<Adjusted> adjusted_{*this};
  Facet<Attack> attacks_{*this};
  Facet<Stage> stages_{*this};
  Components<Health> health_{*this};
  Row experience_ = row("stats", "experience");
  Row max_health_ = row("stats", "max_health");
  Row power_ = row("stats", "power");
};

}  // namespace spn::journey
