// The known map, with the ground that the bot has decided to keep off.
#pragma once

#include "known_map.hpp"
#include "perception.hpp"

namespace spn::bot {

using Path = KnownMap::Path;

class BotMap : public Context {
 public:
  explicit BotMap(const Context& context) : Context(context) {}

  void update() {
    fresh_ = false;
    if (perception_.arrived()) avoided_.clear();
  }

  // Counts its neighbourhood as a hazard, for as long as the hero stays on this map.
  void avoid(Point at) {
    if (holds(avoided_, at)) return;
    avoided_.push_back(at);
    fresh_ = false;
  }

  // Most moves never look at it, so it is read from the view only when one does.
  KnownMap& known() {
    if (!fresh_) read();
    return known_;
  }

 private:
  [[gnu::noinline]] void read() {
    const View& view = perception_.seen();
    fresh_ = true;
    known_.read(view);
    for (const Mark& mark : view.marks) {
      if (perception_.heeds(mark)) known_.flag(mark.at, SPN_TILE_HAZARD);
    }
    for (const Point centre : avoided_) {
      known_.flag(centre, SPN_TILE_HAZARD);
      for (const Point step : directions) known_.flag(centre + step, SPN_TILE_HAZARD);
    }
  }

  Perception& perception_ = part<Perception>();
  KnownMap known_;
  std::vector<Point> avoided_;
  bool fresh_ = false;
};

}  // namespace spn::bot
