#pragma once

#include <fcntl.h>
#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <ctime>

#include "file.hpp"

namespace spn::play {

inline constexpr size_t largest_save = size_t{64} << 20;

// Where the player's files are. Making one proves that they can be written.
struct Folders {
  explicit Folders(const Path& data)
      : saves(data / "saves"), recordings(data / "recordings"), scores(data / "scores.jsonl") {
    for (const Path& folder : {data, saves, recordings}) make_writable_folder(folder);
  }

  // The most recently played first.
  std::vector<Path> list_saves() const {
    std::vector<Path> found;
    for (const auto& entry : std::filesystem::directory_iterator(saves)) {
      if (entry.path().extension() == ".save" && entry.is_regular_file()) found.push_back(entry);
    }
    std::sort(found.begin(), found.end(), [](const Path& a, const Path& b) {
      std::error_code gone;
      return last_write_time(a, gone) > last_write_time(b, gone);
    });
    return found;
  }

  Path saves, recordings, scores;
};

// A file name for any hero's name, and a different one for each.
inline std::string stem_for(std::string_view name) {
  constexpr size_t longest = 120;
  std::string stem;
  for (const char c : name) {
    const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                       c == '_' || (c == '-' && !stem.empty());
    stem += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<uint8_t>(c));
  }
  if (stem.size() <= longest) return stem;
  return fmt::format("{}~{:016x}", stem.substr(0, longest), XXH3_64bits(name.data(), name.size()));
}

// One hero's files, which no other game can take while this lasts.
class SaveSlot {
 public:
  SaveSlot(const Folders& folders, std::string stem)
      : folders_(folders),
        stem_(std::move(stem)),
        lock_(folders.saves / ".lock", O_RDWR | O_CREAT) {
    // Each hero locks one byte of a shared file, so there is never a stale lock to clear away.
    if (!lock_.try_lock(static_cast<int64_t>(XXH3_64bits(stem_.data(), stem_.size()) >> 2)))
      throw Failure(save().native() + " is being played in another game: leave that one first");
  }

  Path save() const { return file(".save"); }
  Path backup() const { return file(".backup"); }
  Path damaged() const { return file(".damaged"); }
  Path recording() const { return file(".jsonl"); }

  void archive_recording() const {
    if (!exists(recording())) return;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    move_file(recording(),
              free_name(folders_.recordings / fmt::format("{}-{}.jsonl", date.data(), stem_)));
  }

  // The backup goes first, so that it never outlives the save.
  void erase_saves() const {
    remove_file(backup());
    remove_file(save());
  }

 private:
  Path file(const char* extension) const { return folders_.saves / (stem_ + extension); }

  const Folders& folders_;
  std::string stem_;
  File lock_;
};

}  // namespace spn::play
