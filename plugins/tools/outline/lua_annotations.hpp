// `content --lua`: all that a script can use, as the Lua language server reads it.
#pragma once

#include <fmt/ranges.h>

#include <set>
#include <spinneret/files.hpp>

#include "contracts.hpp"
#include "declarations.hpp"

namespace spn::outline {

class LuaAnnotations {
 public:
  explicit LuaAnnotations(const Tool& tool) : contracts_(tool), outline_(tool) {
    lines_ = {"---@meta",
              "-- Made by `spinneret content --lua`. It is for editors, and is never run.", ""};
    const Path shared = tool.host().tool->folder(tool.raw(), SPN_FOLDER_SHARED);
    for (const char* part : {"core.lua", "common.lua", "rules.lua", "cosmetic.lua"})
      prelude_ += read_text(shared.parent_path() / "spinneret-lua" / part, size_t{1} << 20) + "\n";
    lines_.push_back(prelude_);
    for (const auto& [name, shape] : contracts_.types()) add_shape(class_name(name), *shape);
    add_events();
    add_services();
    add_components();
    add_keys();
  }

  std::string page() const { return fmt::format("{}", fmt::join(lines_, "\n")); }

 private:
  // A script reads one type of value from the game, but may give it any of several.
  enum Way : uint8_t { read, given };

  // "spn_on_hit" is spn.OnHit, and "view:tile_solid_flags" is spn.TileFlags.
  static std::string class_name(std::string_view name) {
    const bool is_flags = name.ends_with("_flags");
    std::string spelt(is_flags ? split_id(name).second
                               : name.substr(name.starts_with("spn_") ? 4 : 0));
    std::ranges::replace_if(
        spelt, [](char letter) { return std::isalnum(letter) == 0; }, '_');
    Words words = items_of(spelt, '_');
    if (is_flags && words.size() > 2) words.erase(words.end() - 2);
    std::string joined = "spn.";
    for (const std::string& word : words) {
      if (!word.empty()) joined += static_cast<char>(std::toupper(word[0])) + word.substr(1);
    }
    return joined;
  }

  static std::string one_of(const Words& names) {
    return fmt::format(R"("{}")", fmt::join(names, R"("|")"));
  }

  static std::string one_line(const char* doc) {
    std::string line(or_empty(doc));
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return line;
  }

  template <class... Parts>
  void add(fmt::format_string<Parts...> line, Parts&&... parts) {
    lines_.push_back(fmt::format(line, std::forward<Parts>(parts)...));
  }

  void add_class(const std::string& name, const char* doc = "") {
    lines_.emplace_back();
    if (!or_empty(doc).empty()) add("---{}", one_line(doc));
    add("---@class {}", name);
  }

  void add_field(std::string_view name, const std::string& type, const char* doc) {
    const std::string key =
        is_identifier(name) ? std::string(name) : fmt::format(R"(["{}"])", name);
    add("---@field {} {}{}{}", key, type, or_empty(doc).empty() ? "" : " # ", one_line(doc));
  }

  std::string element_type(const spn_value& value, Way way) const {
    std::string named =
        value.shape != nullptr ? class_name(contracts_.name_of_type(value.shape)) : "";
    if ((value.flags & SPN_VALUE_BITS) != 0 && !named.empty())
      return way == read ? named
                         : fmt::format("({0}|{1}|{1}[])", named, named.substr(0, named.size() - 1));
    if (value.kind == SPN_VALUE_ENUM) return named;
    if (value.kind == SPN_VALUE_STRUCT) return way == read ? named : named + "Input";
    if (value.kind == SPN_VALUE_ROW) return way == read ? "spn.Row" : "spn.RowOrId";
    if (value.kind == SPN_VALUE_HANDLE && or_empty(value.of) == "spn_dice") return "spn.Dice";
    constexpr std::array plain{"nil",        "boolean",  "integer",   "integer",  "",
                               "spn.Entity", "",         "spn.Point", "spn.Roll", "string",
                               "string",     "spn.Case", "",          "userdata"};
    return plain.at(value.kind);
  }

  std::string type_of(const spn_value& value, Way way) const {
    std::string element = element_type(value, way);
    if (value.length != nullptr) return fmt::format("table<integer|spn.Point, {}>", element);
    if ((value.flags & (SPN_VALUE_SPAN | SPN_VALUE_LIST)) == 0) return element;
    return value.kind == SPN_VALUE_VARIANT ? "spn.Cases" : element + "[]";
  }

  void add_functions(const spn_shape& table) {
    for (const spn_slot& slot : table.slots) {
      Words parameters;
      for (const spn_value& parameter : slot.parameters) {
        const bool may_be_nil = parameter.kind == SPN_VALUE_ENTITY ||
                                parameter.kind == SPN_VALUE_ROW ||
                                (parameter.flags & SPN_VALUE_BITS) != 0;
        parameters.push_back(fmt::format("{}: {}{}", parameter.name, type_of(parameter, given),
                                         may_be_nil ? "?" : ""));
      }
      const std::string result =
          slot.result.kind == SPN_VALUE_VOID ? "" : ": " + type_of(slot.result, read);
      add_field(slot.name, fmt::format("fun({}){}", fmt::join(parameters, ", "), result), slot.doc);
    }
  }

  void add_shape(const std::string& name, const spn_shape& shape) {
    if (!written_.insert(name).second) return;
    if (shape.constants.size > 0) return add_constants(name, shape);
    add_class(name, shape.doc);
    for (const spn_value& field : shape.fields)
      add_field(field.name, type_of(field, read), field.doc);
    add_functions(shape);
    add_class(name + "Table");
    for (const spn_value& field : shape.fields)
      add_field(field.name, type_of(field, given) + "?", field.doc);
    add("\n---@alias {0}Input {0}|{0}Table{1}", name, name == "spn.Plan" ? "|spn.Entity" : "");
  }

  void add_constants(const std::string& name, const spn_shape& shape) {
    Words names;
    for (const spn_constant& constant : shape.constants) names.emplace_back(constant.name);
    const bool is_flags = name.ends_with("Flags");
    add("\n---@alias {} {}", name.substr(0, name.size() - (is_flags ? 1 : 0)), one_of(names));
    if (!is_flags) return;
    add_class(name);
    for (const std::string& flag : names) add_field(flag, "boolean", "");
  }

  std::vector<spn_contract> described(spn_contract_kind kind) const {
    std::vector<spn_contract> all = contracts_.all(kind);
    std::erase_if(all, [](const spn_contract& one) {
      return one.shape == nullptr || one.role > SPN_ROLE_COSMETIC;
    });
    return all;
  }

  // The overloads that give each name its own type, and then the function itself.
  void add_function(const Words& overloads, const char* heading) {
    lines_.emplace_back();
    for (const std::string& overload : overloads) add("---@overload {}", overload);
    add("function spn.{}(...) end", heading);
  }

  void add_events() {
    Words overloads;
    for (const spn_contract& event : described(SPN_CONTRACT_EVENT)) {
      const std::string payload = class_name(event.shape->name);
      add_shape(payload, *event.shape);
      for (const char* options : {"", "options: spn.HandlerOptions, "}) {
        overloads.push_back(fmt::format(R"(fun(event: "{}", {}handler: fun(event: {}): "veto"?))",
                                        event.name, options, payload));
      }
    }
    add_function(overloads, "on");
  }

  void add_services() {
    Words overloads;
    for (const spn_contract& service : described(SPN_CONTRACT_SERVICE)) {
      const std::string name = class_name(fmt::format("{}_service", service.name));
      add_class(name, service.shape->doc);
      add_functions(*service.shape);
      overloads.push_back(
          fmt::format(R"(fun(name: "{}", is_optional?: boolean): {})", service.name, name));
    }
    add_function(overloads, "service");
  }

  static std::string type_of(const spn_field& field) {
    constexpr std::array plain{"integer", "boolean", "spn.Point", "spn.Roll", "spn.Entity",
                               "spn.Row", "string",  "",          "spn.Case"};
    std::string type = plain.at(field.kind);
    if (described::is_enum(field)) type = "(" + one_of(items_of(field.of)) + ")";
    if ((field.flags & SPN_FIELD_BITS) != 0)
      type = fmt::format("table<{}, boolean>", one_of(items_of(field.of)));
    if (field.type != nullptr) {
      Words parts;
      const bool keyed = (field.flags & SPN_FIELD_KEYED) != 0;
      for (const spn_field& part : described::fields(*field.type))
        parts.push_back(keyed ? type_of(part)
                              : fmt::format(R"(["{}"]: {})", part.name, type_of(part)));
      if (keyed) return fmt::format("table<{}|string, {}>", parts[0], parts[1]);
      type = fmt::format("{{{}}}", fmt::join(parts, ", "));
    }
    return described::is_list(field) ? type + "[]" : type;
  }

  // A method hides the component of its name.
  bool is_a_method(const std::string& name) const {
    return prelude_.find("Entity:" + name + "(") != std::string::npos;
  }

  void add_components() {
    const std::vector<Declaration> components = outline_.all(SPN_DECLARED_COMPONENT);
    const auto name_for = [](const Declaration& one) {
      return class_name(full_name(one) + "_component");
    };
    for (const Declaration& component : components) {
      add_class(name_for(component), component.type->doc);
      for (const spn_field& field : described::fields(*component.type))
        add_field(field.name, type_of(field), field.doc);
    }
    add_class("spn.Entity");
    std::set<std::string> taken{"kind", "exists", "at", "map"};
    for (const Declaration& component : components) {
      for (const std::string& name : {std::string(component.name), full_name(component)}) {
        if (taken.insert(name).second && !is_a_method(name))
          add_field(name, name_for(component) + "?", component.type->doc);
      }
    }
  }

  // Packs may give one name to keys of different types.
  void add_keys() {
    std::map<std::string, std::pair<std::set<std::string>, const char*>> keys;
    for (const Declaration& facet : outline_.all(SPN_DECLARED_FACET)) {
      for (const spn_field& field : described::fields(*facet.type)) {
        for (const std::string& name :
             {std::string(field.name), fmt::format("{}:{}", facet.pack, field.name)})
          keys.try_emplace(name, std::set<std::string>{}, field.doc)
              .first->second.first.insert(type_of(field));
      }
    }
    add_class("spn.Row");
    for (const auto& [name, key] : keys)
      add_field(name, key.first.size() == 1 ? *key.first.begin() + "?" : "any", key.second);
  }

  Contracts contracts_;
  Outline outline_;
  std::string prelude_;
  Words lines_;
  std::set<std::string> written_;
};

}  // namespace spn::outline
