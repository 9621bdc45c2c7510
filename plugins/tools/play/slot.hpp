#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <ctime>
#include <spinneret/files.hpp>

namespace spn::play {

inline constexpr size_t largest_save = size_t{64} << 20;

// `format` is as for strftime.
inline std::string local_time(const char* format, std::time_t time = std::time(nullptr)) {
  std::tm local{};
  std::array<char, 32> date{};
  if (localtime_r(&time, &local) != nullptr)
    std::strftime(date.data(), date.size(), format, &local);
  return date.data();
}

// Where the player's files are. Making one proves that they can be written.
struct Folders {
  explicit Folders(const Path& data)
      : saves(data / "saves"), recordings(data / "recordings"), scores(data / "scores.jsonl") {
    for (const Path& folder : {data, saves, recordings}) make_writable_folder(folder);
  }

  // The most recently played first.
  std::vector<Path> list_saves() const { return latest_first(saves, ".save"); }
  std::vector<Path> list_recordings() const { return latest_first(recordings, ".jsonl"); }

  Path morgue_of(const Path& recording) const {
    return saves.parent_path() / "morgue" / recording.filename().replace_extension(".txt");
  }

  Path saves, recordings, scores;

 private:
  static std::vector<Path> latest_first(const Path& folder, const char* extension) {
    std::vector<Path> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() == extension && entry.is_regular_file()) found.push_back(entry);
    }
    std::sort(found.begin(), found.end(), [](const Path& a, const Path& b) {
      std::error_code gone;
      return last_write_time(a, gone) > last_write_time(b, gone);
    });
    return found;
  }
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

// The other way, as far as it was not cut.
inline std::string name_for(std::string_view stem) {
  std::string name;
  while (!stem.empty()) {
    uint8_t byte = 0;
    const bool escaped =
        stem.size() >= 3 && stem[0] == '%' &&
        std::from_chars(&stem[1], stem.data() + 3, byte, 16).ptr == stem.data() + 3;
    name += escaped ? static_cast<char>(byte) : stem[0];
    stem.remove_prefix(escaped ? 3 : 1);
  }
  return name;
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
  Path packs() const { return file(".packs"); }
  const Folders& folders() const { return folders_; }

  // Returns where it has gone, or would have if there were one.
  Path archive_recording() const {
    Path kept = free_name(folders_.recordings /
                          fmt::format("{}-{}.jsonl", local_time("%Y-%m-%d-%H%M%S"), stem_));
    if (exists(recording())) move_file(recording(), kept);
    return kept;
  }

  // The backup goes first, so that it never outlives the save.
  void erase_saves() const {
    remove_file(backup());
    remove_file(save());
    if (exists(packs())) remove_file(packs());
  }

 private:
  Path file(const char* extension) const { return folders_.saves / (stem_ + extension); }

  const Folders& folders_;
  std::string stem_;
  File lock_;
};

}  // namespace spn::play
