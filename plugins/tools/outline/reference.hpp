// Every table's keys, every family's cases and every event, in Markdown.
#pragma once

#include "declarations.hpp"

namespace spn::outline {

inline std::string describe_value(const spn_field& field) {
  const std::string names = join(items_of(field.of));
  if (field.kind == SPN_FIELD_ROW) return names.empty() ? "id" : "id in " + names;
  if (field.kind == SPN_FIELD_VARIANT) return field.of;
  if (described::has_short_form(field)) {
    Words keys;
    for (const spn_field& key : described::fields(*field.type)) keys.emplace_back(key.name);
    return describe_value(field.type->fields[0]) + ", or an object with " + join(keys);
  }
  if (field.kind != SPN_FIELD_INTEGER) {
    return std::array{"", "true or false", "[x, y]", "dice", "", "", "text", "object"}.at(
        field.kind);
  }
  if (!names.empty()) return (field.flags & SPN_FIELD_BITS ? "any of " : "one of ") + names;
  if (field.minimum <= INT32_MIN && field.maximum >= INT32_MAX) return "integer";
  return fmt::format("{} to {}", field.minimum, field.maximum);
}

inline std::string describe_default(const Value& initial) {
  const spn_field& field = initial.field();
  if (field.flags & SPN_FIELD_REQUIRED) return "required";
  if (described::is_many(field)) return "";
  if (described::has_short_form(field)) {
    const std::string plain = describe_default(initial[0]);
    return plain == "0" ? "" : plain;
  }
  if (field.kind == SPN_FIELD_BOOL) return initial.as<bool>() ? "true" : "false";
  if (field.kind == SPN_FIELD_TEXT) return std::string(initial.bytes());
  if (field.kind == SPN_FIELD_ROLL) return Value::spelling(initial.as<Roll>());
  if (field.kind != SPN_FIELD_INTEGER) return "";
  const int64_t value = initial.integer();
  const Words names = items_of(field.of);
  return static_cast<size_t>(value) < names.size() ? names[static_cast<size_t>(value)]
                                                   : std::to_string(value);
}

inline std::string describe_keys(const Value& defaults, const std::string& prefix,
                                 const char* pack) {
  std::string lines;
  for (size_t index = 0; index < defaults.size(); ++index) {
    const Value initial = defaults[index];
    const spn_field& field = initial.field();
    if (field.kind == SPN_FIELD_ENTITY) continue;
    const bool keyed = field.flags & SPN_FIELD_KEYED;
    const spn_field& held = keyed ? field.type->fields[1] : field;
    std::string value = (held.flags & SPN_FIELD_LIST ? "list: " : "") + describe_value(held);
    if (keyed) value = fmt::format("{{{}: {}}}", describe_value(field.type->fields[0]), value);
    lines += fmt::format("| `{}{}` | {} | {} | {} | {} |\n", prefix, field.name, cell(value),
                         cell(describe_default(initial)), pack, cell(field.doc));
    if (held.type == nullptr || described::has_short_form(held)) continue;
    lines += describe_keys(initial.is_list() ? Value(*held.type) : initial,
                           prefix + field.name + (keyed ? ".*." : "."), pack);
  }
  return lines;
}

inline std::string key_table(const std::string& lines) {
  if (lines.empty()) return "";
  return "\n| Key | Value | Default | Plugin | Meaning |\n|---|---|---|---|---|\n" + lines;
}

inline std::string paragraph(std::string_view doc) {
  return doc.empty() ? "" : fmt::format("\n{}.\n", cell(doc));
}

inline std::string former_names(const spn_type& type) {
  std::string lines;
  for (const std::string& name : items_of(type.was))
    lines += fmt::format("\nAlso spelt `{}`.\n", name);
  return lines;
}

inline std::string describe_pieces(const Outline& outline, std::string_view table) {
  std::string lines;
  for (const Declaration& piece : pieces_of(outline, table)) {
    std::string prefix;
    if (piece.what == SPN_DECLARED_COMPONENT) {
      lines += fmt::format("| `{}` | object | | {} | A component that it starts with |\n",
                           piece.name, piece.pack);
      prefix = std::string(piece.name) + ".";
    }
    lines += describe_keys(Value(*piece.type), prefix, piece.pack);
  }
  return key_table(lines);
}

inline std::string describe_family(const Outline& outline, const Declaration& family) {
  std::string page = fmt::format("\n## Cases of {}\n\n`\"{}\"` names the case.", cell(family.name),
                                 cell(family.of));
  page += *family.fallback ? fmt::format(" Without it, the case is `{}`.\n", cell(family.fallback))
                           : "\n";
  for (const Declaration& entry : by_name(outline.all(SPN_DECLARED_CASE))) {
    if (std::string_view(entry.of) != family.name) continue;
    page += fmt::format("\n### {}\n{}{}{}", full_name(entry), paragraph(entry.type->doc),
                        former_names(*entry.type),
                        key_table(describe_keys(Value(*entry.type), "", entry.pack)));
  }
  return page;
}

inline std::string reference(const Outline& outline) {
  std::string page =
      "# Reference\n\n`spinneret content --reference` prints the tables, cases, events and "
      "services of whatever packs are loaded.\n\n## Tables\n\nA row of any table may have these "
      "keys, beside "
      "its table's own.\n" +
      describe_pieces(outline, "*");
  for (const Declaration& table : by_name(outline.all(SPN_DECLARED_TABLE))) {
    page += fmt::format("\n### {}\n{}{}", table.name, paragraph(table.doc),
                        describe_pieces(outline, table.name));
  }
  for (const Declaration& family : by_name(outline.all(SPN_DECLARED_FAMILY))) {
    if (*family.of) page += describe_family(outline, family);
  }
  page += "\n## Events\n\n| Event | Plugin | Can be vetoed | Meaning |\n|---|---|---|---|";
  for (const Declaration& event : by_name(outline.all(SPN_DECLARED_EVENT))) {
    page += fmt::format("\n| `{}` | {} | {} | {} |", cell(event.name), event.pack,
                        event.number ? "yes" : "no", cell(event.doc));
  }
  return page;
}

}  // namespace spn::outline
