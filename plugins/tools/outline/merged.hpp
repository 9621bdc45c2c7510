// One row as it is once every pack has had its say, and who said what.
#pragma once

#include "reference.hpp"

namespace spn::outline {

class MergedRow {
 public:
  MergedRow(const Tool& tool, Row row) : tool_(tool), row_(row), origins_(outline_.origins(row)) {
    for (const spn_row_part& part : outline_.parts(row)) {
      const Value whole(*part.type, part.value);
      if (part.is_prototype) add(part.name, whole);
      for (size_t index = 0; !part.is_prototype && index < whole.size(); ++index)
        add(whole[index].field().name, whole[index]);
    }
  }

  std::string as_text() const {
    Words lines{fmt::format("{}/{}", tool_.table_of(row_), tool_.id_of(row_))};
    for (const Leaf& leaf : leaves_) {
      lines.push_back(fmt::format("  {:<26} {:<16} {}", escaped(leaf.path), join(leaf.packs, " + "),
                                  leaf.json));
    }
    Words sources;
    for (const spn_origin& origin : origins_)
      add_once(sources, fmt::format("{}: {}", origin.pack, escaped(origin.file)));
    return join(lines, "\n") + "\nFrom, in order:\n  " + join(sources, "\n  ");
  }

  std::string as_json() const {
    Words fields;
    for (const Leaf& leaf : leaves_) {
      fields.push_back(fmt::format(R"({}: {{"value": {}, "set_by": ["{}"]}})",
                                   json_string(leaf.path), leaf.json, join(leaf.packs, R"(", ")")));
    }
    return fmt::format("{{\"table\": \"{}\", \"id\": \"{}\", \"fields\": {{\n  {}\n}}}}",
                       tool_.table_of(row_), tool_.id_of(row_), join(fields, ",\n  "));
  }

 private:
  struct Leaf {
    std::string path, json;
    Words packs;
  };

  static void add_once(Words& words, const std::string& word) {
    if (std::find(words.begin(), words.end(), word) == words.end()) words.push_back(word);
  }

  // As deep as a patch can reach. What no pack gave is left out.
  void add(const std::string& path, const Value& value) {
    const bool keyed = value.field().flags & SPN_FIELD_KEYED;
    if (value.size() > 0 && (keyed || !value.is_list())) {
      for (size_t index = 0; index < value.size(); ++index) {
        const Value part = value[index];
        add(path + "." + (keyed ? key_of(part) : part.field().name), keyed ? part[1] : part);
      }
      return;
    }
    Words packs;
    for (const spn_origin& origin : origins_) {
      if (origin.stands && origin.path == path) add_once(packs, origin.pack);
    }
    if (!packs.empty()) leaves_.push_back({path, json(value), packs});
  }

  std::string key_of(const Value& pair) const {
    const Words names =
        names_in(pair[0].field().kind == SPN_FIELD_INTEGER ? pair[0].field().of : "");
    return names.empty() ? pair[0].spelling(tool_)
                         : names.at(static_cast<size_t>(pair[0].integer()));
  }

  std::string json(const Value& value) const {
    const spn_field& field = value.field();
    if (value.is_list()) {
      const bool keyed = field.flags & SPN_FIELD_KEYED;
      Words items;
      for (size_t index = 0; index < value.size(); ++index) {
        const Value item = value[index];
        items.push_back(keyed ? json_string(key_of(item)) + ": " + json(item[1]) : json(item));
      }
      return keyed ? "{" + join(items) + "}" : "[" + join(items) + "]";
    }
    if (field.kind == SPN_FIELD_STRUCT) return "{" + join(members(value)) + "}";
    if (field.kind == SPN_FIELD_VARIANT) return case_json(field.of, value.as<Variant>());
    if (field.kind == SPN_FIELD_INTEGER && *field.of != '\0') return names_json(value);
    if (field.kind == SPN_FIELD_ROW && !value.as<Row>()) return "null";
    const bool quoted =
        field.kind == SPN_FIELD_ROW || field.kind == SPN_FIELD_TEXT || field.kind == SPN_FIELD_ROLL;
    return quoted ? json_string(value.spelling(tool_)) : value.spelling(tool_);
  }

  // Those that are not at their defaults.
  Words members(const Value& object) const {
    const spn_type& type = *object.field().type;
    Words given;
    for (size_t index = 0; index < object.size(); ++index) {
      const std::string value = json(object[index]);
      if (value != json(Value(type, type.defaults)[index]))
        given.push_back(fmt::format(R"("{}": {})", type.fields[index].name, value));
    }
    return given;
  }

  static std::string names_json(const Value& value) {
    const Words names = names_in(value.field().of);
    const auto number = static_cast<uint64_t>(value.integer());
    if (!(value.field().flags & SPN_FIELD_BITS))
      return number < names.size() ? json_string(names[number]) : "null";
    Words set;
    for (size_t bit = 0; bit < names.size(); ++bit) {
      if ((number >> bit & 1U) != 0) set.push_back(json_string(names[bit]));
    }
    return "[" + join(set) + "]";
  }

  std::string case_json(std::string_view family, Variant variant) const {
    if (variant.parameters == nullptr) return "null";
    const Declaration chosen = outline_.cases(family).at(variant.which);
    const std::string id = fmt::format("{}:{}", chosen.pack, chosen.name);
    Words keys = members({*chosen.type, variant.parameters});
    for (const Declaration& one : outline_.all(SPN_DECLARED_FAMILY)) {
      if (one.name == family)
        keys.insert(keys.begin(), json_string(one.of) + ": " + json_string(id));
    }
    return "{" + join(keys) + "}";
  }

  const Tool& tool_;
  Outline outline_{tool_};
  Row row_;
  std::vector<spn_origin> origins_;
  std::vector<Leaf> leaves_;
};

}  // namespace spn::outline
