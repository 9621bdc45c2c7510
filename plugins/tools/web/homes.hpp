// The server's folder, and how much of the disk it takes.
//
//   key                 the secret in the link
//   scores.jsonl        everybody's; each home has a link to it
//   visitors/DIGEST/    a visitor's home, as SPINNERET_HOME
//     hero              the name of the one that they were playing
//     joined/ID         the name of their hero in that party
//   parties/ID/         a party's home
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/files.hpp>
#include <utility>

#include "latest_first.hpp"
#include "secrets.hpp"

namespace spn::web {

namespace fs = std::filesystem;

// Those in and below a folder, the latest written first.
inline std::vector<Path> files_in(const Path& folder, std::string_view extension = "") {
  std::vector<Path> files;
  std::error_code gone;  // A game may be writing there.
  for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    if (is_regular_file(entry->symlink_status(gone)) && entry->path().native().ends_with(extension))
      files.push_back(entry->path());
  }
  return latest_first(std::move(files));
}

// A line that is handy to have, but no loss if it cannot be kept. An empty one has no file.
inline std::string read_note(const Path& path) try {
  return read_text(path, 1000);
} catch (const Failure&) {
  return "";
}

inline void write_note(const Path& path, std::string_view line) try {
  if (line.empty()) {
    unlink(path.c_str());
  } else if (read_note(path) != line) {
    make_private_folder(path.parent_path());
    File(path, O_WRONLY | O_CREAT | O_TRUNC).write(bytes_of(line));
  }
} catch (const Failure&) {
  unlink(path.c_str());
}

class Homes {
 public:
  Homes(const Path& root, uint64_t most_bytes)
      : root_(prepared(root)), lock_(root_ / "lock", O_RDWR | O_CREAT), most_bytes_(most_bytes) {
    if (!lock_.try_lock(0))
      throw Failure("another server is using " + root_.native() +
                    ": set SPINNERET_HOME for this one");
    for (const char* kind : {"visitors", "parties"}) {
      for (const auto& home : fs::directory_iterator(root_ / kind)) measure(home.path());
    }
  }

  const Path& root() const { return root_; }
  Path scores() const { return root_ / "scores.jsonl"; }
  Path of_visitor(const std::string& digest) const { return root_ / "visitors" / digest; }
  Path of_party(const std::string& id) const { return root_ / "parties" / id; }
  bool has(const Path& home) const { return sizes_.contains(home); }

  // The same from one start to the next, so that links go on working.
  std::string key() const {
    const Path file = root_ / "key";
    if (!is_secret(read_note(file))) replace_file(file, bytes_of(new_secret()));
    return read_text(file, secret_length);
  }

  // The last tenth is kept for those who are here already.
  bool has_room_for(const Path& home) const {
    return total_ < (has(home) ? most_bytes_ : most_bytes_ / 10 * 9);
  }

  void open(const Path& home) {
    make_private_folder(home);
    if (symlink("../../scores.jsonl", (home / "scores.jsonl").c_str()) != 0 && errno != EEXIST)
      throw cannot("link", home / "scores.jsonl");
    if (!has(home)) measure(home);
  }

  // Also deletes the oldest replays, past one visitor's share.
  void measure(const Path& home) {
    std::error_code gone;
    uint64_t replays = 0;
    for (const Path& replay : files_in(home / "recordings")) {
      replays += size_on_disk(replay);
      if (replays <= replays_each) continue;
      remove(replay, gone);
      remove(home / "morgue" / replay.filename().replace_extension(".txt"), gone);
    }
    uint64_t size = for_folders;
    for (const Path& file : files_in(home)) size += size_on_disk(file);
    total_ += size - std::exchange(sizes_[home], size);
  }

  void erase(const Path& home) {
    std::error_code gone;
    remove_all(home, gone);
    if (const auto known = sizes_.extract(home)) total_ -= known.mapped();
  }

 private:
  static constexpr uint64_t block = 4 << 10;
  static constexpr uint64_t for_folders = 8 * block;
  static constexpr uint64_t replays_each = 32 << 20;

  static Path prepared(const Path& root) {
    make_private_folder(root / "visitors");
    make_private_folder(root / "parties");
    return absolute(root);
  }

  static uint64_t size_on_disk(const Path& file) {
    std::error_code gone;
    const uint64_t size = file_size(file, gone);
    return gone ? 0 : (size / block + 1) * block;
  }

  Path root_;
  File lock_;
  uint64_t most_bytes_;
  uint64_t total_ = 0;
  std::map<Path, uint64_t> sizes_;
};

}  // namespace spn::web
