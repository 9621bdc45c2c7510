// Messages in a stream of bytes.
#pragma once

#include <optional>
#include <utility>

#include "row_names.hpp"

namespace spn::net {

using wire::decode;
using wire::encode;
using wire::Garbled;

// A frame is its body's size in four bytes, lowest first; then one of these; then the body.
enum class Kind : uint8_t {
  greeting,
  hello,
  farewell,
  update,
  party,
  order,
  reply,
  query,
  answer,
  speech,
  watch_on,
  briefing,
  course,
  halt,
  course_end,
  pulse,
  pack_list,
  request
};
inline constexpr size_t header_size = 5;
inline constexpr size_t largest_hello = 32 << 10;
inline constexpr size_t largest_from_client = 1 << 10;
inline constexpr size_t largest_from_server = 16 << 20;

inline size_t body_size(std::string_view header) {
  size_t size = 0;
  for (size_t place = 4; place-- > 0;) size = size << 8U | static_cast<uint8_t>(header[place]);
  return size;
}

template <class Message>
std::string frame(const RowNames& names, const Message& message) {
  const std::string body = encode(names, message);
  std::string bytes;
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(body.size() >> shift);
  bytes += static_cast<char>(Message::kind);
  return bytes + body;
}

// Bytes as they arrive, and the frames in them.
class Inbox {
 public:
  struct RawMessage {
    Kind kind;
    std::string body;
  };

  void add(std::string_view bytes) {
    pending_.erase(0, std::exchange(taken_, 0));
    pending_ += bytes;
  }

  // One that is too large is refused at its header, before any of it is held.
  std::optional<RawMessage> take(size_t largest) {
    const std::string_view rest = std::string_view(pending_).substr(taken_);
    if (rest.size() < header_size) return std::nullopt;
    const size_t size = body_size(rest);
    if (size > largest) throw Garbled("a message is over " + std::to_string(largest) + " bytes");
    if (rest.size() < header_size + size) return std::nullopt;
    taken_ += header_size + size;
    return RawMessage{static_cast<Kind>(rest[4]), std::string(rest.substr(header_size, size))};
  }

 private:
  std::string pending_;
  size_t taken_ = 0;
};

}  // namespace spn::net
