#include <algorithm>

#include "host/catalogue.hpp"
#include "json.hpp"
#include "log.hpp"
#include "packs.hpp"

namespace spn::host {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest_name = "pack.json";
constexpr std::string_view extras_group = "packs";
constexpr int max_folder_depth = 8;

// Sorted, since the order of a directory differs between machines. Hidden files are passed over.
std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry);
  }
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    throw Error("{}: {}", folder.native(), error.message());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

bool has_manifest(const fs::path& folder) { return fs::exists(folder / manifest_name); }

void collect_content(const fs::path& folder, int depth, std::vector<std::string>& files) {
  if (depth > max_folder_depth) {
    throw Error("{}: folders nest over {} deep", folder.native(), max_folder_depth);
  }
  for (const fs::directory_entry& entry : entries_of(folder)) {
    const fs::path name = entry.path().filename();
    if (entry.is_directory()) {
      if (name != "build" && name != "tests") collect_content(entry, depth + 1, files);
    } else if (name.extension() == ".json" && name != manifest_name) {
      files.push_back(entry.path());
    }
  }
}

class Finder {
 public:
  explicit Finder(Packs& packs) : packs_(packs) {}

  void scan_installation(const fs::path& prefix) {
    shared_ = prefix / "share/spinneret";
    scan(prefix / "lib/spinneret");
    for (const fs::directory_entry& entry : entries_of(shared_)) {
      const std::string stem = entry.path().stem();
      const auto owns = [&](const Pack& pack) { return pack.stem == stem; };
      if (std::any_of(packs_.found.begin(), packs_.found.end(), owns)) continue;
      if (entry.is_directory() && has_manifest(entry)) {
        add_folder(entry, "");
      } else {
        packs_.absent.insert(stem);  // The content of a library that is not installed.
      }
    }
    shared_.clear();
  }

  void scan(const fs::path& folder, const std::string& group = "") {
    if (has_manifest(folder)) return add_folder(folder, group);
    for (const fs::directory_entry& entry : entries_of(folder)) {
      if (entry.path().extension() == ".so") {
        add_library(entry, group);
      } else if (!entry.is_directory()) {
        log(SPN_LOG_DEBUG, "host", entry.path().native() + " is not a pack of its own");
      } else if (has_manifest(entry)) {
        add_folder(entry, group);
      } else if (group.empty()) {
        scan(entry, entry.path().filename());
      }
    }
  }

 private:
  void add(Pack pack) {
    // Two of the folders that are searched may overlap.
    if (!seen_.insert(pack.path).second) return;
    pack.id = pack.stem;
    pack.installed = !shared_.empty();
    pack.on_by_default = !pack.installed || pack.group != extras_group;
    pack.bundled = pack.installed && pack.on_by_default;
    packs_.found.push_back(std::move(pack));
  }

  void add_library(const fs::path& file, const std::string& group) {
    const fs::path data = (shared_.empty() ? file.parent_path() : shared_) / file.stem();
    const bool described = !shared_.empty() && has_manifest(data);
    add({.path = file,
         .stem = file.stem(),
         .group = group,
         .manifest = described ? data / manifest_name : "",
         .library = file,
         .data = data});
  }

  void add_folder(const fs::path& folder, const std::string& group) {
    add({.path = folder,
         .stem = folder.filename(),
         .group = group,
         .manifest = folder / manifest_name,
         .data = folder});
  }

  Packs& packs_;
  fs::path shared_;  // Set while the installation is being scanned.
  std::set<std::string> seen_;
};

std::string library_in(const fs::path& folder) {
  std::vector<std::string> libraries;
  for (const fs::path& place : {folder / "build", folder}) {
    for (const fs::directory_entry& entry : entries_of(place)) {
      if (entry.path().extension() == ".so") libraries.push_back(entry.path());
    }
  }
  if (libraries.size() > 1) throw Error("it has more than one library: {}", join(libraries));
  return libraries.empty() ? "" : libraries.front();
}

const std::string& manifest_text(const Json& value) {
  if (!value.is_text()) throw Error("expected text in quotes");
  return value.text;
}

std::vector<std::string> manifest_list(const Json& value) {
  if (!value.is(Json::Kind::array)) return split(manifest_text(value));
  std::vector<std::string> names;
  for (const Json& item : value.items) names.push_back(manifest_text(item));
  return names;
}

void read_manifest_key(Pack& pack, const Json& member) {
  if (member.key == "id") {
    require_identifier(manifest_text(member), "a pack's id");
    pack.id = member.text;
  } else if (member.key == "version") {
    parse_version(manifest_text(member));
    pack.version = member.text;
  } else if (member.key == "summary") {
    pack.summary = manifest_text(member);
  } else if (member.key == "needs") {
    pack.needs = manifest_list(member);
  } else if (member.key == "optional") {
    pack.optional = manifest_list(member);
  } else if (member.key == "enabled_by_default") {
    if (!member.is(Json::Kind::boolean)) throw Error("expected true or false");
    pack.on_by_default = pack.on_by_default && member.number != 0;
    pack.bundled = pack.bundled && pack.on_by_default;
  } else {
    throw Error("unknown key{}", suggestion(member.key, {"id", "version", "summary", "needs",
                                                         "optional", "enabled_by_default"}));
  }
}

}  // namespace

void discover(const Options& options, Packs& packs) {
  Finder finder(packs);
  if (!options.installation.empty()) finder.scan_installation(fs::absolute(options.installation));
  for (const fs::path& folder : options.plugin_dirs) {
    if (!fs::is_directory(folder)) throw Error("{}: there is no such folder", folder.native());
    finder.scan(fs::canonical(folder));
  }
}

void read_manifest(Pack& pack) {
  const Json manifest = read_json(pack.manifest);
  for (const Json& member : manifest.items) {
    try {
      read_manifest_key(pack, member);
    } catch (const Error& error) {
      throw Error("{}:{}: {}: {}", pack.manifest, member.line, member.key, error.what());
    }
  }
  require_identifier(pack.id, "a pack's id");
  if (pack.version.empty()) throw Error(R"({}: "version" is missing)", pack.manifest);
  if (pack.library.empty()) pack.library = library_in(pack.path);
}

std::vector<std::string> content_files(const Pack& pack) {
  std::vector<std::string> files;
  const bool is_folder = pack.path == pack.data;
  if (!is_folder && fs::exists(pack.data + ".json")) files.push_back(pack.data + ".json");
  if (is_folder || pack.installed) collect_content(pack.data, 0, files);
  return files;
}

}  // namespace spn::host
