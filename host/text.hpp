// Errors and the log.
#pragma once

#include <fmt/format.h>

#include <spinneret/utf8.hpp>

#include "host/catalogue.hpp"

namespace spn::host {

using fmt::format;
using std::string;
using std::string_view;
using utf8::spelt_out;
using namespace std::string_view_literals;

// Call it before there are threads. Until then, or if the file cannot be written, lines go nowhere.
void open_log(const std::filesystem::path& file, spn_log_level least);
void log(spn_log_level level, string_view source, string_view line);

// Its message is for the user.
struct Error : std::runtime_error {
  template <class... Parts>
  [[gnu::cold, gnu::noinline]] explicit Error(fmt::format_string<const Parts&...> pattern,
                                              const Parts&... parts)
      : std::runtime_error(spelt_out(fmt::format(pattern, parts...))) {}
};

// A C string from a plugin, which may be NULL.
struct Name : string_view {
  Name(const char* text) : string_view(text == nullptr ? "" : text) {}
};

// Quick to work out, and seldom the same for two names that are used together.
inline size_t rough_hash(string_view name) {
  if (name.empty()) return 0;
  return static_cast<size_t>(name.front() * 23 + name.back()) + name.size() * 89;
}

inline string_view identifier(string_view name) {
  if (is_identifier(name)) return name;
  throw Error("'{:.80}' is no id: use up to 64 lower-case letters, digits and underscores", name);
}

inline std::array<int64_t, 3> parse_version(string_view text) {
  if (const auto version = version_in(text)) return *version;
  throw Error(R"("{}" is not a version such as "1.2.0")", text);
}

[[gnu::cold, gnu::noinline]] inline Error unknown(string_view what, string_view name,
                                                  const Words& valid) {
  return Error("{}", no_such(what, name, valid));
}

}  // namespace spn::host
