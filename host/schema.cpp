#include "schema.hpp"

namespace spn::host {
namespace {

constexpr uint32_t max_struct_bytes = 1U << 20;
constexpr size_t parameters_offset = alignof(std::max_align_t);

std::pair<int64_t, int64_t> integer_limits(uint32_t size) {
  if (size == 1) return {0, UINT8_MAX};
  if (size == 4) return {INT32_MIN, INT32_MAX};
  return {INT64_MIN, INT64_MAX};
}

bool size_suits_kind(const Field& field) {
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
    case SPN_FIELD_ROW:
      return field.size == sizeof(int32_t);
    case SPN_FIELD_TEXT:
      return field.size == sizeof(spn_text);
    case SPN_FIELD_STRUCT:
      return field.size == field.type->size && field.size != 0;
    default:
      return field.size == sizeof(spn_variant);
  }
}

void check_use(const Field& field, Type::Use use) {
  if (!size_suits_kind(field)) throw Error("its size, {}, does not suit its kind", field.size);
  if (field.has(SPN_FIELD_KEYED) &&
      !(field.is_list() && field.type && field.type->fields.size() == 2)) {
    throw Error("a keyed field must be a list of structs with two fields");
  }
  if (field.has(SPN_FIELD_BITS) && (field.names.empty() || field.names.size() > field.size * 8UL)) {
    throw Error("bits need an integer with room for each of their names");
  }
  if (use == Type::Use::content) return;
  if (field.kind == SPN_FIELD_VARIANT) throw Error("a component cannot hold a variant");
  const bool in_list = use == Type::Use::state_element;
  if ((in_list && field.is_list()) ||
      (field.kind == SPN_FIELD_TEXT && (in_list || field.is_list()))) {
    throw Error("a component's lists cannot hold text or lists");
  }
}

Field copy_field(const spn_field& source, Type::Use use, Arena& arena, int depth) {
  if (load<uint32_t>(&source.kind) > SPN_FIELD_VARIANT) throw Error("its kind is unknown");
  Field field{.name = std::string(or_empty(source.name)),
              .doc = std::string(or_empty(source.doc)),
              .of = std::string(or_empty(source.of)),
              .was = std::string(or_empty(source.was)),
              .kind = source.kind,
              .offset = source.offset,
              .size = source.size,
              .flags = source.flags};
  require_identifier(field.name, "a field's name");
  std::tie(field.minimum, field.maximum) = integer_limits(field.size);
  if (source.minimum != 0 || source.maximum != 0) {
    field.minimum = std::max(field.minimum, source.minimum);
    field.maximum = std::min(field.maximum, source.maximum);
  }
  if (field.kind == SPN_FIELD_INTEGER) field.names = split(field.of);
  if (field.kind == SPN_FIELD_STRUCT) {
    const bool flat = use == Type::Use::state && field.is_list();
    field.type = std::make_shared<Type>(source.type, flat ? Type::Use::state_element : use, arena,
                                        depth + 1);
  }
  check_use(field, use);
  return field;
}

}  // namespace

int64_t Field::integer(const std::byte* at) const {
  if (size == 1) return load<uint8_t>(at);
  return size == 4 ? load<int32_t>(at) : load<int64_t>(at);
}

void Field::set_integer(std::byte* at, int64_t value) const {
  if (size == 1) return store(at, static_cast<uint8_t>(value));
  return size == 4 ? store(at, static_cast<int32_t>(value)) : store(at, value);
}

bool Field::can_hold(int64_t value) const {
  const auto [least, most] = integer_limits(size);
  return value >= least && value <= most &&
         (!is_enum() || (value >= 0 && value < std::ssize(names)));
}

bool Field::same(const std::byte* a, const std::byte* b) const {
  if (!is_list()) return same_value(a, b);
  const auto left = load<List>(a);
  const auto right = load<List>(b);
  bool equal = left.size == right.size;
  for (size_t i = 0; equal && i < left.size; ++i) {
    equal = same_value(left.data + i * size, right.data + i * size);
  }
  return equal;
}

bool Field::same_value(const std::byte* a, const std::byte* b) const {
  if (kind == SPN_FIELD_STRUCT) return type->same(a, b);
  if (kind == SPN_FIELD_TEXT) return view(load<spn_text>(a)) == view(load<spn_text>(b));
  if (kind != SPN_FIELD_VARIANT) return std::memcmp(a, b, size) == 0;
  const auto left = load<spn_variant>(a);
  const auto right = load<spn_variant>(b);
  if (left.parameters == nullptr || right.parameters == nullptr) {
    return left.parameters == right.parameters;
  }
  return left.which == right.which &&
         type_of(left).same(static_cast<const std::byte*>(left.parameters),
                            static_cast<const std::byte*>(right.parameters));
}

Type::Type(const spn_type* source, Use use, Arena& arena, int depth) {
  if (source == nullptr) throw Error("a type is missing");
  if (depth > max_type_depth) throw Error("structs nest over {} deep", max_type_depth);
  name = or_empty(source->name);
  size = source->size;
  if (size > max_struct_bytes) throw Error(R"("{}" is over {} bytes)", name, max_struct_bytes);
  if (source->fields == nullptr && source->field_count != 0) throw Error("{} has no fields", name);
  defaults.resize(size);
  if (source->defaults != nullptr) {
    std::copy_n(static_cast<const std::byte*>(source->defaults), size, defaults.begin());
  }
  for (const spn_field& field : std::span(source->fields, source->field_count)) {
    try {
      add(copy_field(field, use, arena, depth), arena);
    } catch (const Error& error) {
      throw Error(R"(field "{}" of "{}": {})", or_empty(field.name), name, error.what());
    }
  }
}

void Type::add(Field field, Arena& arena) {
  if (field.offset + field.width() > size) throw Error("it lies outside the struct");
  if (find(field.name) != nullptr) throw Error("it is described twice");
  std::byte* initial = defaults.data() + field.offset;
  const size_t known_texts = texts.size();
  if (field.is_list()) {
    lists.emplace_back(field.offset, field.size);
  } else if (field.kind == SPN_FIELD_TEXT) {
    texts.push_back(field.offset);
  } else if (field.kind == SPN_FIELD_VARIANT) {
    store(initial, spn_variant{});
  } else if (field.type) {
    // A C struct has no initialisers, so the one round it knows nothing of its defaults.
    if (std::all_of(initial, initial + field.size, [](std::byte b) { return b == std::byte{}; })) {
      std::copy(field.type->defaults.begin(), field.type->defaults.end(), initial);
    }
    for (const auto& [at, element] : field.type->lists)
      lists.emplace_back(field.offset + at, element);
    for (const uint32_t at : field.type->texts) texts.push_back(field.offset + at);
  }
  for (const auto& [at, element] : lists) store(&defaults[at], List{});
  for (const uint32_t at : std::span(texts).subspan(known_texts)) {
    store(&defaults[at], arena.text(view(load<spn_text>(&defaults[at]))));
  }
  fields.push_back(std::move(field));
}

const Field* Type::find(std::string_view field_name) const {
  for (const Field& field : fields) {
    if (field.name == field_name) return &field;
  }
  return nullptr;
}

bool Type::same(const std::byte* a, const std::byte* b) const {
  return std::all_of(fields.begin(), fields.end(), [&](const Field& field) {
    return field.same(a + field.offset, b + field.offset);
  });
}

std::byte* new_parameters(const Type& type, Arena& arena) {
  std::byte* start = arena.allocate(parameters_offset + type.size);
  store<const void*>(start, &type);
  std::copy(type.defaults.begin(), type.defaults.end(), start + parameters_offset);
  return start + parameters_offset;
}

const Type& type_of(const spn_variant& variant) {
  const std::byte* start = static_cast<const std::byte*>(variant.parameters) - parameters_offset;
  return *static_cast<const Type*>(load<const void*>(start));
}

}  // namespace spn::host
