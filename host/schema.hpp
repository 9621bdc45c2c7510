// The host's checked copies of plugins' types, and access to the structs that they describe. In a
// copy no string is NULL, there are always defaults, and an integer's range is filled in.
#pragma once

#include <cstring>

#include "arena.hpp"

namespace spn::host {

inline constexpr int32_t max_dice = 1000;
inline constexpr int max_type_depth = 16;
inline constexpr uint32_t max_struct_bytes = 1U << 20;

using Type = spn_type;
using Field = spn_field;
using std::byte;
using Bytes = std::vector<byte>;

struct List {  // Any SPN_LIST.
  byte* data;
  uint32_t size, capacity;
};

template <class T>
T load(const void* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}
inline void store(void* at, const auto& value) { std::memcpy(at, &value, sizeof value); }
inline string_view chars(const void* at, size_t n) { return {static_cast<const char*>(at), n}; }
inline string_view text_at(const void* at) {
  return chars(load<spn_text>(at).data, load<spn_text>(at).size);
}

inline std::span<const Field> fields(const Type& type) { return {type.fields, type.field_count}; }
inline std::span<const byte> defaults(const Type& type) {
  return {static_cast<const byte*>(type.defaults), type.size};
}
inline bool is_list(const Field& field) { return field.flags & SPN_FIELD_LIST; }
inline bool is_enum(const Field& field) {
  return field.kind == SPN_FIELD_INTEGER && *field.of != '\0' && !(field.flags & SPN_FIELD_BITS);
}
inline size_t width(const Field& field) { return is_list(field) ? sizeof(List) : field.size; }

// A whole struct, and one element of a list, as if they were fields.
inline Field whole(const Type& type) {
  return {.name = type.name, .kind = SPN_FIELD_STRUCT, .size = type.size, .of = "", .type = &type};
}
inline Field element_of(Field field) {
  field.flags &= ~uint32_t{SPN_FIELD_LIST | SPN_FIELD_KEYED};
  return field;
}

inline int64_t integer_at(const Field& field, const byte* at) {
  if (field.size == 1) return load<uint8_t>(at);
  return field.size == 4 ? load<int32_t>(at) : load<int64_t>(at);
}
inline void store_integer(const Field& field, byte* at, int64_t value) {
  if (field.size == 1) return store(at, static_cast<uint8_t>(value));
  return field.size == 4 ? store(at, static_cast<int32_t>(value)) : store(at, value);
}
inline bool lacks_name(const Field& field, int64_t value) {
  return is_enum(field) && (value < 0 || value > field.maximum);
}

// Calls visit(field, at) for each list, text and variant: the fields that point somewhere.
void each_pointer(const Type& type, byte* object, const auto& visit) {
  for (const Field& field : fields(type)) {
    if (is_list(field) || field.kind == SPN_FIELD_TEXT || field.kind == SPN_FIELD_VARIANT) {
      visit(field, object + field.offset);
    } else if (field.type != nullptr) {
      each_pointer(*field.type, object + field.offset, visit);
    }
  }
}

enum class Use : uint8_t { content, state, state_element };

inline void check_field(const Field& field, Use use) {
  const std::array<size_t, SPN_FIELD_VARIANT + 1> sizes{
      field.size == 1 || field.size == 8 ? field.size : 4,
      sizeof(bool),
      sizeof(spn_point),
      sizeof(spn_roll),
      sizeof(spn_entity),
      sizeof(spn_row),
      sizeof(spn_text),
      field.type ? field.type->size : 0,
      sizeof(spn_variant)};
  if (field.size == 0 || field.size != sizes[field.kind]) throw Error("its size is wrong");
  const bool pairs = is_list(field) && field.type != nullptr && field.type->field_count == 2;
  if (field.flags & SPN_FIELD_KEYED && !pairs) throw Error("only a list of pairs can be keyed");
  const bool fits = field.kind == SPN_FIELD_INTEGER && split(field.of).size() <= field.size * 8UL;
  if (field.flags & SPN_FIELD_BITS && !fits) throw Error("it has no room for its bits");
  if (use != Use::content && field.kind == SPN_FIELD_VARIANT) throw Error("state has no variants");
  const int indirections =
      int{use == Use::state_element} + int{is_list(field)} + int{field.kind == SPN_FIELD_TEXT};
  if (use != Use::content && indirections > 1) throw Error("a list in state must be flat");
}

inline const Type& copy_type(const Type* source, Use use, Arena& arena, int depth = 0);

inline Field copy_field(Field field, Use use, Arena& arena, int depth) {
  if (load<uint32_t>(&field.kind) > SPN_FIELD_VARIANT) throw Error("its kind is unknown");
  for (auto* text : {&field.name, &field.doc, &field.of, &field.was})
    *text = arena.copy(Name(*text));
  identifier(field.name);
  const Use inner = use == Use::state && is_list(field) ? Use::state_element : use;
  field.type =
      field.kind == SPN_FIELD_STRUCT ? &copy_type(field.type, inner, arena, depth + 1) : nullptr;
  check_field(field, use);
  const int64_t most = field.size == 1 ? UINT8_MAX : INT64_MAX >> (field.size == 4 ? 32 : 0);
  const int64_t least = field.size == 1 ? 0 : -most - 1;
  const bool ranged = field.minimum != 0 || field.maximum != 0;
  field.minimum = ranged ? std::max(field.minimum, least) : least;
  field.maximum = ranged ? std::min(field.maximum, most) : most;
  if (is_enum(field)) field.maximum = ssize(split(field.of)) - 1;
  return field;
}

// Throws if the description is unsound.
inline const Type& copy_type(const Type* source, Use use, Arena& arena, int depth) {
  if (!source || (!source->fields && source->field_count > 0)) throw Error("a type is missing");
  if (depth > max_type_depth || source->size > max_struct_bytes) throw Error("a type is too large");
  byte* initial = source->defaults ? arena.copy(defaults(*source)) : arena.array(source->size);
  const std::span copies(arena.copy(fields(*source)), source->field_count);
  const char* name = arena.copy(Name(source->name));
  Words names;
  for (Field& field : copies) try {
      field = copy_field(field, use, arena, depth);
      if (field.offset + width(field) > source->size) throw Error("it lies outside the struct");
      if (among(names, field.name)) throw Error("it is described twice");
      names.emplace_back(field.name);
      // A C struct has no initialisers, so the one round it knows nothing of its defaults.
      const bool blank =
          chars(initial + field.offset, width(field)).find_first_not_of('\0') == string::npos;
      if (field.type && !is_list(field) && blank)
        std::memcpy(initial + field.offset, field.type->defaults, field.size);
    } catch (const Error& error) {
      throw Error("{}.{}: {}", name, string_view(Name(field.name)), error.what());
    }
  Type& type = *arena.array<Type>(1);
  type = {name,
          source->size,
          initial,
          copies.data(),
          source->field_count,
          arena.copy(Name(source->doc)),
          arena.copy(Name(source->was))};
  each_pointer(type, initial, [&](const Field& field, byte* at) {
    if (field.kind == SPN_FIELD_TEXT && !is_list(field)) return store(at, arena.text(text_at(at)));
    std::memset(at, 0, width(field));
  });
  return type;
}

}  // namespace spn::host
