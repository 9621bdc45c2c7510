// JSON as a small tree that keeps the order of keys, and their lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spn::host {

struct Json {
  enum class Kind : uint8_t {
    null,
    boolean,
    integer,
    other_number,  // A fraction, or too large.
    string,
    word,  // From a key or a command line, where a number is text too.
    array,
    object
  };

  static Json word(std::string_view text) {
    return {.kind = Kind::word, .text = std::string(text)};
  }

  bool is(Kind wanted) const { return kind == wanted; }
  bool is_text() const { return is(Kind::string) || is(Kind::word); }
  const Json* find(std::string_view wanted) const {
    for (const Json& member : items) {
      if (member.key == wanted) return &member;
    }
    return nullptr;
  }

  Kind kind = Kind::null;
  uint32_t line = 0;  // Of the nearest key.
  int64_t number = 0;
  std::string key;  // If it is a member of an object.
  std::string text;
  std::vector<Json> items;
};

// The object that a file holds, without its notes: the members whose keys start with "_".
Json read_json(const std::string& file);
std::string json_string(std::string_view text);

}  // namespace spn::host
