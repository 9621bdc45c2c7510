// Ids, and the folders that packs are kept in.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <spinneret/lines.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/words.hpp>

namespace spn::workshop {

namespace fs = std::filesystem;

// A key that starts with an underscore is a note.
inline bool is_id(std::string_view word) { return is_identifier(word) && word[0] != '_'; }

inline std::string read_whole(const fs::path& file) {
  // A pipe would keep it waiting.
  if (!fs::is_regular_file(file)) throw Failure(file.native() + ": it is not an ordinary file");
  return read_text(file, size_t{16} << 20);
}

inline void write_whole(const fs::path& file, std::string_view contents) {
  make_writable_folder(file.parent_path());
  replace_file(file, bytes_of(contents));
}

inline void replace_all(std::string& text, const std::string& old, const std::string& fresh) {
  for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
    text.replace(at, old.size(), fresh);
}

// In order of name, without hidden ones.
inline std::set<fs::path> entries_of(const fs::path& folder) {
  if (!fs::is_directory(folder)) return {};
  std::set<fs::path> entries(fs::directory_iterator(folder), {});
  std::erase_if(entries, [](const fs::path& path) { return path.filename().native()[0] == '.'; });
  return entries;
}

inline fs::path installation(const Tool& tool) {
  return fs::path(tool.folder(SPN_FOLDER_SHARED)).parent_path().parent_path();
}

inline bool comes_with_the_game(const Tool& tool, std::string_view id) {
  const auto packs = Outline(tool).packs();
  return std::any_of(packs.begin(), packs.end(), [&](const spn_found_pack& pack) {
    return pack.id == id && std::string_view(pack.path).starts_with(installation(tool).native());
  });
}

}  // namespace spn::workshop
