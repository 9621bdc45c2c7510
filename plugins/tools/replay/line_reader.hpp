#pragma once

#include <fmt/format.h>

#include <fstream>
#include <spinneret/files.hpp>

#include "recording_format.hpp"

namespace spn::replay {

// Reads a recording of any length a line at a time, passing over blank ones.
class LineReader {
 public:
  explicit LineReader(std::string path) : path_(std::move(path)), file_(path_, std::ios::binary) {
    if (!file_) throw cannot("read", path_);
  }

  // False at the end of the file.
  bool advance() {
    do {
      start_ = end_;
      if (file_.eof()) return false;
      ++number_;
      file_.getline(buffer_->data(), static_cast<std::streamsize>(buffer_->size()));
      if (file_.bad()) throw cannot("read", path_);
      if (file_.fail() && !file_.eof())
        throw fault(fmt::format("a line of a recording has at most {} bytes", longest));
      end_ += file_.gcount();
      line_ = {buffer_->data(), static_cast<size_t>(file_.gcount()) - (unfinished() ? 0 : 1)};
    } while (line_.find_first_not_of(" \t\r") == std::string_view::npos);
    return true;
  }

  // In place of the first `advance`.
  Header header() {
    if (!advance()) throw fault("the file is empty, not a Spinneret recording");
    return placed([&] { return parse_header(line_); });
  }

  std::string_view line() const { return line_; }
  int64_t start() const { return start_; }                          // Its offset in the file.
  bool unfinished() const { return file_.eof(); }                   // No newline follows it.
  bool is_torn() const { return unfinished() && !is_json(line_); }  // By a crash.
  Failure fault(std::string_view what) const {
    return Failure(fmt::format("{}:{}: {}", path_, number_, what));
  }
  // Adds this line's place to whatever is thrown.
  template <class Parse>
  std::invoke_result_t<Parse> placed(Parse parse) const {
    try {
      return parse();
    } catch (const Failure& failure) {
      throw fault(failure.what());
    }
  }

 private:
  static constexpr size_t longest = 262'144;
  using Buffer = std::array<char, longest + 1>;

  std::string path_;
  std::ifstream file_;
  // Left unfilled, so that only as much memory is touched as the longest line needs.
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  std::string_view line_;
  int64_t number_ = 0, start_ = 0, end_ = 0;
};

}  // namespace spn::replay
