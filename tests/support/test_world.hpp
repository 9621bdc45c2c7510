// What every fixture with a world in it has: Arena, which is drawn, and Expedition, a real run.
#pragma once

#include <map>
#include <spinneret/abilities.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/seat.hpp>
#include <spinneret/stats.hpp>

#include "support/game.hpp"

namespace spn::test {

// Holds the world, so that it exists before the handles that are taken from it.
struct WorldHolder {
  Context tool;
  World world;
};

// It plays through seats as the game does, and can also reach in: it is a spn::Rules, so any other
// service or component can be linked with `Items items{arena}`.
class TestWorld : public WorldHolder, public Rules {
 public:
  Row id(const char* table, const std::string& name) const { return row(table, name.c_str()); }
  std::string bare_id(Row row) const;

  Entity hero(int32_t seat = 0) const { return turns.hero_at_seat(seat); }
  Point where(Entity entity) const { return positions[entity].at; }
  // The first hero's first slot with such an item in it, or 0.
  int32_t slot_holding(Row kind) const;

  // Each returns the refusal's bare id, or "" if the command was accepted; and throws if the world
  // has failed.
  std::string submit(const Command& command, int32_t seat = 0) const;
  std::string act(const std::string& action, Command command = {}, int32_t seat = 0) const;

  // After reaching in, `turns.settle()` brings the heroes' memories up to date.
  const Seated& seat(int32_t number = 0) const;
  const View& view(int32_t number = 0) const { return seat(number).view(SPN_VIEW_ALL); }
  // The bare ids of the last command's cues.
  std::vector<std::string> cues(int32_t number = 0) const;

  Abilities abilities{*this};
  Combat combat{*this};
  Grid grid{*this};
  Stats stats{*this};
  Turns turns{*this};
  Components<Health> health{*this};
  Components<Hero> heroes{*this};
  Components<Position> positions{*this};

 protected:
  TestWorld(const Context& game, uint64_t seed);
  TestWorld(const Context& game, std::span<const uint8_t> snapshot);

 private:
  struct Chair {
    explicit Chair(const Context& tool) : seat(tool), seated(seat.context()) {}
    Seat seat;
    Seated seated;
  };

  mutable std::map<int32_t, Chair> chairs_;
};

inline constexpr Point north{0, -1};
inline constexpr Point east{1, 0};
inline constexpr Point south{0, 1};
inline constexpr Point west{-1, 0};

}  // namespace spn::test

// For GoogleTest's messages.
void PrintTo(const spn_point& point, std::ostream* out);
