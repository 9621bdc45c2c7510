// The files that make up a pack, wherever it goes: all but hidden ones and what a build has made.
#pragma once

#include <sodium.h>

#include <map>

#include "pack_folder.hpp"

namespace spn::workshop {

// What is left of a pack's limits, as its files are counted.
class PackLimits {
 public:
  static constexpr int deepest = 8;
  static constexpr uintmax_t most_bytes = uintmax_t{256} << 20;

  static void check_depth(const std::string& place, ptrdiff_t depth) {
    if (depth > deepest) throw Failure(place + ": folders nest over 8 deep");
  }
  void count_entry(const std::string& place) {
    if (--entries_left_ < 0) throw Failure(place + ": a pack has at most 10,000 files");
  }
  void count_bytes(const std::string& place, uintmax_t bytes) {
    if (bytes > bytes_left_) throw Failure(place + ": a pack has at most 256 MiB");
    bytes_left_ -= bytes;
  }

 private:
  int entries_left_ = 10'000;
  uintmax_t bytes_left_ = most_bytes;
};

class PackFiles {
 public:
  explicit PackFiles(const PackFolder& pack) : pack_(pack) {
    add_folder(pack.path, 0);
    if (pack.is_native()) add_file(pack.library, pack.library.filename());
  }

  // Where each file is, by its name in the pack.
  const std::map<std::string, fs::path>& by_name() const { return files_; }

  void leave_out(const fs::path& file) {
    std::erase_if(files_, [&](const auto& entry) {
      std::error_code absent;
      return fs::equivalent(entry.second, file, absent);
    });
  }

  // The SHA-256 of their names and contents. It is the same however the pack was sent.
  std::string checksum() const {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (const auto& [name, path] : files_) {
      const std::string contents = read_text(path, PackLimits::most_bytes);
      const std::string heading = fmt::format("{} {} {}\n", name.size(), name, contents.size());
      crypto_hash_sha256_update(&state, bytes_of(heading).data(), heading.size());
      crypto_hash_sha256_update(&state, bytes_of(contents).data(), contents.size());
    }
    std::array<uint8_t, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256_final(&state, hash.data());
    return fmt::format("{:02x}", fmt::join(hash, ""));
  }

 private:
  static bool is_built(const fs::path& folder) {
    return lists("build,node_modules", folder.filename().native()) ||
           !is_missing(folder / "CACHEDIR.TAG") || !is_missing(folder / "CMakeCache.txt");
  }

  // A library, or what `pack build` made earlier.
  bool is_output(const fs::path& entry) const {
    return entry.extension() == ".so" ||
           (entry.extension() == ".zip" && entry.filename().native().starts_with(pack_.id));
  }

  void add_folder(const fs::path& folder, int depth) {
    PackLimits::check_depth(folder, depth);
    for (const fs::path& entry : entries_of(folder)) {
      limits_.count_entry(entry);
      if (is_output(entry)) continue;
      if (!fs::is_directory(entry)) {
        add_file(entry, entry.lexically_relative(pack_.path));
      } else if (!is_built(entry)) {
        add_folder(entry, depth + 1);
      }
    }
  }

  void add_file(const fs::path& file, const std::string& name) {
    if (!fs::is_regular_file(file)) throw Failure(file.native() + ": it is not an ordinary file");
    limits_.count_bytes(file, fs::file_size(file));
    files_[name] = file;
  }

  PackFolder pack_;
  PackLimits limits_;
  std::map<std::string, fs::path> files_;
};

}  // namespace spn::workshop
