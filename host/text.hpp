// Errors, the log, and the handling of names and of text from outside.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <optional>
#include <spinneret/utf8.hpp>
#include <utility>

#include "host/catalogue.hpp"

namespace spn::host {

using fmt::format;
using std::string;
using std::string_view;
using namespace std::string_view_literals;

// Call it before there are threads. Until then, or if the file cannot be written, lines go nowhere.
void open_log(const std::filesystem::path& file, spn_log_level least);
void log(spn_log_level level, string_view source, string_view line);

inline bool is_utf8(string_view text) {
  while (!text.empty()) {
    while (text.size() > 1 && static_cast<uint8_t>(text[0]) < 0x80) text.remove_prefix(1);
    const bool meant = text.starts_with("\uFFFD");
    if (utf8::take(text) == utf8::replacement && !meant) return false;
  }
  return true;
}

// With control characters spelt out and broken UTF-8 replaced, so that a terminal only shows it.
inline string printable(string_view text) {
  string shown;
  while (!text.empty()) {
    const char32_t code = utf8::take(text);
    if (utf8::printable(code)) utf8::append(shown, code);
    if (!utf8::printable(code)) shown += format("\\x{:02x}", uint32_t{code});
  }
  return shown;
}

// Its message is for the user.
struct Error : std::runtime_error {
  template <class... Parts>
  explicit Error(fmt::format_string<const Parts&...> pattern, const Parts&... parts)
      : std::runtime_error(printable(fmt::format(pattern, parts...))) {}
};

// A C string from a plugin, which may be NULL.
struct Name : string_view {
  Name(const char* text) : string_view(text == nullptr ? "" : text) {}
};

inline bool is_identifier(string_view name) {
  constexpr string_view allowed = "abcdefghijklmnopqrstuvwxyz_0123456789";
  return !name.empty() && name.size() <= 64 && name.find_first_not_of(allowed) == string::npos;
}

inline string identifier(string_view name) {
  if (is_identifier(name)) return string(name);
  throw Error("'{:.80}' is no id: use up to 64 lower-case letters, digits and underscores", name);
}

inline string_view trimmed(string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

inline std::optional<int64_t> parse_integer(string_view text) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

// Removes the first item of a list.
inline string_view take_item(string_view& list, char separator = ',') {
  const string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(list.size(), item.size() + 1));
  return trimmed(item);
}

inline Words split(string_view list) {
  Words items;
  while (!list.empty()) items.emplace_back(take_item(list));
  return items;
}

inline bool lists(string_view list, string_view name) {
  return list == name ||
         (list.size() > name.size() && (take_item(list) == name || lists(list, name)));
}

inline bool among(const Words& names, string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

inline size_t edit_distance(string_view a, string_view b) {
  std::vector<size_t> costs(b.size() + 1);
  std::iota(costs.begin(), costs.end(), size_t{0});
  for (const char letter : a) {
    for (size_t i = 1, diagonal = costs[0]++; i <= b.size(); ++i) {
      const size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(costs[i], std::min({replaced, costs[i] + 1, costs[i - 1] + 1}));
    }
  }
  return costs.back();
}

// Says that there is no such table, key or whatever, and gives the nearest valid name.
inline Error unknown(string_view what, string_view name, const Words& valid) {
  name = name.substr(0, 200);
  std::pair<size_t, string_view> best{SIZE_MAX, ""};
  for (const string& other : valid) best = std::min(best, {edit_distance(name, other), other});
  const string advice = valid.empty() ? "" : format(R"(; did you mean "{}"?)", best.second);
  return Error(R"(there is no {} "{}"{})", what, name, advice);
}

}  // namespace spn::host
