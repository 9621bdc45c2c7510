#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <span>
#include <string>

namespace spn::host {

// False unless it fills `into`. A start reads hundreds of files, and a stream is slow to set up.
template <class T>
bool read_part(const std::string& file, uint64_t offset, std::span<T> into) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  const ssize_t count =
      pread(descriptor, into.data(), into.size_bytes(), static_cast<off_t>(offset));
  if (descriptor >= 0) close(descriptor);
  return count == static_cast<ssize_t>(into.size_bytes());
}

}  // namespace spn::host
