#pragma once

#include <algorithm>
#include <functional>
#include <spinneret/effects.hpp>
#include <spinneret/grid.hpp>
#include <spinneret/hostility.hpp>
#include <spinneret/views.hpp>
#include <utility>

namespace spn::effects {

// Hands each effect to its verb, and stops content that runs away.
class Runner : public Rules {
 public:
  explicit Runner(const Context& context) : Rules(context) {}

  void run(const EffectList& effects, const Cast& cast) {
    if (foreseeing_) return run_foreseeable(effects, cast);
    if (effects.size == 0 || !hostility_.allows_on(cast.source.actor, cast.target)) return;
    if (depth_ == 0) {
      steps_ = 0;
      stopped_ = false;
    }
    ++depth_;
    for (const Variant effect : effects) {
      if (depth_ > deepest || ++steps_ > most_steps) stop(cast);
      if (stopped_) break;
      if (announce_ != nullptr && !holds(unannounced_, effect.which))
        (*std::exchange(announce_, nullptr))();
      verbs_[effect].call<&spn_verb::run>(&cast);
    }
    --depth_;
  }

  // Calls `announce` just before the first verb that does anything, if any does.
  void run_announced(const EffectList& effects, const Cast& cast,
                     const std::function<void()>& announce) {
    const auto* outer = std::exchange(announce_, &announce);
    effects_.run(effects, cast);
    announce_ = outer;
  }

  // For a verb that only leads to others, or keeps count.
  template <auto Verb>
  void keep_unannounced() {
    list_verb({slot<Verb>}, unannounced_);
  }

  // For a verb that changes nothing but the moment, and draws nothing while `is_foreseeing`.
  template <auto Verb>
  void keep_foreseeable() {
    list_verb({slot<Verb>}, foreseeable_);
  }

  // Runs only such verbs.
  void foresee(const EffectList& effects, const Cast& cast) {
    const bool outer = std::exchange(foreseeing_, true);
    run_foreseeable(effects, cast);
    foreseeing_ = outer;
  }

  bool is_foreseeing() const { return foreseeing_; }

  void run_on(const EffectList& effects, Entity target, Source source) {
    const Position* position = positions_.find(target);
    if (position == nullptr) return;
    const Position* origin = positions_.find(source.actor);
    const bool together = origin != nullptr && origin->map == position->map;
    effects_.run(effects, {.source = source,
                           .bearer = target,
                           .map = position->map,
                           .from = together ? origin->at : position->at,
                           .at = position->at,
                           .target = target});
  }

  void preview(const EffectList& effects, const Forecast& forecast) {
    if (effects.size == 0) return;
    // Effects that lead back to themselves on one tile have nothing more to show.
    const Visit visit{effects.data, forecast.at};
    if (holds(visits_, visit)) return;
    if (visits_.empty()) previews_ = 0;
    visits_.push_back(visit);
    for (const Variant effect : effects) {
      const auto verb = verbs_[effect];
      if (verb.has<&spn_verb::preview>() && may_preview_more())
        verb.call<&spn_verb::preview>(&forecast);
    }
    visits_.pop_back();
  }

  // Likewise, naming the row that they belong to if they run away.
  void preview_row(Row row, const EffectList& effects, const Forecast& forecast) {
    const Row outer = std::exchange(previewed_row_, row);
    effects_.preview(effects, forecast);
    previewed_row_ = outer;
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

  bool has_stopped() const { return stopped_; }

  void stop(const Cast& cast) {
    if (stopped_) return;
    stopped_ = true;
    const Row culprit = cast.source.means ? cast.source.means
                                          : kind_of(cast.bearer ? cast.bearer : cast.source.actor);
    log(SPN_LOG_ERROR,
        "the effects of " + std::string(id_of(culprit)) + " ran away, and were stopped");
    views_.tell(
        {.message = runaway_, .means = culprit, .map = cast.map, .at = cast.at, .from = nowhere});
  }

 private:
  static constexpr int32_t deepest = 24;
  static constexpr int32_t most_steps = 100'000;
  static constexpr int32_t most_previews = 5'000;

  struct Visit {
    const Variant* effects;
    Point at;

    bool operator==(const Visit&) const = default;
  };

  void list_verb(const spn_verb& wanted, std::vector<uint32_t>& list) const {
    const spn_bindings verbs = host().cases(raw(), SPN_VERBS);
    for (uint32_t which = 0; which < verbs.size; ++which) {
      if (static_cast<const spn_verb*>(verbs.data[which].functions)->run == wanted.run)
        list.push_back(which);
    }
  }

  void run_foreseeable(const EffectList& effects, const Cast& cast) const {
    for (const Variant effect : effects) {
      if (holds(foreseeable_, effect.which)) verbs_[effect].call<&spn_verb::run>(&cast);
    }
  }

  bool may_preview_more() {
    if (previews_ > most_previews) return false;
    if (++previews_ <= most_previews && visits_.size() <= deepest) return true;
    previews_ = most_previews + 1;
    const std::string culprit(previewed_row_ ? id_of(previewed_row_) : "what is being aimed");
    log(SPN_LOG_ERROR, "the preview of " + culprit + " ran away, and was stopped");
    views_.warn(too_far_to_foresee_);
    return false;
  }

  Components<Position> positions_{*this};
  Family<spn_verb> verbs_{*this};
  Hostility hostility_{*this};
  Views views_{*this};
  Effects effects_{*this};
  Row too_far_to_foresee_ = message("too_far_to_foresee");
  Row runaway_ = message("runaway");
  std::vector<uint32_t> unannounced_;
  std::vector<uint32_t> foreseeable_;
  // All at rest between commands.
  bool foreseeing_ = false;
  int32_t depth_ = 0;
  int32_t steps_ = 0;
  bool stopped_ = false;
  const std::function<void()>* announce_ = nullptr;
  std::vector<Visit> visits_;  // The lists being previewed, outermost first.
  int32_t previews_ = 0;
  Row previewed_row_ = no_row;
};

}  // namespace spn::effects
