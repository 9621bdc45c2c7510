#pragma once

#include <poll.h>
#include <unistd.h>

#include <spinneret/utf8.hpp>
#include <tuple>

namespace spn::net {

// A line for whoever runs the server. Their terminal may have gone, or stopped reading, and neither
// may end or hold up everybody's game. So the line is dropped if it cannot go at once.
inline void log_line(std::string_view line, int descriptor = STDOUT_FILENO) {
  const std::string safe = utf8::harmless(line) + "\n";
  pollfd sink{descriptor, POLLOUT, 0};
  if (poll(&sink, 1, 0) > 0) std::ignore = write(descriptor, safe.data(), safe.size());
}

}  // namespace spn::net
