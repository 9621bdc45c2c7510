#pragma once

#include <spinneret/types.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <new>
#include <span>
#include <string_view>
#include <vector>

namespace spn::host {

// Zeroed memory that is freed all at once, and that can be made read-only.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() { clear(); }

  std::byte* allocate(size_t size) {
    size = (size / alignment + 1) * alignment;
    if (size > free_.size()) {
      const size_t length = std::max(size, block_size);
      void* pages =
          mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      if (pages == MAP_FAILED) throw std::bad_alloc();
      free_ = blocks_.emplace_back(static_cast<std::byte*>(pages), length);
    }
    std::byte* start = free_.data();
    free_ = free_.subspan(size);
    return start;
  }

  template <class T>
  T* array(size_t count) {
    return reinterpret_cast<T*>(allocate(count * sizeof(T)));
  }

  // The copy is followed by a zero byte.
  template <class Container>
  auto* copy(const Container& source) {
    auto* target = array<typename Container::value_type>(source.size());
    std::copy(source.begin(), source.end(), target);
    return target;
  }

  spn_text text(std::string_view value) {
    return {copy(value), static_cast<uint32_t>(value.size())};
  }

  void freeze() {
    for (const auto block : blocks_) {
      if (mprotect(block.data(), block.size(), PROT_READ) != 0) throw std::bad_alloc();
    }
    free_ = {};
  }

  void clear() {
    for (const auto block : blocks_) munmap(block.data(), block.size());
    blocks_.clear();
    free_ = {};
  }

 private:
  static constexpr size_t alignment = alignof(std::max_align_t);
  static constexpr size_t block_size = size_t{256} << 10;

  std::vector<std::span<std::byte>> blocks_;
  std::span<std::byte> free_;
};

}  // namespace spn::host
