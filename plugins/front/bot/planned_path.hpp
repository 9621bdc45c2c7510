#pragma once

#include <utility>

#include "bot_map.hpp"

namespace spn::bot {

// A path being walked. It is kept for as long as it holds, since finding one is dear.
class PlannedPath {
 public:
  explicit PlannedPath(const Context& context)
      : commands_(context.part<CommandSender>()), perception_(context.part<Perception>()) {}

  // `bold` if the path was chosen in spite of the hazards on it.
  bool begin(Path path, bool bold = false) {
    path_ = std::move(path);
    bold_ = bold;
    visit_ = perception_.visit();
    return !path_.empty();
  }

  void abandon() { path_.clear(); }

  // False once it is over, or the hero has strayed, or something has come in the way.
  bool holds() {
    if (!path_.empty() && path_.back() == perception_.here()) path_.pop_back();
    if (path_.empty() || visit_ != perception_.visit() || !can_step(path_.back())) abandon();
    return !path_.empty();
  }

  Point destination() const { return path_.empty() ? nowhere : path_.front(); }
  size_t length() const { return path_.size(); }

  // A marked tile is waited for, never crossed. A hazardous thing gets one try at removing it.
  bool advance() {
    const Point next = path_.back();
    if (perception_.is_marked(next)) return commands_.wait();
    if (bold_ && perception_.shows(next, SPN_SIGHTING_HAZARD) &&
        std::exchange(handled_, next) != next && !perception_.shows(next, SPN_SIGHTING_HOSTILE) &&
        commands_.use_on(next)) {
      return true;
    }
    return commands_.step(next);
  }

 private:
  bool can_step(Point next) const {
    const View& view = perception_.seen();
    if (distance(next, perception_.here()) != 1 || tile_is(view, next, SPN_TILE_SOLID) ||
        perception_.is_marked(next)) {
      return false;
    }
    return bold_ || !(tile_is(view, next, SPN_TILE_HAZARD) ||
                      perception_.shows(next, SPN_SIGHTING_HAZARD | SPN_SIGHTING_HOSTILE));
  }

  CommandSender& commands_;
  Perception& perception_;
  Path path_;
  Point handled_ = nowhere;
  int32_t visit_ = 0;
  bool bold_ = false;
};

}  // namespace spn::bot
