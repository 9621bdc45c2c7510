#pragma once

#include <utility>

#include "chart.hpp"

namespace spn::bot {

// A path being walked. It is kept for as long as it holds, since finding one is dear.
class Trip {
 public:
  explicit Trip(const Context& context)
      : hands_(context.part<Hands>()), senses_(context.part<Senses>()) {}

  // `bold` if the path was chosen in spite of the hazards on it.
  bool begin(Path path, bool bold = false) {
    path_ = std::move(path);
    bold_ = bold;
    visit_ = senses_.visit();
    return !path_.empty();
  }

  void abandon() { path_.clear(); }

  // False once it is over, or the hero has strayed, or something has come in the way.
  bool holds() {
    if (!path_.empty() && path_.back() == senses_.here()) path_.pop_back();
    if (path_.empty() || visit_ != senses_.visit() || !can_step(path_.back())) abandon();
    return !path_.empty();
  }

  Point destination() const { return path_.empty() ? nowhere : path_.front(); }
  size_t length() const { return path_.size(); }

  // A marked tile is waited for, never crossed. A snare gets one try at removing it.
  bool advance() {
    const Point next = path_.back();
    if (senses_.is_marked(next)) return hands_.wait();
    if (bold_ && senses_.shows(next, SPN_SIGHTING_HAZARD) &&
        std::exchange(handled_, next) != next && !senses_.shows(next, SPN_SIGHTING_HOSTILE) &&
        hands_.handle(next)) {
      return true;
    }
    return hands_.step(next);
  }

 private:
  bool can_step(Point next) const {
    const View& view = senses_.seen();
    if (distance(next, senses_.here()) != 1 || tile_is(view, next, SPN_TILE_SOLID) ||
        senses_.is_marked(next)) {
      return false;
    }
    return bold_ || !(tile_is(view, next, SPN_TILE_HAZARD) ||
                      senses_.shows(next, SPN_SIGHTING_HAZARD | SPN_SIGHTING_HOSTILE));
  }

  Hands& hands_;
  Senses& senses_;
  Path path_;
  Point handled_ = nowhere;
  int32_t visit_ = 0;
  bool bold_ = false;
};

}  // namespace spn::bot
