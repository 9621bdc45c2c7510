// Errors, and the handling of names and of text from outside.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spn::host {

bool is_utf8(std::string_view text);
// With control characters and broken UTF-8 spelt out, so that a terminal only ever shows it.
std::string printable(std::string_view text);

// Its message is for the user.
class Error : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit Error(fmt::format_string<Arguments...> format, Arguments&&... arguments)
      : std::runtime_error(printable(fmt::format(format, std::forward<Arguments>(arguments)...))) {}
};

inline std::string_view or_empty(const char* text) { return text == nullptr ? "" : text; }

bool is_identifier(std::string_view name);
// Throws unless it is one. `what` is the kind of name, as in "a pack's id".
void require_identifier(std::string_view name, std::string_view what);
std::optional<int64_t> parse_integer(std::string_view text);

std::string_view trimmed(std::string_view text);
// These two read a comma-separated list.
std::vector<std::string> split(std::string_view list);
bool lists(std::string_view list, std::string_view name);
std::string join(const std::vector<std::string>& names);

// `; did you mean "x"?` with the nearest of the valid names, or nothing if there are none.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& valid);

}  // namespace spn::host
