// JSON as a small tree that keeps the order of keys and their lines, and the plain values in it.
#pragma once

#include "schema.hpp"

namespace spn::host {

struct Json {
  // A word comes from a key or a command line, where a number is text too.
  enum Kind : uint8_t { null, boolean, integer, other_number, quoted, word, array, object };

  bool is_text() const { return kind == quoted || kind == word; }
  // The items of an array, or else the value by itself.
  std::span<const Json> each() const { return kind == array ? items : std::span(this, 1); }
  const Json* find(string_view wanted) const {
    const auto named = [&](const Json& member) { return member.key == wanted; };
    const auto found = std::find_if(items.begin(), items.end(), named);
    return found == items.end() ? nullptr : &*found;
  }

  // These throw if it is anything else.
  Error mismatch(string_view expected) const;
  const std::vector<Json>& members() const;
  const string& as_text() const;
  bool as_bool() const;
  int64_t as_integer(int64_t least, int64_t most) const;
  int64_t as_integer(const Field& field) const;
  spn_point as_point() const;
  spn_roll as_roll() const;

  Kind kind = null;
  string text{};  // How it is spelt, unless it is an array or an object.
  string key{};   // If it is a member of an object.
  uint32_t line = 0;
  std::vector<Json> items{};
};

// The object that a file holds, without its notes.
Json read_json(const string& file);

}  // namespace spn::host
