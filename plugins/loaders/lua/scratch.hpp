#pragma once

#include <cstring>

#include "sandbox.hpp"

namespace spn::lua {

// Zeroed memory that is given back in the opposite order to that in which it was taken.
class Scratch {
 public:
  struct Mark {
    size_t small = 0, blocks = 0, large = 0;
  };

  std::byte* take(size_t size) {
    size = (size / 16 + 1) * 16;
    if (size <= first_.size() - used_.small) {
      std::byte* start = first_.data() + std::exchange(used_.small, used_.small + size);
      std::memset(start, 0, size);
      return start;
    }
    if (size > most_memory - used_.large)
      refuse("it has over {} MiB of the game's values in hand", most_memory >> 20);
    used_.large += size;
    ++used_.blocks;
    return blocks_.emplace_back(size).data();
  }

  std::byte* copy(const void* source, size_t size) {
    std::byte* target = take(size);
    if (size > 0) std::memcpy(target, source, size);
    return target;
  }

  Mark mark() const { return used_; }
  void release(const Mark& mark) {
    if (mark.blocks != used_.blocks) [[unlikely]]
      blocks_.resize(mark.blocks);
    used_ = mark;
  }

 private:
  std::vector<std::byte> first_ = std::vector<std::byte>(size_t{16} << 10);
  std::vector<std::vector<std::byte>> blocks_;
  Mark used_;
};

}  // namespace spn::lua
