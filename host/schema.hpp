// The host's checked copy of a plugin's description of a struct, and access to what it describes.
#pragma once

#include <spinneret/schema.h>

#include <cstring>
#include <memory>

#include "arena.hpp"
#include "text.hpp"

namespace spn::host {

inline constexpr int32_t max_dice = 1000;
inline constexpr int32_t max_sides = 1'000'000;
inline constexpr int max_type_depth = 16;

using Bytes = std::vector<std::byte>;

// Any SPN_LIST.
struct List {
  std::byte* data;
  uint32_t size, capacity;
};

template <class T>
T load(const void* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

template <class T>
void store(void* at, const T& value) {
  std::memcpy(at, &value, sizeof value);
}

inline std::string_view view(spn_text text) { return {text.data, text.size}; }

struct Type;

struct Field {
  bool has(uint32_t flag) const { return (flags & flag) != 0; }
  bool is_list() const { return has(SPN_FIELD_LIST); }
  bool is_enum() const { return !names.empty() && !has(SPN_FIELD_BITS); }
  size_t width() const { return is_list() ? sizeof(List) : size; }

  int64_t integer(const std::byte* at) const;
  void set_integer(std::byte* at, int64_t value) const;
  // Whether an integer fits, and has a name if it needs one.
  bool can_hold(int64_t value) const;

  // `same` compares the whole field, and `same_value` one value or element of it.
  bool same(const std::byte* a, const std::byte* b) const;
  bool same_value(const std::byte* a, const std::byte* b) const;

  std::string name, doc, of, was;
  spn_field_kind kind;
  uint32_t offset, size, flags;
  int64_t minimum, maximum;
  std::vector<std::string> names;  // Of an integer's values or bits.
  std::shared_ptr<const Type> type;
};

struct Type {
  enum class Use : uint8_t { content, state, state_element };

  // Throws if the description is unsound. Default texts are copied to the arena.
  Type(const spn_type* source, Use use, Arena& arena, int depth = 0);

  const Field* find(std::string_view field_name) const;
  bool same(const std::byte* a, const std::byte* b) const;

  std::string name;
  uint32_t size = 0;
  Bytes defaults;
  std::vector<Field> fields;
  std::vector<std::pair<uint32_t, uint32_t>> lists;  // Offset and element size, nested ones too.
  std::vector<uint32_t> texts;                       // Offsets, likewise.

 private:
  void add(Field field, Arena& arena);
};

// The host keeps a variant's type just before its parameters, so it can walk content unaided.
std::byte* new_parameters(const Type& type, Arena& arena);
const Type& type_of(const spn_variant& variant);

}  // namespace spn::host
