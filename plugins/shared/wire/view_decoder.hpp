// A copy of a view, rebuilt from changes. Nothing in one is trusted to be on the map.
#pragma once

#include <utility>

#include "change.hpp"

namespace spn::wire {

class ViewDecoder {
 public:
  // One that is garbled changes nothing, as whoever sits at the seat may look again before leaving.
  void apply(const RowNumbers& row_numbers, const Change& change) {
    View next = change.whole ? View{} : view_;
    std::vector<Section> revised = revise(row_numbers, change, next);
    std::vector<Held<Cue>> heard;
    heard.reserve(change.cues.size());
    for (const std::string& cue : change.cues) heard.push_back(hold<Cue>(row_numbers, cue));
    check_map(change, next);
    check_places(next);

    view_ = next;
    if (change.whole) sections_.clear();
    for (Section& section : revised) {
      sections_.resize(std::max(sections_.size(), section.number + 1));
      sections_[section.number] = std::move(section);
    }
    paint(change);
    gather(heard);
  }

  // Cues gather until they have been looked at.
  const View& look(uint32_t parts) {
    cues_seen_ = cues_seen_ || (parts & SPN_VIEW_CUES);
    return view_;
  }

  void check(std::span<const Point> tiles) const {
    for (const Point tile : tiles) check(view_, tile);
  }

 private:
  static constexpr size_t most_cues = 2000;
  static constexpr int32_t widest_map = 1024;

  struct Section {
    size_t number = 0;
    std::string bytes;
    Store store;
  };

  struct HeardCue {
    Cue cue;
    std::vector<Point> tiles;
  };

  // Reads each section that is patched into the view.
  std::vector<Section> revise(const RowNumbers& row_numbers, const Change& change,
                              View& view) const {
    std::vector<Section> revised;
    revised.reserve(change.patches.size());
    auto patch = change.patches.begin();
    size_t number = 0;
    const auto read = [&](auto&... fields) {
      const size_t own = number++;
      if (patch == change.patches.end() || std::cmp_not_equal(patch->section, own)) return;
      const bool known = !change.whole && own < sections_.size();
      Section& section = revised.emplace_back(Section{own});
      section.bytes = known ? patch->applied_to(sections_[own].bytes) : patch->applied_to("");
      Reader reader(row_numbers, section.bytes);
      reader(fields...);
      section.store = reader.finish();
      ++patch;
    };
    go_through_sections(read, view);
    if (patch != change.patches.end()) throw Garbled("a patch is out of place");
    return revised;
  }

  // Calls visit(first, end, value) for each.
  template <class T>
  static void each_run(const std::vector<Run<T>>& runs, auto visit) {
    size_t end = 0;
    for (const Run<T>& run : runs) {
      const size_t first = end + run.skipped;
      end = first + run.length;
      visit(first, end, run.value);
    }
  }

  void paint(const Change& change) {
    if (change.whole) planes_ = {tile_count(view_), change.hilly};
    for_each_plane(
        [](const auto& runs, auto& plane, auto*& lent) {
          each_run(runs, [&](size_t first, size_t end, auto value) {
            std::fill(plane.data() + first, plane.data() + end, value);
          });
          lent = plane.empty() ? nullptr : plane.data();
        },
        change, planes_, view_);
    view_.size = sizeof view_;
    view_.has_hero = true;
  }

  void gather(const std::vector<Held<Cue>>& heard) {
    if (std::exchange(cues_seen_, false) || heard_cues_.size() > most_cues) heard_cues_.clear();
    for (const Held<Cue>& one : heard)
      heard_cues_.push_back({one.value, {begin(one.value.tiles), end(one.value.tiles)}});
    cues_.clear();
    for (HeardCue& heard_cue : heard_cues_) {
      // It may have happened on the map before this one.
      std::erase_if(heard_cue.tiles, [&](Point tile) { return !contains(view_, tile); });
      if (!contains(view_, heard_cue.cue.at)) heard_cue.cue.at = nowhere;
      if (!contains(view_, heard_cue.cue.from)) heard_cue.cue.from = nowhere;
      cues_.emplace_back(heard_cue.cue).tiles = lend(heard_cue.tiles);
    }
    view_.cues = lend(cues_);
  }

  static void check(const View& map, Point tile) {
    if (!contains(map, tile)) throw Garbled("a place is off the map");
  }

  static bool is_on_rim(const View& map, Point at) {
    return at.x == 0 || at.y == 0 || at.x == map.width - 1 || at.y == map.height - 1;
  }

  void check_map(const Change& change, const View& map) const {
    const bool as_before = map.width == view_.width && map.height == view_.height &&
                           change.hilly == (view_.heights != nullptr);
    if (std::min(map.width, map.height) < 3 || std::max(map.width, map.height) > widest_map ||
        (!change.whole && !as_before) || (!change.hilly && !change.heights.empty())) {
      throw Garbled("a map has no proper size");
    }
    const auto within_the_map = [&](size_t /*first*/, size_t end, auto /*value*/) {
      if (end > tile_count(map)) throw Garbled("a tile is off the map");
    };
    for_each_plane([&](const auto& runs) { each_run(runs, within_the_map); }, change);
    check_rim(change, map);
  }

  // Whatever searches a map counts on its rim to stop it.
  static void check_rim(const Change& change, const View& map) {
    constexpr uint32_t rim = SPN_TILE_EDGE | SPN_TILE_SOLID;
    int32_t unsent = change.whole ? 2 * (map.width + map.height - 2) : 0;
    each_run(change.tiles, [&](size_t first, size_t end, uint16_t flags) {
      for (size_t index = first; index < end; ++index) {
        if (!is_on_rim(map, point_of(map, index))) continue;
        if ((flags & rim) != rim) throw Garbled("a map's rim is open");
        --unsent;
      }
    });
    if (unsent > 0) throw Garbled("a map's rim is open");
  }

  static void check_places(const View& view) {
    check(view, view.at);
    if (is_on_rim(view, view.at)) throw Garbled("a hero is on the map's rim");
    for (const Sighting& sighting : view.sightings) check(view, sighting.at);
    for (const Mark& mark : view.marks) check(view, mark.at);
    for (const Landmark& landmark : view.landmarks) check(view, landmark.at);
    for (const Goal& goal : view.goals) check(view, goal.at == nowhere ? Point{} : goal.at);
  }

  View view_{.size = sizeof(View), .name = ""};
  std::vector<Section> sections_;
  Planes planes_;
  std::vector<HeardCue> heard_cues_;
  std::vector<Cue> cues_;
  bool cues_seen_ = false;
};

}  // namespace spn::wire
