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
        for (const auto& [part, bytes] : row->parts)
          search({whole(*part->type), bytes}, key, found);
      } else {
        search(value, key, found);
      }
    }
    if (!std::ranges::all_of(found, &Value::is_default))
      std::erase_if(found, std::mem_fn(&Value::is_default));
    if (step.empty()) return found;
    const auto index = static_cast<size_t>(parse_integer(step).value_or(0) - 1);
    return index < found.size() ? Values{found[index]} : Values{};
  }

  void search(const Value& outer, string_view key, Values& found) {
    const auto& [field, at, is_default] = outer;
    registry_.content.spend(sizeof(Value));
    if (is_list(field)) return search_list(outer, key, found);
    if (field.kind == SPN_FIELD_VARIANT) {
      const auto [which, parameters] = load<spn_variant>(at);
      if (parameters == nullptr) return;
      const Type& type = registry_.case_types()(field, which);
      return search({whole(type), static_cast<const byte*>(parameters)}, key, found);
    }
    if (field.type == nullptr) return;
    registry_.content.spend(sizeof(Value) * field.type->field_count);
    for (const Field& part : fields(*field.type)) {
      const bool matches = key.starts_with(*part.name) && part.name == key;
      const byte* value = at + part.offset;
      if (!matches && !holds_keys(part, value)) continue;
      // The items of a list and the keys of a case are judged afresh, against their own defaults.
      const bool judged = matches || (part.type != nullptr && !is_list(part));
      const byte* initial = &defaults(*field.type)[part.offset];
      const Value inner{part, value,
                        is_default || (judged && registry_.same(part, value, initial))};
      if (matches) found.push_back(inner);
      search(inner, key, found);
    }
  }

  static bool holds_keys(const Field& field, const byte* at) {
    if (field.kind != SPN_FIELD_STRUCT && field.kind != SPN_FIELD_VARIANT) return false;
    return !is_list(field) || load<List>(at).size > 0;
  }

  void search_list(const Value& list, string_view key, Values& found) {
    const Field element = element_of(list.field);
    const auto all = elements_at(list.field, list.at);
    for (size_t at = 0; at < all.size(); at += element.size) {
      const Field* pair = list.field.flags & SPN_FIELD_KEYED ? element.type->fields : nullptr;
      if (pair != nullptr && pair[0].kind == SPN_FIELD_ROW) {
        const Row* name = registry_.row(load<spn_row>(&all[at + pair[0].offset]));
        if (name != nullptr && name->name == key)
          found.push_back({pair[1], &all[at + pair[1].offset]});
      }
      search({element, &all[at]}, key, found);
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
