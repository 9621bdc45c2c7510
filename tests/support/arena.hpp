#pragma once

#include <map>
#include <spinneret/abilities.hpp>
#include <spinneret/ai.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/seat.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>

#include "support/game.hpp"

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

// Holds the world, so that it exists before the handles that Arena takes from it.
struct ArenaWorld {
  Context tool;
  World world;
};

// A world made from a picture. It plays through seats as the game does, and can also reach in:
// it is a spn::Rules, so any other service or component can be linked with `Items items{arena}`.
class Arena : public ArenaWorld, public Rules {
 public:
  explicit Arena(const Layout& layout);
  Arena(const Arena& original, std::span<const uint8_t> snapshot);
  // The same world, saved and loaded.
  static Arena reloaded(const Arena& original) { return {original, original.world.snapshot()}; }

  Entity hero(int32_t seat = 0) const { return turns.hero_at_seat(seat); }
  // What was drawn with that letter, in reading order.
  Entity find(char letter, size_t nth = 0) const { return placed_.at(letter).at(nth); }
  Entity put(const std::string& kind, Point at);
  Point where(Entity entity) const { return positions[entity].at; }
  int32_t health_of(Entity entity) const { return health[entity].points; }
  Row id(const char* table, const std::string& name) const { return row(table, name.c_str()); }
  bool has_status(Entity entity, const std::string& status) const;
  void afflict(Entity entity, const std::string& status, int32_t duration) const;

  // Each returns the refusal's bare id, or "" if the command was accepted; and throws if the world
  // has failed.
  std::string submit(const Command& command, int32_t seat = 0) const;
  std::string act(const std::string& action, Command command = {}, int32_t seat = 0) const;
  std::string walk(Point step, int32_t seat = 0) const;
  std::string cast(const std::string& ability, Point target = {}) const;  // Learnt first.
  void wait(int32_t times = 1) const;

  // After reaching in, `turns.settle()` brings the heroes' memories up to date.
  const Seated& seat(int32_t number = 0) const;
  const View& view(int32_t number = 0) const { return seat(number).view(SPN_VIEW_ALL); }
  // The bare ids of the last command's cues.
  std::vector<std::string> cues(int32_t number = 0) const;
  std::string bare_id(Row row) const;

  Entity map = nobody;
  Abilities abilities{*this};
  Combat combat{*this};
  Effects effects{*this};
  Grid grid{*this};
  Stats stats{*this};
  Statuses statuses{*this};
  Turns turns{*this};
  Components<Health> health{*this};
  Components<Hero> heroes{*this};
  Components<Intent> intents{*this};
  Components<Position> positions{*this};

 private:
  struct Chair {
    explicit Chair(const Context& tool) : seat(tool), seated(seat.context()) {}
    Seat seat;
    Seated seated;
  };

  Arena(const Context& game, uint64_t seed);

  std::map<char, std::vector<Entity>> placed_;
  mutable std::map<int32_t, Chair> chairs_;
};

inline constexpr Point north{0, -1};
inline constexpr Point east{1, 0};
inline constexpr Point south{0, 1};
inline constexpr Point west{-1, 0};

}  // namespace spn::test

// For GoogleTest's messages.
void PrintTo(const spn_point& point, std::ostream* out);
