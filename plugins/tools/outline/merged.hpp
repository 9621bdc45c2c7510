// One row as it is once every pack has had its say, and who said what.
#pragma once

#include "declarations.hpp"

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
      lines.push_back(fmt::format("  {:<26} {:<16} {}", escape::backslashed(leaf.path),
                                  join(leaf.packs, " + "), spelt(leaf.json)));
    }
    Words sources;
    for (const spn_origin& origin : origins_)
      add_once(sources, fmt::format("{}: {}", origin.pack, escape::backslashed(origin.file)));
    return join(lines, "\n") + "\nFrom, in order:\n  " + join(sources, "\n  ");
  }

  Json as_json() const {
    Json fields = Json::object();
    for (const Leaf& leaf : leaves_)
      fields[leaf.path] = {{"value", leaf.json}, {"set_by", leaf.packs}};
    return {{"table", tool_.table_of(row_)}, {"id", tool_.id_of(row_)}, {"fields", fields}};
  }

 private:
  struct Leaf {
    std::string path;
    Json json;
    Words packs;
  };

  static void add_once(Words& words, const std::string& word) {
    if (!among(words, word)) words.push_back(word);
  }

  static bool is_within(std::string_view inner, const std::string& path) {
    return inner == path || inner.starts_with(path + ".") || inner.starts_with(path + "[");
  }

  // Down to lists and cases, which are shown whole. What no pack gave is left out.
  void add(const std::string& path, const Value& value) {
    const bool keyed = value.field().flags & SPN_FIELD_KEYED;
    const bool is_whole = value.is_list() || described::has_short_form(value.field());
    if (value.size() > 0 && (keyed || !is_whole)) {
      for (size_t index = 0; index < value.size(); ++index) {
        const Value part = value[index];
        add(path + "." + (keyed ? key_of(part) : part.field().name), keyed ? part[1] : part);
      }
      return;
    }
    Words packs;
    for (const spn_origin& origin : origins_) {
      if (origin.stands && is_within(origin.path, path)) add_once(packs, origin.pack);
    }
    if (!packs.empty()) leaves_.push_back({path, json(value), packs});
  }

  std::string key_of(const Value& pair) const {
    const Words names =
        items_of(pair[0].field().kind == SPN_FIELD_INTEGER ? pair[0].field().of : "");
    return names.empty() ? pair[0].spelling(tool_)
                         : names.at(static_cast<size_t>(pair[0].integer()));
  }

  Json json(const Value& value) const {
    if (value.is_list()) return list_json(value);
    switch (value.field().kind) {
      case SPN_FIELD_STRUCT:
        return struct_json(value);
      case SPN_FIELD_VARIANT:
        return case_json(value.field().of, value.as<Variant>());
      case SPN_FIELD_BOOL:
        return value.as<bool>();
      case SPN_FIELD_POINT:
        return Json::array({value.as<Point>().x, value.as<Point>().y});
      case SPN_FIELD_INTEGER:
        return *value.field().of == '\0' ? Json(value.integer()) : names_json(value);
      case SPN_FIELD_ROW:
        return value.as<Row>() ? Json(value.spelling(tool_)) : Json();
      default:
        return value.spelling(tool_);
    }
  }

  Json list_json(const Value& list) const {
    const bool keyed = list.field().flags & SPN_FIELD_KEYED;
    Json items = keyed ? Json::object() : Json::array();
    for (size_t index = 0; index < list.size(); ++index) {
      if (keyed) {
        items[key_of(list[index])] = json(list[index][1]);
      } else {
        items.push_back(json(list[index]));
      }
    }
    return items;
  }

  Json struct_json(const Value& object) const {
    Json keys = with_members(Json::object(), object);
    if (!described::has_short_form(object.field())) return keys;
    return keys.size() == keys.count(object[0].field().name) ? json(object[0]) : keys;
  }

  // Adds those that are not at their defaults.
  Json with_members(Json keys, const Value& object) const {
    const Value defaults(*object.field().type);
    for (size_t index = 0; index < object.size(); ++index) {
      const Json value = json(object[index]);
      if (value != json(defaults[index])) keys[object[index].field().name] = value;
    }
    return keys;
  }

  static Json names_json(const Value& value) {
    const Words names = items_of(value.field().of);
    const auto number = static_cast<uint64_t>(value.integer());
    if (!(value.field().flags & SPN_FIELD_BITS))
      return number < names.size() ? Json(names[number]) : Json();
    Words set;
    for (size_t bit = 0; bit < names.size(); ++bit) {
      if ((number >> bit & 1U) != 0) set.push_back(names[bit]);
    }
    return set;
  }

  Json case_json(std::string_view family, Variant variant) const {
    if (variant.parameters == nullptr) return {};
    const Declaration chosen = outline_.cases(family).at(variant.which);
    const char* tag = declared(outline_, SPN_DECLARED_FAMILY, family).of;
    return with_members({{tag, full_name(chosen)}}, {*chosen.type, variant.parameters});
  }

  const Tool& tool_;
  Outline outline_{tool_};
  Row row_;
  std::vector<spn_origin> origins_;
  std::vector<Leaf> leaves_;
};

}  // namespace spn::outline
