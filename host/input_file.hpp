// A file that is read in a call or two. A start reads hundreds, and a stream is slow to set up.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>

namespace spn::host {

class InputFile {
 public:
  explicit InputFile(const std::string& path) {
    if (stat(path.c_str(), &status_) != 0) {
      fault_ = errno;
    } else if (!S_ISREG(status_.st_mode)) {
      fault_ = S_ISDIR(status_.st_mode) ? EISDIR : ENOTSUP;
    } else {
      descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    }
  }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() {
    if (is_open()) close(descriptor_);
  }

  int fault() const { return fault_; }  // Why there is no ordinary file at the path, as an errno.
  bool is_open() const { return descriptor_ >= 0; }
  size_t size() const { return static_cast<size_t>(status_.st_size); }
  // False unless it gets them all.
  bool read(size_t offset, void* bytes, size_t count) const {
    return pread(descriptor_, bytes, count, static_cast<off_t>(offset)) ==
           static_cast<ssize_t>(count);
  }

 private:
  struct stat status_ {};
  int descriptor_ = -1, fault_ = 0;
};

}  // namespace spn::host
