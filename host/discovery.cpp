#include <strings.h>

#include <random>
#include <set>

#include "packs.hpp"

namespace spn::host {
namespace {

namespace fs = std::filesystem;

constexpr string_view manifest_name = "pack.json";
constexpr string_view extras_group = "packs";
constexpr int max_folder_depth = 8;

// Sorted, since the order of a directory differs between machines. Hidden files are passed over.
std::set<fs::directory_entry> entries_of(const fs::path& folder) {
  if (!fs::is_directory(folder)) return {};
  std::set<fs::directory_entry> entries(fs::directory_iterator(folder), {});
  std::erase_if(entries, [](const fs::path& path) { return path.filename().native()[0] == '.'; });
  return entries;
}

bool has_manifest(const fs::path& folder) { return fs::exists(folder / manifest_name); }

void collect_content(const fs::path& folder, int depth, Words& files) {
  if (depth > max_folder_depth) throw Error("{}: folders nest too deep", folder.native());
  for (const fs::directory_entry& entry : entries_of(folder)) {
    const fs::path name = entry.path().filename();
    if (entry.is_directory()) {
      if (name != "build" && name != "tests") collect_content(entry, depth + 1, files);
    } else if (strcasecmp(name.extension().c_str(), ".json") == 0 && name != manifest_name) {
      files.push_back(entry.path());
    }
  }
}

// `shared` is the installation's data if the pack is part of it, and otherwise empty.
Pack& add(Packs& packs, const fs::path& path, const string& group, const fs::path& shared) {
  for (Pack& pack : packs.found) {
    if (pack.path == path.native()) return pack;  // Folders that are searched may overlap.
  }
  Pack& pack = packs.found.emplace_back(Pack{.path = path, .data = path, .group = group});
  pack.installed = !shared.empty();
  pack.on_by_default = !pack.installed || group != extras_group;
  if (path.extension() == ".so") pack.library = path;
  pack.id = pack.stem = pack.library.empty() ? path.filename() : path.stem();
  if (!pack.library.empty()) pack.data = (pack.installed ? shared : path.parent_path()) / pack.stem;
  const bool has_folder = pack.library.empty() || pack.installed;
  if (has_folder && has_manifest(pack.data)) pack.manifest = pack.data / fs::path(manifest_name);
  return pack;
}

void scan(Packs& packs, const fs::path& folder, const string& group, const fs::path& shared) {
  if (has_manifest(folder)) return void(add(packs, folder, group, shared));
  for (const fs::path& path : entries_of(folder)) {
    if (path.extension() == ".so" || has_manifest(path)) {
      add(packs, path, group, shared);
    } else if (group.empty()) {
      scan(packs, path, path.filename(), shared);
    }
  }
}

Pack& add_named(Packs& packs, const fs::path& path) {
  if (!has_manifest(path) && !(path.extension() == ".so" && fs::exists(path)))
    throw Error("{} is neither a folder with a pack.json nor a .so library", path.native());
  for (Pack& pack : packs.found) {
    if (std::error_code gone; fs::equivalent(pack.path, path, gone)) return pack;
  }
  // A pack's library is nothing without the rest of the pack.
  const fs::path whole = fs::canonical(path);
  const fs::path near = whole.parent_path();
  const fs::path home = near.filename() == "build" ? near.parent_path() : near;
  return add(packs, !has_manifest(whole) && has_manifest(home) ? home : whole, "", {});
}

void read_manifest_key(Pack& pack, const Json& member) {
  const Words keys{"id",       "version",   "summary",  "needs",
                   "optional", "conflicts", "settings", "enabled_by_default",
                   "essential"};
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
  const fs::path shared = options.installation / "share/spinneret";
  scan(packs, fs::absolute(options.installation / "lib/spinneret"), "", shared);
  for (const fs::path& path : entries_of(shared)) {
    const auto owns = [stem = path.stem().native()](const Pack& pack) { return pack.stem == stem; };
    if (std::any_of(packs.found.begin(), packs.found.end(), owns)) continue;
    // With no manifest, it is the content of a library that is not installed.
    has_manifest(path) ? void(add(packs, path, "", shared)) : packs.absent.push_back(path.stem());
  }
  for (const fs::path& folder : options.plugin_dirs) {
    if (!fs::is_directory(folder)) throw Error("{}: there is no such folder", folder.native());
    scan(packs, fs::canonical(folder), "", {});
  }
  for (const string& path : options.packs) add_named(packs, path).named = true;
  if (options.shuffle != 0)
    std::shuffle(packs.found.begin(), packs.found.end(), std::minstd_rand(options.shuffle));
}

void read_manifest(Pack& pack, Arena& arena) {
  read_members(pack.manifest, read_json(pack.manifest, arena),
               [&](const Json& member) { read_manifest_key(pack, member); });
  identifier(pack.id);
  if (pack.version.empty()) throw Error(R"({}: "version" is missing)", pack.manifest);
  for (const string& folder : {pack.path, pack.path + "/build"}) {
    for (const fs::path& path : entries_of(folder)) {
      if (path.extension() != ".so") continue;
      if (!pack.library.empty()) throw Error("{} is a second library", path.native());
      pack.library = path;
    }
  }
}

Words content_files(const Pack& pack) {
  Words files;
  const bool is_folder = pack.path == pack.data;
  if (!is_folder && fs::exists(pack.data + ".json")) files.push_back(pack.data + ".json");
  if (is_folder || pack.installed) collect_content(pack.data, 0, files);
  return files;
}

}  // namespace spn::host
