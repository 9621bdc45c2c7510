// Changes single values in a JSON file. Comments, order, spacing and line ends stay as typed.
#pragma once

#include <rapidjson/reader.h>

#include <algorithm>
#include <spinneret/words.hpp>
#include <utility>

#include "edit_file.hpp"
#include "escape.hpp"
#include "json_fault.hpp"

namespace spn {

using escape::json_string;

// A value's place is the keys that lead to it, such as {"options", "mouse"}.
class JsonEditor {
 public:
  // Throws if the text is not one object. `file` is for messages.
  JsonEditor(std::string text, std::string file) : text_(std::move(text)), file_(std::move(file)) {
    parse();
  }

  const std::string& text() const { return text_; }

  // As it is spelt. Empty if it is not there.
  std::string_view get(const Words& place) const {
    const Value* value = find(place);
    return value == nullptr ? "" : between(value->begin, value->end);
  }

  // The keys of an object.
  Words keys(const Words& place) const {
    Words found;
    if (const Value* object = find(place)) {
      for (const Value& member : object->items) found.push_back(member.key);
    }
    return found;
  }

  // Adds whatever objects are missing on the way.
  void set(Words place, std::string json) {
    while (find(place) == nullptr) {
      const std::string member = json_string(place.back()) + ": " + json;
      place.pop_back();
      const Value* parent = find(place);
      if (parent != nullptr && is_a('{', *parent)) return append(*parent, member);
      if (parent != nullptr && get(place) != "null")
        throw Failure(file_ + ": " + place.back() + " must be an object, in braces");
      json = '{' + member + '}';
    }
    replace(*find(place), json);
  }

  void erase(const Words& place) {
    if (const Value* member = find(place)) remove(*find({place.begin(), place.end() - 1}), *member);
  }

  // In these three, a lone string counts as a list of one.

  Words list(const Words& place) const {
    const Value* value = find(place);
    if (value == nullptr || get(place) == "null") return {};
    Words found;
    for (const Value& item : is_a('[', *value) ? std::span(value->items) : std::span(value, 1)) {
      if (!is_a('"', item)) throw Failure(file_ + ": " + place.back() + " must list strings");
      found.push_back(item.string);
    }
    return found;
  }

  void add_to_list(const Words& place, std::string_view item) {
    const Words items = list(place);
    if (among(items, item)) return;
    if (!get(place).starts_with('['))
      set(place, '[' + std::string(items.empty() ? "" : get(place)) + ']');
    append(*find(place), json_string(item));
  }

  void remove_from_list(const Words& place, std::string_view item) {
    for (Words items = list(place); among(items, item); items = list(place)) {
      const Value& value = *find(place);
      const auto index = std::find(items.begin(), items.end(), item) - items.begin();
      if (is_a('[', value)) {
        remove(value, value.items[static_cast<size_t>(index)]);
      } else {
        replace(value, "[]");
      }
    }
  }

 private:
  static constexpr size_t deepest = 64;
  static constexpr const char* blanks = " \t\r\n";

  struct Value {
    size_t start = 0;  // Of its key, if it has one.
    size_t begin = 0, end = 0;
    std::string key, string;
    std::vector<Value> items;
  };

  // The parser reads the library's own streams through a copy, which would leave Tell() behind.
  struct Stream : rapidjson::InsituStringStream {
    using GenericInsituStringStream::GenericInsituStringStream;
  };

  // The parser says where each token ends. Its handlers are named as it calls them.
  // NOLINTBEGIN(readability-identifier-naming)
  struct Locator : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Locator> {
    const JsonEditor& editor;
    Stream& stream;
    size_t read = stream.Tell();
    std::vector<Value> open{1};  // The first holds the root.
    Value next{};

    bool Key(const char* at, size_t size, bool /*copy*/) {
      next = {.start = editor.token_after(std::exchange(read, stream.Tell())), .key{at, size}};
      return true;
    }
    bool String(const char* at, size_t size, bool /*copy*/) {
      open.back().items.emplace_back(take()).string.assign(at, size);
      return true;
    }
    bool RawNumber(const char* /*at*/, size_t /*size*/, bool /*copy*/) { return Default(); }
    bool Default() {
      open.back().items.push_back(take());
      return true;
    }
    bool StartObject() {
      open.push_back(take());
      return open.size() <= deepest + 1;
    }
    bool EndObject(size_t /*size*/) {
      open.back().end = read = stream.Tell();
      open[open.size() - 2].items.push_back(std::move(open.back()));
      open.pop_back();
      return true;
    }
    bool StartArray() { return StartObject(); }
    bool EndArray(size_t size) { return EndObject(size); }

    Value take() {
      next.begin = editor.token_after(read);
      next.end = read = stream.Tell();
      if (next.start == 0) next.start = next.begin;
      return std::exchange(next, {});
    }
  };
  // NOLINTEND(readability-identifier-naming)

  void parse() {
    using namespace rapidjson;
    std::string decoded = text_;  // Its strings are decoded where they lie.
    Stream stream(decoded.data());
    if (constexpr std::string_view byte_order_mark = "\uFEFF"; text_.starts_with(byte_order_mark))
      stream.src_ += byte_order_mark.size();
    Locator locator{{}, *this, stream};
    const ParseResult result =
        Reader().Parse<kParseInsituFlag | kParseCommentsFlag>(stream, locator);
    if (result.IsError()) throw Failure(file_ + ':' + json_fault(text_, result));
    root_ = std::move(locator.open.front().items.front());
    if (!is_a('{', root_)) throw Failure(file_ + ": it must hold one object, in braces");
  }

  std::string_view between(size_t begin, size_t end) const {
    return std::string_view(text_).substr(begin, end - begin);
  }
  bool is_a(char opening, const Value& value) const { return text_[value.begin] == opening; }

  // Past comments, and past those characters.
  size_t token_after(size_t at, const char* skipped = " \t\r\n,:") const {
    for (at = text_.find_first_not_of(skipped, at); text_[at] == '/';) {
      const std::string_view closing = text_[at + 1] == '*' ? "*/" : "\n";
      at = text_.find_first_not_of(skipped, text_.find(closing, at + 2) + closing.size());
    }
    return at;
  }

  const Value* find(const Words& place) const {
    const Value* value = &root_;
    for (const std::string& key : place) {
      const auto member = std::find_if(value->items.begin(), value->items.end(),
                                       [&](const Value& one) { return one.key == key; });
      if (!is_a('{', *value) || member == value->items.end()) return nullptr;
      value = &*member;
    }
    return value;
  }

  size_t line_start(size_t at) const { return text_.rfind('\n', at) + 1; }
  std::string indent_at(size_t at) const {
    return std::string(between(line_start(at), text_.find_first_not_of(" \t", line_start(at))));
  }

  // Each of these three outdates every Value.

  void replace(const Value& value, std::string_view json) {
    text_.replace(value.begin, value.end - value.begin, json);
    parse();
  }

  // On a line of its own, if the closing bracket has one.
  void append(const Value& container, const std::string& entry) {
    const size_t closing = container.end - 1;
    const Value* last = container.items.empty() ? nullptr : &container.items.back();
    const size_t line = line_start(closing);
    if (line + indent_at(closing).size() == closing && line > container.begin) {
      const bool has_a_model = last != nullptr && line_start(last->start) > container.begin;
      const std::string indent = has_a_model ? indent_at(last->start) : indent_at(closing) + "  ";
      text_.insert(line, indent + entry + (text_[line - 2] == '\r' ? "\r\n" : "\n"));
    } else {
      text_.insert(last != nullptr ? last->end : closing, (last != nullptr ? " " : "") + entry);
    }
    if (last != nullptr) text_.insert(last->end, ",");
    parse();
  }

  // With one comma, and with its line if nothing else is on it. Comments stay.
  void remove(const Value& container, const Value& item) {
    const bool is_last = &item == &container.items.back();
    size_t at = item.start;
    if (!is_last) text_.erase(token_after(item.end, blanks), 1);
    text_.erase(at, text_.find_first_not_of(" \t", item.end) - at);
    if (is_last && container.items.size() > 1) {
      const size_t comma = token_after((&item - 1)->end, blanks);
      const size_t length = between(comma, at) == ", " ? 2 : 1;
      text_.erase(comma, length);
      at -= length;
    }
    const size_t line = line_start(at - 1);
    const size_t line_end = text_.find('\n', at);
    if (line_end < text_.find_first_not_of(blanks, line)) text_.erase(line, line_end + 1 - line);
    parse();
  }

  std::string text_, file_;
  Value root_;
};

// As edit_file, with `change` given a JsonEditor. A file that is missing starts as `blank`.
template <class Change>
void edit_json_file(const Path& path, const std::string& blank, Change change) {
  edit_file(path, [&](const std::string& before) {
    JsonEditor editor(before.empty() ? blank : before, path.native());
    change(editor);
    return before.empty() && editor.text() == blank ? before : editor.text();
  });
}

}  // namespace spn
