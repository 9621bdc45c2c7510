#include "file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace spn::play {
namespace {

[[noreturn]] void cannot(const char* verb, const Path& path, int error = errno) {
  throw Failure(
      fmt::format("cannot {} {}: {}", verb, path.native(), std::generic_category().message(error)));
}

void sync_folder_of(const Path& path) { File(path.parent_path(), O_RDONLY | O_DIRECTORY).sync(); }

}  // namespace

File::File(Path path, int flags)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) cannot("open", path_);
}

File::File(Anonymous /*in_memory*/)
    : path_("a file in memory"), descriptor_(memfd_create("spinneret", MFD_CLOEXEC)) {
  if (descriptor_ < 0) cannot("make", path_);
}

File::~File() { close(descriptor_); }

void File::rewind() const {
  if (lseek(descriptor_, 0, SEEK_SET) != 0) cannot("rewind", path_);
}

std::vector<uint8_t> File::read(size_t limit) const {
  std::vector<uint8_t> bytes;
  std::array<uint8_t, 16'384> block;
  while (const ssize_t count =
             TEMP_FAILURE_RETRY(::read(descriptor_, block.data(), block.size()))) {
    if (count < 0) cannot("read", path_);
    bytes.insert(bytes.end(), block.begin(), block.begin() + count);
    if (bytes.size() > limit)
      throw Failure(fmt::format("{} is over the limit of {} bytes", path_.native(), limit));
  }
  return bytes;
}

void File::write(std::span<const uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()));
    if (count < 0) cannot("write", path_);
    bytes = bytes.subspan(static_cast<size_t>(count));
  }
}

void File::sync() const {
  if (fsync(descriptor_) != 0) cannot("sync", path_);
}

void File::wait_for_lock() const {
  if (TEMP_FAILURE_RETRY(flock(descriptor_, LOCK_EX)) != 0) cannot("lock", path_);
}

bool File::try_lock(int64_t byte) const {
  const struct flock range {
    .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1
  };
  if (fcntl(descriptor_, F_OFD_SETLK, &range) == 0) return true;
  if (errno != EAGAIN && errno != EACCES) cannot("lock", path_);
  return false;
}

void make_writable_folder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) cannot("make the folder", folder, error.value());
  if (access(folder.c_str(), W_OK | X_OK) != 0) cannot("write in the folder", folder);
}

void replace_file(const Path& path, std::span<const uint8_t> bytes) {
  const Path draft = path.native() + ".new";
  try {
    const File file(draft, O_WRONLY | O_CREAT | O_TRUNC);
    file.write(bytes);
    file.sync();
    move_file(draft, path);
  } catch (const Failure&) {
    unlink(draft.c_str());
    throw;
  }
  sync_folder_of(path);
}

Path free_name(const Path& wanted) {
  Path path = wanted;
  for (int32_t copy = 2; exists(path); ++copy) {
    path.replace_filename(
        fmt::format("{}-{}{}", wanted.stem().native(), copy, wanted.extension().native()));
  }
  return path;
}

void move_file(const Path& from, const Path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) cannot("rename", from);
}

void remove_file(const Path& path) {
  if (unlink(path.c_str()) != 0 && errno != ENOENT) cannot("remove", path);
  sync_folder_of(path);
}

}  // namespace spn::play
