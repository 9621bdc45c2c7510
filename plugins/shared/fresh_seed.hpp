#pragma once

#include <cstdint>
#include <random>

namespace spn {

// For a run that was given none. It is short enough to pass on to a friend.
inline uint64_t fresh_seed() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>(0, 999'999'999)(entropy);
}

}  // namespace spn
