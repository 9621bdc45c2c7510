#pragma once

#include <spinneret/screen.hpp>

#include "reel.hpp"

namespace spn::replay {

// Puts a reel on the screen at a seat, wherever the watcher winds it to.
class Projector {
 public:
  Projector(Reel& reel, const Seat& seat, const Screen& screen)
      : reel_(reel), seat_(seat), screen_(screen), first_(reel.arrival_after(0)) {
    if (!reel.has_hero()) throw Failure("the recording ends before a hero has joined");
  }

  int64_t position() const { return position_; }

  // The commands just before are only overheard, so that the log reads as it did then.
  void leap(int64_t commands) {
    constexpr int64_t overheard = 12;
    commands = std::clamp(commands, first_, reel_.length());
    sit_at(std::max(first_, commands - overheard));
    screen_.overhear(true);
    skim_to(commands);
  }

  // The last of them is left for the screen to animate.
  void advance(int64_t commands) {
    const int64_t goal = std::min(position_ + commands, reel_.length());
    skim_to(goal - 1);
    sit_at(goal);
  }

  // Until the watcher leaves.
  void obey() {
    while (true) {
      const Winding wish = screen_.review({.turn = reel_.turn_at(position_),
                                           .turns = reel_.turn_at(reel_.length()),
                                           .ended = position_ == reel_.length()});
      if (wish.way == SPN_EJECT) return seat_.check();
      if (wish.way == SPN_FORWARD) advance(std::max(wish.amount, 1));
      if (wish.way == SPN_BACK) leap(position_ - wish.amount);
      if (wish.way == SPN_SEEK) leap(reel_.find(wish.amount));
      if (wish.way == SPN_NEXT_STAGE) leap(reel_.arrival_after(position_));
      if (wish.way == SPN_LAST_STAGE) leap(reel_.arrival_before(position_));
    }
  }

 private:
  void sit_at(int64_t commands) {
    seat_.sit(reel_.wind(commands));
    position_ = commands;
  }

  void skim_to(int64_t commands) {
    while (position_ < commands) {
      sit_at(position_ + 1);
      screen_.overhear(false);
    }
  }

  Reel& reel_;
  const Seat& seat_;
  const Screen& screen_;
  int64_t first_;  // Until a hero has joined there is nothing to see.
  int64_t position_ = 0;
};

}  // namespace spn::replay
