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
    if (holds(shunned_, at)) return;
    shunned_.push_back(at);
    fresh_ = false;
  }

  // Whether a tile has any of the flags.
  bool is(Point at, uint32_t flags) {
    if (!fresh_) draw();
    return tile_is(plan_, at, flags) || (contains(plan_, at) && (flags_of(at) & flags));
  }

  // The way to the nearest other tile that `suits(tile, steps)`, which alone may be `blocked`.
  template <class Suits>
  [[gnu::flatten]] Path nearest(uint32_t blocked, int32_t limit, Suits suits) {
    if (!fresh_) draw();
    restart();
    const std::ptrdiff_t width = plan_.width;
    for (size_t next = 0; next < reached_.size() && reached_[next].steps < limit; ++next) {
      const Reached from = reached_[next];
      uint16_t* const notes = &notes_[index_of(plan_, from.at)];
      const uint16_t* const tiles = &plan_.tiles[index_of(plan_, from.at)];
#pragma GCC unroll 8
      for (const Point step : straight_first) {
        const std::ptrdiff_t offset = step.y * width + step.x;
        const uint32_t flags = notes[offset] | tiles[offset];
        if (flags & (searched | SPN_TILE_SOLID)) continue;
        const Reached reached{from.at + step, from.steps + 1, next};
        if (suits(reached.at, reached.steps)) return trace(reached.at, next);
        if (flags & blocked) continue;
        notes[offset] |= searched;
        reached_.push_back(reached);
      }
    }
    return {};
  }

  Path nearest_with(uint32_t wanted, uint32_t blocked, int32_t limit) {
    return nearest(blocked, limit, [&](Point tile, int32_t /*steps*/) {
      const uint32_t flags = flags_of(tile);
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

  [[gnu::noinline]] void draw() {
    const View& view = senses_.seen();
    fresh_ = true;
    forget_search();
    for (const size_t index : noted_) notes_[index] = 0;
    noted_.clear();
    notes_.resize(std::max(notes_.size(), tile_count(view)));
    plan_ = {view.width, view.height, view.tiles};
    for (const Sighting& thing : view.sightings) {
      if (thing.layer == SPN_LAYER_CREATURE) flag(thing.at, SPN_TILE_OCCUPIED);
      if (thing.flags & SPN_SIGHTING_HAZARD) flag(thing.at, snare);
      if (thing.flags & SPN_SIGHTING_WANTED) flag(thing.at, SPN_TILE_WANTED);
    }
    for (const Mark& mark : view.marks) {
      if (senses_.heeds(mark)) flag(mark.at, SPN_TILE_HAZARD);
    }
    for (const Point centre : shunned_) {
      flag(centre, SPN_TILE_HAZARD);
      for (const Point step : directions) flag(centre + step, SPN_TILE_HAZARD);
    }
  }

  void flag(Point at, uint32_t flags) {
    if (!contains(plan_, at)) return;
    noted_.push_back(index_of(plan_, at));
    notes_[noted_.back()] |= static_cast<uint16_t>(flags);
  }

  uint32_t flags_of(Point at) const {
    return plan_.tiles[index_of(plan_, at)] | notes_[index_of(plan_, at)];
  }

  void forget_search() {
    for (const Reached& old : reached_) notes_[index_of(plan_, old.at)] &= searched - 1;
    reached_.clear();
  }

  void restart() {
    forget_search();
    reached_.push_back({senses_.here()});
    notes_[index_of(plan_, senses_.here())] |= searched;
  }

  Path trace(Point last, size_t parent) const {
    Path path{last};
    for (; parent != 0; parent = reached_[parent].parent) path.push_back(reached_[parent].at);
    return path;
  }

  Senses& senses_ = part<Senses>();
  std::vector<Point> shunned_;
  std::vector<uint16_t> notes_;  // Flags laid over the view's, since copying a big map is dear.
  std::vector<size_t> noted_;
  std::vector<Reached> reached_;
  Plan plan_{};
  bool fresh_ = false;
};

}  // namespace spn::bot
