// The player's choices, and the settings file that keeps them.
#pragma once

#include <spinneret/tool.hpp>

#include "choices/choices.hpp"
#include "choices/files.hpp"
#include "choices/key_names.hpp"

namespace spn::ui {

struct SettingsFile {
  struct Switch {
    Text id{};
    bool on = true;

    static void describe(Fields<Switch>& field) {
      field(&Switch::id, "id");
      field(&Switch::on, "on");
    }
  };

  struct Keys {
    Text id{};
    List<Text> names;

    static void describe(Fields<Keys>& field) {
      field(&Keys::id, "id");
      field(&Keys::names, "keys");
    }
  };

  static constexpr int32_t format = 1;

  int32_t version = format;
  Options options;
  List<Switch> feel;
  List<Keys> keys;

  static constexpr auto type_name = "settings";
  static void describe(Fields<SettingsFile>& field) {
    field(&SettingsFile::version, "version", "Of the format").range(1, format).required();
    field(&SettingsFile::options, "options");
    field(&SettingsFile::feel, "feel", "Each feel plugin, on or off").keyed();
    field(&SettingsFile::keys, "keys", "In place of a binding's or an action's own").keyed();
  }
};

class Preferences : public Context {
 public:
  explicit Preferences(const Context& context) : Context(context), chosen_(completed({})) {}

  const Choices& chosen() const { return chosen_; }
  const Options& options() const { return chosen_.options; }
  Choices& edit() { return chosen_; }
  const std::string& path() const { return path_; }

  // Throws, naming the place, if the file is there and bad.
  void adopt(const std::string& path) {
    chosen_ = is_missing(path) ? completed({}) : read(path);
    path_ = path;
  }

  // A file that has gone bad since is left alone, and one with a person's own notes is copied.
  void keep() const {
    if (path_.empty()) return;
    if (!is_missing(path_)) {
      const std::string plain = write(read(path_));
      if (const std::string old = read_text(path_); old != plain) write_text(path_ + ".bak", old);
    }
    write_text(path_, write(chosen_));
  }

 private:
  Choices completed(Choices choices) const {
    if (!choices.options.layout) choices.options.layout = standard_layout_;
    if (!choices.options.palette) choices.options.palette = standard_palette_;
    return choices;
  }

  Choices read(const std::string& path) const {
    const auto& file = Tool(*this).read<SettingsFile>(path);
    Choices choices{file.options};
    for (const SettingsFile::Switch& one : file.feel)
      choices.feel[std::string(text(one.id))] = one.on;
    for (const SettingsFile::Keys& entry : file.keys) {
      const std::string place = path + ": keys." + utf8::harmless(text(entry.id));
      std::vector<Key>& keys = choices.keys[whole_id(text(entry.id), place)];
      for (const Text name : entry.names) keys.push_back(require_key(text(name), place));
    }
    return completed(choices);
  }

  // An id that nothing has is a mistake, unless its whole pack is absent.
  std::string whole_id(std::string_view id, const std::string& place) const {
    const size_t colon = id.find(':');
    std::string siblings;
    for (const char* table : {"bindings", "actions"}) {
      for (const Row row : rows(table)) {
        const std::string_view known = id_of(row);
        if (known == id || known.substr(known.find(':') + 1) == id) return std::string(known);
        if (colon != std::string_view::npos && known.starts_with(id.substr(0, colon + 1)))
          siblings.append(" ").append(known);
      }
    }
    if (colon != std::string_view::npos && siblings.empty()) return std::string(id);
    throw Failure(place + " is no binding or action" +
                  (siblings.empty() ? "" : "; its pack has" + siblings));
  }

  static std::string literal(std::string_view words) {
    std::string quoted = "\"";
    for (const char byte : utf8::harmless(words)) {
      if (byte == '"' || byte == '\\') quoted += '\\';
      quoted += byte;
    }
    return quoted + '"';
  }
  static std::string literal(bool on) { return on ? "true" : "false"; }
  static std::string literal(int32_t number) { return std::to_string(number); }
  std::string literal(Row row) const { return literal(id_of(row)); }

  static std::string literal(const std::vector<Key>& keys) {
    std::string list;
    for (const Key key : keys) list += (list.empty() ? "" : ", ") + literal(written_name(key));
    return '[' + list + ']';
  }

  static void add_member(std::string& members, const std::string& member) {
    members += (members.empty() ? "\n    " : ",\n    ") + member;
  }

  template <class Map>
  static std::string members_of(const Map& map) {
    std::string members;
    for (const auto& [id, value] : map) add_member(members, literal(id) + ": " + literal(value));
    return members;
  }

  std::string write(const Choices& choices) const {
    std::string options;
    Options::each([&](const auto& option) {
      add_member(options, std::string("// ") + option.doc + "\n    \"" + option.name +
                              "\": " + literal(choices.options.*option.member));
    });
    return "{\n  \"version\": " + literal(SettingsFile::format) + ",\n  \"options\": {" + options +
           "\n  },\n  // Such as \"gore\": false\n  \"feel\": {" + members_of(choices.feel) +
           "\n  },\n  // Such as \"items:throw\": [\"t\", \"ctrl-t\"]\n  \"keys\": {" +
           members_of(choices.keys) + "\n  }\n}\n";
  }

  Row standard_layout_ = row("layouts", "standard");
  Row standard_palette_ = row("palettes", "standard");
  Choices chosen_;
  std::string path_;  // Empty where nothing is kept, as when pictures are taken.
};

}  // namespace spn::ui
