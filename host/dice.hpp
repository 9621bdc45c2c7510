// Streams of chance. What they draw is the same on every machine.
#pragma once

#include <xxhash.h>

#include <memory_resource>

#include "scope.hpp"

struct spn_dice {
  spn::host::World* world = nullptr;  // Null in the handle that a refused request gets.
  uint64_t state = 0;
  uint64_t parked = 0;         // Where it was when the streams were keyed.
  const char* name = nullptr;  // Null in a spawn's own stream, which has a kind instead.
  spn_row kind = SPN_NO_ROW;
};

namespace spn::host {

inline uint64_t hash_text(string_view text, uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

inline uint64_t split_mix_64(uint64_t& state) {
  state += 0x9E3779B97F4A7C15;
  uint64_t bits = state;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

// Lemire's multiply-and-reject, which has no bias. With nothing to choose from it draws nothing.
inline int32_t random_below(uint64_t& state, int32_t bound) {
  if (bound <= 1) return 0;
  const auto range = static_cast<uint32_t>(bound);
  while (true) {
    const uint64_t product = (split_mix_64(state) >> 32) * range;
    const auto low = static_cast<uint32_t>(product);
    if (low >= range || low >= (0U - range) % range) return static_cast<int32_t>(product >> 32);
  }
}

// One world's named streams.
struct Streams {
  spn_dice& named(string_view name) {
    auto& [id, dice] = *all.try_emplace(std::pmr::string(name, all.get_allocator())).first;
    if (dice.world == nullptr) {
      const uint64_t start = hash_text(id, seed);
      dice = {world, keyed ? hash_text(id, key_seed) : start, start, id.c_str()};
    }
    return dice;
  }

  void key(const char* text) {
    if (!keyed && text == nullptr) return;
    const bool was_keyed = std::exchange(keyed, text != nullptr);
    if (keyed) key_seed = hash_text(text, seed);
    for (auto& [name, dice] : all) {
      if (!was_keyed) dice.parked = dice.state;
      dice.state = keyed ? hash_text(name, key_seed) : dice.parked;
    }
  }

  World* world;
  uint64_t seed;
  std::pmr::map<std::pmr::string, spn_dice, std::less<>> all;
  bool keyed = false;
  uint64_t key_seed = 0;  // In place of the seed, for as long as they are keyed.
};

}  // namespace spn::host
