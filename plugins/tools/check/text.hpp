// Lines and files of text.
#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <spinneret/context.hpp>
#include <spinneret/utf8.hpp>
#include <system_error>

namespace spn::check {

using Words = std::vector<std::string>;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

inline constexpr size_t largest_file = size_t{1} << 30;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}

// What errno says, as "cannot read FILE: reason".
inline Failure cannot(std::string_view verb, std::string_view what) {
  return Failure(
      fmt::format("cannot {} {}: {}", verb, what, std::generic_category().message(errno)));
}

inline File open_file(const std::string& path, const char* mode) {
  File file(std::fopen(path.c_str(), mode), std::fclose);
  return file ? std::move(file) : throw cannot("open", path);
}

inline std::string read_file(const std::string& path) {
  const File file = open_file(path, "re");
  std::string all;
  std::vector<char> block(size_t{1} << 16);
  while (const size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    if (all.append(block.data(), size).size() > largest_file)
      throw Failure(path + " is over 1 GiB");
  }
  if (std::ferror(file.get()) != 0) throw cannot("read", path);
  return all;
}

// Prints each line of it, with nothing that a terminal would obey.
inline void say(std::string_view lines, std::string_view indent = "") {
  for (const std::string_view line : split(lines, '\n'))
    fmt::print("{}{}\n", indent, utf8::harmless(line));
  std::fflush(stdout);
}

}  // namespace spn::check
