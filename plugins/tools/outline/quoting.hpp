// A pack's text as it may be shown in a terminal, in JSON and in Markdown.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <spinneret/utf8.hpp>
#include <spinneret/words.hpp>

namespace spn::outline {

using Json = nlohmann::ordered_json;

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

// JSON lets through some characters that a terminal would obey.
inline std::string spelt(const Json& json) {
  return escaped(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

inline std::string cell(std::string_view text) { return escaped(text, U"|<"); }

inline std::string join(const Words& words, std::string_view separator = ", ") {
  return fmt::to_string(fmt::join(words, separator));
}

}  // namespace spn::outline
