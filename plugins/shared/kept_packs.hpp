// The folder kept-packs/, where a version of a pack stays for as long as a save needs it.
#pragma once

#include <set>

#include "rule_set.hpp"

namespace spn {

inline constexpr size_t largest_save = size_t{64} << 20;

class KeptPacks {
 public:
  struct Save {
    Path path;
    RuleSet rules;  // Empty if it cannot be read.
  };

  explicit KeptPacks(const Tool& tool) : tool_(tool), data_(tool.folder(SPN_FOLDER_DATA)) {}

  Path folder() const { return data_ / "kept-packs"; }
  Path folder_for(const std::string& id, const std::string& version) const {
    return folder() / (id + "-" + version);
  }

  // Those of heroes, parties and browsers' visitors, and their backups.
  std::vector<Save> saves() const {
    std::vector<Save> found;
    for (const Path& place : save_folders()) {
      for (const Path& path : files_in(place)) {
        if (path.extension() == ".save" || path.extension() == ".backup")
          found.push_back({path, rules_in(path)});
      }
    }
    return found;
  }

  // Such a game may yet save a run with the packs that it loaded.
  bool game_is_running() const {
    const auto places = save_folders();
    return std::any_of(places.begin(), places.end(), [](const Path& place) {
      return exists(place / ".lock") && File(place / ".lock", O_RDONLY).is_locked();
    });
  }

  // When in doubt it keeps everything, and it never fails.
  void delete_unneeded() const try {
    if (!exists(folder()) || game_is_running()) return;
    std::set<Path> unneeded = files_in(folder());
    for (const auto& [path, rules] : saves()) {
      if (rules.empty()) return;
      for (const auto& [id, edition] : rules) unneeded.erase(folder_for(id, version_of(edition)));
    }
    for (const Path& path : unneeded) {
      if (is_named_as_kept(path.filename().native())) remove_all(path);
    }
  } catch (const std::exception& error) {
    tool_.log(SPN_LOG_WARN, error.what());
  }

 private:
  std::vector<Path> save_folders() const {
    std::vector<Path> places{data_ / "saves", data_ / "parties/saves"};
    for (const Path& home : files_in(data_ / "web/visitors")) places.push_back(home / "saves");
    for (const Path& home : files_in(data_ / "web/parties"))
      places.push_back(home / "parties/saves");
    return places;
  }

  static std::set<Path> files_in(const Path& place) {
    if (!is_directory(place)) return {};
    return {std::filesystem::directory_iterator(place), {}};
  }

  static bool is_named_as_kept(std::string_view name) {
    return is_identifier(take_item(name, '-')) && version_in(name);
  }

  RuleSet rules_in(const Path& save) const try {
    return saved_rules(tool_, File(save, O_RDONLY | O_NONBLOCK).read(largest_save));
  } catch (const Failure&) {
    return {};
  }

  const Tool& tool_;
  Path data_;
};

}  // namespace spn
