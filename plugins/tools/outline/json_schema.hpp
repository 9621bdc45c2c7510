// A JSON Schema (draft 7) for content files, from what the loaded plugins declared.
#pragma once

#include <map>

#include "reference.hpp"

namespace spn::outline {

class JsonSchema {
 public:
  explicit JsonSchema(const Tool& tool) : tool_(tool) {}

  std::string document() {
    Words tables{R"("$schema": {"type": "string"})"};
    Words qualified{notes};
    for (const Declaration& table : by_name(outline_.all(SPN_DECLARED_TABLE))) {
      const std::string rows = define(fmt::format("table-{}", table.name), [&] {
        return fmt::format(R"({{"type": "object", "description": {}, "patternProperties": {{{}}}, )"
                           R"("additionalProperties": {}}})",
                           json_string(table.doc), notes, or_null(row_of(table.name)));
      });
      tables.push_back(fmt::format(R"("{}": {})", table.name, rows));
      qualified.push_back(fmt::format(R"(":{}$": {})", table.name, rows));
    }
    Words definitions;
    for (const auto& [name, schema] : definitions_)
      definitions.push_back(json_string(name) + ": " + schema);
    return fmt::format(
        R"({{"$schema": "http://json-schema.org/draft-07/schema#", "title": "Spinneret content",)"
        "\n\"type\": \"object\", \"allowComments\": true, \"additionalProperties\": false,\n"
        "\"properties\": {{{}}},\n\"patternProperties\": {{{}, {}}},\n\"definitions\": "
        "{{\n{}\n}}}}",
        join(tables), join(qualified), foreign, join(definitions, ",\n"));
  }

 private:
  // Each key's schemas: two packs may use one name.
  using Keys = std::map<std::string, Words>;

  static constexpr auto notes = R"("^_.": true)";
  // What is spelt "pack:name" may belong to a pack that is not loaded here.
  static constexpr auto foreign = R"(":": true)";

  static std::string any_of(const Words& schemas) {
    return schemas.size() == 1 ? schemas[0] : R"({"anyOf": [)" + join(schemas) + "]}";
  }
  static std::string or_null(const std::string& schema) {
    return R"({"if": {"type": "null"}, "else": )" + schema + "}";
  }
  static std::string quoted(Words names) {
    for (std::string& name : names) name = json_string(name);
    return "[" + join(names) + "]";
  }
  static std::string one_or_many(const std::string& item) {
    return fmt::format(R"({{"if": {{"type": "array"}}, "then": {{"items": {0}}}, "else": {0}}})",
                       item);
  }

  // Makes it once, under that name, which it may use itself.
  template <class Make>
  std::string define(std::string name, Make make) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c != '_' && std::isalnum(c & 0xFF) == 0; },
        '-');
    if (definitions_.try_emplace(name).second) {
      std::string schema = make();
      definitions_[name] = std::move(schema);
    }
    return R"({"$ref": "#/definitions/)" + name + "\"}";
  }

  // A long schema that many keys share is written once.
  std::string shared(const std::string& schema) {
    constexpr size_t short_enough = 80;
    if (schema.size() <= short_enough) return schema;
    const size_t number = numbers_.try_emplace(schema, numbers_.size()).first->second;
    return define(fmt::format("value-{}", number), [&] { return schema; });
  }

  static std::string object(const Keys& keys, const Words& required = {}) {
    Words properties;
    for (const auto& [name, schemas] : keys)
      properties.push_back(json_string(name) + ": " + any_of(schemas));
    return fmt::format(R"({{"type": "object", "properties": {{{}}}, "required": {}, )"
                       R"("patternProperties": {{{}, {}}}, "additionalProperties": false}})",
                       join(properties), quoted(required), notes, foreign);
  }

  std::string row_of(std::string_view table) {
    Keys keys{{"like", {id_in(table)}}, {"was", {one_or_many(R"({"type": "string"})")}}};
    for (const spn_declared what : {SPN_DECLARED_FACET, SPN_DECLARED_COMPONENT}) {
      for (const Declaration& piece : outline_.all(what)) {
        const auto is_it = [&](const std::string& name) { return name == table || name == "*"; };
        const Words tables = names_in(piece.of);
        if (std::none_of(tables.begin(), tables.end(), is_it)) continue;
        if (what == SPN_DECLARED_FACET) add_keys(*piece.type, keys);
        if (what == SPN_DECLARED_COMPONENT)
          keys[piece.name].push_back(or_null(struct_of(*piece.type, false)));
      }
    }
    return object(keys);
  }

  void add_keys(const spn_type& type, Keys& keys) {
    for (const spn_field& field : std::span(type.fields, type.field_count)) {
      if (field.kind == SPN_FIELD_ENTITY) continue;
      const std::string name = field.name;
      const std::string value = shared(value_of(field));
      keys[name].push_back(
          fmt::format(R"({{"description": {}, "if": {{"type": "null"}}, "else": {}}})",
                      json_string(field.doc), value));
      if (!(field.flags & (SPN_FIELD_LIST | SPN_FIELD_BITS))) continue;
      const bool keyed = field.flags & SPN_FIELD_KEYED;
      keys[name + "-"].push_back(keyed ? shared(one_or_many(single(field.type->fields[0])))
                                       : value);
      keys[name + "+"].push_back(shared(fmt::format(
          R"({{"if": {{"type": "object", "required": ["insert"]}}, "then": {}, "else": {}}})",
          object({{"insert", {value}}, {"after", {value}}, {"before", {value}}}), value)));
    }
  }

  // A patch gives only part of a struct, unless it lies in a list or a case.
  std::string struct_of(const spn_type& type, bool whole, Keys keys = {}) {
    add_keys(type, keys);
    Words required;
    for (const spn_field& field : std::span(type.fields, type.field_count)) {
      if (whole && field.flags & SPN_FIELD_REQUIRED) required.emplace_back(field.name);
    }
    return shared(object(keys, required));
  }

  std::string value_of(const spn_field& field) {
    if (field.flags & SPN_FIELD_KEYED) {
      return fmt::format(
          R"({{"type": "object", "patternProperties": {{{}, "[+-]$": true}}, "additionalProperties": {}}})",
          notes, or_null(value_of(field.type->fields[1])));
    }
    std::string one = shared(single(field));
    if (!(field.flags & (SPN_FIELD_LIST | SPN_FIELD_BITS))) return one;
    return field.kind == SPN_FIELD_POINT ? any_of({one, one_or_many(one)}) : one_or_many(one);
  }

  std::string single(const spn_field& field) {
    switch (field.kind) {
      case SPN_FIELD_BOOL:
        return R"({"type": "boolean"})";
      case SPN_FIELD_POINT:
        return R"({"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2})";
      case SPN_FIELD_ROLL:
        return R"({"type": ["integer", "string"], "pattern": "^ *(-?[0-9]+|[0-9]* *[dD] *[0-9]+( *[+-] *[0-9]+)?) *$"})";
      case SPN_FIELD_ROW:
        return id_in(field.of);
      case SPN_FIELD_STRUCT:
        return struct_of(*field.type, field.flags & SPN_FIELD_LIST);
      case SPN_FIELD_VARIANT:
        return define(fmt::format("family-{}", field.of), [&] { return case_of(field.of); });
      case SPN_FIELD_INTEGER:
        if (*field.of != '\0') return R"({"enum": )" + quoted(names_in(field.of)) + "}";
        return fmt::format(R"({{"type": "integer", "minimum": {}, "maximum": {}}})", field.minimum,
                           field.maximum);
      default:
        return R"({"type": "string"})";
    }
  }

  // The ids are only offered, since a file may define more.
  std::string id_in(std::string_view tables) {
    return define(fmt::format("id-{}", tables), [&] {
      Words ids;
      for (const std::string& table : names_in(tables)) {
        for (const Row row : tool_.rows(table.c_str())) ids.emplace_back(tool_.id_of(row));
      }
      return R"({"type": "string", "examples": )" + quoted(ids) + "}";
    });
  }

  std::string case_of(std::string_view name) {
    Declaration family{};
    for (const Declaration& one : outline_.all(SPN_DECLARED_FAMILY))
      family = one.name == name ? one : family;
    if (family.name == nullptr) return "true";  // Its owner is not loaded.
    Keys cases;
    for (const Declaration& one : outline_.cases(name)) {
      const std::string keys = struct_of(*one.type, true, {{family.of, {"true"}}});
      cases[one.name].push_back(keys);
      cases[fmt::format("{}:{}", one.pack, one.name)].push_back(keys);
    }
    const std::string tag = json_string(family.of);
    Words names;
    Words rules{fmt::format(R"({{"if": {{"required": [{}]}}, "else": {}}})", tag,
                            cases.contains(family.fallback) ? any_of(cases[family.fallback])
                                                            : R"({"required": [)" + tag + "]}")};
    for (const auto& [spelling, keys] : cases) {
      names.push_back(spelling);
      rules.push_back(fmt::format(
          R"({{"if": {{"required": [{0}], "properties": {{{0}: {{"const": "{1}"}}}}}}, "then": {2}}})",
          tag, spelling, any_of(keys)));
    }
    const std::string named = shared(
        any_of({R"({"enum": )" + quoted(names) + "}", R"({"type": "string", "pattern": ":"})"}));
    return fmt::format(
        R"({{"if": {{"type": "object"}}, "then": {{"properties": {{{0}: {1}}}, "allOf": [{2}]}}, "else": {1}}})",
        tag, named, join(rules));
  }

  const Tool& tool_;
  Outline outline_{tool_};
  std::map<std::string, std::string> definitions_;
  std::map<std::string, size_t> numbers_;
};

}  // namespace spn::outline
