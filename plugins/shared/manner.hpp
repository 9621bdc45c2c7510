// Ways of playing that must make no difference. `check` has bot runs and scenarios played in each.
#pragma once

#include <spinneret/schema.hpp>
#include <vector>

namespace spn {

enum class Manner : uint8_t { plain, repeated, reloaded, drawn };

template <class Options>
void describe_manner(Fields<Options>& field) {
  field(&Options::manner, "manner",
        "As `check` does: after another run, saved and loaded throughout, or drawn off screen")
      .of("plain,repeated,reloaded,drawn");
}

// Leaves the heap as a long session would, in no tidy order.
inline void disorder_heap() {
  constexpr size_t count = 4096;
  constexpr size_t stride = 1237;  // Odd, so it visits each block once.
  std::vector<std::vector<char>> blocks(count);
  for (size_t index = 0; index < count; ++index) blocks[index].resize(8 + index % 64 * 16);
  for (size_t index = 0; index < count; ++index)
    std::vector<char>().swap(blocks[index * stride % count]);
}

}  // namespace spn
