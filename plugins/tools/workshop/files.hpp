// Files and lines of output. Every failure is thrown, with its path.
#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <spinneret/outline.hpp>
#include <spinneret/utf8.hpp>
#include <sstream>

namespace spn::workshop {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

inline constexpr size_t longest_id = 64;

constexpr bool fits_an_id(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
}

inline bool is_id(std::string_view word) {
  return !word.empty() && word.size() <= longest_id && word[0] != '_' &&
         std::all_of(word.begin(), word.end(), fits_an_id);
}

// A pack's own text may be in it, so control codes are taken out.
inline void say(std::string_view line, std::string_view ending = "\n") {
  std::string safe;
  while (!line.empty()) {
    const char32_t code = utf8::take(line);
    utf8::append(safe, utf8::printable(code) ? code : U'?');
  }
  fmt::print("{}{}", safe, ending);
  std::fflush(stdout);
}

[[noreturn]] inline void fail_on(const fs::path& path) {
  throw Failure(fmt::format("{}: {}", path.native(), std::strerror(errno)));
}

inline std::string read_whole(const fs::path& file) {
  constexpr uintmax_t largest = uintmax_t{16} << 20;
  if (!fs::is_regular_file(file) || fs::file_size(file) > largest)
    throw Failure(file.native() + ": it is not a file of at most 16 MiB");
  const std::ifstream in(file, std::ios::binary);
  if (!in) fail_on(file);
  std::ostringstream contents;
  contents << in.rdbuf();
  return contents.str();
}

// The file is either as it was, or whole.
inline void write_whole(const fs::path& file, std::string_view contents) {
  fs::create_directories(file.parent_path());
  const fs::path draft = file.parent_path() / fmt::format(".draft-{}", getpid());
  std::ofstream out(draft, std::ios::binary);
  if (!(out << contents).flush()) fail_on(file);
  fs::rename(draft, file);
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
