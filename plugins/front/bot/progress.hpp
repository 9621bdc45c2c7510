#pragma once

#include "perception.hpp"

namespace spn::bot {

// Notices when the run is going nowhere. Progress is new ground underfoot, or a higher score.
class Progress : public Context {
 public:
  explicit Progress(const Context& context) : Context(context) {}

  void update() {
    const View& view = perception_.seen();
    if (perception_.arrived()) {
      visits_.assign(tile_count(view), 0);
      arrival_ = view.turn;
      idle_ = 0;
    }
    uint8_t& visits = visits_[index_of(view, view.at)];
    if (visits == 0 || view.score != score_) idle_ = 0;
    if (perception_.moved() || visits == 0)
      visits = static_cast<uint8_t>(std::min(visits + 1, 255));
    // Walking back through what has been explored takes long, but does not go in circles.
    idle_ += perception_.moved() && visits <= usual_visits ? 1 : circling;
    score_ = view.score;
  }

  // The last command was meant to pass the time, so it counts for little.
  void note_rest() { idle_ -= circling - 1; }

  // It is time to drop whatever can be dropped, and make for the goal.
  bool stalled() const { return idle_ > patience; }
  // Not even that has helped.
  bool stuck() const { return idle_ > 3 * patience; }
  void try_afresh() { idle_ = patience; }

  int32_t turns_here() const { return perception_.turn() - arrival_; }

 private:
  static constexpr int32_t usual_visits = 4;
  static constexpr int32_t circling = 4;
  static constexpr int32_t patience = 500;

  Perception& perception_ = part<Perception>();
  std::vector<uint8_t> visits_;
  int64_t score_ = 0;
  int32_t arrival_ = 0;
  int32_t idle_ = 0;
};

}  // namespace spn::bot
