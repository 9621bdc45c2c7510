// A pack as it lies on disk, seen through the host's own discovery. Nothing here runs its code.
#pragma once

#include <optional>

#include "folders.hpp"

namespace spn::workshop {

struct PackFolder {
  fs::path path;
  std::string id, version, summary, group;
  fs::path library;   // Or its main script. Empty if it has neither.
  std::string fault;  // Why it cannot be read, if it cannot.
  bool on_by_default;

  bool is_native() const { return library.extension() == ".so"; }
  const char* holds() const {
    if (library.empty()) return "data";
    return is_native() ? "native" : "scripts";
  }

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

// The pack in that very folder. It throws unless the pack is fit to hand to another.
inline PackFolder shareable_pack(const Tool& tool, const fs::path& folder) {
  std::error_code absent;
  const std::vector<PackFolder> found = packs_at(tool, fs::canonical(folder, absent));
  if (found.size() != 1 || !fs::is_directory(found[0].path) ||
      !fs::equivalent(found[0].path, folder)) {
    throw Failure(folder.native() + " is not a folder with a pack.json" +
                  (found.empty() ? "" : "; did you mean " + found[0].path.native() + "?"));
  }
  const PackFolder& pack = found[0];
  if (!pack.fault.empty()) throw Failure(pack.fault);
  if (!is_id(pack.id)) throw Failure(pack.id + " is not an id: none starts with an underscore");
  if (const auto file = pack.unbuilt_source()) {
    throw Failure(
        fmt::format("{} has {}, but its library is not built yet. "
                    "Build it, or move that file to a subfolder",
                    pack.id, file->filename().native()));
  }
  return pack;
}

}  // namespace spn::workshop
