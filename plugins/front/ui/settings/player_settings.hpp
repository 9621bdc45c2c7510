// The player's choices, and the settings file that keeps them.
#pragma once

#include <spinneret/tool.hpp>
#include <spinneret/words.hpp>

#include "json_editor.hpp"
#include "key_names.hpp"
#include "settings/options.hpp"

namespace spn::ui {

struct SettingsFile {
  // Rows go by id, since the pack of one may be off for a while.
  struct Written : Options {
    Text layout_id{}, palette_id{}, colours_id{};

    static Text Written::*id_for(Row Options::*member) {
      if (member == &Options::colours) return &Written::colours_id;
      return member == &Options::layout ? &Written::layout_id : &Written::palette_id;
    }

    static void describe(Fields<Written>& field) {
      each([&]<class Value>(const Option<Value>& option) {
        if constexpr (std::is_same_v<Value, Row>) {
          field(id_for(option.member), option.name, option.doc);
        } else {
          auto described =
              field(static_cast<Value Written::*>(option.member), option.name, option.doc);
          if (!option.steps.empty()) described.range(option.steps.front(), option.steps.back());
        }
      });
    }
  };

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

  static constexpr int32_t format = 2;  // Format 1 lacks the option `colours`.

  int32_t version = format;
  Written options;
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

class PlayerSettings : public Context {
 public:
  explicit PlayerSettings(const Context& context) : Context(context), chosen_{usual_} {}

  const SettingValues& chosen() const { return chosen_; }
  const Options& options() const { return chosen_.options; }
  SettingValues& edit() { return chosen_; }
  const std::string& path() const { return path_; }

  // Returns what it passed over. Throws, naming the place, if the file is there and bad.
  Words adopt(const std::string& path) {
    Words warnings;
    chosen_ = is_missing(path) ? SettingValues{usual_} : read(path, warnings);
    written_ = chosen_;
    path_ = path;
    return warnings;
  }

  // Writes only what has changed here since the last time, so that nobody else's change is undone.
  void write_changes() {
    if (path_.empty()) return;
    edit_json_file(path_, blank_file, [this](JsonEditor& file) {
      if (!is_missing(path_)) parse(path_);  // One that has gone bad since is left alone.
      file.set({"version"}, literal(SettingsFile::format));
      write_options(file);
      for (const auto& [id, on] : chosen_.feel) {
        if (differs(chosen_.feel, written_.feel, id)) file.set({"feel", id}, literal(on));
      }
      for (const SettingValues::Keys* keys : {&written_.keys, &chosen_.keys}) {
        for (const auto& entry : *keys) write_keys(file, entry.first);
      }
    });
    written_ = chosen_;
  }

 private:
  static constexpr auto blank_file = R"({
  "version": 2,
  "options": {
  },
  // Such as "gore": false
  "feel": {
  },
  // Such as "items:throw": ["t", "ctrl-t"]
  "keys": {
  }
}
)";

  const SettingsFile& parse(const std::string& path) const try {
    return Tool(*this).read<SettingsFile>(path);
  } catch (const Failure&) {
    // Whatever the fault, a later format explains it best.
    const int64_t version = version_claimed_by(path);
    if (version <= SettingsFile::format) throw;
    throw Failure(path + " was written by a later release, and is untouched: its version is " +
                  std::to_string(version) + ", and this one reads " +
                  literal(SettingsFile::format));
  }

  // Of a file that could not be parsed. 0 if there is none to be found.
  static int64_t version_claimed_by(const std::string& path) {
    if (std::error_code error; std::filesystem::file_size(path, error) > largest_edited_file)
      return 0;
    const std::string contents = text_or_nothing(path);
    const size_t colon = contents.find(':', contents.find("\"version\""));
    return colon == std::string::npos ? 0 : std::strtoll(&contents[colon + 1], nullptr, 10);
  }

  SettingValues read(const std::string& path, Words& warnings) const {
    const SettingsFile& file = parse(path);
    SettingValues choices{file.options};
    Options::each([&]<class Value>(const Option<Value>& option) {
      if constexpr (std::is_same_v<Value, Row>) {
        const std::string id(text(file.options.*SettingsFile::Written::id_for(option.member)));
        const Row found = id.empty() ? no_row : find(option.table, id, option.name, warnings);
        choices.options.*option.member = found ? found : usual_.*option.member;
        if (!found && !id.empty()) choices.absent.insert(option.name);
      }
    });
    for (const SettingsFile::Switch& one : file.feel)
      choices.feel[std::string(text(one.id))] = one.on;
    for (const SettingsFile::Keys& entry : file.keys) {
      const std::string id(text(entry.id));
      std::vector<Key>& keys = choices.keys[command_id(id, warnings)];
      for (const Text name : entry.names) {
        keys.push_back(require_key(text(name), path + ": keys." + utf8::harmless(id)));
        if (is_the_terminals(keys.back()))
          warnings.push_back(written_name(keys.back()) + " does nothing: the terminal keeps it");
      }
    }
    return choices;
  }

  std::string command_id(const std::string& written, Words& warnings) const {
    const Row found = find("bindings,actions", written, "command", warnings);
    return found ? std::string(id_of(found)) : written;
  }

  // An id that nothing has is worth a warning, unless its whole pack is absent.
  Row find(const char* tables, const std::string& id, const char* what, Words& warnings) const {
    const std::string_view pack = split_id(id).first;
    Words siblings;
    for (const std::string& table : items_of(tables)) {
      for (const Row known : rows(table.c_str())) {
        const auto [owner, name] = split_id(id_of(known));
        if (id_of(known) == id || name == id) return known;
        if (pack.empty() || pack == owner)
          siblings.emplace_back(pack.empty() ? name : id_of(known));
      }
    }
    if (const Row renamed = pack.empty() ? no_row : row(tables, id.c_str(), optional))
      return renamed;
    if (!siblings.empty()) warnings.push_back(no_such(what, id, siblings));
    return no_row;
  }

  static std::string literal(bool on) { return on ? "true" : "false"; }
  static std::string literal(int32_t number) { return std::to_string(number); }
  std::string literal(Row row) const { return json_string(id_of(row)); }

  static std::string literal(const std::vector<Key>& keys) {
    std::string list;
    for (const Key key : keys) list += (list.empty() ? "" : ", ") + json_string(written_name(key));
    return '[' + list + ']';
  }

  template <class Map>
  static bool differs(const Map& a, const Map& b, const std::string& id) {
    return a.contains(id) != b.contains(id) || (a.contains(id) && a.at(id) != b.at(id));
  }

  void write_options(JsonEditor& file) const {
    Options::each([&](const auto& option) {
      const auto& value = chosen_.options.*option.member;
      if (value != written_.options.*option.member ||
          chosen_.absent.contains(option.name) != written_.absent.contains(option.name)) {
        file.set({"options", option.name}, literal(value));
      }
    });
  }

  // The file may call the command by a short id, or by a former one.
  void write_keys(JsonEditor& file, const std::string& id) const {
    if (!differs(chosen_.keys, written_.keys, id)) return;
    Words spellings = file.keys({"keys"});
    Words warnings;
    std::erase_if(spellings,
                  [&](const std::string& one) { return command_id(one, warnings) != id; });
    if (spellings.empty()) spellings.push_back(id);
    for (const std::string& spelling : spellings) {
      if (chosen_.keys.contains(id)) {
        file.set({"keys", spelling}, literal(chosen_.keys.at(id)));
      } else {
        file.erase({"keys", spelling});
      }
    }
  }

  Options usual_{.layout = row("layouts", "standard"),
                 .palette = row("palettes", "standard"),
                 .colours = row("colour_modes", "auto")};
  SettingValues chosen_;
  SettingValues written_ = chosen_;  // As they were when the file was last read or written.
  std::string path_;                 // Empty where nothing is kept, as when pictures are taken.
};

}  // namespace spn::ui
