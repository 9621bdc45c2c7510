// Proves that a draft can be solved: walks it from the entrance, opening whatever comes into reach.
#pragma once

#include <algorithm>
#include <spinneret/geometry.hpp>

#include "draft.hpp"

namespace spn::set_pieces {

class Proof {
 public:
  Proof(const Draft& draft, const Geometry& geometry)
      : draft_(draft), geometry_(geometry), flags_(draft.flags), opened_(draft.parts.size()) {}

  // Whether every goal can be got at, with nothing solved to walk to any of `commons` that is free.
  bool holds(Point entrance, std::span<const Point> commons) {
    walk_from(entrance);
    const auto is_cut_off = [&](Point at) {
      return !is_walked(at) && !draft_.taken[index_of(draft_, at)];
    };
    if (std::ranges::any_of(commons, is_cut_off)) return false;
    while (open_more()) walk_from(entrance);
    return std::ranges::all_of(draft_.parts, [&](const FittedPart& fitted) {
      return !fitted.part->goal || is_won(fitted);
    });
  }

 private:
  static constexpr uint32_t screens = SPN_TILE_BARRIER | SPN_TILE_OPAQUE;

  Plan plan() const { return {draft_.width, draft_.height, flags_.data()}; }
  bool is_walked(Point at) const {
    return contains(draft_, at) && steps_[index_of(draft_, at)] != SPN_UNREACHED;
  }

  void walk_from(Point entrance) {
    const Flood flood = geometry_.flood(plan(), {.from = entrance, .blocked = obstacles});
    steps_.assign(flood.steps, flood.steps + flags_.size());
  }

  // False if there was nothing more to open.
  bool open_more() {
    bool any = false;
    for (size_t number = 0; number < draft_.parts.size(); ++number) {
      const FittedPart& fitted = draft_.parts[number];
      if (opened_[number] || !fitted.part->opened_by) continue;
      const FittedPart& opener = *draft_.find(fitted.piece, fitted.part->opened_by);
      if (!(&opener == &fitted ? is_touched(fitted) : is_won(opener))) continue;
      for (const Point at : fitted.tiles) flags_[index_of(draft_, at)] = 0;
      opened_[number] = any = true;
    }
    return any;
  }

  bool is_touched(const FittedPart& fitted) const {
    return std::ranges::any_of(fitted.tiles,
                               [&](Point at) { return is_in_reach(at, fitted.part->reach); });
  }

  bool is_won(const FittedPart& wanted) const {
    const FittedPart& fitted = wanted.host ? draft_.parts[*wanted.host] : wanted;
    if (fitted.part->opened_by && !opened_[static_cast<size_t>(&fitted - draft_.parts.data())])
      return false;
    return std::ranges::all_of(fitted.tiles,
                               [&](Point at) { return is_in_reach(at, fitted.part->reach); });
  }

  bool is_in_reach(Point at, int32_t reach) const {
    for (int32_t y = at.y - reach; y <= at.y + reach; ++y) {
      for (int32_t x = at.x - reach; x <= at.x + reach; ++x) {
        if (is_walked({x, y}) && geometry_.clear(plan(), {x, y}, at, screens)) return true;
      }
    }
    return false;
  }

  const Draft& draft_;
  const Geometry& geometry_;
  std::vector<uint16_t> flags_;
  std::vector<uint16_t> steps_;
  std::vector<bool> opened_;
};

}  // namespace spn::set_pieces
