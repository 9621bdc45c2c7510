// A pack as it lies on disk, seen through the host's own discovery. Nothing here runs its code.
#pragma once

#include <optional>

#include "folders.hpp"

namespace spn::workshop {

struct PackFolder {
  fs::path path;
  std::string id, version, summary, group;
  fs::path library;   // Empty if it has none.
  std::string fault;  // Why it cannot be read, if it cannot.
  bool on_by_default;

  // A file that is there to be compiled, if the pack has one and no library.
  std::optional<fs::path> unbuilt_source() const {
    if (!library.empty()) return std::nullopt;
    for (const fs::path& entry : entries_of(path)) {
      if (lists("CMakeLists.txt,Cargo.toml,build.zig,go.mod,meson.build",
                entry.filename().native()) ||
          lists(".c,.cpp,.rs,.zig", entry.extension().native()))
        return entry;
    }
    return std::nullopt;
  }
};

// The pack at that path; or those in that folder, and in its groups.
inline std::vector<PackFolder> packs_at(const Tool& tool, const fs::path& path) {
  std::vector<PackFolder> packs;
  for (const spn_pack_folder& one : tool.host().tool->list_packs(tool.raw(), path.c_str())) {
    packs.push_back({one.path, one.id, one.version, one.summary, one.group, one.library, one.fault,
                     one.on_by_default});
  }
  return packs;
}

}  // namespace spn::workshop
