// Code points in and out of text that may be anything.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace spn::utf8 {

inline constexpr char32_t replacement = 0xFFFD;

// How many bytes a character has, by its first.
constexpr size_t length(char first) {
  const auto byte = static_cast<unsigned char>(first);
  if (byte < 0xC2 || byte > 0xF4) return 1;
  if (byte < 0xE0) return 2;
  return byte < 0xF0 ? 3 : 4;
}

// Removes the first character of a text that is not empty. A broken one is the replacement.
constexpr char32_t take(std::string_view& text) {
  const size_t size = length(text.front());
  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (size == 1) return first < 0x80 ? first : replacement;
  char32_t code = first & (0x7FU >> size);
  for (size_t taken = 1; taken < size; ++taken) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
    code = code << 6U | static_cast<char32_t>(text.front() & 0x3F);
    text.remove_prefix(1);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < least[size] || code > 0x10FFFF || surrogate ? replacement : code;
}

inline void append(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  text += static_cast<char>(0xFF80U >> following | code >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3FU));
}

// False for whatever steers a terminal, breaks a line or turns text round.
constexpr bool printable(char32_t code) {
  if (code < 0xA0) return code >= ' ' && code < 0x7F;
  const bool steers = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return !steers && code <= 0x10FFFF;
}

// With the replacement for whatever is broken or not printable.
inline std::string harmless(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t code = take(text);
    append(result, printable(code) ? code : replacement);
  }
  return result;
}

inline std::string hex_digits(char32_t code, unsigned count) {
  std::string digits;
  while (count-- > 0) digits += "0123456789abcdef"[code >> (4 * count) & 0xFU];
  return digits;
}

// As `harmless`, but with control characters spelt out, for a message that points at one.
inline std::string spelt_out(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t code = take(text);
    if (printable(code)) {
      append(result, code);
    } else {
      result += "\\x" + hex_digits(code, code < 0x100 ? 2 : 4);
    }
  }
  return result;
}

// Whether it is well formed, and has no zero to cut it short as a C string.
constexpr bool valid(std::string_view text) {
  for (;;) {
    size_t plain = 0;
    while (plain < text.size() && static_cast<signed char>(text[plain]) > 0) ++plain;
    text.remove_prefix(plain);
    if (text.empty() || text[0] == '\0') return text.empty();
    const bool meant = text.starts_with("\uFFFD");
    if (take(text) == replacement && !meant) return false;
  }
}

// Only an ASCII letter changes, so the result is the same in every locale.
inline void capitalise(std::string& text) {
  if (text.empty() || text[0] < 'a' || text[0] > 'z') return;
  text[0] = static_cast<char>(text[0] - 'a' + 'A');
}

}  // namespace spn::utf8
