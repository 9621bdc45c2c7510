// Reads content by the names that JSON gives it, for tools, since its owners' structs are private.
#pragma once

#include <algorithm>
#include <optional>
#include <spinneret/outline.hpp>
#include <spinneret/words.hpp>

namespace spn {

// `path` is a key, or keys with dots between, such as "found.from".
inline std::optional<Value> value_in(const Value& whole, std::string_view path) {
  const std::string_view key = take_item(path, '.');
  for (size_t index = 0; !whole.is_list() && index < whole.size(); ++index) {
    if (key == whole[index].field().name)
      return path.empty() ? whole[index] : value_in(whole[index], path);
  }
  return std::nullopt;
}

// Among the facets of one pack, or else of any.
inline std::optional<Value> value_in(const Outline& outline, Row row, std::string_view path,
                                     std::string_view pack = "") {
  for (const spn_row_part& part : outline.parts(row)) {
    if (part.is_prototype || (!pack.empty() && pack != part.pack)) continue;
    if (const auto value = value_in(Value(*part.type, part.value), path)) return value;
  }
  return std::nullopt;
}

// None if the plugin that declares the table is disabled.
inline std::span<const Row> rows_if_declared(const Context& tool, const char* table) {
  const auto is_wanted = [&](const Declaration& one) {
    return std::string_view(one.name) == table;
  };
  const bool is_declared = std::ranges::any_of(Outline(tool).all(SPN_DECLARED_TABLE), is_wanted);
  return is_declared ? tool.rows(table) : std::span<const Row>();
}

}  // namespace spn
