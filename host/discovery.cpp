#include <fnmatch.h>
#include <unistd.h>

#include <random>

#include "pinned_rules.hpp"

namespace spn::host {
namespace {

namespace fs = std::filesystem;

constexpr const char* manifest_name = "/pack.json";
constexpr string_view extras_group = "packs";
constexpr int max_folder_depth = 8;

// Paths are kept as strings, which cost a fraction of what fs::path does.
string_view name_of(string_view path) { return path.substr(path.rfind('/') + 1); }
string stem_of(string_view path) {
  return string(name_of(path).substr(0, name_of(path).rfind('.')));
}
bool is_library(string_view path) { return path.ends_with(".so"); }
bool exists(const string& path) { return access(path.c_str(), F_OK) == 0; }
bool has_manifest(const string& folder) { return exists(folder + manifest_name); }

// Sorted, since the order of a directory differs between machines. Hidden files are passed over.
// Each is true if it is a folder.
std::map<string, bool> entries_of(const string& folder) {
  std::map<string, bool> entries;
  if (!exists(folder + "/")) return entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!name_of(entry.path().native()).starts_with('.'))
      entries[entry.path()] = entry.is_directory();
  }
  return entries;
}

void collect_content(const string& folder, int depth, Words& files) {
  if (depth > max_folder_depth) throw Error("{}: folders nest too deep", folder);
  for (const auto& [path, is_folder] : entries_of(folder)) {
    if (is_folder) {
      if (!lists("build,tests", name_of(path))) collect_content(path, depth + 1, files);
    } else if (fnmatch("*.json", path.c_str(), FNM_CASEFOLD) == 0 &&
               !path.ends_with(manifest_name)) {
      files.push_back(path);
    }
  }
}

// `shared` is the installation's data if the pack is part of it, and otherwise empty.
Pack& add(Packs& packs, const string& path, const string& group, const string& shared) {
  Pack*& known = packs.by_path[path];
  if (known != nullptr) return *known;  // Folders that are searched may overlap.
  Pack& pack =
      *(known = &packs.found.emplace_back(Pack{.path = path, .data = path, .group = group}));
  pack.installed = !shared.empty();
  pack.on_by_default = !pack.installed || group != extras_group;
  if (is_library(path)) pack.library = path;
  pack.id = pack.stem = pack.library.empty() ? name_of(path) : stem_of(path);
  if (!pack.library.empty())
    pack.data = pack.installed ? shared + "/" + pack.stem : path.substr(0, path.rfind('.'));
  const bool has_folder = pack.library.empty() || pack.installed;
  if (has_folder && has_manifest(pack.data)) pack.manifest = pack.data + manifest_name;
  return pack;
}

void scan(Packs& packs, const string& folder, const string& group, const string& shared) {
  if (has_manifest(folder)) return void(add(packs, folder, group, shared));
  for (const auto& [path, is_folder] : entries_of(folder)) {
    if (is_library(path) || has_manifest(path)) {
      add(packs, path, group, shared);
    } else if (group.empty()) {
      scan(packs, path, string(name_of(path)), shared);
    }
  }
}

Pack& add_named(Packs& packs, const string& path) {
  if (!has_manifest(path) && !(is_library(path) && exists(path)))
    throw Error("{} is neither a folder with a pack.json nor a .so library", path);
  for (Pack& pack : packs.found) {
    if (std::error_code gone; fs::equivalent(pack.path, path, gone)) return pack;
  }
  // A pack's library is nothing without the rest of the pack.
  const fs::path whole = fs::canonical(path);
  const fs::path near = whole.parent_path();
  const fs::path home = near.filename() == "build" ? near.parent_path() : near;
  return add(packs, !has_manifest(whole) && has_manifest(home) ? home : whole, "", "");
}

void read_manifest_key(Pack& pack, const Json& member) {
  const Words keys = items_of(
      "id,version,summary,needs,optional,conflicts,settings,essential,"
      "enabled_by_default,author,license,homepage");
  if (!among(keys, member.key)) throw unknown("key", member.key, keys);
  if (member.key == "id") pack.id = member.as_text();
  if (member.key == "version") parse_version(pack.version = member.as_text());
  if (member.key == "summary") pack.summary = member.as_text();
  if (member.key == "enabled_by_default" && !member.as_bool()) pack.on_by_default = false;
  if (member.key == "essential") pack.essential = member.as_bool();
  if (member.key == "conflicts") {
    for (const Json& id : member.each()) pack.conflicts.push_back(identifier(id.as_text()));
  } else if (member.key == "settings") {
    for (const Json& one : member.members()) pack.settings[identifier(one.key)] = one.as_text();
  }
  if (member.key != "needs" && member.key != "optional") return;
  Words& list = member.key == "needs" ? pack.needs : pack.optional;
  for (const Json& item : member.each()) {
    for (const string& need : items_of(item.as_text())) list.push_back(need);
  }
}

}  // namespace

void discover(const Options& options, Packs& packs) {
  const string shared = options.installation / "share/spinneret-data";
  scan(packs, fs::absolute(options.installation / "lib/spinneret"), "", shared);
  for (const auto& [path, is_folder] : entries_of(shared)) {
    const auto owns = [stem = stem_of(path)](const Pack& pack) { return pack.stem == stem; };
    if (std::any_of(packs.found.begin(), packs.found.end(), owns)) continue;
    // With no manifest, it is the content of a library that is not installed.
    has_manifest(path) ? void(add(packs, path, "", shared)) : packs.absent.push_back(stem_of(path));
  }
  for (const fs::path& folder : options.plugin_dirs) {
    if (!fs::is_directory(folder)) throw Error("{}: there is no such folder", folder.native());
    scan(packs, fs::canonical(folder), "", "");
  }
  for (const string& path : options.packs) add_named(packs, path).named = true;
  for (const auto& [id, folder] : kept_versions(options)) {
    if (!has_manifest(folder)) continue;
    Pack& pack = add(packs, folder, "", "");
    pack.id = pack.stem = id;
    pack.kept = true;
  }
  if (options.shuffle != 0)
    std::shuffle(packs.found.begin(), packs.found.end(), std::minstd_rand(options.shuffle));
}

void read_manifest(Pack& pack, Arena& arena) {
  read_members(pack.manifest, read_json(pack.manifest, arena),
               [&](const Json& member) { read_manifest_key(pack, member); });
  identifier(pack.id);
  if (pack.version.empty()) throw Error(R"({}: "version" is missing)", pack.manifest);
  for (const string& folder : {pack.path, pack.path + "/build"}) {
    for (const auto& [path, is_folder] : entries_of(folder)) {
      if (!is_library(path)) continue;
      if (!pack.library.empty()) throw Error("{} is a second library", path);
      pack.library = path;
    }
  }
}

Words content_files(const Pack& pack) {
  Words files;
  const bool is_folder = pack.path == pack.data;
  if (!is_folder && exists(pack.data + ".json")) files.push_back(pack.data + ".json");
  if (is_folder || pack.installed) collect_content(pack.data, 0, files);
  return files;
}

}  // namespace spn::host
