// A trace says what a world does, a line at a time, with tabs between seven fields:
//
//   turn, event, plugin, handler, stream, bound, value     a draw
//   turn, event, plugin, handler, field, "=", value        a change, while in focus
//   turn, "", "", "", table or stream, "#", digest         what a command changed
//   turn, "", "", "", "command", ">", the command          and then the command itself
//
// A line that starts with "#" is a note, and is never compared.
#pragma once

#include <optional>
#include <spinneret/lines.hpp>
#include <spinneret/tracer.hpp>
#include <spinneret/words.hpp>

#include "output_file.hpp"

namespace spn {

inline bool is_trace_line(std::string_view line) {
  const auto fields = split_at('\t', line);
  if (fields.size() < 6 || fields.size() > 7 || !parse_integer(fields[0])) return false;
  const bool draw = fields[4].find(':') != std::string_view::npos && parse_integer(fields[5]);
  return draw || fields[5] == "=" || fields[5] == "#" || fields[5] == ">";
}

inline bool starts_as_a_trace(std::string_view start) {
  for (const std::string_view line : split_at('\n', start)) {
    const bool note = line.starts_with('#') && is_identifier(line.substr(1, line.find('\t') - 1));
    if (!note) return is_trace_line(line);
  }
  return start.find('\t') != std::string_view::npos;
}

inline constexpr FileKind trace_kind{"a trace", starts_as_a_trace};

// What a subcommand's --trace and --focus ask for. With no --trace it does nothing.
class TraceFile {
 public:
  TraceFile(const Tool& tool, Text path, int64_t focus,
            std::initializer_list<std::string_view> in_use = {})
      : tracer_(tool, optional), steps_(tool, optional), focus_(focus) {
    if (path.size == 0) return;
    if (!tracer_) throw Failure("--trace needs the plugin \"check\", which is not loaded");
    path_ = file_.emplace(tool, text(path), trace_kind, in_use).stream_path();
  }

  // The first world, and then each that is loaded from the last.
  void follow(const World& world) const {
    if (file_) tracer_.trace(world, path_.c_str(), focus_);
  }
  void end_step(const std::string& label) const {
    if (file_ && steps_) steps_.end_step(path_.c_str(), label.c_str());
  }
  void finish() {
    if (file_) file_->finish();
  }

 private:
  Tracer tracer_;
  TraceSteps steps_;
  int64_t focus_;
  std::optional<OutputFile> file_;
  std::string path_;
};

}  // namespace spn
