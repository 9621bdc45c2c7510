// Finding packs, choosing which are on, and putting those in order.
#pragma once

#include <spinneret/plugin.h>

#include <array>
#include <deque>
#include <filesystem>
#include <memory>
#include <set>

#include "text.hpp"

namespace spn::host {

struct Options;

using Version = std::array<int64_t, 3>;
Version parse_version(std::string_view text);
// The id in "id" or "id>=version".
std::string needed_id(std::string_view need);
const char* role_name(spn_role role);

// A library, content files, or both.
struct Pack {
  bool shapes_rules() const { return role == SPN_ROLE_RULES; }
  // Whether it is, or needs, the other: directly or not, optionally or not.
  bool builds_on(const Pack& other) const { return foundations[other.index]; }
  // Says that this pack is at fault, and how to do without it.
  Error blame(std::string_view reason) const;

  std::string id, version, summary;
  spn_role role = SPN_ROLE_RULES;
  std::vector<std::string> needs;  // Each "id" or "id>=version".
  std::vector<std::string> optional;

  std::string path;  // Its library, or else its folder.
  std::string stem;  // The name of that file or folder: what it goes by before it is opened.
  std::string group;
  std::string manifest, library;  // Either may be empty.
  std::string data;               // Where its content is, less ".json" if that is one file.
  bool installed = false;
  bool bundled = false;  // Installed, and not an extra: any pack may use its names bare.
  bool on_by_default = true;
  bool enabled = false;
  std::shared_ptr<const spn_plugin> plugin;

  size_t index = 0;  // In load order.
  std::vector<bool> foundations;
  std::vector<std::string> files;
};

struct Packs {
  explicit Packs(const Options& options);

  std::deque<Pack> found;
  std::vector<const Pack*> loaded;  // In load order. The last is the host itself, as a tool.
  std::set<std::string, std::less<>> absent;  // Known here, but not loaded.
  std::vector<std::string> notices;           // For the user.
  Pack host{.id = "host", .role = SPN_ROLE_TOOL};
};

// These three read the disk. Nothing is opened until its pack is known to be wanted.
void discover(const Options& options, Packs& packs);
void read_manifest(Pack& pack);
std::vector<std::string> content_files(const Pack& pack);

}  // namespace spn::host
