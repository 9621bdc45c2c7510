// Changes a file that a person, or another copy of the game, may be changing too.
#pragma once

#include <spinneret/files.hpp>

namespace spn {

inline constexpr size_t largest_edited_file = size_t{16} << 20;

inline bool is_missing(const Path& path) {
  return access(path.c_str(), F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

inline std::string text_or_nothing(const Path& path) {
  return is_missing(path) ? "" : read_text(path, largest_edited_file);
}

// `change` is given the text as it is now, which is empty if there is no file, and returns the new
// text. No other edit in that folder runs meanwhile, so `change` must not start one. If it throws,
// or changes nothing, the file is untouched.
template <class Change>
void edit_file(const Path& path, Change change) {
  const Path target = is_missing(path) ? path : canonical(path);
  make_private_folder(folder_of(target));
  // The file itself cannot hold the lock, since each edit replaces it.
  const File folder(folder_of(target), O_RDONLY | O_DIRECTORY);
  folder.wait_for_lock();
  const std::string before = text_or_nothing(target);
  const std::string after = change(before);
  if (after == before) return;
  if (!is_missing(target) && access(target.c_str(), W_OK) != 0) throw cannot("write", target);
  replace_file(target, bytes_of(after));
}

}  // namespace spn
