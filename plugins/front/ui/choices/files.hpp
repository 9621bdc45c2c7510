// The interface's own small files, which need not exist yet.
#pragma once

#include <spinneret/files.hpp>

namespace spn::ui {

inline constexpr size_t largest_file = size_t{16} << 20;

inline bool is_missing(const std::string& path) {
  return access(path.c_str(), F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

inline std::string text_or_nothing(const std::string& path) {
  return is_missing(path) ? "" : read_text(path, largest_file);
}

inline void write_text(const std::string& path, std::string_view contents) {
  if (is_missing(path)) make_writable_folder(folder_of(path));
  replace_file(path, bytes_of(contents));
}

}  // namespace spn::ui
