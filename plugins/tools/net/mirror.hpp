// A client's copy of a view, rebuilt from updates. Nothing in one is trusted to be on the map.
#pragma once

#include <utility>

#include "protocol.hpp"

namespace spn::net {

class Mirror {
 public:
  explicit Mirror(const RowNames& names) : names_(names) {}

  // One that is garbled changes nothing, as whoever sits at the seat may look again before leaving.
  void apply(const Update& update) {
    if (update.sections.size() != section_count) throw Garbled("an update lacks a section");
    Sections next = sections_;
    take(update, outset, next.head);
    take(update, sightings, next.sightings);
    take(update, marks, next.marks);
    take(update, gauges, next.gauges);
    take(update, badges, next.badges);
    take(update, goals, next.goals);
    take(update, pack, next.pack);
    take(update, offers, next.offers);
    take(update, landmarks, next.landmarks);
    check_map(update, next.head.view);
    check_places(next);

    sections_ = std::move(next);
    paint(update);
    // Cues gather until they have been looked at.
    if (std::exchange(cues_seen_, false) || tidbits_.size() > most_cues) tidbits_.clear();
    tidbits_.insert(tidbits_.end(), update.cues.begin(), update.cues.end());
    point_at_copies(update.hilly);
  }

  const View& look(uint32_t parts) {
    cues_seen_ = cues_seen_ || (parts & SPN_VIEW_CUES);
    return sections_.head.view;
  }

  int32_t seat() const { return sections_.head.seat; }

  void check(std::span<const Point> tiles) const {
    for (const Point tile : tiles) check(sections_.head.view, tile);
  }

 private:
  static constexpr size_t most_cues = 2000;

  struct Sections {
    Outset head;
    std::vector<Sighting> sightings;
    std::vector<Mark> marks;
    std::vector<Gauge> gauges;
    std::vector<Badge> badges;
    std::vector<Goal> goals;
    std::vector<Belonging> pack;
    std::vector<Offer> offers;
    std::vector<spn_landmark> landmarks;
  };

  template <class T>
  void take(const Update& update, Section section, T& value) const {
    if (update.whole || !update.sections[section].empty())
      value = decode<T>(names_, update.sections[section]);
  }

  template <class Visit>
  static void each_tile(const Update& update, size_t count, Visit visit) {
    size_t index = 0;
    for (const Stretch& stretch : update.stretches) {
      index += static_cast<uint32_t>(stretch.skipped);
      if (index + static_cast<uint32_t>(stretch.length) > count)
        throw Garbled("a tile is off the map");
      for (int32_t left = stretch.length; left > 0; --left) visit(index++, stretch);
    }
  }

  void paint(const Update& update) {
    const size_t count = tile_count(sections_.head.view);
    if (update.whole) {
      terrain_.assign(count, no_row);
      tiles_.assign(count, SPN_TILE_UNKNOWN);
      seen_.assign(count, 0);
      heights_.assign(count, 0);
    }
    each_tile(update, count, [&](size_t index, const Stretch& stretch) {
      terrain_[index] = stretch.terrain;
      tiles_[index] = stretch.flags;
      seen_[index] = stretch.seen;
      heights_[index] = stretch.height;
    });
  }

  void point_at_copies(bool hilly) {
    cues_.clear();
    View& view = sections_.head.view;
    for (Tidbit& tidbit : tidbits_) {
      // It may have happened on the map before this one.
      std::erase_if(tidbit.tiles, [&](Point tile) { return !contains(view, tile); });
      if (!contains(view, tidbit.cue.at)) tidbit.cue.at = nowhere;
      if (!contains(view, tidbit.cue.from)) tidbit.cue.from = nowhere;
      cues_.emplace_back(tidbit.cue).tiles = lend(tidbit.tiles);
    }
    view.has_hero = true;
    view.name = sections_.head.name.c_str();
    view.terrain = terrain_.data();
    view.tiles = tiles_.data();
    view.seen = seen_.data();
    view.heights = hilly ? heights_.data() : nullptr;
    view.sightings = lend(sections_.sightings);
    view.marks = lend(sections_.marks);
    view.gauges = lend(sections_.gauges);
    view.badges = lend(sections_.badges);
    view.goals = lend(sections_.goals);
    view.pack = lend(sections_.pack);
    view.offers = lend(sections_.offers);
    view.landmarks = lend(sections_.landmarks);
    view.cues = lend(cues_);
  }

  static void check(const View& map, Point tile) {
    if (!contains(map, tile)) throw Garbled("a place is off the map");
  }

  static bool is_on_rim(const View& map, Point at) {
    return at.x == 0 || at.y == 0 || at.x == map.width - 1 || at.y == map.height - 1;
  }

  // Whatever searches a map counts on its rim to stop it.
  void check_map(const Update& update, const View& map) const {
    const View& old = sections_.head.view;
    if (std::min(map.width, map.height) < 3 || std::max(map.width, map.height) > 1024 ||
        (!update.whole && (map.width != old.width || map.height != old.height))) {
      throw Garbled("a map has no proper size");
    }
    constexpr uint32_t rim = SPN_TILE_EDGE | SPN_TILE_SOLID;
    int32_t unsent = update.whole ? 2 * (map.width + map.height - 2) : 0;
    each_tile(update, tile_count(map), [&](size_t index, const Stretch& stretch) {
      if (!is_on_rim(map, point_of(map, index))) return;
      if ((stretch.flags & rim) != rim) throw Garbled("a map's rim is open");
      --unsent;
    });
    if (unsent > 0) throw Garbled("a map's rim is open");
  }

  static void check_places(const Sections& sections) {
    const View& map = sections.head.view;
    check(map, map.at);
    if (is_on_rim(map, map.at)) throw Garbled("a hero is on the map's rim");
    for (const Sighting& sighting : sections.sightings) check(map, sighting.at);
    for (const Mark& mark : sections.marks) check(map, mark.at);
    for (const spn_landmark& landmark : sections.landmarks) check(map, landmark.at);
    for (const Goal& goal : sections.goals) check(map, goal.at == nowhere ? Point{} : goal.at);
  }

  const RowNames& names_;
  Sections sections_;
  std::vector<Row> terrain_;
  std::vector<uint16_t> tiles_;
  std::vector<uint8_t> seen_, heights_;
  std::vector<Tidbit> tidbits_;
  std::vector<Cue> cues_;
  bool cues_seen_ = false;
};

}  // namespace spn::net
