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
    return !path_.empty();
  }

  void abandon() { path_.clear(); }

  // False once it is over, or the hero has strayed, or something has come in the way.
  bool holds() {
    if (!path_.empty() && path_.back() == senses_.here()) path_.pop_back();
    if (path_.empty() || senses_.arrived() || !can_step(path_.back())) abandon();
    return !path_.empty();
  }

  Point destination() const { return path_.empty() ? nowhere : path_.front(); }
  size_t length() const { return path_.size(); }

  // A marked tile is waited for, never crossed.
  bool advance() {
    const Point next = path_.back();
    return senses_.is_marked(next) ? hands_.wait() : hands_.step(next);
  }

 private:
  bool can_step(Point next) const {
    const View& view = senses_.seen();
    const uint32_t blocked = bold_ ? +SPN_TILE_SOLID : SPN_TILE_SOLID | SPN_TILE_HAZARD;
    if (distance(next, senses_.here()) != 1 || tile_is(view, next, blocked) ||
        senses_.is_marked(next)) {
      return false;
    }
    const uint32_t feared = bold_ ? 0 : SPN_SIGHTING_HAZARD | SPN_SIGHTING_HOSTILE;
    return std::none_of(spn::begin(view.sightings), spn::end(view.sightings),
                        [&](const Sighting& it) { return it.at == next && (it.flags & feared); });
  }

  Hands& hands_;
  Senses& senses_;
  Path path_;
  bool bold_ = false;
};

}  // namespace spn::bot
