// Open ground as deep as the Shadowlands, with ways to count and to kill what comes to it.
#pragma once

#include "world/mechanics/field.hpp"

namespace spn::test::events {

using namespace weather;  // NOLINT(*-using-namespace)

inline const Packs deep_lawn{.json = R"({
  "stages": {"lawn": {"name": "lawn", "depth": 10,
                      "generator": {"make": "floor", "rock": "wall", "wall": "wall", "floor": "floor", "passage": "floor"}},
             "dungeon:floor_1": {"posts": 1}}
})"};

class Scene : public Field {
 public:
  explicit Scene(const std::vector<Point>& party = {middle}, uint64_t seed = 1)
      : Field(party, seed, deep_lawn) {}

  std::vector<Entity> monsters() const {
    std::vector<Entity> all = copy_of(Components<Map>(*this)[map].creatures);
    std::erase_if(all, [&](Entity creature) { return heroes.has(creature); });
    return all;
  }
  std::vector<Entity> all(const std::string& kind) const {
    std::vector<Entity> found = monsters();
    std::erase_if(found, [&](Entity one) { return kind_of(one) != id("monsters", kind); });
    return found;
  }
  void slay(const std::vector<Entity>& victims) const {
    for (const Entity victim : victims) combat.kill({.victim = victim});
  }
  void hold(const std::vector<Entity>& creatures) const {
    for (const Entity creature : creatures)
      stats.modify(creature, {id("traits", "helpless"), 1, {id("traits", "helpless")}});
  }
  bool is_elite(Entity monster) const { return stats.has(monster, id("traits", "elite")); }

  Gauge gauge(const std::string& name, int32_t seat = 0) const {
    for (const Gauge& one : view(seat).gauges) {
      if (one.gauge == id("gauges", name)) return one;
    }
    return {};
  }
  std::vector<Point> marked(const std::string& look) const {
    std::vector<Point> tiles;
    for (const Mark& mark : view().marks) {
      if (bare_id(mark.look) == look) tiles.push_back(mark.at);
    }
    return tiles;
  }

  // The bar of a high level is long enough to tell one percent from the next.
  void promote(int32_t seat) const { heroes[hero(seat)].level = 20; }

  struct Takings {
    int32_t level_percent = 0;
    int32_t gold = 0;
    bool loot = false;

    bool operator==(const Takings&) const = default;
  };
  Takings takings(int32_t seat) const {
    const Gauge bar = gauge("level_bar", seat);
    Takings got{100 * bar.value / bar.limit, gauge("purse", seat).value};
    const Components<Reserved> reserved(*this);
    for (const Entity item : reserved) got.loot = got.loot || reserved[item].hero == hero(seat);
    return got;
  }

  // Each turn is played both here and in a copy saved just before it.
  void expect_saving_changes_nothing(int32_t count) const {
    for (int32_t done = 0; done < count; ++done) {
      const Arena loaded = Arena::reloaded(*this);
      wait();
      loaded.wait();
      ASSERT_EQ(loaded.world.hash(), world.hash()) << "after " << done;
    }
  }
};

}  // namespace spn::test::events
