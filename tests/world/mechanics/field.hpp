// Open ground on which any mechanic can be started by hand, and a real region with no monsters.
#pragma once

#include <spinneret/mechanics.hpp>

#include "world/overworld/trek.hpp"

namespace spn::test::weather {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::Ge;
using testing::IsEmpty;
using testing::Le;
using testing::Not;
using testing::SizeIs;

inline const Packs squalls{.plugin_dirs = {SPINNERET_SOURCE_DIR "/tests/world/mechanics/packs"}};

inline auto between(int32_t least, int32_t most) { return AllOf(Ge(least), Le(most)); }

inline std::vector<Point> danger_in(const View& view) {
  std::vector<Point> tiles;
  for (const Mark& mark : view.marks) {
    if (mark.dangerous) tiles.push_back(mark.at);
  }
  return tiles;
}

// What both fixtures know about mechanics.
template <class Base>
class Weathered : public Base {
 public:
  using Base::Base;

  Row mechanic(const std::string& name) const { return this->id("mechanics", name); }
  Position spot(int32_t seat = 0) const { return this->positions[this->hero(seat)]; }
  Entity running(const std::string& name) const {
    return mechanics.find(mechanic(name), spot().map, spot().at);
  }
  Mechanism& state(const std::string& name) const { return mechanisms[running(name)]; }
  bool force(const std::string& name) const { return mechanics.force(running(name)); }
  int32_t level(const std::string& name, int32_t seat = 0) const {
    return mechanics.meter(this->hero(seat), mechanic(name)) / 1000;
  }
  void set_level(const std::string& name, int32_t points, int32_t seat = 0) const {
    mechanics.set_meter(this->hero(seat), mechanic(name), points * 1000);
  }
  int32_t own(const char* stat) const {
    return this->stats.value(this->hero(), this->id("stats", stat));
  }
  int32_t& life(int32_t seat = 0) const { return this->health[this->hero(seat)].points; }
  void go(Point to, int32_t seat = 0) const {
    this->grid.move({.entity = this->hero(seat), .to = to, .cause = SPN_MOVE_TELEPORT});
    this->turns.settle();
  }

  // Everyone waits. Unlike Arena::wait it counts turns, and unlike Trek::wait it heals nobody.
  void pass(int32_t count = 1) const {
    for (const int32_t end = this->turn() + count; this->turn() < end && this->turns.due();)
      this->act("walking:wait", {}, this->heroes[this->turns.due()].seat);
  }
  // The turns that it took, or -1.
  template <class Done>
  int32_t pass_until(int32_t most, Done done) const {
    const int32_t start = this->turn();
    while (!done() && this->turn() - start < most && this->turns.due()) pass();
    return done() ? this->turn() - start : -1;
  }

  const Telegraph* warning() const {
    for (const Entity entity : telegraphs) {
      if (telegraphs[entity].turns > 0) return &telegraphs[entity];
    }
    return nullptr;
  }
  Goal tracked(const std::string& message, int32_t seat = 0) const {
    for (const Goal& one : this->view(seat).goals) {
      if (one.phrase.message == this->id("messages", message)) return one;
    }
    return {.at = nowhere};
  }
  bool was_told(const std::string& message, int32_t seat = 0) const {
    const auto cues = span(this->view(seat).cues);
    return std::any_of(cues.begin(), cues.end(), [&](const Cue& cue) {
      return cue.phrase.message == this->id("messages", message);
    });
  }
  bool was_interrupted() const {
    const auto cues = span(this->view().cues);
    return std::any_of(cues.begin(), cues.end(),
                       [&](const Cue& cue) { return messages[cue.phrase.message].interrupts; });
  }

  Mechanics mechanics{*this};
  Components<Mechanism> mechanisms{*this};
  Components<Telegraph> telegraphs{*this};
  Facet<Message> messages{*this};
};

inline constexpr Point middle{10, 10};

// 50 by 21 tiles of floor. Each hero has 100 hit points, and never mends.
class Field : public Weathered<Arena> {
 public:
  explicit Field(const std::vector<Point>& party = {middle}, uint64_t seed = 1,
                 const Packs& packs = squalls)
      : Weathered({.rows = walled_room(50, 21, party), .packs = packs, .seed = seed}) {}

  void start(const std::string& name) const { mechanics.start(mechanic(name), map); }
  void lay(const std::string& terrain, Point at) const {
    grid.set_terrain(map, at, id("terrain", terrain));
  }
  void mark(const std::string& tag, Point at, int32_t radius,
            const std::vector<Point>& tiles = {}) const {
    journey.mark_site({id("sites", "overworld:" + tag), map, at, radius, lend(tiles)});
    Components<Place>(*this)[map].stage = id("stages", "lawn");  // Where nothing wanders.
  }
  Entity warn(const std::string& telegraph, Point at, Entity actor = nobody) const {
    const Point from = actor ? where(actor) : at;
    return mechanics.warn({id("telegraphs", telegraph), map, from, at, {}, {actor}});
  }

  Journey journey{*this};
};

class Wilds : public Weathered<Trek> {
 public:
  explicit Wilds(const std::string& stage, uint64_t seed = 1, const Packs& packs = {})
      : Weathered(stage, seed, packs) {
    clear_monsters();
  }
};

// The turns between one firing and the next, as its timer is wound many times over.
template <class Ground>
std::pair<int32_t, int32_t> range_of_waits(const Ground& ground, const std::string& name) {
  std::pair range{INT32_MAX, 0};
  for (int32_t left = 900; left > 0; --left) {
    ground.force(name);
    for (const Entity telegraph : ground.telegraphs) ground.destroy(telegraph);
    const int32_t wait = ground.state(name).countdown;
    range = {std::min(range.first, wait), std::max(range.second, wait)};
    if (name == "lava" || left % 50 == 0) ground.pass();
  }
  return range;
}

}  // namespace spn::test::weather
