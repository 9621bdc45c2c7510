// Access to a struct that is known only by its description, for the host and for tools. It takes
// the host's copy of a description, in which no string is NULL and there are always defaults.
#pragma once

#include <spinneret/schema.h>

#include <cstring>
#include <span>
#include <spinneret/words.hpp>

namespace spn::described {

struct AnyList {  // Any SPN_LIST.
  std::byte* data;
  uint32_t size, capacity;
};

template <class T>
T load(const void* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}
inline void store(void* at, const auto& value) { std::memcpy(at, &value, sizeof value); }
inline std::string_view chars(const void* at, size_t size) {
  return {static_cast<const char*>(at), size};
}
inline std::string_view text_at(const void* at) {
  return chars(load<spn_text>(at).data, load<spn_text>(at).size);
}

inline std::span<const spn_field> fields(const spn_type& type) {
  return {type.fields, type.field_count};
}
inline std::span<const std::byte> defaults(const spn_type& type) {
  return {static_cast<const std::byte*>(type.defaults), type.size};
}

inline bool is_list(const spn_field& field) { return field.flags & SPN_FIELD_LIST; }
// JSON gives it as a list, which a patch may add to.
inline bool is_many(const spn_field& field) {
  return field.flags & (SPN_FIELD_LIST | SPN_FIELD_BITS);
}
inline bool is_enum(const spn_field& field) {
  return field.kind == SPN_FIELD_INTEGER && *field.of != '\0' && !(field.flags & SPN_FIELD_BITS);
}
inline bool lacks_name(const spn_field& field, int64_t value) {
  return is_enum(field) && (value < 0 || value > field.maximum);
}
// The room that it takes in its struct.
inline size_t width(const spn_field& field) {
  return is_list(field) ? sizeof(AnyList) : field.size;
}

// A whole struct, and one element of a list, as if they were fields.
inline spn_field whole(const spn_type& type) {
  return {.name = type.name, .kind = SPN_FIELD_STRUCT, .size = type.size, .of = "", .type = &type};
}
inline spn_field element_of(spn_field field) {
  field.flags &= ~uint32_t{SPN_FIELD_LIST | SPN_FIELD_KEYED};
  field.offset = 0;
  return field;
}

// The elements of a list, end to end.
inline std::span<std::byte> elements_at(const spn_field& field, const void* at) {
  return {load<AnyList>(at).data, size_t{load<AnyList>(at).size} * field.size};
}

inline int64_t integer_at(const spn_field& field, const std::byte* at) {
  if (field.size == 1) return load<uint8_t>(at);
  return field.size == 4 ? load<int32_t>(at) : load<int64_t>(at);
}
inline void store_integer(const spn_field& field, std::byte* at, int64_t value) {
  if (field.size == 1) return store(at, static_cast<uint8_t>(value));
  return field.size == 4 ? store(at, static_cast<int32_t>(value)) : store(at, value);
}

// Calls visit(field, at) for each list, text and variant: the fields that point somewhere.
void each_pointer(const spn_type& type, std::byte* object, const auto& visit) {
  for (const spn_field& field : fields(type)) {
    if (is_list(field) || field.kind == SPN_FIELD_TEXT || field.kind == SPN_FIELD_VARIANT) {
      visit(field, object + field.offset);
    } else if (field.type != nullptr) {
      each_pointer(*field.type, object + field.offset, visit);
    }
  }
}

// Calls visit(field, bytes) for each plain value inside it, with the length of each list, and with
// which case each variant is. `type_of(field, which)` gives a case's type.
void walk(const spn_field& field, const void* value, const auto& type_of, const auto& visit) {
  const auto* at = static_cast<const std::byte*>(value);
  if (is_list(field)) {
    const auto list = load<AnyList>(at);
    visit(field, chars(&list.size, sizeof list.size));
    for (size_t i = 0; i < list.size; ++i)
      walk(element_of(field), list.data + i * field.size, type_of, visit);
  } else if (field.type != nullptr) {
    for (const spn_field& part : fields(*field.type)) walk(part, at + part.offset, type_of, visit);
  } else if (field.kind != SPN_FIELD_VARIANT) {
    visit(field, field.kind == SPN_FIELD_TEXT ? text_at(at) : chars(at, field.size));
  } else if (const auto variant = load<spn_variant>(at); variant.parameters != nullptr) {
    visit(field, chars(&variant.which, sizeof variant.which));
    walk(whole(type_of(field, variant.which)), variant.parameters, type_of, visit);
  }
}

// Dice are written "2d4+1", "d6" or "3".
inline std::string spell_roll(spn_roll roll) {
  using std::to_string;
  const auto [count, sides, bonus] = roll;
  if (count == 0) return to_string(bonus);
  const std::string dice = to_string(count) + "d" + to_string(sides);
  return bonus == 0 ? dice : dice + (bonus > 0 ? "+" : "") + to_string(bonus);
}

}  // namespace spn::described
