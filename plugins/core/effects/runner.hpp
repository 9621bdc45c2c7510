#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/views.hpp>

namespace spn::effects {

// Hands each effect to its verb, and stops content that runs away.
class Runner : public Rules {
 public:
  explicit Runner(const Context& context) : Rules(context) {}

  void run(const EffectList& effects, const Cast& cast) {
    if (depth_ == 0) {
      steps_ = 0;
      stopped_ = false;
    }
    ++depth_;
    for (const Variant effect : effects) {
      if (depth_ > deepest || ++steps_ > most_steps) stop(cast);
      if (stopped_) break;
      verbs_[effect].call<&spn_verb::run>(&cast);
    }
    --depth_;
  }

  void run_on(const EffectList& effects, Entity target, Source source) {
    const Position* position = positions_.find(target);
    if (position == nullptr) return;
    const Position* origin = positions_.find(source.actor);
    const bool together = origin != nullptr && origin->map == position->map;
    run(effects, {.source = source,
                  .bearer = target,
                  .map = position->map,
                  .from = together ? origin->at : position->at,
                  .at = position->at,
                  .target = target});
  }

  void preview(const EffectList& effects, const Forecast& forecast) const {
    for (const Variant effect : effects) {
      const auto verb = verbs_[effect];
      if (verb.has<&spn_verb::preview>()) verb.call<&spn_verb::preview>(&forecast);
    }
  }

  // Tells of a cast at a tile, with its actor as the subject and its target as the object.
  void tell(Row cue, const Cast& cast, spn_points tiles = {}) const {
    views_.tell({.message = cue,
                 .subject = cast.source.actor,
                 .object = cast.target,
                 .means = cast.source.means,
                 .map = cast.map,
                 .at = cast.at,
                 .from = cast.from,
                 .tiles = tiles});
  }

 private:
  static constexpr int32_t deepest = 24;
  static constexpr int32_t most_steps = 100'000;

  void stop(const Cast& cast) {
    if (stopped_) return;
    stopped_ = true;
    const Row culprit = cast.source.means ? cast.source.means : kind_of(cast.bearer);
    log(SPN_LOG_ERROR,
        "the effects of " + std::string(id_of(culprit)) + " ran away, and were stopped");
    views_.tell(
        {.message = runaway_, .means = culprit, .map = cast.map, .at = cast.at, .from = nowhere});
  }

  Components<Position> positions_{*this};
  Family<spn_verb> verbs_{*this};
  Views views_{*this};
  Row runaway_ = message("runaway");
  // All at rest between commands.
  int32_t depth_ = 0;
  int32_t steps_ = 0;
  bool stopped_ = false;
};

}  // namespace spn::effects
