// A JSON Schema (draft 7) for content files, from what the loaded plugins declared.
#pragma once

#include <map>

#include "declarations.hpp"

namespace spn::outline {

// A key that starts so is a note. One spelt "pack:name" may belong to a pack that is not loaded.
inline constexpr auto note_pattern = "^_.";
inline constexpr auto foreign_pattern = ":";
inline constexpr auto element_pattern = R"(\[[0-9]+\]$)";  // A patch to one element of a list.

inline Json typed(const char* type) { return {{"type", type}}; }
inline Json any_of(const Json& schemas) {
  return schemas.size() == 1 ? schemas[0] : Json{{"anyOf", schemas}};
}
inline Json or_null(const Json& schema) { return {{"if", typed("null")}, {"else", schema}}; }
inline Json one_or_many(const Json& item) {
  return {{"if", typed("array")}, {"then", {{"items", item}}}, {"else", item}};
}
inline Json requiring(const char* key) { return {{"required", Words{key}}}; }
inline Json explained(Json schema, std::string_view doc) {
  if (!doc.empty()) schema["description"] = doc;
  return schema;
}

// The keys of an object. Each has a list of schemas, as two packs may use one name.
using Keys = std::map<std::string, Json>;

inline Json object_with(const Keys& keys, const Words& required = {}) {
  Json properties = Json::object();
  for (const auto& [name, schemas] : keys) properties[name] = any_of(schemas);
  return {{"type", "object"},
          {"properties", properties},
          {"required", required},
          {"patternProperties",
           {{note_pattern, true}, {foreign_pattern, true}, {element_pattern, true}}},
          {"additionalProperties", false}};
}

// An object whose keys are the author's to choose.
inline Json map_of(const Json& schema) {
  return {{"type", "object"},
          {"patternProperties", {{note_pattern, true}}},
          {"additionalProperties", or_null(schema)}};
}

class JsonSchema {
 public:
  explicit JsonSchema(const Tool& tool) : tool_(tool) {}

  Json document() {
    Json tables{{"$schema", typed("string")}};
    Json patterns{{note_pattern, true}, {foreign_pattern, true}};
    for (const Declaration& table : by_name(outline_.all(SPN_DECLARED_TABLE))) {
      const Json rows = define(fmt::format("table-{}", table.name),
                               [&] { return explained(map_of(row_of(table.name)), table.doc); });
      tables[table.name] = patterns[fmt::format(":{}$", table.name)] = rows;
    }
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "Spinneret content"},
            {"type", "object"},
            {"allowComments", true},
            {"additionalProperties", false},
            {"properties", tables},
            {"patternProperties", patterns},
            {"definitions", definitions_}};
  }

 private:
  // Makes it once, under that name, which it may use itself.
  template <class Make>
  Json define(std::string name, Make make) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c != '_' && std::isalnum(c & 0xFF) == 0; },
        '-');
    if (const auto [place, fresh] = definitions_.try_emplace(name); fresh) place->second = make();
    return {{"$ref", "#/definitions/" + name}};
  }

  // A long schema that many keys share is written once.
  Json shared(const Json& schema) {
    constexpr size_t short_enough = 80;
    const std::string spelling = spelt(schema);
    if (spelling.size() <= short_enough) return schema;
    const size_t number = numbers_.try_emplace(spelling, numbers_.size()).first->second;
    return define(fmt::format("value-{}", number), [&] { return schema; });
  }

  Json row_of(const char* table) {
    Keys keys;
    keys["like"] += id_in(table);
    keys["was"] += one_or_many(typed("string"));
    for (const char* scope : {"*", table}) {
      for (const Declaration& piece : pieces_of(outline_, scope)) {
        if (piece.what == SPN_DECLARED_FACET) {
          add_keys(*piece.type, keys);
        } else {
          keys[piece.name] += explained(or_null(struct_of(*piece.type, false)), piece.type->doc);
        }
      }
    }
    return object_with(keys);
  }

  void add_keys(const spn_type& type, Keys& keys) {
    for (const spn_field& field : described::fields(type)) {
      if (field.kind == SPN_FIELD_ENTITY) continue;
      const std::string name = field.name;
      const Json value = shared(value_of(field));
      keys[name] += explained(or_null(value), field.doc);
      if (!described::is_many(field)) continue;
      const bool keyed = field.flags & SPN_FIELD_KEYED;
      keys[name + "-"] += keyed ? shared(one_or_many(single(field.type->fields[0]))) : value;
      keys[name + "+"] += shared(addition_of(value));
    }
  }

  static Json addition_of(const Json& value) {
    Keys insertion;
    for (const char* key : {"insert", "after", "before"}) insertion[key] += value;
    return {{"if", {{"type", "object"}, {"required", Words{"insert"}}}},
            {"then", object_with(insertion)},
            {"else", value}};
  }

  // A patch gives only part of a struct, unless it lies in a list or a case.
  Json struct_of(const spn_type& type, bool whole, Keys keys = {}) {
    add_keys(type, keys);
    Words required;
    for (const spn_field& field : described::fields(type)) {
      if (whole && field.flags & SPN_FIELD_REQUIRED) required.emplace_back(field.name);
    }
    return shared(object_with(keys, required));
  }

  Json value_of(const spn_field& field) {
    if (field.flags & SPN_FIELD_KEYED) {
      Json pairs = map_of(value_of(field.type->fields[1]));
      pairs["patternProperties"]["[+-]$"] = pairs["patternProperties"][element_pattern] = true;
      return pairs;
    }
    Json one = shared(single(field));
    if (!described::is_many(field)) return one;
    return field.kind == SPN_FIELD_POINT ? any_of(Json::array({one, one_or_many(one)}))
                                         : one_or_many(one);
  }

  Json single(const spn_field& field) {
    switch (field.kind) {
      case SPN_FIELD_BOOL:
        return typed("boolean");
      case SPN_FIELD_POINT:
        return {{"type", "array"}, {"items", typed("integer")}, {"minItems", 2}, {"maxItems", 2}};
      case SPN_FIELD_ROLL:
        return {{"type", Words{"integer", "string"}},
                {"pattern", "^ *(-?[0-9]+|[0-9]* *[dD] *[0-9]+( *[+-] *[0-9]+)?) *$"}};
      case SPN_FIELD_ROW:
        return id_in(field.of);
      case SPN_FIELD_STRUCT:
        if (!described::has_short_form(field))
          return struct_of(*field.type, field.flags & SPN_FIELD_LIST);
        return {{"if", typed("object")},
                {"then", struct_of(*field.type, true)},
                {"else", short_form_of(*field.type)}};
      case SPN_FIELD_VARIANT:
        return define(fmt::format("family-{}", field.of), [&] { return case_of(field.of); });
      case SPN_FIELD_INTEGER:
        if (*field.of != '\0') return {{"enum", items_of(field.of)}};
        return {{"type", "integer"}, {"minimum", field.minimum}, {"maximum", field.maximum}};
      default:
        return typed("string");
    }
  }

  Json short_form_of(const spn_type& type) {
    const Json first = single(type.fields[0]);
    return described::short_flag(type) ? any_of(Json::array({first, typed("boolean")})) : first;
  }

  // The ids are only offered, since a file may define more.
  Json id_in(std::string_view tables) {
    return define(fmt::format("id-{}", tables), [&] {
      Words ids;
      for (const std::string& table : items_of(tables)) {
        for (const Row row : tool_.rows(table.c_str())) ids.emplace_back(tool_.id_of(row));
      }
      return Json{{"type", "string"}, {"examples", ids}};
    });
  }

  // A case's name alone, or an object whose tag picks the rule for its other keys.
  Json case_of(std::string_view name) {
    const Declaration family = declared(outline_, SPN_DECLARED_FAMILY, name);
    if (family.name == nullptr) return true;
    Keys cases;
    Json names = Json::array({Json{{"type", "string"}, {"pattern", foreign_pattern}}});
    for (const Declaration& one : outline_.cases(name)) {
      Keys tag;
      tag[family.of] += true;
      const Json keys = struct_of(*one.type, true, tag);
      for (const std::string& spelling : {std::string(one.name), full_name(one)}) {
        cases[spelling] += keys;
        names += explained({{"const", spelling}}, one.type->doc);
      }
    }
    const Json tagged = requiring(family.of);
    Json rules = Json::array({true});  // With no tag, it may be a patch to whichever case is there.
    if (cases.contains(family.fallback))
      rules += Json{{"if", tagged}, {"else", any_of(cases[family.fallback])}};
    for (const auto& [spelling, keys] : cases) {
      Json picked = tagged;
      picked["properties"][family.of]["const"] = spelling;
      rules += Json{{"if", picked}, {"then", any_of(keys)}};
    }
    const Json named = shared(any_of(names));
    Json whole{{"allOf", rules}};
    whole["properties"][family.of] = named;
    return {{"if", typed("object")}, {"then", whole}, {"else", named}};
  }

  const Tool& tool_;
  Outline outline_{tool_};
  std::map<std::string, Json> definitions_;
  std::map<std::string, size_t> numbers_;
};

}  // namespace spn::outline
