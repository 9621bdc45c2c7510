#pragma once

#include <spinneret/screen.hpp>

#include "reel.hpp"

namespace spn::replay {

// Puts a reel on the screen of the seat that it is shown at, wherever the watcher winds it to.
class FilmPlayer {
 public:
  FilmPlayer(Reel& reel, const Screen& screen) : reel_(reel), screen_(screen) {}

  // The moments just before are only overheard, so that the log reads as it did then.
  void leap(int64_t moment) {
    constexpr int64_t overheard = 12;
    moment = std::clamp<int64_t>(moment, 0, last_);
    reel_.wind(moment - overheard);
    screen_.overhear(true);
    skim_to(moment);
  }

  // The last of them is left for the screen to animate.
  void advance(int64_t moments) {
    const int64_t goal = std::min(reel_.position() + moments, last_);
    skim_to(goal - 1);
    reel_.wind(goal);
  }

  // Until the watcher leaves.
  void obey() {
    while (true) {
      const int64_t now = reel_.position();
      const Winding wish = screen_.review(
          {.turn = film_.turn_at(now), .turns = film_.last_turn(), .ended = now == last_});
      if (wish.way == SPN_EJECT) return;
      if (wish.way == SPN_FORWARD) advance(std::max(wish.amount, 1));
      if (wish.way == SPN_BACK) leap(now - wish.amount);
      if (wish.way == SPN_SEEK) leap(film_.find(wish.amount));
      if (wish.way == SPN_NEXT_STAGE) leap(film_.arrival_after(now));
      if (wish.way == SPN_LAST_STAGE) leap(film_.arrival_before(now));
    }
  }

 private:
  void skim_to(int64_t moment) {
    while (reel_.position() < moment) {
      reel_.wind(reel_.position() + 1);
      screen_.overhear(false);
    }
  }

  Reel& reel_;
  const Screen& screen_;
  const FilmIndex& film_ = reel_.film();
  int64_t last_ = film_.length() - 1;
};

}  // namespace spn::replay
