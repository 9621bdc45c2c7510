// A client's copy of a view, rebuilt from updates. Nothing in one is trusted to be on the map.
#pragma once

#include <utility>

#include "protocol.hpp"

namespace spn::net {

class Mirror {
 public:
  explicit Mirror(const RowNames& names) : names_(names) {}

  void apply(const Update& update) {
    if (update.sections.size() != section_count) throw Garbled("an update lacks a section");
    const Point size{head_.view.width, head_.view.height};
    take(update, outset, head_);
    View& view = head_.view;
    if (std::min(view.width, view.height) < 3 || std::max(view.width, view.height) > 1024 ||
        (!update.whole && size != Point{view.width, view.height})) {
      throw Garbled("a map has no proper size");
    }
    paint(update);
    take(update, sightings, sightings_);
    take(update, marks, marks_);
    take(update, gauges, gauges_);
    take(update, badges, badges_);
    take(update, goals, goals_);
    take(update, pack, pack_);
    take(update, offers, offers_);
    take(update, landmarks, landmarks_);
    // Cues gather until they have been looked at.
    if (std::exchange(cues_seen_, false) || tidbits_.size() > most_cues) tidbits_.clear();
    tidbits_.insert(tidbits_.end(), update.cues.begin(), update.cues.end());
    point_at_copies(update.hilly);
    check_places();
  }

  const View& look(uint32_t parts) {
    cues_seen_ = cues_seen_ || (parts & SPN_VIEW_CUES);
    return head_.view;
  }

  int32_t seat() const { return head_.seat; }

  void check(std::span<const Point> tiles) const {
    for (const Point tile : tiles) check(tile);
  }

 private:
  static constexpr size_t most_cues = 2000;

  template <class T>
  void take(const Update& update, Section section, T& value) const {
    if (update.whole || !update.sections[section].empty())
      value = decode<T>(names_, update.sections[section]);
  }

  void paint(const Update& update) {
    const size_t count = tile_count(head_.view);
    if (update.whole) {
      terrain_.assign(count, no_row);
      tiles_.assign(count, SPN_TILE_UNKNOWN);
      seen_.assign(count, 0);
      heights_.assign(count, 0);
    }
    size_t index = 0;
    for (const Stretch& stretch : update.stretches) {
      index += static_cast<uint32_t>(stretch.skipped);
      if (index + static_cast<uint32_t>(stretch.length) > count)
        throw Garbled("a tile is off the map");
      for (int32_t left = stretch.length; left > 0; --left, ++index) {
        terrain_[index] = stretch.terrain;
        tiles_[index] = stretch.flags;
        seen_[index] = stretch.seen;
        heights_[index] = stretch.height;
      }
    }
  }

  void point_at_copies(bool hilly) {
    cues_.clear();
    View& view = head_.view;
    for (Tidbit& tidbit : tidbits_) {
      // It may have happened on the map before this one.
      std::erase_if(tidbit.tiles, [&](Point tile) { return !contains(view, tile); });
      if (!contains(view, tidbit.cue.at)) tidbit.cue.at = nowhere;
      if (!contains(view, tidbit.cue.from)) tidbit.cue.from = nowhere;
      cues_.emplace_back(tidbit.cue).tiles = lend(tidbit.tiles);
    }
    view.has_hero = true;
    view.name = head_.name.c_str();
    view.terrain = terrain_.data();
    view.tiles = tiles_.data();
    view.seen = seen_.data();
    view.heights = hilly ? heights_.data() : nullptr;
    view.sightings = lend(sightings_);
    view.marks = lend(marks_);
    view.gauges = lend(gauges_);
    view.badges = lend(badges_);
    view.goals = lend(goals_);
    view.pack = lend(pack_);
    view.offers = lend(offers_);
    view.landmarks = lend(landmarks_);
    view.cues = lend(cues_);
  }

  void check(Point tile) const {
    if (!contains(head_.view, tile)) throw Garbled("a place is off the map");
  }

  void check_places() const {
    check(head_.view.at);
    for (const Sighting& sighting : sightings_) check(sighting.at);
    for (const Mark& mark : marks_) check(mark.at);
    for (const spn_landmark& landmark : landmarks_) check(landmark.at);
    for (const Goal& goal : goals_) check(goal.at == nowhere ? Point{} : goal.at);
  }

  const RowNames& names_;
  Outset head_;
  std::vector<Row> terrain_;
  std::vector<uint16_t> tiles_;
  std::vector<uint8_t> seen_, heights_;
  std::vector<Sighting> sightings_;
  std::vector<Mark> marks_;
  std::vector<Gauge> gauges_;
  std::vector<Badge> badges_;
  std::vector<Goal> goals_;
  std::vector<Belonging> pack_;
  std::vector<Offer> offers_;
  std::vector<spn_landmark> landmarks_;
  std::vector<Tidbit> tidbits_;
  std::vector<Cue> cues_;
  bool cues_seen_ = false;
};

}  // namespace spn::net
