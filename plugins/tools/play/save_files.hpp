#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <ctime>
#include <spinneret/files.hpp>

#include "kept_packs.hpp"
#include "latest_first.hpp"

namespace spn::play {

// `format` is as for strftime.
inline std::string local_time(const char* format, std::time_t time = std::time(nullptr)) {
  std::tm local{};
  std::array<char, 32> date{};
  if (localtime_r(&time, &local) != nullptr)
    std::strftime(date.data(), date.size(), format, &local);
  return date.data();
}

// Where the player's files are. Making one proves that a run can be saved, and for as long as it
// lasts, others can tell that a game is running.
class DataFolders {
 public:
  explicit DataFolders(const Path& data) : data_(data), lock_(prepare(data), O_RDWR | O_CREAT) {
    lock_.try_lock(running_byte, true);
    mkdir(recordings().c_str(), S_IRWXU);  // It may be on a disk that is not there just now.
  }

  Path saves() const { return data_ / "saves"; }
  Path recordings() const { return data_ / "recordings"; }
  // For the recordings that could not be put with the others.
  Path spare_recordings() const { return saves() / "finished"; }
  Path scores() const { return scores_in(data_); }
  static Path scores_in(const Path& data) { return data / "scores.jsonl"; }
  Path morgue_of(const Path& recording) const {
    return data_ / "morgue" / recording.filename().replace_extension(".txt");
  }

  // The most recently played first.
  std::vector<Path> list_saves() const { return list({saves()}, ".save"); }
  std::vector<Path> list_recordings() const {
    return list({recordings(), spare_recordings()}, ".jsonl");
  }

 private:
  static constexpr int64_t running_byte = int64_t{1} << 62;  // Past that of any hero.

  static Path prepare(const Path& data) {
    make_private_folder(data);
    make_private_folder(data / "saves");
    return data / "saves/.lock";
  }

  static std::vector<Path> list(const std::vector<Path>& folders, const char* extension) {
    std::vector<Path> found;
    std::error_code unreadable;
    for (const Path& folder : folders) {
      for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (entry.path().extension() == extension && entry.is_regular_file(unreadable))
          found.push_back(entry.path());
      }
    }
    return latest_first(std::move(found));
  }

  Path data_;
  File lock_;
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
class SaveFiles {
 public:
  SaveFiles(const DataFolders& folders, std::string stem)
      : folders_(folders),
        stem_(std::move(stem)),
        lock_(folders.saves() / ".lock", O_RDWR | O_CREAT) {
    // Each hero locks one byte of a shared file, so there is never a stale lock to clear away.
    if (!lock_.try_lock(static_cast<int64_t>(XXH3_64bits(stem_.data(), stem_.size()) >> 2)))
      throw Failure(save().native() + " is being played in another game: leave that one first");
  }

  Path save() const { return file(".save"); }
  Path backup() const { return file(".backup"); }
  Path damaged() const { return file(".damaged"); }
  Path recording() const { return file(".jsonl"); }
  const DataFolders& folders() const { return folders_; }

  // The name that the recording takes when the run is over.
  Path archive_name() const {
    return fmt::format("{}-{}.jsonl", local_time("%Y-%m-%d-%H%M%S"), stem_);
  }

  // Returns where it has gone, or would have if there were one.
  Path archive_recording() const {
    try {
      return move_recording_to(folders_.recordings());
    } catch (const std::exception&) {
      return move_recording_to(folders_.spare_recordings());
    }
  }

  // One is left if a game was killed before its first save. No new run waits on that.
  void archive_stray_recording(const Context& tool) const try {
    if (exists(recording())) archive_recording();
  } catch (const std::exception& error) {
    tool.log(SPN_LOG_WARN, error.what());
  }

  // The backup goes first, so that it never outlives the save.
  void erase_saves() const {
    remove_file(backup());
    remove_file(save());
    // Release 1.0 kept a list of packs beside each save.
    if (exists(file(".packs"))) remove_file(file(".packs"));
  }

 private:
  Path file(const char* extension) const { return folders_.saves() / (stem_ + extension); }

  Path move_recording_to(const Path& folder) const {
    make_private_folder(folder);
    Path kept = free_name(folder / archive_name());
    if (exists(recording())) move_file(recording(), kept);
    return kept;
  }

  const DataFolders& folders_;
  std::string stem_;
  File lock_;
};

}  // namespace spn::play
