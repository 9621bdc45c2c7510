// A made-up view, so that any terrain and any creature can be drawn together under any sky.
#pragma once

#include "feel/viewer.hpp"

namespace spn::test {

class Gallery {
 public:
  static constexpr int32_t width = 80;
  static constexpr int32_t height = 19;  // So that each tile is in the cell of the same place.

  explicit Gallery(const char* colours, const std::string& json = "")
      : tool(game({.json = json,
                   .enable = {"packs"},
                   .disable = {"props"},
                   .plugin_dirs = {FEEL_PLUGIN_DIR, PUPPET_DIR}})) {
    screen.open();
    screen.adjust("colours", colours);
    puppet_.on_show([this] { shown_ = Shown::of(puppet_, spy_, 0); });
  }

  void lay(Point at, Row ground, bool is_seen) {
    terrain_[index_of(*this, at)] = ground;
    tiles_[index_of(*this, at)] = static_cast<uint16_t>(Facet<Terrain>(tool)[ground].flags);
    seen_[index_of(*this, at)] = is_seen ? 1 : 0;
  }

  const Shown& draw(Row stage, Row sky = no_row) {
    view_ = {.size = sizeof view_,
             .has_hero = true,
             .serial = view_.serial + 1,
             .name = "",
             .stage = stage,
             .at = {40, 9},
             .width = width,
             .height = height,
             .terrain = terrain_.data(),
             .tiles = tiles_.data(),
             .seen = seen_.data(),
             .heights = sky ? heights_.data() : nullptr,
             .sightings = lend(sightings),
             .marks = lend(marks),
             .sky = sky};
    screen.watch(0);
    seat_.check();
    return shown_;
  }

  // The seat's side.
  const View& view(uint32_t /*parts*/) const { return view_; }
  const Answer& ask(const Question& /*question*/) const { return answer_; }
  Reply submit(const Command& /*command*/) const { return {SPN_REFUSED}; }
  void fail(const char* reason) const { ADD_FAILURE() << reason; }

  Context tool;
  std::vector<Sighting> sightings;
  std::vector<Mark> marks;

 private:
  static std::vector<uint8_t> hills() {
    std::vector<uint8_t> heights(size_t{width} * height);
    for (size_t index = 0; index < heights.size(); ++index)
      heights[index] = static_cast<uint8_t>(index * index % 7);
    return heights;
  }

  Interface sit() {
    seat_.sit_remote(*this);
    return seat_.link<Interface>();
  }

  View view_{.size = sizeof view_};
  Answer answer_{.size = sizeof answer_};
  std::vector<uint8_t> heights_ = hills();
  std::vector<Row> terrain_ = std::vector<Row>(heights_.size());
  std::vector<uint16_t> tiles_ = std::vector<uint16_t>(heights_.size(), SPN_TILE_UNKNOWN);
  std::vector<uint8_t> seen_ = std::vector<uint8_t>(heights_.size());
  Shown shown_;
  Seat seat_{Tool(tool)};

 public:
  Interface screen = sit();

 private:
  Puppet puppet_ = seat_.link<Puppet>();
  TintSpy spy_ = seat_.link<TintSpy>();
};

}  // namespace spn::test
