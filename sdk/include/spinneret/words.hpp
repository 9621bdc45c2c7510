// Ids, numbers and separated lists in text, read as the host reads them.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spn {

using Words = std::vector<std::string>;

inline constexpr size_t longest_id = 64;

// Whether it will do as the id of a pack, a row or a key.
constexpr bool is_identifier(std::string_view name) {
  const auto allowed = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
  };
  return !name.empty() && name.size() <= longest_id &&
         std::all_of(name.begin(), name.end(), allowed);
}

// "pack:name" in two. The pack of a bare name is empty.
constexpr std::pair<std::string_view, std::string_view> split_id(std::string_view id) {
  const size_t colon = id.find(':');
  return {id.substr(0, colon == std::string_view::npos ? 0 : colon), id.substr(colon + 1)};
}

constexpr std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// Nothing unless the whole text is a number that fits.
inline std::optional<int64_t> parse_integer(std::string_view text) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

// Removes the first item of a list, such as a field's `of` or a plugin's `needs`.
constexpr std::string_view take_item(std::string_view& list, char separator = ',') {
  const std::string_view item(list.begin(), std::find(list.begin(), list.end(), separator));
  list.remove_prefix(std::min(list.size(), item.size() + 1));
  return trimmed(item);
}

inline Words items_of(std::string_view list, char separator = ',') {
  Words items;
  while (!list.empty()) items.emplace_back(take_item(list, separator));
  return items;
}

// "1.2.0", "1.2" or "1", as numbers that compare as versions do.
inline std::optional<std::array<int64_t, 3>> version_in(std::string_view text) {
  std::array<int64_t, 3> version{};
  for (int64_t& part : version) {
    part = parse_integer(take_item(text, '.')).value_or(-1);
    if (part < 0) break;
    if (text.empty()) return version;
  }
  return std::nullopt;
}

constexpr size_t count_of(std::string_view list) {
  size_t count = 0;
  for (; !list.empty(); take_item(list)) ++count;
  return count;
}

// Where the name comes in a comma-separated list, counting from 0.
constexpr std::optional<size_t> position_in(std::string_view list, std::string_view name) {
  for (size_t position = 0; !list.empty(); ++position) {
    if (take_item(list) == name) return position;
  }
  return std::nullopt;
}

constexpr bool lists(std::string_view list, std::string_view name) {
  return list == name || position_in(list, name).has_value();
}

inline bool among(const Words& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

inline size_t edit_distance(std::string_view a, std::string_view b) {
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

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

// `; did you mean "x"?`, if a valid name is near enough to be what was meant. Otherwise nothing.
inline std::string suggestion_for(std::string_view name, const Words& valid) {
  const std::string typed = lower_case(name.substr(0, 200));
  const std::string_view bare = split_id(typed).second;
  std::pair<size_t, std::string_view> best{SIZE_MAX, ""};
  for (const std::string& other : valid) {
    const std::string lower = lower_case(other);
    const size_t apart =
        std::min(edit_distance(typed, lower), 1 + edit_distance(bare, split_id(lower).second));
    // One name may also be the other cut short.
    const bool begins_alike = std::min(typed.size(), lower.size()) >= 4 &&
                              (typed.starts_with(lower) || lower.starts_with(typed));
    if (begins_alike || apart <= std::max<size_t>(1, (bare.size() + 2) / 3))
      best = std::min(best, {apart, other});
  }
  return best.second.empty() ? "" : "; did you mean \"" + std::string(best.second) + "\"?";
}

// Says that there is no such table, key or whatever. With no near name, a short list is given
// whole.
inline std::string no_such(std::string_view what, std::string_view name, const Words& valid) {
  constexpr size_t most_listed = 8;
  std::string advice = suggestion_for(name, valid);
  if (advice.empty() && valid.size() <= most_listed) {
    for (const std::string& other : valid)
      advice += (advice.empty() ? "; there is " : ", ") + other;
  }
  return "there is no " + std::string(what) + " \"" + std::string(name.substr(0, 200)) + '"' +
         advice;
}

}  // namespace spn
