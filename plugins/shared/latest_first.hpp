#pragma once

#include <algorithm>
#include <spinneret/files.hpp>
#include <vector>

namespace spn {

// By when they were last written. One that has gone meanwhile comes last.
inline std::vector<Path> latest_first(std::vector<Path> files) {
  std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
  std::error_code gone;
  dated.reserve(files.size());
  for (const Path& file : files) dated.emplace_back(last_write_time(file, gone), file);
  std::sort(dated.rbegin(), dated.rend());
  files.clear();
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

}  // namespace spn
