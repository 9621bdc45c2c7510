// The host's checked copies of plugins' types. In a copy no string is NULL, there are always
// defaults, and an integer's range is filled in.
#pragma once

#include <spinneret/described.hpp>

#include "arena.hpp"

namespace spn::host {

inline constexpr int max_type_depth = 16;
inline constexpr uint32_t max_struct_bytes = 1U << 20;

using namespace described;
using List = AnyList;
using Type = spn_type;
using Field = spn_field;
using std::byte;
using Bytes = std::vector<byte>;

enum class Use : uint8_t { content, state, state_element };

inline void check_field(const Field& field, Use use) {
  if (!has_its_size(field)) throw Error("its size is wrong");
  const bool pairs = is_list(field) && field.type != nullptr && field.type->field_count == 2;
  if (field.flags & SPN_FIELD_KEYED && !pairs) throw Error("only a list of pairs can be keyed");
  const size_t room = field.kind == SPN_FIELD_INTEGER ? field.size * 8UL : 0;
  if (field.flags & SPN_FIELD_BITS && (room == 0 || count_of(field.of) > room))
    throw Error("it has no room for its bits");
  if (use != Use::content && field.kind == SPN_FIELD_VARIANT) throw Error("state has no variants");
  const int indirections =
      int{use == Use::state_element} + int{is_list(field)} + int{field.kind == SPN_FIELD_TEXT};
  if (use != Use::content && indirections > 1) throw Error("a list in state must be flat");
}

inline const Type& copy_type(const Type* source, Use use, Arena& arena, int depth = 0);

inline Field copy_field(Field field, Use use, Arena& arena, int depth) {
  if (load<uint32_t>(&field.kind) > SPN_FIELD_VARIANT) throw Error("its kind is unknown");
  for (auto* text : {&field.name, &field.doc, &field.of, &field.was})
    *text = arena.c_string(Name(*text));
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
  if (is_enum(field)) field.maximum = static_cast<int64_t>(count_of(field.of)) - 1;
  return field;
}

// Throws if the description is unsound.
inline const Type& copy_type(const Type* source, Use use, Arena& arena, int depth) {
  if (!source || (!source->fields && source->field_count > 0)) throw Error("a type is missing");
  if (depth > max_type_depth || source->size > max_struct_bytes) throw Error("a type is too large");
  byte* initial = source->defaults ? arena.copy(defaults(*source)) : arena.array(source->size);
  const std::span copies(arena.copy(fields(*source)), source->field_count);
  const char* name = arena.copy(Name(source->name));
  for (Field& field : copies) {
    try {
      field = copy_field(field, use, arena, depth);
      if (field.offset + width(field) > source->size) throw Error("it lies outside the struct");
      const auto is_twin = [&](const Field& other) {
        return *other.name == *field.name && !std::strcmp(other.name, field.name);
      };
      if (std::any_of(copies.data(), &field, is_twin)) throw Error("it is described twice");
      // A C struct has no initialisers, so the one round it knows nothing of its defaults.
      const bool blank =
          chars(initial + field.offset, width(field)).find_first_not_of('\0') == string::npos;
      if (field.type && !is_list(field) && blank)
        std::memcpy(initial + field.offset, field.type->defaults, field.size);
    } catch (const Error& error) {
      throw Error("{}.{}: {}", name, string_view(Name(field.name)), error.what());
    }
  }
  Type& type = *arena.array<Type>(1);
  type = {name,
          source->size,
          initial,
          copies.data(),
          source->field_count,
          arena.c_string(Name(source->doc)),
          arena.c_string(Name(source->was))};
  each_pointer(type, initial, [&](const Field& field, byte* at) {
    if (field.kind == SPN_FIELD_TEXT && !is_list(field)) return store(at, arena.text(text_at(at)));
    std::memset(at, 0, width(field));
  });
  return type;
}

}  // namespace spn::host
