// Numbers as saves, recordings and messages hold them: seven bits a byte, lowest first.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace spn::varint {

// A signed number has its sign moved to the lowest bit, so that a small one is short either way.
constexpr uint64_t zigzag(int64_t value) {
  return static_cast<uint64_t>(value) << 1U ^ (value < 0 ? UINT64_MAX : 0);
}
constexpr int64_t unzigzag(uint64_t bits) {
  return static_cast<int64_t>(bits >> 1U ^ ((bits & 1U) ? UINT64_MAX : 0));
}

void append(auto& bytes, uint64_t value) {
  for (; value >= 0x80; value >>= 7U) bytes.push_back(static_cast<char>(value | 0x80U));
  bytes.push_back(static_cast<char>(value));
}

// Removes the first. None if it is cut short, or goes on too long.
inline std::optional<uint64_t> take(std::string_view& bytes) {
  uint64_t value = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const auto part = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    value |= uint64_t{part & 0x7FU} << shift;
    if (part < 0x80) return value;
  }
  return std::nullopt;
}

}  // namespace spn::varint
