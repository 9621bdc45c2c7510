#pragma once

#include <map>
#include <spinneret/ai.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/statuses.hpp>

#include "support/test_world.hpp"

namespace spn::test {

struct Layout {
  // '#' wall, '.' floor, ',' dark floor, '@' a hero (seats go in reading order), 'd' a dummy and
  // 'b' a brute: see arena/arena.json. The rim is part of the picture. With no rows the
  // world is left empty, for a run to be begun by commands.
  std::vector<std::string> rows;
  // More letters: the id of a monster, object, item or terrain.
  std::map<char, std::string> legend;
  Packs packs;
  std::string hero_class = "tester";
  uint64_t seed = 1;
};

// Rows for a layout: open floor, and a wall round it that counts toward its size.
std::vector<std::string> walled_room(size_t width, size_t height,
                                     const std::vector<Point>& heroes = {});

// A world made from a picture.
class Arena : public TestWorld {
 public:
  explicit Arena(const Layout& layout);
  Arena(const Arena& original, std::span<const uint8_t> snapshot);
  // The same world, saved and loaded.
  static Arena reloaded(const Arena& original) { return {original, original.world.snapshot()}; }

  // What was drawn with that letter, in reading order.
  Entity find(char letter, size_t nth = 0) const { return placed_.at(letter).at(nth); }
  Entity put(const std::string& kind, Point at);
  int32_t health_of(Entity entity) const { return health[entity].points; }
  bool has_status(Entity entity, const std::string& status) const;
  void afflict(Entity entity, const std::string& status, int32_t duration) const;

  // These two return what `act` does.
  std::string walk(Point step, int32_t seat = 0) const;
  std::string cast(const std::string& ability, Point target = {}) const;  // Learnt first.
  void wait(int32_t times = 1) const;

  Entity map = nobody;
  Effects effects{*this};
  Statuses statuses{*this};
  Components<Intent> intents{*this};

 private:
  std::map<char, std::vector<Entity>> placed_;
};

}  // namespace spn::test
