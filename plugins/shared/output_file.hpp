// A file that a subcommand was told to write, such as `balance --out`. It replaces only an earlier
// output of its own kind, and only once it is complete.
#pragma once

#include <algorithm>
#include <spinneret/files.hpp>
#include <spinneret/tool.hpp>
#include <spinneret/utf8.hpp>

namespace spn {

struct FileKind {
  const char* name;                         // As in "it is not a trace".
  bool (*matches)(std::string_view start);  // Is given the first 64 KiB of a file.
};

class OutputFile {
 public:
  // Throws if the file must not be written, so make it before the work begins. `in_use` has the
  // command's inputs and other outputs. An empty path among them is passed over.
  OutputFile(const Tool& tool, Path path, const FileKind& kind,
             std::initializer_list<std::string_view> in_use = {})
      : name_(std::move(path)) {
    for (const Path other : in_use) {
      if (!other.empty() && is_same_file(name_, other))
        throw refusal("this command also uses it, as " + other.native());
    }
    if (is_directory(name_, ignored_)) throw refusal("it is a folder");
    if (const Path pack = pack_that_would_read(name_); !pack.empty())
      throw refusal("the pack in " + pack.native() + " would read it as content");
    if (is_regular_file(name_, ignored_) && file_size(name_) > 0) {
      require_replaceable(tool, kind);
      target_ = canonical(name_);
    } else if (!exists(symlink_status(name_, ignored_))) {
      target_ = name_;
    }
    if (!target_.empty()) require_writable(folder_of(target_));
  }
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  // What a failed run had streamed may show why it failed, so it is kept beside the old file.
  ~OutputFile() {
    if (draft_.empty()) return;
    if (streamed_ && file_size(draft_, ignored_) > 0) {
      std::fprintf(stderr, "spinneret: %s is as it was. The unfinished output is in %s\n",
                   utf8::harmless(name_.native()).c_str(), utf8::harmless(draft_.native()).c_str());
    } else {
      unlink(draft_.c_str());
    }
  }

  // Either stream to this path, or `write` the whole text. Then `finish`.
  std::string stream_path() {
    streamed_ = true;
    return exists(name_, ignored_) ? draft() : name_;
  }
  void write(std::string_view text) {
    File(draft(), O_WRONLY | O_CREAT | O_TRUNC).write(bytes_of(text));
  }

  void finish() {
    if (draft_.empty()) return;
    // Some disks have no modes, and refuse.
    if (struct stat old{}; stat(target_.c_str(), &old) == 0) chmod(draft_.c_str(), old.st_mode);
    File(draft_, O_RDONLY).sync();
    move_file(draft_, target_);
    draft_.clear();
  }

 private:
  Failure refusal(const std::string& reason) const {
    return Failure(name_.native() + " will not be written, because " + reason +
                   ". Choose another name");
  }

  static bool is_same_file(const Path& one, const Path& other) {
    std::error_code absent;
    if (equivalent(one, other, absent)) return true;
    const Path resolved = weakly_canonical(absolute(one), absent);
    return !absent && resolved == weakly_canonical(absolute(other), absent);
  }

  // Each folder that it is in, the nearest first.
  static std::vector<Path> folders_above(Path path) {
    std::vector<Path> folders;
    while (path.has_relative_path()) folders.push_back(path = path.parent_path());
    return folders;
  }

  static Path pack_that_would_read(const Path& file) {
    if (file.extension() != ".json" || file.filename().native().starts_with('.')) return {};
    std::error_code absent;
    for (const Path& folder : folders_above(weakly_canonical(absolute(file), absent))) {
      if (exists(folder / "pack.json", absent)) return folder;
      if (folder.filename() == "build" || folder.filename().native().starts_with('.')) break;
    }
    return {};
  }

  // Any of the player's folders may be a link to another disk.
  bool is_a_players_file(const Tool& tool) {
    const Path data = tool.folder(SPN_FOLDER_DATA);
    for (const Path& spelling : {absolute(name_).lexically_normal(), canonical(name_)}) {
      for (const Path& folder : folders_above(spelling)) {
        for (const char* own : {"saves", "recordings", "parties"}) {
          if (equivalent(folder, data / own, ignored_)) return true;
        }
      }
    }
    return false;
  }

  void require_replaceable(const Tool& tool, const FileKind& kind) {
    if (is_a_players_file(tool)) throw refusal("it is among a player's saves and recordings");
    std::string start(size_t{64} << 10, '\0');
    const ssize_t size = read(File(name_, O_RDONLY).descriptor(), start.data(), start.size());
    if (size < 0) throw cannot("read", name_);
    start.resize(static_cast<size_t>(size));
    if (!kind.matches(start)) throw refusal(std::string("it exists, and is not ") + kind.name);
    if (access(name_.c_str(), W_OK) != 0) throw cannot("write", name_);
  }

  Path draft() {
    if (target_.empty()) return name_;
    if (draft_.empty()) {
      const Path free = free_name(target_.native() + ".unfinished");
      const File claimed(free, O_WRONLY | O_CREAT | O_EXCL);
      draft_ = free;
    }
    return draft_;
  }

  Path name_;
  // What the draft replaces. None for a pipe, a device or an empty file, which is written in place.
  Path target_;
  Path draft_;
  bool streamed_ = false;
  std::error_code ignored_;
};

}  // namespace spn
