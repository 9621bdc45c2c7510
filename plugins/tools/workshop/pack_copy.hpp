// Makes the game's own copy of a pack, and tells such a copy from anything that a person made.
#pragma once

#include "pack_files.hpp"

namespace spn::workshop {

// A copy holds this file, which lists every other as it was copied.
inline constexpr const char* receipt_name = ".copied";

inline std::string receipt_for(const fs::path& folder) {
  std::set<std::string> lines;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (name == receipt_name) continue;
    const bool is_file = !entry.is_symlink() && entry.is_regular_file();
    lines.insert(is_file ? fmt::format("{} {} {}\n", name, entry.file_size(),
                                       entry.last_write_time().time_since_epoch().count())
                         : name + "\n");
  }
  return fmt::format("{}", fmt::join(lines, ""));
}

inline bool is_untouched_copy(const fs::path& folder) {
  return fs::is_regular_file(folder / receipt_name) &&
         read_whole(folder / receipt_name) == receipt_for(folder);
}

// Where a copy came from, for `pack update`.
struct Origin {
  static constexpr const char* file_name = ".origin";

  static std::optional<Origin> of(const PackFolder& pack) {
    if (!fs::is_regular_file(pack.path / file_name)) return std::nullopt;
    const std::string saved = read_whole(pack.path / file_name);
    std::string_view rest = saved;
    const std::string checksum(take_item(rest, '\n'));
    return Origin{std::string(rest), checksum};
  }

  std::string source;  // A URL, or a whole path.
  std::string checksum;
};

inline void copy_pack(const PackFolder& pack, const fs::path& to,
                      const std::optional<Origin>& origin = std::nullopt) {
  const PackFiles files(pack);
  for (const auto& [name, path] : files.by_name()) {
    fs::create_directories((to / name).parent_path());
    fs::copy_file(path, to / name);
  }
  if (origin) write_whole(to / Origin::file_name, origin->checksum + "\n" + origin->source);
  write_whole(to / receipt_name, receipt_for(to));
}

}  // namespace spn::workshop
