// A pack's text as it may be shown in a terminal, in JSON and in Markdown.
#pragma once

#include <fmt/core.h>

#include <spinneret/utf8.hpp>
#include <vector>

namespace spn::outline {

using Words = std::vector<std::string>;

// Each of the `special` characters gets a backslash.
inline std::string escaped(std::string_view text, std::u32string_view special = U"") {
  std::string safe;
  while (!text.empty()) {
    const char32_t code = utf8::take(text);
    if (special.find(code) != std::u32string_view::npos) safe += '\\';
    if (utf8::printable(code)) {
      utf8::append(safe, code);
    } else {
      safe += fmt::format("\\u{:04x}", uint32_t{code});
    }
  }
  return safe;
}

inline std::string json_string(std::string_view text) { return '"' + escaped(text, U"\"\\") + '"'; }
inline std::string cell(std::string_view text) { return escaped(text, U"|<"); }

inline std::string join(const Words& words, std::string_view separator = ", ") {
  std::string all;
  for (const std::string& word : words) all.append(all.empty() ? "" : separator).append(word);
  return all;
}

}  // namespace spn::outline
