// A pack's text as it may be shown in a terminal, in JSON and in Markdown.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <spinneret/utf8.hpp>
#include <spinneret/words.hpp>

#include "escape.hpp"

namespace spn::outline {

using Json = nlohmann::ordered_json;

// JSON lets through some characters that a terminal would obey.
inline std::string spelt(const Json& json) {
  return escape::backslashed(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

inline std::string cell(std::string_view text) { return escape::backslashed(text, U"|<"); }

inline std::string join(const Words& words, std::string_view separator = ", ") {
  return fmt::to_string(fmt::join(words, separator));
}

}  // namespace spn::outline
