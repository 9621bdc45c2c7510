// Most of a frame is what it was a step ago, and comparing is far cheaper than setting it again.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace spn::ui {

// Note all that the value depends on, in the same order each time, and then get it.
template <class Value>
class Memo {
 public:
  template <class... Input>
  Memo& note(const Input&... inputs) {
    static_assert((std::has_unique_object_representations_v<Input> && ...), "it has padding");
    std::array<std::byte, (sizeof(Input) + ...)> together;  // NOLINT(*-member-init)
    std::byte* next = together.data();
    ((std::memcpy(next, &inputs, sizeof(Input)), next += sizeof(Input)), ...);
    return note_all(std::span<const std::byte>(together));
  }

  template <class Input>
  Memo& note_all(std::span<const Input> inputs) {
    static_assert(std::has_unique_object_representations_v<Input>, "padding would be compared");
    const size_t start = noted_;
    noted_ += inputs.size_bytes();
    if (noted_ > inputs_.size()) inputs_.resize(noted_);
    if (noted_ > start && std::memcmp(&inputs_[start], inputs.data(), noted_ - start) != 0) {
      std::memcpy(&inputs_[start], inputs.data(), noted_ - start);
      stale_ = true;
    }
    return *this;
  }

  template <class Make>
  const Value& get(Make make) {
    if (!value_ || stale_ || noted_ != length_) value_.emplace(make());
    length_ = noted_;
    noted_ = 0;
    stale_ = false;
    return *value_;
  }

 private:
  std::vector<std::byte> inputs_;
  size_t noted_ = 0, length_ = 0;
  bool stale_ = false;
  std::optional<Value> value_;
};

}  // namespace spn::ui
