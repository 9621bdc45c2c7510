// The time that a player has for a turn in a fight.
#pragma once

#include <chrono>

#include "server_session.hpp"

namespace spn::net {

class TurnClock {
 public:
  TurnClock(Session& session, std::chrono::seconds limit) : session_(session), limit_(limit) {}

  // After anything has happened, since a new go starts the clock. 0 if nobody is being timed.
  int32_t seconds_left() {
    const int32_t awaited = session_.awaited();
    if (awaited != seat_ || session_.turn() != turn_ || !is_running())
      deadline_ = Clock::now() + limit_;
    seat_ = awaited;
    turn_ = session_.turn();
    const auto left = std::chrono::ceil<std::chrono::seconds>(deadline_ - Clock::now());
    return is_running() ? std::max(1, static_cast<int32_t>(left.count())) : 0;
  }

  void enforce() {
    if (seat_ < 0 || !is_running() || Clock::now() < deadline_) return;
    session_.player(std::exchange(seat_, -1)).timed_out = true;
    session_.time_out();
  }

 private:
  using Clock = std::chrono::steady_clock;

  // Only for the sake of another player who is there and paying attention: if everyone has wandered
  // off, the fight waits for them.
  bool is_running() {
    const int32_t awaited = session_.awaited();
    for (int32_t other = 0; const Session::Player& player : session_.players()) {
      if (awaited >= 0 && other != awaited && player.playing && player.connected &&
          !player.timed_out)
        return true;
      ++other;
    }
    return false;
  }

  Session& session_;
  std::chrono::seconds limit_;
  int32_t seat_ = -1;
  int32_t turn_ = 0;
  Clock::time_point deadline_;
};

}  // namespace spn::net
