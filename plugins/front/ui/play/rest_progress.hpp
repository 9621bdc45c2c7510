// Whether a rest is doing any good.
#pragma once

#include "tuning.hpp"
#include "words/readouts.hpp"

namespace spn::ui {

class RestProgress {
 public:
  enum class Verdict : uint8_t { go_on, rested, useless };

  // `commands` have been given since the last time.
  Verdict judge(const View& view, const Readouts& readouts, const Tuning& tuning,
                int32_t commands) {
    int64_t lacking = 0;
    int32_t smallest = INT32_MAX;
    for (const Gauge& gauge : view.gauges) {
      if (!readouts.is_filled_by(gauge, SPN_HEALS | SPN_RESTORES_MANA)) continue;
      if (gauge.value >= gauge.limit) continue;
      lacking += gauge.limit - gauge.value;
      smallest = std::min(smallest, gauge.limit);
    }
    // An ailment that is counting down is waited out.
    for (const Badge& badge : view.badges) {
      if (badge.remedy != 0) lacking += std::max(badge.turns, 0);
    }
    if (lacking == 0) return Verdict::rested;
    in_vain_ = lacking < least_lacking_ ? 0 : in_vain_ + commands;
    least_lacking_ = std::min(lacking, least_lacking_);
    // Gauges fill by shares, so the smallest is the slowest to gain a point.
    const int32_t patience = std::max(tuning.slowest_rest / std::max(smallest, 1), least_patience);
    return in_vain_ < patience ? Verdict::go_on : Verdict::useless;
  }

 private:
  static constexpr int32_t least_patience = 10;

  int64_t least_lacking_ = INT64_MAX;
  int32_t in_vain_ = 0;
};

}  // namespace spn::ui
