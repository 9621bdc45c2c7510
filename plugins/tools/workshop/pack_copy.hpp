// Makes the game's own copy of a pack, and tells such a copy from anything that a person made.
#pragma once

#include "pack_folder.hpp"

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

// Leaves out hidden files, and all that a build made but the library.
class PackCopier {
 public:
  void copy(const PackFolder& pack, const fs::path& to) {
    copy_folder(pack.path, to, 0);
    if (!pack.library.empty()) copy_file(pack.library, to / pack.library.filename());
    write_whole(to / receipt_name, receipt_for(to));
  }

 private:
  static constexpr int deepest = 8;

  static bool is_built(const fs::path& entry) {
    return entry.extension() == ".so" || lists("build,node_modules", entry.filename().native()) ||
           !is_missing(entry / "CACHEDIR.TAG") || !is_missing(entry / "CMakeCache.txt");
  }

  void copy_folder(const fs::path& from, const fs::path& to, int depth) {
    if (depth > deepest) throw Failure(from.native() + ": folders nest over 8 deep");
    fs::create_directories(to);
    for (const fs::path& entry : entries_of(from)) {
      if (--entries_left_ < 0) throw Failure(entry.native() + ": a pack has at most 10,000 files");
      if (!fs::is_directory(entry)) {
        if (entry.extension() != ".so") copy_file(entry, to / entry.filename());
      } else if (!is_built(entry)) {
        copy_folder(entry, to / entry.filename(), depth + 1);
      }
    }
  }

  void copy_file(const fs::path& from, const fs::path& to) {
    if (!fs::is_regular_file(from)) throw Failure(from.native() + ": it is not an ordinary file");
    if (fs::file_size(from) > bytes_left_)
      throw Failure(from.native() + ": a pack has at most 256 MiB");
    bytes_left_ -= fs::file_size(from);
    fs::copy_file(from, to);
  }

  int entries_left_ = 10'000;
  uintmax_t bytes_left_ = uintmax_t{256} << 20;
};

}  // namespace spn::workshop
