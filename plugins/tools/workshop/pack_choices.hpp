// packs.json: the packs and groups that the user has turned on and off. The host reads it at each
// start.
#pragma once

#include "json_editor.hpp"
#include "pack_folder.hpp"

namespace spn::workshop {

class PackChoices {
 public:
  explicit PackChoices(const Tool& tool)
      : file_(fs::path(tool.folder(SPN_FOLDER_CONFIG)) / "packs.json") {}

  Words those_turned(bool on) const {
    const std::string text = text_or_nothing(file_);
    const JsonEditor file(text.empty() ? blank : text, file_);
    require_format(file);
    return file.list({key(on)});
  }

  // A pack's own id outranks its group, as it does in the host.
  bool is_on(const PackFolder& pack, bool otherwise) const {
    for (const std::string& name : {pack.id, pack.group}) {
      if (among(those_turned(false), name)) return false;
      if (among(those_turned(true), name)) return true;
    }
    return otherwise;
  }

  void set(const std::string& id, bool on) const {
    edit([&](JsonEditor& file) {
      file.remove_from_list({key(!on)}, id);
      file.add_to_list({key(on)}, id);
    });
  }

  void forget(const std::string& id) const {
    edit([&](JsonEditor& file) {
      for (const bool on : {true, false}) file.remove_from_list({key(on)}, id);
    });
  }

 private:
  static constexpr const char* blank = R"({"version": 1})";

  static const char* key(bool on) { return on ? "enable" : "disable"; }

  void require_format(const JsonEditor& file) const {
    if (parse_integer(file.get({"version"})).value_or(1) > 1)
      throw Failure(file_.native() + " was written by a later release, and is left as it is");
  }

  template <class Change>
  void edit(Change change) const {
    edit_json_file(file_, blank, [&](JsonEditor& file) {
      require_format(file);
      change(file);
    });
  }

  fs::path file_;
};

}  // namespace spn::workshop
