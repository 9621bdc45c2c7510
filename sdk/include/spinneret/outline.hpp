// What was found and declared. outline.h says what each part means.
#pragma once

#include <spinneret/outline.h>

#include <cstring>
#include <spinneret/tool.hpp>

namespace spn {

using Declaration = spn_declaration;

class Outline {
 public:
  explicit Outline(const Context& tool) : outline_(*tool.host().tool->outline(tool.raw())) {}

  std::span<const spn_found_pack> packs() const { return span(outline_.packs); }

  std::vector<Declaration> all(spn_declared what) const {
    std::vector<Declaration> found;
    for (const Declaration& declaration : span(outline_.declarations)) {
      if (declaration.what == what) found.push_back(declaration);
    }
    return found;
  }

 private:
  const spn_outline& outline_;
};

// A struct that is known only by its description.
class Described {
 public:
  explicit Described(const spn_type& type) : Described(type, type.defaults) {}  // Its defaults.

  std::span<const spn_field> fields() const { return {type_->fields, type_->field_count}; }
  Described inner(const spn_field& field) const { return {*field.type, bytes_ + field.offset}; }

  template <class T>
  T get(const spn_field& field) const {
    T value;
    std::memcpy(&value, bytes_ + field.offset, sizeof value);
    return value;
  }

  int64_t integer(const spn_field& field) const {
    if (field.size == 1) return get<uint8_t>(field);
    return field.size == 4 ? get<int32_t>(field) : get<int64_t>(field);
  }

 private:
  Described(const spn_type& type, const void* bytes)
      : type_(&type), bytes_(static_cast<const std::byte*>(bytes)) {}

  const spn_type* type_;
  const std::byte* bytes_;
};

}  // namespace spn
