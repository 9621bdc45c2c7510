#include "dice.hpp"

#include <xxhash.h>

namespace spn::host {

uint64_t hash_text(std::string_view text, uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

spn_dice& Streams::named(std::string name) {
  const auto [entry, fresh] = streams_.try_emplace(std::move(name));
  auto& [key, dice] = *entry;
  if (fresh) {
    const uint64_t start = hash_text(key, seed_);
    dice = {&world_, keyed_seed_ ? hash_text(key, *keyed_seed_) : start, start, key.c_str()};
  }
  return dice;
}

void Streams::key(std::string_view text) {
  unkey();
  const uint64_t keyed_seed = hash_text(text, seed_);
  keyed_seed_ = keyed_seed;
  for (auto& [name, dice] : streams_) {
    dice.parked = dice.state;
    dice.state = hash_text(name, keyed_seed);
  }
}

void Streams::unkey() {
  if (!keyed_seed_) return;
  keyed_seed_.reset();
  for (auto& [name, dice] : streams_) dice.state = dice.parked;
}

void Streams::restart(uint64_t seed) {
  seed_ = seed;
  for (auto& [name, dice] : streams_) dice.state = hash_text(name, seed_);
}

}  // namespace spn::host
