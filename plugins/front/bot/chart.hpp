#pragma once

#include "senses.hpp"

namespace spn::bot {

// Tiles to walk, the last first.
using Path = std::vector<Point>;

// The map as the bot thinks of it: what the view shows, and where it has decided not to go. It
// finds the nearest tile of some sort; a seat can only ask the way to a tile that it names.
class Chart : public Context {
 public:
  static constexpr uint32_t walls = SPN_TILE_SOLID | SPN_TILE_UNKNOWN;
  static constexpr uint32_t snare = SPN_TILE_THINGS;  // A hazardous thing, which may be removable.
  static constexpr uint32_t bad_ground = walls | SPN_TILE_HAZARD;
  static constexpr uint32_t dangers = bad_ground | snare;
  static constexpr uint32_t obstacles = dangers | SPN_TILE_OCCUPIED;

  explicit Chart(const Context& context) : Context(context) {}

  void notice() {
    fresh_ = false;
    if (senses_.arrived()) shunned_.clear();
  }

  // Counts its neighbourhood as a hazard, for as long as the hero stays on this map.
  void shun(Point at) {
    if (std::find(shunned_.begin(), shunned_.end(), at) != shunned_.end()) return;
    shunned_.push_back(at);
    fresh_ = false;
  }

  const Plan& plan() {
    if (!fresh_) draw();
    return plan_;
  }

  // The way to the nearest other tile that `suits(tile, steps)`, which alone may be `blocked`.
  template <class Suits>
  Path nearest(uint32_t blocked, int32_t limit, Suits suits) {
    const Plan& map = plan();
    restart();
    for (size_t next = 0; next < reached_.size() && reached_[next].steps < limit; ++next) {
      const Reached from = reached_[next];
      for (const Point step : straight_first) {
        const Point tile = from.at + step;
        uint16_t& flags = tiles_[index_of(map, tile)];
        if (flags & (searched | SPN_TILE_SOLID)) continue;
        if (suits(tile, from.steps + 1)) return trace(tile, next);
        if (flags & blocked) continue;
        flags |= searched;
        reached_.push_back({tile, from.steps + 1, next});
      }
    }
    return {};
  }

  Path nearest_with(uint32_t wanted, uint32_t blocked, int32_t limit) {
    return nearest(blocked, limit, [&](Point tile, int32_t /*steps*/) {
      const uint32_t flags = tiles_[index_of(plan_, tile)];
      return (flags & wanted) && !(flags & blocked & ~walls);
    });
  }

 private:
  static constexpr uint16_t searched = 1 << 15;
  static constexpr std::array<Point, 8> straight_first{
      {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

  struct Reached {
    Point at{};
    int32_t steps = 0;
    size_t parent = 0;
  };

  void draw() {
    const View& view = senses_.seen();
    fresh_ = true;
    reached_.clear();
    tiles_.assign(view.tiles, view.tiles + tile_count(view));
    plan_ = {view.width, view.height, tiles_.data()};
    for (const Sighting& thing : view.sightings) {
      if (thing.layer == SPN_LAYER_CREATURE) flag(thing.at, SPN_TILE_OCCUPIED);
      if (thing.flags & SPN_SIGHTING_HAZARD) flag(thing.at, snare);
      if (thing.flags & SPN_SIGHTING_WANTED) flag(thing.at, SPN_TILE_WANTED);
    }
    for (const Mark& mark : view.marks) {
      if (mark.dangerous) flag(mark.at, SPN_TILE_HAZARD);
    }
    for (const Point centre : shunned_) {
      flag(centre, SPN_TILE_HAZARD);
      for (const Point step : directions) flag(centre + step, SPN_TILE_HAZARD);
    }
  }

  void flag(Point at, uint32_t flags) {
    if (contains(plan_, at)) tiles_[index_of(plan_, at)] |= static_cast<uint16_t>(flags);
  }

  void restart() {
    for (const Reached& old : reached_) tiles_[index_of(plan_, old.at)] &= searched - 1;
    reached_.assign(1, {senses_.here()});
    flag(senses_.here(), searched);
  }

  Path trace(Point last, size_t parent) const {
    Path path{last};
    for (; parent != 0; parent = reached_[parent].parent) path.push_back(reached_[parent].at);
    return path;
  }

  Senses& senses_ = part<Senses>();
  std::vector<Point> shunned_;
  std::vector<uint16_t> tiles_;
  std::vector<Reached> reached_;
  Plan plan_{};
  bool fresh_ = false;
};

}  // namespace spn::bot
