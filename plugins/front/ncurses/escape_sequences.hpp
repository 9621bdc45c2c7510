// Where an escape sequence ends, by its form alone (ECMA-48), so that an unknown one is skipped
// whole. Each function is given bytes that start with one, and returns 0 if it has not all arrived.
#pragma once

#include <string_view>

namespace spn::ncurses {

// Parameters, and then a final byte. A byte that cannot be in one cuts it short.
inline size_t control_sequence_length(std::string_view bytes) {
  // The Linux console's function keys have a second bracket.
  for (size_t i = bytes.starts_with("\033[[") ? 3 : 2; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    if (byte < ' ' || byte > '~') return i;
    // urxvt ends a shifted key with $, which in a report is followed by a letter.
    const bool ends_a_key = byte == '$' && bytes.find_first_not_of("0123456789", 2) == i;
    if (byte >= '@' || ends_a_key) return i + 1;
  }
  return 0;
}

// Text, such as a terminal's reply about its colours, up to a bell or Esc and a backslash.
inline size_t control_string_length(std::string_view bytes) {
  const size_t end = bytes.find_first_of("\a\033", 2);
  if (end == std::string_view::npos) return 0;
  if (bytes[end] == '\a') return end + 1;
  if (end + 1 == bytes.size()) return 0;
  return bytes[end + 1] == '\\' ? end + 2 : end;
}

// Esc before anything that opens no sequence is a key of its own.
inline size_t escape_sequence_length(std::string_view bytes) {
  if (bytes.size() == 1) return 0;
  // A terminal with only the old form of mouse report follows it with three raw bytes.
  if (bytes.starts_with("\033[M")) return bytes.size() < 6 ? 0 : 6;
  if (bytes[1] == '[' || bytes[1] == 'O') return control_sequence_length(bytes);
  const bool opens_a_string = std::string_view("]P_^X").find(bytes[1]) != std::string_view::npos;
  return opens_a_string ? control_string_length(bytes) : 1;
}

}  // namespace spn::ncurses
