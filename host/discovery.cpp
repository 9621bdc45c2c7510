// Finds packs on disk, and the files that belong to each. Nothing here opens a library.
#include <dirent.h>
#include <strings.h>
#include <unistd.h>

#include <random>
#include <spinneret/values.hpp>

#include "pack_ids.hpp"
#include "packs.hpp"

namespace spn::host {
namespace {

namespace fs = std::filesystem;

constexpr string_view optional_group = "packs";
constexpr string_view loaders_folder = "loaders";
constexpr int max_folder_depth = 8;

// Paths are kept as strings, which cost a fraction of what fs::path does.
string_view name_of(string_view path) { return path.substr(path.rfind('/') + 1); }

string stem_of(string_view path) {
  const string_view name = name_of(path);
  return string(name.substr(0, name.rfind('.')));
}

bool exists(const string& path) { return access(path.c_str(), F_OK) == 0; }
bool is_library(string_view path) { return path.ends_with(".so"); }

// In capitals or not.
bool ends_as(const string& path, string_view ending) {
  return path.size() >= ending.size() &&
         strncasecmp(&path[path.size() - ending.size()], ending.data(), ending.size()) == 0;
}

// Sorted, since the order of a directory differs between machines. Hidden files are passed over.
// Each is true if it is a folder.
std::map<string, bool> entries_of(const string& folder) {
  std::map<string, bool> entries;
  const string prefix = folder.ends_with('/') ? folder : folder + "/";
  if (!exists(prefix)) return entries;
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(prefix.c_str()), closedir);
  if (listing == nullptr) {
    const std::error_code why(errno, std::generic_category());
    throw fs::filesystem_error("directory iterator cannot open directory", folder, why);
  }
  while (const dirent* entry = readdir(listing.get())) {
    if (entry->d_name[0] == '.') continue;
    string path = prefix + entry->d_name;
    const bool unsure = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
    const bool is_folder = unsure ? fs::is_directory(path) : entry->d_type == DT_DIR;
    entries.emplace(std::move(path), is_folder);
  }
  return entries;
}

// Empty if there is none. A file from another system may be spelt Pack.json, or pack.json.txt.
string manifest_in(const string& folder, bool any_spelling) {
  if (string usual = folder + "/pack.json"; exists(usual)) return usual;
  if (!any_spelling || access(folder.c_str(), R_OK) != 0) return "";
  for (const auto& [path, is_folder] : entries_of(folder)) {
    if (ends_as(path, "/pack.json") || ends_as(path, "/pack.json.txt")) return path;
  }
  return "";
}

// What a compiler or a package manager leaves in a pack's folder, and the pack's own tests.
bool holds_no_content(const Pack& pack, const string& folder) {
  if (lists("build,tests", name_of(folder))) return true;
  return !pack.installed &&
         (name_of(folder) == "node_modules" || exists(folder + "/CACHEDIR.TAG") ||
          exists(folder + "/CMakeCache.txt"));
}

void collect_content(const Pack& pack, const string& folder, int depth, Words& files) {
  if (depth > max_folder_depth) throw Error("{}: folders nest too deep", folder);
  for (const auto& [path, is_folder] : entries_of(folder)) {
    if (!is_folder) {
      if (ends_as(path, ".json") && !ends_as(path, "/pack.json") &&
          !ends_as(path, "/compile_commands.json"))
        files.push_back(path);
    } else if (!holds_no_content(pack, path)) {
      collect_content(pack, path, depth + 1, files);
    }
  }
}

class Finder {
 public:
  Finder(std::deque<Pack>& found, Loaders& loaders) : found_(found), loaders_(loaders) {}

  // `shared` is the installation's data if the pack is part of it, and otherwise empty.
  Pack& add(const string& path, const string& group, const string& shared) {
    Pack*& known = by_path_[path];
    if (known != nullptr) return *known;  // Folders that are searched may overlap.
    Pack& pack = found_.emplace_back(Pack{.path = path, .data = path, .group = group});
    known = &pack;
    pack.installed = !shared.empty();
    pack.on_by_default = !pack.installed || group != optional_group;
    if (is_library(path)) {
      pack.library = path;
      pack.id = pack.stem = stem_of(path);
      pack.data = pack.installed ? shared + "/" + pack.stem : path.substr(0, path.rfind('.'));
    } else {
      pack.stem = name_of(path);
      pack.id = id_from_folder_name(pack.stem);
    }
    if (pack.library.empty() || pack.installed)
      pack.manifest = manifest_in(pack.data, !pack.installed);
    return pack;
  }

  void scan(const string& folder, const string& group, const string& shared) {
    if (is_pack(folder, shared)) {
      add(folder, group, shared);
      return;
    }
    for (const auto& [path, is_folder] : entries_of(folder)) {
      if (group == loaders_folder && is_library(path)) {
        loaders_[stem_of(path)] = path;
      } else if (is_pack(path, shared)) {
        add(path, group, shared);
      } else if (group.empty()) {
        scan(path, string(name_of(path)), shared);
      }
    }
  }

  Pack& add_named(const string& path) {
    if (!exists(path) || !is_pack(path, ""))
      throw Error("{} is neither a folder with a pack.json nor a .so library", path);
    for (Pack& pack : found_) {
      if (std::error_code gone; fs::equivalent(pack.path, path, gone)) return pack;
    }
    const fs::path whole = fs::canonical(path);
    if (!is_library(whole.native())) return add(whole, "", "");
    // A pack's library is nothing without the rest of the pack.
    const fs::path folder = whole.parent_path();
    const fs::path home = folder.filename() == "build" ? folder.parent_path() : folder;
    return add(is_pack(home, "") ? home : whole, "", "");
  }

  // Once every loader has been found.
  void find_scripts() {
    for (Pack& pack : found_) {
      for (const auto& [extension, loader] : loaders_) {
        const string script = pack.library.empty() ? pack.path + "/main." + extension : "";
        if (script.empty() || !exists(script)) continue;
        pack.script = script;
        pack.loader = loader;
      }
    }
  }

 private:
  static bool is_pack(const string& path, const string& shared) {
    return is_library(path) || !manifest_in(path, shared.empty()).empty();
  }

  std::deque<Pack>& found_;
  Loaders& loaders_;
  std::map<string, Pack*> by_path_;
};

}  // namespace

void discover(const Options& options, Packs& packs) {
  Finder finder(packs.found, packs.loaders);
  const string shared = options.installation / "share/spinneret-data";
  finder.scan(fs::absolute(options.installation / "lib/spinneret"), "", shared);
  for (const auto& [path, is_folder] : entries_of(shared)) {
    const auto owns = [stem = stem_of(path)](const Pack& pack) { return pack.stem == stem; };
    if (std::any_of(packs.found.begin(), packs.found.end(), owns)) continue;
    if (manifest_in(path, false).empty()) {
      packs.absent.push_back(stem_of(path));  // The content of a library that is not installed.
    } else {
      finder.add(path, "", shared);
    }
  }
  for (const fs::path& folder : options.plugin_dirs) {
    if (!fs::is_directory(folder)) throw Error("{}: there is no such folder", folder.native());
    finder.scan(fs::canonical(folder), "", "");
  }
  for (const string& path : options.packs) finder.add_named(path).named = true;
  for (const auto& [id, edition] : options.pinned_rules) {
    // Both come from a save, and so must not be able to spell another path.
    if (!is_identifier(id) || !version_in(version_of(edition))) continue;
    const string folder = options.kept_packs / format("{}-{}", id, version_of(edition));
    if (manifest_in(folder, true).empty()) continue;
    Pack& pack = finder.add(folder, "", "");
    pack.id = pack.stem = id;
    pack.kept = true;
  }
  finder.find_scripts();
  if (options.shuffle != 0)
    std::shuffle(packs.found.begin(), packs.found.end(), std::minstd_rand(options.shuffle));
}

void find_library(Pack& pack) {
  for (const char* inside : {"", "/build", "/target/release"}) {
    for (const auto& [path, is_folder] : entries_of(pack.path + inside)) {
      if (!is_library(path)) continue;
      if (!pack.library.empty()) throw Error("{} is a second library", path);
      pack.library = path;
    }
    // Cargo's library may have been copied to where the others go.
    if (!pack.library.empty() && inside == "/build"sv) return;
  }
  if (pack.library.empty()) pack.library = pack.script;
}

Words content_files(const Pack& pack) {
  Words files;
  const bool is_folder = pack.path == pack.data;
  if (!is_folder && exists(pack.data + ".json")) files.push_back(pack.data + ".json");
  if (is_folder || pack.installed) collect_content(pack, pack.data, 0, files);
  return files;
}

spn_pack_folders list_packs(const string& path, Loaders loaders) {
  struct Listing {
    std::deque<Pack> found;
    std::deque<string> faults;
    std::vector<spn_pack_folder> folders;
  };
  thread_local Listing listing;
  listing = {};
  Finder finder(listing.found, loaders);
  if (exists(path)) finder.scan(path, "", "");
  finder.find_scripts();
  for (Pack& pack : listing.found) {
    string& fault = listing.faults.emplace_back();
    try {
      Arena arena;
      if (!pack.manifest.empty()) read_manifest(pack, arena);
    } catch (const std::exception& error) {
      fault = error.what();
    }
    listing.folders.push_back({pack.path.c_str(), pack.id.c_str(), pack.version.c_str(),
                               pack.summary.c_str(), pack.group.c_str(), pack.library.c_str(),
                               fault.c_str(), pack.on_by_default});
  }
  return lend(listing.folders);
}

}  // namespace spn::host
