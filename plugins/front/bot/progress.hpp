#pragma once

#include "senses.hpp"

namespace spn::bot {

// Notices when the run is going nowhere. Progress is new ground underfoot, or a higher score.
class Progress : public Context {
 public:
  explicit Progress(const Context& context) : Context(context) {}

  void notice() {
    const View& view = senses_.seen();
    if (senses_.arrived()) {
      treads_.assign(tile_count(view), 0);
      arrival_ = view.turn;
      idle_ = 0;
    }
    uint8_t& treads = treads_[index_of(view, view.at)];
    if (treads == 0 || view.score != score_) idle_ = 0;
    if (senses_.moved() || treads == 0) treads = static_cast<uint8_t>(std::min(treads + 1, 255));
    // Walking back through what has been explored takes long, but does not go in circles.
    idle_ += senses_.moved() && treads <= usual_treads ? 1 : circling;
    score_ = view.score;
  }

  // The last command was meant to pass the time, so it counts for little.
  void excuse() { idle_ -= circling - 1; }

  // It is time to drop whatever can be dropped, and make for the goal.
  bool stalled() const { return idle_ > patience; }
  // Not even that has helped.
  bool stuck() const { return idle_ > 3 * patience; }
  void try_afresh() { idle_ = patience; }

  int32_t turns_here() const { return senses_.turn() - arrival_; }

 private:
  static constexpr int32_t usual_treads = 4;
  static constexpr int32_t circling = 4;
  static constexpr int32_t patience = 500;

  Senses& senses_ = part<Senses>();
  std::vector<uint8_t> treads_;
  int64_t score_ = 0;
  int32_t arrival_ = 0;
  int32_t idle_ = 0;
};

}  // namespace spn::bot
