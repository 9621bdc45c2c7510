#pragma once

#include <sys/mman.h>

#include <span>

#include "text.hpp"

namespace spn::host {

// Zeroed memory that is freed all at once, and that can be made read-only.
class Arena {
 public:
  template <class T = std::byte>
  T* array(size_t count) {
    const size_t size = (count * sizeof(T) / alignment + 1) * alignment;
    if (size > free_.size()) {
      const size_t length = std::max(size, block_size);
      void* pages = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
      if (pages == MAP_FAILED) throw std::bad_alloc();
      blocks_.emplace_back(pages, Unmap{length});
      free_ = {static_cast<std::byte*>(pages), length};
    }
    return reinterpret_cast<T*>(std::exchange(free_, free_.subspan(size)).data());
  }

  // The copy is followed by a zero byte.
  template <class Container>
  auto* copy(const Container& source) {
    auto* target = array<typename Container::value_type>(source.size());
    std::copy(source.begin(), source.end(), target);
    return target;
  }
  spn_text text(string_view value) { return {copy(value), static_cast<uint32_t>(value.size())}; }

  void freeze() {
    for (const auto& block : blocks_) {
      if (mprotect(block.get(), block.get_deleter().length, PROT_READ) != 0) throw std::bad_alloc();
    }
    free_ = {};
  }

 private:
  static constexpr size_t alignment = alignof(std::max_align_t);
  static constexpr size_t block_size = size_t{256} << 10;

  struct Unmap {
    void operator()(void* pages) const { munmap(pages, length); }
    size_t length;
  };
  std::vector<std::unique_ptr<void, Unmap>> blocks_;
  std::span<std::byte> free_;
};

}  // namespace spn::host
