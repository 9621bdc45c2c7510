// The view as it was before a command, which catches up tile by tile as the command is shown.
#pragma once

#include "animation/timeline.hpp"

namespace spn::ui {

class DelayedView {
 public:
  const View& view() const { return view_; }

  bool is_of_the_same_map(const View& other) const {
    return view_.has_hero && view_.stage == other.stage && view_.width == other.width &&
           view_.height == other.height;
  }

  void forget() { view_ = {}; }

  // Only what is on the main screen is kept.
  void keep(const View& source) {
    view_ = source;
    const size_t count = tile_count(source);
    terrain_.assign(source.terrain, source.terrain + count);
    tiles_.assign(source.tiles, source.tiles + count);
    seen_.assign(source.seen, source.seen + count);
    view_.terrain = terrain_.data();
    view_.tiles = tiles_.data();
    view_.seen = seen_.data();
    view_.heights = nullptr;
    view_.name = "";
    view_.sightings = copy(source.sightings, sightings_);
    view_.marks = copy(source.marks, marks_);
    view_.gauges = copy(source.gauges, gauges_);
    view_.badges = copy(source.badges, badges_);
    view_.goals = copy(source.goals, goals_);
    view_.assets = copy(source.assets, assets_);
    view_.pack = {};
    view_.offers = {};
    view_.cues = {};
    view_.landmarks = {};
  }

  // The later view, but for whatever has not happened yet. Time only goes forward.
  View blend(const View& after, const Timeline& timeline, int32_t now) {
    const auto has_come = [&](Point tile) {
      return !contains(after, tile) || timeline.reveals(index_of(after, tile)) <= now;
    };
    for (size_t tile = 0; tile < terrain_.size(); ++tile) {
      if (timeline.reveals(tile) > now) continue;
      terrain_[tile] = after.terrain[tile];
      tiles_[tile] = after.tiles[tile];
      seen_[tile] = after.seen[tile];
    }
    View blended = now < timeline.settles() ? view_ : after;
    blended.name = after.name;
    blended.turn = after.turn;
    blended.heights = after.heights;
    blended.terrain = terrain_.data();
    blended.tiles = tiles_.data();
    blended.seen = seen_.data();
    blended.at = has_come(after.at) ? after.at : view_.at;
    blended.sightings = mix(sightings_, span(after.sightings), has_come, mixed_sightings_);
    blended.marks = mix(marks_, span(after.marks), has_come, mixed_marks_);
    return blended;
  }

 private:
  template <class Span, class T>
  static Loan<T> copy(const Span& source, std::vector<T>& store) {
    store.assign(begin(source), end(source));
    return lend(store);
  }

  // Each tile's come from one side, so they keep their order of layers.
  template <class T, class Test>
  static Loan<T> mix(const std::vector<T>& before, std::span<const T> after, Test has_come,
                     std::vector<T>& store) {
    store.clear();
    store.reserve(before.size() + after.size());
    std::copy_if(before.begin(), before.end(), std::back_inserter(store),
                 [&](const T& one) { return !has_come(one.at); });
    std::copy_if(after.begin(), after.end(), std::back_inserter(store),
                 [&](const T& one) { return has_come(one.at); });
    return lend(store);
  }

  View view_{};
  std::vector<Row> terrain_;
  std::vector<uint16_t> tiles_;
  std::vector<uint8_t> seen_;
  std::vector<Sighting> sightings_, mixed_sightings_;
  std::vector<Mark> marks_, mixed_marks_;
  std::vector<Gauge> gauges_;
  std::vector<Badge> badges_;
  std::vector<Asset> assets_;
  std::vector<Goal> goals_;
};

}  // namespace spn::ui
