// Fills in the quotes of a row's texts: "{=turns}" becomes the value of the row's key `turns`.
#pragma once

#include "registry.hpp"

namespace spn::host {

class Quotes {
 public:
  explicit Quotes(Registry& registry) : registry_(registry) {}

  void fill(const Row& row) {
    for (const auto& [part, bytes] : row.parts) {
      for (const Field& field : fields(*part->type)) {
        if (field.kind != SPN_FIELD_TEXT || is_list(field)) continue;
        byte* const at = bytes + field.offset;
        if (text_at(at).find("{=") != string::npos)
          store(at, registry_.content.text(filled(row, text_at(at))));
      }
    }
  }

 private:
  struct Value {
    Field field;
    const byte* at;
    bool is_default = false;
  };
  using Values = std::vector<Value>;

  string filled(const Row& row, string_view text) {
    string result;
    for (size_t open = text.find("{="); open != string::npos; open = text.find("{=")) {
      const size_t close = text.find('}', open);
      if (close == string::npos) break;
      result += text.substr(0, open);
      result += quoted(row, text.substr(open + 2, close - open - 2));
      registry_.content.spend(result.size());
      text.remove_prefix(close + 1);
    }
    return result += text;
  }

  string quoted(const Row& row, string_view quote) {
    const bool unsigned_form = quote.starts_with('-');
    Values found{{{.kind = SPN_FIELD_ROW}, reinterpret_cast<const byte*>(&row.number)}};
    for (string_view path = quote.substr(unsigned_form ? 1 : 0); !path.empty();)
      found = narrowed(found, take_item(path, '.'));
    const string spelling = found.empty() ? "" : spelt(found.front());
    if (spelling.empty()) throw Error("{{={}}} finds no number or text in this row", quote);
    return spelling.substr(unsigned_form && spelling.starts_with('-') ? 1 : 0);
  }

  // `step` is a key, or a key and its place among its namesakes: "turns#2".
  Values narrowed(const Values& outer, string_view step) {
    const string_view key = take_item(step, '#');
    Values found;
    for (const Value& value : outer) {
      const bool is_row = value.field.kind == SPN_FIELD_ROW && !is_list(value.field);
      if (const Row* row = is_row ? registry_.row(load<spn_row>(value.at)) : nullptr) {
        for (const auto& [part, bytes] : row->parts) search_struct(*part->type, bytes, key, found);
      } else {
        const size_t first = found.size();
        search(value.field, value.at, key, found);
        if (value.is_default) mark_as_defaults(found, first);
      }
    }
    if (!std::ranges::all_of(found, &Value::is_default))
      std::erase_if(found, std::mem_fn(&Value::is_default));
    if (step.empty()) return found;
    const auto index = static_cast<size_t>(parse_integer(step).value_or(0) - 1);
    return index < found.size() ? Values{found[index]} : Values{};
  }

  void search(const Field& field, const byte* at, string_view key, Values& found) {
    if (is_list(field)) return search_list(field, at, key, found);
    if (field.type != nullptr) return search_struct(*field.type, at, key, found);
    if (field.kind != SPN_FIELD_VARIANT) return;
    const auto [which, parameters] = load<spn_variant>(at);
    if (parameters == nullptr) return;
    const Type& type = registry_.case_types()(field, which);
    search_struct(type, static_cast<const byte*>(parameters), key, found);
  }

  [[gnu::flatten, gnu::noinline]] void search_struct(const Type& type, const byte* at,
                                                     string_view key, Values& found) {
    registry_.content.spend(sizeof(Value) * (1 + type.field_count));
    const char initial = key.empty() ? '\0' : key[0];
    for (const Field& part : fields(type)) {
      const bool matches = *part.name == initial && part.name == key;
      if (!matches && part.kind != SPN_FIELD_STRUCT && part.kind != SPN_FIELD_VARIANT) continue;
      const byte* value = at + part.offset;
      const size_t first = found.size();
      if (matches) found.push_back({part, value});
      search(part, value, key, found);
      if (found.size() > first && registry_.same(part, value, &defaults(type)[part.offset]))
        mark_as_defaults(found, first);
    }
  }

  static void mark_as_defaults(Values& found, size_t first) {
    for (Value& value : std::span(found).subspan(first)) value.is_default = true;
  }

  [[gnu::flatten, gnu::noinline]] void search_list(const Field& field, const byte* list,
                                                   string_view key, Values& found) {
    const auto all = elements_at(field, list);
    if (all.empty()) return;
    registry_.content.spend(sizeof(Value) * load<List>(list).size);
    const Field element = element_of(field);
    const Field* pair = field.flags & SPN_FIELD_KEYED ? element.type->fields : nullptr;
    for (size_t at = 0; at < all.size(); at += element.size) {
      if (pair != nullptr && pair[0].kind == SPN_FIELD_ROW) {
        const Row* name = registry_.row(load<spn_row>(&all[at + pair[0].offset]));
        if (name != nullptr && name->name == key)
          found.push_back({pair[1], &all[at + pair[1].offset]});
      }
      search(element, &all[at], key, found);
    }
  }

  // Empty for what is no number and no text.
  static string spelt(const Value& value) {
    const auto& [field, at, is_default] = value;
    if (is_list(field)) return "";
    if (has_short_form(field))
      return spelt({field.type->fields[0], at + field.type->fields[0].offset});
    if (field.kind == SPN_FIELD_INTEGER) return std::to_string(integer_at(field, at));
    if (field.kind == SPN_FIELD_ROLL) return spell_roll(load<spn_roll>(at));
    return string(field.kind == SPN_FIELD_TEXT ? text_at(at) : "");
  }

  Registry& registry_;
};

}  // namespace spn::host
