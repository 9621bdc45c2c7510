// The interface's own small files. Whatever fails throws a Failure with the path and the cause.
#pragma once

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <spinneret/context.hpp>

namespace spn::ui {

using Stream = std::unique_ptr<FILE, decltype([](FILE* file) { std::fclose(file); })>;

inline bool is_missing(const std::string& path) {
  return access(path.c_str(), F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

// Empty if it cannot be read.
inline std::string read_text(const std::string& path) {
  std::string contents;
  const Stream file(std::fopen(path.c_str(), "re"));
  std::array<char, 4096> block;
  while (const size_t count = file ? std::fread(block.data(), 1, block.size(), file.get()) : 0)
    contents.append(block.data(), count);
  return contents;
}

// The file holds the old text or the new, never a part. A link stays a link.
inline void write_text(const std::string& path, std::string_view contents) {
  std::error_code ignored;  // Opening the draft then fails, with the same cause.
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
  const std::string target =
      is_missing(path) ? path : std::filesystem::canonical(path, ignored).native();
  const std::string draft = target + ".new";
  const Stream file(target.empty() ? nullptr : std::fopen(draft.c_str(), "we"));
  if (file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
      std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
      std::rename(draft.c_str(), target.c_str()) == 0) {
    return;
  }
  const std::string cause = std::generic_category().message(errno);
  if (file) std::remove(draft.c_str());
  throw Failure("cannot write " + path + ": " + cause);
}

}  // namespace spn::ui
