// Anybody's text, made safe for where it is going. For a terminal, utf8.hpp has `harmless` and
// `spelt_out`. Whatever a terminal would obey is escaped here too, as any output may be printed.
#pragma once

#include <spinneret/utf8.hpp>

namespace spn::escape {

// For HTML, XML and SVG: between tags, or in a quoted attribute.
inline void append_markup(std::string& out, char32_t code) {
  if (std::u32string_view(U"<>&\"'").find(code) != std::u32string_view::npos) {
    out += "&#" + std::to_string(uint32_t{code}) + ";";
  } else {
    // XML has no way to write the last two of the plane.
    const bool writable = utf8::printable(code) && code != 0xFFFE && code != 0xFFFF;
    utf8::append(out, writable ? code : utf8::replacement);
  }
}

inline std::string markup(std::string_view text) {
  std::string safe;
  while (!text.empty()) append_markup(safe, utf8::take(text));
  return safe;
}

// Each `special` character gets a backslash, and what is not printable becomes \uXXXX.
inline std::string backslashed(std::string_view text, std::u32string_view special = U"") {
  std::string safe;
  while (!text.empty()) {
    const char32_t code = utf8::take(text);
    if (special.find(code) != std::u32string_view::npos) safe += '\\';
    if (utf8::printable(code)) {
      utf8::append(safe, code);
    } else {
      safe += "\\u" + utf8::hex_digits(code, 4);
    }
  }
  return safe;
}

// With its quotes.
inline std::string json_string(std::string_view text) {
  return '"' + backslashed(text, U"\"\\") + '"';
}

}  // namespace spn::escape
