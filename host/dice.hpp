// Streams of chance. What they draw is the same on every machine.
#pragma once

#include <spinneret/rules.h>

#include <map>
#include <optional>
#include <string>

namespace spn::host {

class World;

uint64_t hash_text(std::string_view text, uint64_t seed);

// SplitMix64.
inline uint64_t next_random(uint64_t& state) {
  uint64_t bits = state += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

// Lemire's multiply-and-reject, which has no bias. With nothing to choose from it draws nothing.
inline int32_t random_below(uint64_t& state, int32_t bound) {
  if (bound <= 1) return 0;
  const auto range = static_cast<uint32_t>(bound);
  for (;;) {
    const uint64_t product = (next_random(state) >> 32) * range;
    const auto low = static_cast<uint32_t>(product);
    if (low >= range || low >= (0U - range) % range) return static_cast<int32_t>(product >> 32);
  }
}

}  // namespace spn::host

struct spn_dice {
  spn::host::World* world = nullptr;  // Null in the handle that a refused request gets.
  uint64_t state = 0;
  uint64_t parked = 0;         // Where it was when the streams were keyed.
  const char* name = nullptr;  // Null in a spawn's own stream, which has a kind instead.
  spn_row kind = SPN_NO_ROW;
};

namespace spn::host {

// One world's named streams.
class Streams {
 public:
  Streams(World& world, uint64_t seed) : world_(world), seed_(seed) {}

  uint64_t seed() const { return seed_; }
  spn_dice& named(std::string name);
  void key(std::string_view text);
  void unkey();

  // Calls visit(name, state), by name, for those that have been drawn from.
  template <class Visit>
  void each_drawn(Visit visit) const {
    for (const auto& [name, dice] : streams_) {
      const uint64_t state = keyed_seed_ ? dice.parked : dice.state;
      if (state != hash_text(name, seed_)) visit(name, state);
    }
  }
  void restart(uint64_t seed);

 private:
  World& world_;
  uint64_t seed_;
  std::optional<uint64_t> keyed_seed_;
  std::map<std::string, spn_dice> streams_;
};

}  // namespace spn::host
