// Files that have to survive a crash. Whatever fails throws a Failure with the path and the cause.
#pragma once

#include <filesystem>
#include <spinneret/context.hpp>

namespace spn::play {

using Path = std::filesystem::path;

class File {
 public:
  File(Path path, int flags);  // As for open(2).
  struct Anonymous {};
  explicit File(Anonymous /*in_memory*/);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  int descriptor() const { return descriptor_; }
  void rewind() const;
  std::vector<uint8_t> read(size_t limit) const;
  void write(std::span<const uint8_t> bytes) const;
  void sync() const;
  // Locks last as long as this object, or the process.
  void wait_for_lock() const;
  bool try_lock(int64_t byte) const;

 private:
  Path path_;
  int descriptor_;
};

inline std::vector<uint8_t> bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

void make_writable_folder(const Path& folder);
// After any failure or crash, the file holds either the old bytes or the new.
void replace_file(const Path& path, std::span<const uint8_t> bytes);
// The path itself, or with -2, -3 and so on before its extension if it is taken.
Path free_name(const Path& wanted);
void move_file(const Path& from, const Path& to);
void remove_file(const Path& path);

}  // namespace spn::play
