// What was found and declared. outline.h says what each part means.
#pragma once

#include <spinneret/outline.h>

#include <algorithm>
#include <spinneret/described.hpp>
#include <spinneret/tool.hpp>

namespace spn {

using Declaration = spn_declaration;

// A value that is known only by its description: a plain one, a struct, a case or a list of any.
class Value {
 public:
  Value(const spn_field& field, const void* at)
      : field_(field), at_(static_cast<const std::byte*>(at)) {}
  Value(const spn_type& type, const void* at) : Value(described::whole(type), at) {}
  explicit Value(const spn_type& type) : Value(type, type.defaults) {}

  const spn_field& field() const { return field_; }
  bool is_list() const { return described::is_list(field_); }

  template <class T>
  T as() const {
    return described::load<T>(at_);
  }
  int64_t integer() const { return described::integer_at(field_, at_); }

  // Of a list's elements or a struct's fields; otherwise 0.
  size_t size() const {
    if (is_list()) return as<spn_byte_list>().size;
    return field_.type != nullptr ? field_.type->field_count : 0;
  }
  Value operator[](size_t index) const {
    if (!is_list()) return {field_.type->fields[index], at_ + field_.type->fields[index].offset};
    return {described::element_of(field_), as<spn_byte_list>().data + index * field_.size};
  }

  // What equal values have in common, if it is plain or a list of plain values other than text.
  std::string_view bytes() const {
    if (!is_list() && field_.kind == SPN_FIELD_TEXT) return text(as<Text>());
    const void* start = is_list() ? as<const void*>() : at_;
    return {static_cast<const char*>(start), field_.size * (is_list() ? size() : 1)};
  }

  // A plain value in words, with no quotes.
  std::string spelling(const Context& content) const {
    using std::to_string;
    if (field_.kind == SPN_FIELD_BOOL) return as<bool>() ? "true" : "false";
    if (field_.kind == SPN_FIELD_TEXT) return std::string(bytes());
    if (field_.kind == SPN_FIELD_ROW) return std::string(content.id_of(as<Row>()));
    if (field_.kind == SPN_FIELD_POINT)
      return "[" + to_string(as<Point>().x) + ", " + to_string(as<Point>().y) + "]";
    return field_.kind == SPN_FIELD_ROLL ? spelling(as<Roll>()) : to_string(integer());
  }

  static std::string spelling(Roll roll) { return described::spell_roll(roll); }

 private:
  spn_field field_;
  const std::byte* at_;
};

// Every component of one declared type in a world.
class AnyComponents {
 public:
  AnyComponents(const Context& rules, const Declaration& component)
      : pool_(rules.host().rules->pool(rules.raw(),
                                       (std::string(component.pack) + ":" + component.name).c_str(),
                                       component.type->size, SPN_REQUIRED)) {}

  uint32_t size() const { return pool_->size; }  // No entity from this one on has any.
  const void* find(Entity entity) const { return spn_find(pool_, entity); }

 private:
  const spn_pool* pool_;
};

class Outline {
 public:
  explicit Outline(const Context& tool)
      : api_(tool.host().tool), tool_(tool.raw()), outline_(*api_->outline(tool_)) {}

  std::span<const spn_found_pack> packs() const { return span(outline_.packs); }

  std::vector<Declaration> all(spn_declared what) const {
    std::vector<Declaration> found;
    for (const Declaration& declaration : span(outline_.declarations)) {
      if (declaration.what == what) found.push_back(declaration);
    }
    return found;
  }

  // Indexed by Variant::which.
  std::vector<Declaration> cases(std::string_view family) const {
    std::vector<Declaration> found = all(SPN_DECLARED_CASE);
    std::erase_if(found, [&](const Declaration& one) { return one.of != family; });
    const auto id = [](const Declaration& one) { return std::string(one.pack) + ":" + one.name; };
    std::sort(found.begin(), found.end(), [&](auto& a, auto& b) { return id(a) < id(b); });
    return found;
  }

  std::vector<std::string> command() const {
    std::vector<std::string> words;
    for (const Text word : outline_.command) words.emplace_back(text(word));
    return words;
  }

  auto running_finder() const { return outline_.running; }

  std::vector<spn_row_part> parts(Row row) const {
    return gather(api_->row_part, row, &spn_row_part::pack);
  }
  std::vector<spn_origin> origins(Row row) const {
    return gather(api_->row_origin, row, &spn_origin::pack);
  }

  // Calls `listener.yielded(event, plugin, handler)`, which may not throw.
  template <class Listener>
  void watch(const World& world, Listener& listener) const {
    const spn_watcher watcher{
        &listener, [](void* self, const char* event, const char* plugin, const char* handler) {
          static_cast<Listener*>(self)->yielded(event, plugin, handler);
        }};
    api_->watch(world.raw(), &watcher);
  }

 private:
  template <class T>
  std::vector<T> gather(T (*fetch)(spn_context*, Row, uint32_t), Row row,
                        const char* T::*present) const {
    std::vector<T> all;
    for (uint32_t index = 0;; ++index) {
      const T next = fetch(tool_, row, index);
      if (next.*present == nullptr) return all;
      all.push_back(next);
    }
  }

  const spn_tool_api* api_;
  spn_context* tool_;
  const spn_outline& outline_;
};

}  // namespace spn
