// Lines of text, and a tool's standard output.
#pragma once

#include <spinneret/files.hpp>
#include <spinneret/utf8.hpp>

namespace spn {

// A separator at the very end starts no further piece.
inline std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
  }
  return pieces;
}

// As it is, and at once.
inline void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw cannot("write", "the output");
}

// Each line of it, with nothing that a terminal would obey.
inline void say(std::string_view lines, const std::string& indent = "") {
  for (const std::string_view line : split_at('\n', lines))
    write_output(indent + utf8::harmless(line) + "\n");
}

}  // namespace spn
