// Access to a struct that is known only by its description, for the host and for tools. It takes
// the host's copy of a description, in which no string is NULL and there are always defaults.
#pragma once

#include <spinneret/schema.h>

#include <array>
#include <cstring>
#include <span>
#include <spinneret/words.hpp>

namespace spn::described {

// The limits of rolls and points, in content and in state. They leave rules room to multiply.
inline constexpr int32_t max_dice = 1000;
inline constexpr int64_t max_sides = 1000;
inline constexpr int64_t max_bonus = 1'000'000;
inline constexpr int64_t max_coordinate = 10'000;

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
// A struct that JSON may write as its first field alone.
inline bool has_short_form(const spn_field& field) {
  const spn_type* type = field.type;
  return type != nullptr && type->field_count > 0 && type->fields[0].flags & SPN_FIELD_POSITIONAL;
}

// The field that `true` or `false` sets, when it is given in place of the struct. Or null.
inline const spn_field* short_flag(const spn_type& type) {
  for (const spn_field& field : fields(type)) {
    if (field.kind == SPN_FIELD_BOOL && field.flags & SPN_FIELD_POSITIONAL) return &field;
  }
  return nullptr;
}
inline bool lacks_name(const spn_field& field, int64_t value) {
  return is_enum(field) && (value < 0 || value > field.maximum);
}
// Whether its `size` is one that a value of its kind can have.
inline bool has_its_size(const spn_field& field) {
  switch (field.kind) {
    case SPN_FIELD_INTEGER:
      return field.size == 1 || field.size == 4 || field.size == 8;
    case SPN_FIELD_BOOL:
      return field.size == sizeof(bool);
    case SPN_FIELD_POINT:
      return field.size == sizeof(spn_point);
    case SPN_FIELD_ROLL:
      return field.size == sizeof(spn_roll);
    case SPN_FIELD_ENTITY:
      return field.size == sizeof(spn_entity);
    case SPN_FIELD_ROW:
      return field.size == sizeof(spn_row);
    case SPN_FIELD_TEXT:
      return field.size == sizeof(spn_text);
    case SPN_FIELD_STRUCT:
      return field.size > 0 && field.size == field.type->size;
    case SPN_FIELD_VARIANT:
      return field.size == sizeof(spn_variant);
  }
  return false;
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

// Whether one integer, point or roll is within its limits. Any other value is.
inline bool is_in_range(const spn_field& field, const std::byte* at) {
  const auto within = [](int64_t value, int64_t most) { return value >= -most && value <= most; };
  if (field.kind == SPN_FIELD_INTEGER) {
    const int64_t value = integer_at(field, at);
    return value >= field.minimum && value <= field.maximum && !lacks_name(field, value);
  }
  if (field.kind == SPN_FIELD_POINT) {
    const auto [x, y] = load<spn_point>(at);
    return within(x, max_coordinate) && within(y, max_coordinate);
  }
  if (field.kind != SPN_FIELD_ROLL) return true;
  const auto [count, sides, bonus] = load<spn_roll>(at);
  return count >= 0 && count <= max_dice && sides >= 0 && sides <= max_sides &&
         within(bonus, max_bonus);
}

// How many elements in a row are equal. Never two structs, whose padding could differ.
inline size_t repeats(const spn_field& element, const std::byte* at, const std::byte* end) {
  if (element.type != nullptr) return 1;
  const std::byte* earlier = at;
  const std::byte* next = at + element.size;
  for (; end - next >= 8 && load<uint64_t>(earlier) == load<uint64_t>(next); next += 8)
    earlier += 8;
  return static_cast<size_t>(std::mismatch(next, end, earlier).first - at) / element.size;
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

// Here and below, `type_of(field, which)` gives the type of a variant's case.
bool equal(const spn_field& field, const void* first, const void* second, const auto& type_of) {
  const auto* a = static_cast<const std::byte*>(first);
  const auto* b = static_cast<const std::byte*>(second);
  if (is_list(field)) {
    const std::span ours = elements_at(field, a);
    const std::span theirs = elements_at(field, b);
    bool same = ours.size() == theirs.size();
    for (size_t at = 0; same && at < ours.size(); at += field.size)
      same = equal(element_of(field), &ours[at], &theirs[at], type_of);
    return same;
  }
  if (field.kind == SPN_FIELD_TEXT) return text_at(a) == text_at(b);
  if (field.kind == SPN_FIELD_VARIANT) {
    const auto [which, ours] = load<spn_variant>(a);
    const auto [other, theirs] = load<spn_variant>(b);
    if (ours == nullptr || theirs == nullptr) return ours == theirs;
    return which == other && equal(whole(type_of(field, which)), ours, theirs, type_of);
  }
  if (field.type == nullptr) return chars(a, field.size) == chars(b, field.size);
  const auto parts = fields(*field.type);
  return std::all_of(parts.begin(), parts.end(), [&](const spn_field& part) {
    return equal(part, a + part.offset, b + part.offset, type_of);
  });
}

// Calls visit(field, at) for each plain value or text, however deep in structs, lists and cases.
// Equal neighbours in a list count as one.
void walk(const spn_field& field, const void* value, const auto& type_of, const auto& visit) {
  const auto* at = static_cast<const std::byte*>(value);
  if (is_list(field)) {
    const spn_field element = element_of(field);
    const std::span<const std::byte> all = elements_at(field, at);
    for (const std::byte *next = all.data(), *const end = next + all.size(); next != end;
         next += repeats(element, next, end) * field.size) {
      const bool is_plain = field.type == nullptr && field.kind != SPN_FIELD_VARIANT;
      is_plain ? visit(element, next) : walk(element, next, type_of, visit);
    }
  } else if (field.type != nullptr) {
    for (const spn_field& part : fields(*field.type)) walk(part, at + part.offset, type_of, visit);
  } else if (field.kind != SPN_FIELD_VARIANT) {
    visit(field, at);
  } else if (const auto variant = load<spn_variant>(at); variant.parameters != nullptr) {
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

// Nothing if it is misspelt or past the limits. A bare number has no count and no sides.
inline std::optional<spn_roll> parse_roll(std::string_view text) {
  const auto number = [](std::string_view digits, int64_t least, int64_t most) {
    const std::optional<int64_t> value = parse_integer(trimmed(digits));
    const bool fits = value && *value >= least && *value <= most;
    return fits ? std::optional(static_cast<int32_t>(*value)) : std::nullopt;
  };
  const size_t d = text.find_first_of("dD");
  if (d == std::string_view::npos) {
    const auto bonus = number(text, -max_bonus, max_bonus);
    return bonus ? std::optional(spn_roll{0, 0, *bonus}) : std::nullopt;
  }
  const size_t sign = std::min(text.find_first_of("+-", d), text.size());
  const auto count = d == 0 ? 1 : number(text.substr(0, d), 0, max_dice);
  const auto sides = number(text.substr(d + 1, sign - d - 1), 1, max_sides);
  const auto bonus = sign == text.size() ? 0 : number(text.substr(sign + 1), 0, max_bonus);
  if (!count || !sides || !bonus) return std::nullopt;
  return spn_roll{*count, *sides, text.substr(sign).starts_with('-') ? -*bonus : *bonus};
}

}  // namespace spn::described
