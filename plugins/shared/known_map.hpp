// Searches the map that a seat knows for the nearest tile of some sort. The rules can be asked only
// for the way to a tile that is named.
#pragma once

#include <algorithm>
#include <array>
#include <spinneret/view.hpp>
#include <vector>

namespace spn {

// A view's tiles, with flags laid over them for what is on them.
class KnownMap {
 public:
  // Tiles to walk, the last first.
  using Path = std::vector<Point>;

  static constexpr uint32_t walls = SPN_TILE_SOLID | SPN_TILE_UNKNOWN;
  static constexpr uint32_t hazardous_thing = SPN_TILE_THINGS;  // It may be removable.
  static constexpr uint32_t bad_ground = walls | SPN_TILE_HAZARD;
  static constexpr uint32_t dangers = bad_ground | hazardous_thing;
  static constexpr uint32_t obstacles = dangers | SPN_TILE_OCCUPIED;

  // It holds for as long as the view's map does. Marks are left for the caller to flag.
  void read(const View& view) {
    forget_search();
    for (const size_t index : noted_) notes_[index] = 0;
    noted_.clear();
    notes_.resize(std::max(notes_.size(), tile_count(view)));
    plan_ = {view.width, view.height, view.tiles};
    here_ = view.at;
    for (const Sighting& thing : view.sightings) {
      if (thing.layer == SPN_LAYER_CREATURE) flag(thing.at, SPN_TILE_OCCUPIED);
      if (thing.flags & SPN_SIGHTING_HAZARD) flag(thing.at, hazardous_thing);
      if (thing.flags & SPN_SIGHTING_WANTED) flag(thing.at, SPN_TILE_WANTED);
    }
  }

  void flag(Point at, uint32_t flags) {
    if (!contains(plan_, at)) return;
    noted_.push_back(index_of(plan_, at));
    notes_[noted_.back()] |= static_cast<uint16_t>(flags);
  }

  // Whether a tile has any of the flags.
  bool is(Point at, uint32_t flags) const {
    return tile_is(plan_, at, flags) || (contains(plan_, at) && (flags_of(at) & flags));
  }

  // The way to the nearest other tile that `suits(tile, steps)`, which alone may be `blocked`.
  template <class Suits>
  Path nearest(uint32_t blocked, int32_t limit, Suits suits) {
    return search(blocked, limit, [&](Point tile, int32_t steps, uint32_t /*flags*/) {
      return suits(tile, steps);
    });
  }

  Path nearest_with(uint32_t wanted, uint32_t blocked, int32_t limit) {
    return search(blocked, limit, [=](Point /*tile*/, int32_t /*steps*/, uint32_t flags) {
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

  template <class Suits>
  [[gnu::flatten]] Path search(uint32_t blocked, int32_t limit, Suits suits) {
    restart();
    const std::ptrdiff_t width = plan_.width;
    for (size_t next = 0; next < reached_.size() && reached_[next].steps < limit; ++next) {
      const Reached from = reached_[next];
      if (is_on_the_rim(from.at)) continue;
      uint16_t* const notes = &notes_[index_of(plan_, from.at)];
      const uint16_t* const tiles = &plan_.tiles[index_of(plan_, from.at)];
#pragma GCC unroll 8
      for (const Point step : straight_first) {
        const std::ptrdiff_t offset = step.y * width + step.x;
        const uint32_t flags = notes[offset] | tiles[offset];
        if (flags & (searched | SPN_TILE_SOLID)) continue;
        const Reached reached{from.at + step, from.steps + 1, next};
        if (suits(reached.at, reached.steps, flags)) return trace(reached.at, next);
        if (flags & blocked) continue;
        notes[offset] |= searched;
        reached_.push_back(reached);
      }
    }
    return {};
  }

  uint32_t flags_of(Point at) const {
    return plan_.tiles[index_of(plan_, at)] | notes_[index_of(plan_, at)];
  }

  // The rules make the rim solid, but a view may have come from another machine.
  bool is_on_the_rim(Point at) const {
    return at.x == 0 || at.y == 0 || at.x == plan_.width - 1 || at.y == plan_.height - 1;
  }

  void forget_search() {
    for (const Reached& old : reached_) notes_[index_of(plan_, old.at)] &= searched - 1;
    reached_.clear();
  }

  void restart() {
    forget_search();
    reached_.push_back({here_});
    notes_[index_of(plan_, here_)] |= searched;
  }

  Path trace(Point last, size_t parent) const {
    Path path{last};
    for (; parent != 0; parent = reached_[parent].parent) path.push_back(reached_[parent].at);
    return path;
  }

  std::vector<uint16_t> notes_;  // Flags laid over the view's, since copying a big map is dear.
  std::vector<size_t> noted_;
  std::vector<Reached> reached_;
  Plan plan_{};
  Point here_{};
};

}  // namespace spn
