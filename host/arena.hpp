#pragma once

#include <sys/mman.h>

#include <memory_resource>
#include <span>

#include "text.hpp"

namespace spn::host {

// Zeroed memory that is freed all at once, and that can be made read-only.
class Arena final : public std::pmr::memory_resource {
 public:
  // Bytes may hold any struct, and characters are followed by a zero.
  template <class T = std::byte>
  T* array(size_t count) {
    const size_t size = count * sizeof(T) + (std::is_same_v<T, char> ? 1 : 0);
    const size_t alignment = std::is_same_v<T, std::byte> ? alignof(std::max_align_t) : alignof(T);
    return static_cast<T*>(do_allocate(size, alignment));
  }

  // Work counts too, so that a small file can ask for neither much memory nor much time.
  void spend(size_t bytes) {
    spent_ += bytes;
    if (spent_ > budget) refuse();
  }
  size_t spent() const { return spent_; }

  template <class Container>
  auto* copy(const Container& source) {
    auto* target = array<typename Container::value_type>(source.size());
    std::copy(source.begin(), source.end(), target);
    return target;
  }
  const char* c_string(string_view value) { return value.empty() ? "" : copy(value); }
  const char* join(string_view first, char mark, string_view second) {
    char* const joined = array<char>(first.size() + 1 + second.size());
    char* const middle = std::copy(first.begin(), first.end(), joined);
    *middle = mark;
    std::copy(second.begin(), second.end(), middle + 1);
    return joined;
  }
  spn_text text(string_view value) { return {copy(value), static_cast<uint32_t>(value.size())}; }

  void freeze() {
    for (const auto& block : blocks_) {
      if (mprotect(block.get(), block.get_deleter().length, PROT_READ) != 0) throw std::bad_alloc();
    }
    used_ = room_;
  }

 private:
  static constexpr size_t budget = size_t{256} << 20, block_size = size_t{256} << 10;

  [[gnu::always_inline]] void* do_allocate(size_t size, size_t alignment) override {
    spend(size);
    used_ = (used_ + alignment - 1) & ~(alignment - 1);
    if (used_ + size >= room_) add_block(std::max(size, block_size));
    return block_ + std::exchange(used_, used_ + size);
  }
  void do_deallocate(void* /*start*/, size_t /*size*/, size_t /*alignment*/) override {}
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  [[gnu::noinline]] void add_block(size_t length) {
    void* pages = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    blocks_.emplace_back(pages, Unmap{length});
    block_ = static_cast<std::byte*>(pages);
    used_ = 0;
    room_ = length;
  }

  [[noreturn]] static void refuse() { throw Error("reading takes over {} MiB", budget >> 20); }

  struct Unmap {
    void operator()(void* pages) const { munmap(pages, length); }
    size_t length;
  };
  std::vector<std::unique_ptr<void, Unmap>> blocks_;
  std::byte* block_ = nullptr;  // The latest.
  size_t used_ = 0, room_ = 0, spent_ = 0;
};

}  // namespace spn::host
