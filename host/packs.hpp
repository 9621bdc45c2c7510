// Finding packs, choosing which are on, and putting those in order.
#pragma once

#include <deque>

#include "json.hpp"

namespace spn::host {

inline constexpr std::array role_names{"rules", "cosmetic", "front", "tool"};

// A pack that another asks for: "items", or with a comparison, "items>=1.2".
struct Need {
  bool accepts(string_view offered) const;
  string spelt() const { return id + comparison + version; }

  string id, comparison, version;
};

// A library, content files, or both.
struct Pack {
  // Says that this pack is at fault, and how to do without it.
  Error blame(string_view reason) const {
    return Error("{} (--disable {} does without it)", reason, is_identifier(stem) ? stem : id);
  }

  string id, version, summary;
  spn_role role = SPN_ROLE_RULES;
  std::vector<Need> needs, optional;
  Words conflicts;
  Words subcommands;  // If it lists any, the pack is of no use to the others.
  Words dropped;      // The state that it no longer keeps: "component" or "component.field".
  std::shared_ptr<const spn_plugin> plugin;         // With zeroes for the members that it lacks.
  const spn_plugin* descriptor = nullptr;           // As its library or its loader gave it.
  std::shared_ptr<const spn_plugin> opened_script;  // Its loader closes it.

  std::map<string, string> settings;  // The "table.row.key" that each stands for.
  std::vector<Json> adjustments;      // The user's values for them, as a file of patches.
  string edition;                     // The version, and then "+name=value" for each of those.

  string path, stem;  // Its library or folder, and so the name it goes by before it is opened.
  string data;        // Where its content is, less ".json" if that is one file.
  string group, manifest, library;  // Any may be empty.
  string script, loader;            // If it has no library, its script stands in for one.
  bool essential = false;           // To disable one of its needs is an error.
  bool installed = false, on_by_default = true, enabled = false, named = false;
  bool idle = false;      // It is on, but this subcommand has no use for it.
  bool kept = false;      // It is an old version, kept for a save.
  bool shadowed = false;  // Another version of it is used in its place.
  bool bundled() const { return installed && on_by_default; }  // Any pack may use its names bare.

  size_t index = 0;                // In load order.
  std::vector<uint8_t> builds_on;  // By index: 1 for itself and what it needs, however remotely.
  std::map<string, const Pack*> foundations;  // Those that come first, by id.
  Words files;
  Words absent;  // Its optional packs that are not loaded. It may name them all the same.
};

inline string_view version_of(string_view edition) { return edition.substr(0, edition.find('+')); }

using Loaders = std::map<string, string>;  // The library for each extension of a script.

struct Packs {
  explicit Packs(const Options& options);

  std::deque<Pack> found;
  std::vector<const Pack*> loaded;  // In load order. The last is the host itself, as a tool.
  Loaders loaders;
  Words absent;  // Those that are known but not loaded. Any pack may name them.
  Words notices;
  string settings_file;
  Arena documents;  // The manifests and the settings.
  Pack host{.id = "host", .role = SPN_ROLE_TOOL};
};

// Nothing is opened until its pack is known to be wanted.
void discover(const Options& options, Packs& packs);
spn_pack_folders list_packs(const string& path, Loaders loaders);  // See spn_tool_api.
void find_library(Pack& pack);
void read_manifest(Pack& pack, Arena& arena);
void add_needs(string_view list, std::vector<Need>& needs);
// One of the user's two files about packs, less its "version". Null if there is none.
Json read_users_file(const string& file, Arena& arena);
void read_settings(const Options& options, Packs& packs);
Words content_files(const Pack& pack);
void load_plugin(Pack& pack);  // Sets its `plugin`.

}  // namespace spn::host
