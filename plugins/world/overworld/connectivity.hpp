// Makes all of a region's open ground one piece: it breaks through to the pockets that matter, by
// the shortest way, and fills in the rest.
#pragma once

#include <utility>

#include "land.hpp"

namespace spn::overworld {

class Connectivity {
 public:
  struct Materials {
    Row ground, bridge;
  };

  Connectivity(const Land& land, const Facet<Terrain>& terrain, Materials materials)
      : land_(land),
        terrain_(terrain),
        materials_(materials),
        states_(tile_count(land), State::fixed),
        reached_from_(tile_count(land)) {
    for (int32_t y = 1; y + 1 < land.height; ++y) {
      const size_t last = index_of(land, {land.width - 1, y});
      for (size_t index = index_of(land, {1, y}); index < last; ++index) {
        states_[index] = sort(index);
        if (states_[index] == State::open) ++apart_;
      }
    }
  }

  void join_to(Point entrance) {
    spread(static_cast<int32_t>(index_of(land_, entrance)));
    // The list grows as it is gone through.
    for (size_t next = 0; next < digs_.size() && !is_whole();) {
      const int32_t here = digs_[next++];
      for (const int32_t offset : offsets_) {
        if (state(here + offset) == State::open) settle_pocket(here + offset, here);
        if (state(here + offset) == State::soft) dig(here + offset, here);
      }
    }
  }

  bool is_whole() const { return apart_ == 0; }

  // Whether it is open ground that nothing could be dug through to.
  bool is_walled_in(size_t index) const { return states_[index] == State::open; }

 private:
  enum class State : uint8_t { open, soft, fixed, dug, joined };
  static constexpr size_t least_pocket = 24;

  State& state(int32_t index) { return states_[static_cast<size_t>(index)]; }

  State sort(size_t index) const {
    const uint32_t claims = land_.claims[index];
    if (claims & SPN_LAND_SHIFTING) return State::fixed;
    if (!(terrain_[land_.terrain[index]].flags & impassable)) return State::open;
    return claims ? State::fixed : State::soft;
  }

  void dig(int32_t index, int32_t from) {
    state(index) = State::dug;
    reached_from_[static_cast<size_t>(index)] = from;
    digs_.push_back(index);
  }

  void reach(int32_t index, int32_t from) {
    if (state(index) == State::soft) return dig(index, from);
    state(index) = State::joined;
    reached_from_[static_cast<size_t>(index)] = from;
    pocket_.push_back(index);
  }

  void spread(int32_t start) {
    pocket_.assign(1, start);
    if (std::exchange(state(start), State::joined) != State::open) ++apart_;
    const State* const states = states_.data();
    const std::array<int32_t, 8> offsets = offsets_;
    for (size_t next = 0; next != pocket_.size();) {  // It grows on the way.
      const int32_t here = pocket_[next++];
#pragma GCC unroll 8
      for (const int32_t offset : offsets) {
        if (states[here + offset] <= State::soft) reach(here + offset, here);
      }
    }
    apart_ -= pocket_.size();
  }

  void settle_pocket(int32_t start, int32_t from) {
    const Row filler = land_.terrain[from];
    spread(start);
    const auto claimed = [&](int32_t index) { return land_.claims[index] != 0; };
    if (state(from) == State::joined || pocket_.size() >= least_pocket ||
        std::any_of(pocket_.begin(), pocket_.end(), claimed)) {
      break_through(from);
      return;
    }
    // A later way may have to be dug through it, so it becomes more of what surrounds it.
    for (const int32_t index : pocket_) {
      land_.terrain[index] = filler;
      state(index) = State::dug;
    }
    reached_from_[static_cast<size_t>(start)] = from;
  }

  void break_through(int32_t index) {
    for (; state(index) != State::joined; index = reached_from_[static_cast<size_t>(index)]) {
      Row& terrain = land_.terrain[index];
      terrain = is_gap(terrain_[terrain].flags) ? materials_.bridge : materials_.ground;
      state(index) = State::joined;
    }
  }

  const Land& land_;
  const Facet<Terrain>& terrain_;
  Materials materials_;
  std::array<int32_t, 8> offsets_{
      -land_.width,    1, land_.width, -1, 1 - land_.width, land_.width + 1, land_.width - 1,
      -land_.width - 1};
  std::vector<State> states_;
  std::vector<int32_t> reached_from_;
  std::vector<int32_t> digs_;
  std::vector<int32_t> pocket_;
  size_t apart_ = 0;  // Open tiles that are still to be reached.
};

}  // namespace spn::overworld
