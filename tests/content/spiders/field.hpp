#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <spinneret/items.hpp>

#include "support/arena.hpp"

namespace spn::test::hazards {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAreArray;

using Picture = std::vector<std::string>;
using Legend = std::map<char, std::string>;

// An arena with the packs of this folder, in which '"' is a web and 's' a web spinner.
class Field : public Arena {
 public:
  explicit Field(Picture rows, Legend legend = {}, uint64_t seed = 1)
      : Arena(layout(std::move(rows), std::move(legend), seed)) {}

  // A real first floor, reached by the commands that begin a run.
  static void begin_run(const Field& field, bool wizard) {
    if (wizard) field.act("wizard:enable");
    field.act("journey:route", {.choice = field.id("routes", "dungeon:dungeon")});
    field.act("journey:join", {.choice = field.id("classes", "arena:tester")});
  }
  static Picture no_hero() { return {}; }

  Entity heros_map() const { return positions[hero()].map; }

  std::vector<Point> tiles_of(const std::string& kind) const {
    const Row wanted = id("objects,items,monsters", kind);
    std::vector<Point> tiles;
    for (const Entity entity : positions) {
      if (kind_of(entity) == wanted && positions[entity].map == heros_map())
        tiles.push_back(where(entity));
    }
    return tiles;
  }
  std::vector<Point> webs() const { return tiles_of("spiders:web"); }
  bool is_stuck(Entity creature) const { return has_status(creature, "restrained"); }

  void grant(Entity creature, const std::string& trait) const {
    stats.modify(creature, {id("traits", trait), 1});
  }

  // Returns its slot.
  int32_t give(const std::string& kind, int32_t count = 1) const {
    items.issue(hero(), id("items", kind), count, 0);
    return slot_holding(id("items", kind));
  }

  void expose_traps() const {
    for (const Entity thing : hidden) hidden.remove(thing);
    turns.settle();
  }

  void shove(Entity creature, Point to) const {
    grid.move({.entity = creature, .to = to, .cause = SPN_MOVE_PUSH});
  }

  const Answer& preview(const Command& command) const {
    return seat().ask(SPN_ASK_PREVIEW, command);
  }

  Items items{*this};
  Components<Hidden> hidden{*this};
  Components<Mana> mana{*this};

 private:
  static Layout layout(Picture rows, Legend legend, uint64_t seed) {
    legend.insert({{'"', "spiders:web"}, {'s', "props:spinner"}});
    return {.rows = std::move(rows),
            .legend = std::move(legend),
            .packs = {.plugin_dirs = {SPINNERET_SOURCE_DIR "/tests/content/spiders/packs"}},
            .seed = seed};
  }
};

// A walled square of floor, with a hero in the middle.
inline Picture room(size_t side) {
  const auto middle = static_cast<int32_t>(side / 2 + 1);
  return walled_room(side + 2, side + 2, {{middle, middle}});
}

inline std::vector<Point> square(Point centre, int32_t radius) {
  std::vector<Point> tiles;
  for_square(centre, radius, [&](Point at) { tiles.push_back(at); });
  return tiles;
}

}  // namespace spn::test::hazards
