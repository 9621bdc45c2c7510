// One hero's view as a stream of updates. It is made from that view alone.
#pragma once

#include <memory>
#include <spinneret/rules.hpp>
#include <utility>

#include "protocol.hpp"

namespace spn::net {

// Shared by every client that is sent it.
using Parcel = std::shared_ptr<const std::string>;

template <class Message>
Parcel parcel(const RowNames& names, const Message& message) {
  return std::make_shared<const std::string>(frame(names, message));
}

class Feed {
 public:
  Feed(const RowNames& names, int32_t seat) : names_(names), seat_(seat) {}

  // What has changed since the last call.
  Parcel advance(const View& view, bool may_act) {
    Update update{.whole = view.width != width_ || tile_count(view) != tiles_.size(),
                  .hilly = view.heights != nullptr};
    if (update.whole) {
      tiles_.assign(tile_count(view), {});
      sections_.assign(section_count, "");
    }
    width_ = view.width;
    hilly_ = update.hilly;
    update.sections = sections_of(view, may_act);
    for (size_t section = 0; section < section_count; ++section) {
      if (update.sections[section] == sections_[section]) {
        update.sections[section].clear();
      } else {
        sections_[section] = update.sections[section];
      }
    }
    survey(view, update);
    if (std::exchange(serial_, view.serial) != view.serial) {
      for (const Cue& cue : view.cues) update.cues.push_back({cue, copy_of(cue.tiles)});
    }
    whole_ = nullptr;
    return parcel(names_, update);
  }

  // All of the view as it was last advanced to, with no cues.
  Parcel whole() {
    if (whole_) return whole_;
    Update update{.whole = true, .sections = sections_, .hilly = hilly_};
    Stretcher stretcher{update.stretches};
    for (size_t index = 0; index < tiles_.size(); ++index) {
      if (tiles_[index] != Tile{}) stretcher.add(index, tiles_[index]);
    }
    return whole_ = parcel(names_, update);
  }

 private:
  struct Tile {
    Row terrain = no_row;
    uint16_t flags = SPN_TILE_UNKNOWN;
    uint8_t seen = 0;
    uint8_t height = 0;

    bool operator==(const Tile&) const = default;
  };

  struct Stretcher {
    std::vector<Stretch>& stretches;
    size_t end = 0;
    Tile last{};

    void add(size_t index, const Tile& tile) {
      if (stretches.empty() || index != end || tile != last) {
        stretches.push_back({static_cast<int32_t>(index - end), 0, tile.terrain, tile.flags,
                             tile.seen, tile.height});
      }
      ++stretches.back().length;
      end = index + 1;
      last = tile;
    }
  };

  std::vector<std::string> sections_of(const View& view, bool may_act) const {
    Outset head{view, view.name, seat_};
    head.view.due = may_act;
    const auto list = [&](const auto& span) { return encode(names_, copy_of(span)); };
    return {encode(names_, head), list(view.sightings), list(view.marks),
            list(view.gauges),    list(view.badges),    list(view.goals),
            list(view.pack),      list(view.offers),    list(view.landmarks)};
  }

  void survey(const View& view, Update& update) {
    Stretcher stretcher{update.stretches};
    for (size_t index = 0; index < tiles_.size(); ++index) {
      const Tile tile{view.terrain[index], view.tiles[index], view.seen[index],
                      view.heights != nullptr ? view.heights[index] : uint8_t{0}};
      if (tile == tiles_[index]) continue;
      tiles_[index] = tile;
      stretcher.add(index, tile);
    }
  }

  const RowNames& names_;
  int32_t seat_;
  int32_t width_ = 0;
  bool hilly_ = false;
  int64_t serial_ = -1;
  std::vector<std::string> sections_;
  std::vector<Tile> tiles_;
  Parcel whole_;
};

}  // namespace spn::net
