#pragma once

#include <fmt/core.h>
#include <spinneret/tool.h>

#include <cerrno>
#include <fstream>
#include <spinneret/context.hpp>
#include <system_error>

namespace spn::sim {

// A line of tab-separated fields for each draw: turn, event, plugin, handler, stream, bound, value.
class Trace {
 public:
  explicit Trace(std::string_view path) : path_(path), file_(path_) { flush(); }

  void drawn(const spn_draw& draw) {
    file_ << fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", draw.turn, draw.event, draw.plugin,
                         draw.handler, draw.stream, draw.bound, draw.value);
  }

  void flush() {
    if (file_.flush()) return;
    throw Failure(
        fmt::format("cannot write {}: {}", path_, std::generic_category().message(errno)));
  }

 private:
  std::string path_;
  std::ofstream file_;
};

}  // namespace spn::sim
