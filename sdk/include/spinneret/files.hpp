// Files, for tools and front ends. Whatever fails throws a Failure with the path and the cause.
#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <spinneret/context.hpp>

namespace spn {

using Path = std::filesystem::path;

// "cannot read FILE: reason"
inline Failure cannot(const char* verb, const Path& path, int error = errno) {
  return Failure(std::string("cannot ") + verb + " " + path.native() + ": " +
                 std::generic_category().message(error));
}

// Whether the error means that this kind of disk cannot sync, or cannot lock, at all.
inline bool is_unsupported(int error) {
  return error == EINVAL || error == ENOTSUP || error == ENOSYS || error == ENOLCK;
}

class File {
 public:
  // The flags are those of open(2).
  File(Path path, int flags)
      : path_(std::move(path)), descriptor_(open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) throw cannot("open", path_);
  }
  // One that is only in memory.
  File() : path_("a file in memory"), descriptor_(memfd_create("spinneret", MFD_CLOEXEC)) {
    if (descriptor_ < 0) throw cannot("make", path_);
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { close(descriptor_); }

  int descriptor() const { return descriptor_; }

  void rewind() const {
    if (lseek(descriptor_, 0, SEEK_SET) != 0) throw cannot("rewind", path_);
  }

  // The rest of it, as a std::string or a vector of bytes.
  template <class Bytes = std::vector<uint8_t>>
  Bytes read(size_t limit) const {
    Bytes bytes;
    std::array<typename Bytes::value_type, 16'384> block;
    while (const ssize_t count =
               TEMP_FAILURE_RETRY(::read(descriptor_, block.data(), block.size()))) {
      if (count < 0) throw cannot("read", path_);
      if (bytes.size() + static_cast<size_t>(count) > limit) {
        throw Failure(path_.native() + " is over the limit of " + std::to_string(limit) + " bytes");
      }
      bytes.insert(bytes.end(), block.begin(), block.begin() + count);
    }
    return bytes;
  }

  void write(std::span<const uint8_t> bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()));
      if (count < 0) throw cannot("write", path_);
      bytes = bytes.subspan(static_cast<size_t>(count));
    }
  }

  void sync() const {
    if (fsync(descriptor_) != 0 && !is_unsupported(errno)) throw cannot("sync", path_);
  }

  // Locks last as long as this object, or the process. A disk that has none grants them all.
  void wait_for_lock() const {
    if (TEMP_FAILURE_RETRY(flock(descriptor_, LOCK_EX)) == 0) return;
    // NFS locks only what is open for writing, which a folder cannot be.
    if (!is_unsupported(errno) && errno != EBADF) throw cannot("lock", path_);
  }
  // Any number may hold a shared lock on one byte.
  bool try_lock(int64_t byte, bool shared = false) const {
    Lock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    if (shared) range.l_type = F_RDLCK;
    if (fcntl(descriptor_, F_OFD_SETLK, &range) == 0 || is_unsupported(errno)) return true;
    if (errno != EAGAIN && errno != EACCES) throw cannot("lock", path_);
    return false;
  }
  // Whether another File, in any process, holds a lock on one of its bytes.
  bool is_locked() const {
    Lock all{.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor_, F_OFD_GETLK, &all) == 0 && all.l_type != F_UNLCK;
  }

 private:
  using Lock = struct flock;

  Path path_;
  int descriptor_;
};

inline std::span<const uint8_t> bytes_of(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

inline std::string read_text(const Path& path, size_t limit) {
  return File(path, O_RDONLY).read<std::string>(limit);
}

inline Path folder_of(const Path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

inline void require_writable(const Path& folder) {
  if (access(folder.c_str(), W_OK | X_OK) != 0) throw cannot("write in the folder", folder);
}

inline void make_writable_folder(const Path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) throw cannot("make the folder", folder, error.value());
  require_writable(folder);
}

// For the user's own data and settings. Each folder that it makes is closed to others, as XDG asks.
inline void make_private_folder(const Path& folder) {
  Path so_far;
  for (const Path& part : access(folder.c_str(), F_OK) == 0 ? Path() : folder) {
    so_far /= part;
    if (access(so_far.c_str(), F_OK) != 0 && mkdir(so_far.c_str(), S_IRWXU) != 0 && errno != EEXIST)
      throw cannot("make the folder", folder);
  }
  make_writable_folder(folder);
}

inline void sync_folder_of(const Path& path) {
  File(folder_of(path), O_RDONLY | O_DIRECTORY).sync();
}

inline void remove_file(const Path& path) {
  if (unlink(path.c_str()) != 0 && errno != ENOENT) throw cannot("remove", path);
  sync_folder_of(path);
}

// After any failure or crash, the file holds either the old bytes or the new. A link stays a link,
// and the file keeps its mode.
inline void replace_file(const Path& path, std::span<const uint8_t> bytes) {
  std::error_code dangling;
  const Path linked = is_symlink(symlink_status(path, dangling)) ? canonical(path, dangling) : "";
  const Path target = linked.empty() ? path : linked;
  const Path draft = target.native() + ".new";
  try {
    const File file(draft, O_WRONLY | O_CREAT | O_TRUNC);
    // Some disks have no modes, and refuse.
    if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.descriptor(), old.st_mode);
    file.write(bytes);
    file.sync();
    if (std::rename(draft.c_str(), target.c_str()) != 0) throw cannot("rename", draft);
  } catch (const Failure&) {
    unlink(draft.c_str());
    throw;
  }
  sync_folder_of(target);
}

// To another disk too, where the copy is safe before the original goes.
inline void move_file(const Path& from, const Path& to) {
  if (std::rename(from.c_str(), to.c_str()) == 0) return;
  if (errno != EXDEV) throw cannot("rename", from);
  replace_file(to, File(from, O_RDONLY).read(SIZE_MAX));
  remove_file(from);
}

// The path itself, or with -2, -3 and so on before its extension if it is taken.
inline Path free_name(const Path& wanted) {
  Path path = wanted;
  for (int32_t copy = 2; exists(path); ++copy) {
    path.replace_filename(wanted.stem().native() + "-" + std::to_string(copy) +
                          wanted.extension().native());
  }
  return path;
}

}  // namespace spn
