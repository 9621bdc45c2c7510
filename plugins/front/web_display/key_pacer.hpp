// Keeps a flood of keys from taking the processor from other games.
#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <utility>

namespace spn::web {

// A game may use a tenth of a core, and save up a little. Past that, its keys are spaced out.
class KeyPacer {
 public:
  // How long the key that has just come must wait.
  std::chrono::milliseconds delay() {
    const Clock::time_point now = Clock::now();
    const std::chrono::microseconds work(std::clock() * 1'000'000 / CLOCKS_PER_SEC);
    const Clock::duration earned = (now - std::exchange(reckoned_, now)) / 10;
    credit_ =
        std::clamp(credit_ + earned - (work - std::exchange(work_, work)), -most_debt, most_credit);
    const bool is_in_debt = credit_ < Clock::duration::zero();
    last_key_ = is_in_debt ? std::max(now, last_key_ + spacing) : now;
    return std::chrono::ceil<std::chrono::milliseconds>(last_key_ - now);
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr Clock::duration most_credit = std::chrono::milliseconds(500);
  // So little that a long animation does not hold up the keys after it.
  static constexpr Clock::duration most_debt = std::chrono::milliseconds(5);
  static constexpr Clock::duration spacing = std::chrono::milliseconds(100);

  Clock::time_point reckoned_, last_key_;
  std::chrono::microseconds work_{};
  Clock::duration credit_ = most_credit;
};

}  // namespace spn::web
