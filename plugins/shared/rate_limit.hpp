#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace spn {

// Allows things at a steady rate, and a burst of them after a rest.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  RateLimit(Clock::duration each, int32_t burst) : each_(each), slack_(each * burst) {}
  RateLimit(int32_t a_second, int32_t burst)
      : RateLimit(Clock::duration(std::chrono::seconds(1)) / a_second, burst) {}

  Clock::time_point next() const { return spent_until_ - slack_ + each_; }
  bool is_rested() const { return spent_until_ <= Clock::now(); }
  bool spend() {
    const Clock::time_point now = Clock::now();
    if (next() > now) return false;
    spent_until_ = std::max(spent_until_, now) + each_;
    return true;
  }

 private:
  Clock::duration each_, slack_;
  Clock::time_point spent_until_;
};

}  // namespace spn
