// JSON as a small tree that keeps the order of keys and their lines, and the plain values in it.
#pragma once

#include <functional>

#include "schema.hpp"

namespace spn::host {

// A view: its text and items lie elsewhere. All content is held like this at once, so it is small.
class Json {
 public:
  // A word comes from a key or a command line, where a number is text too.
  enum Kind : uint8_t { null, boolean, number, quoted, word, array, object };

  Json() = default;
  Json(Kind sort, string_view spelling, string_view name = "")
      : key(name), kind(sort), size_(spelling.size() & 0xFFFFFFU), data_(spelling.data()) {}
  Json(Kind sort, std::span<const Json> held, string_view name = "")
      : key(name), kind(sort), size_(held.size() & 0xFFFFFFU), data_(held.data()) {}

  bool is_text() const { return kind == quoted || kind == word; }
  // How it is spelt, unless it is an array or an object.
  string_view text() const { return chars(data_, kind < array ? size_ : 0U); }
  std::span<const Json> items() const {
    return {static_cast<const Json*>(data_), kind < array ? 0U : size_};
  }
  // The items of an array, or else the value by itself.
  std::span<const Json> each() const { return kind == array ? items() : std::span(this, 1); }
  const Json* find(string_view wanted) const {
    for (const Json& member : items()) {
      if (member.key == wanted) return &member;
    }
    return nullptr;
  }

  // These throw if it is anything else.
  Error mismatch(string_view expected) const;
  std::span<const Json> members() const {
    if (kind != object) throw mismatch("an object");
    return items();
  }
  string_view as_text() const;
  bool as_bool() const;
  int64_t as_integer(int64_t least, int64_t most) const;
  spn_point as_point() const;
  spn_roll as_roll() const;

  string_view key;  // If it is a member of an object.
  uint32_t line = 0;
  Kind kind = null;

 private:
  uint32_t size_ : 24 = 0;  // No file has room for more.
  const void* data_ = nullptr;
};

// What a key does to its field: "name", "name+", "name-" or "name[2]".
struct Edit {
  string_view name;
  enum Sort : uint8_t { set, add, remove, element } sort = set;
  string_view index{};
};

inline Edit edit_of(string_view key) {
  if (key.size() < 2 || key.back() > ']') return {key};  // As the last letter of a name is.
  const string_view stem = key.substr(0, key.size() - 1);
  if (key.back() == '+' || key.back() == '-')
    return {stem, key.back() == '+' ? Edit::add : Edit::remove};
  const size_t bracket = key.back() == ']' ? key.find('[') : string::npos;
  if (bracket == string::npos) return {key};
  return {key.substr(0, bracket), Edit::element, stem.substr(bracket + 1)};
}

// The object that a file holds, without its notes. It lasts as long as the arena.
Json read_json(const string& file, Arena& arena);
// Calls `read` for each member, and adds the place to any error that it throws.
void read_members(string_view file, const Json& json, const std::function<void(const Json&)>& read);

}  // namespace spn::host
