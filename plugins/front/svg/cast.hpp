// Frames into the events of an asciicast: what a terminal would be sent, and when.
#pragma once

#include <fmt/format.h>

#include <spinneret/tiles.hpp>
#include <spinneret/utf8.hpp>

#include "darkroom.hpp"

namespace spn::svg {

class Caster {
 public:
  // A line of JSON that turns the last frame into this one; nothing if they are alike.
  std::string event(const Exposure& frame) {
    output_.clear();
    if (shown_.size() != frame.cells.size()) {
      shown_.assign(frame.cells.size(), {' ', ' ', SPN_GREY, SPN_BLACK});
      output_ = R"(\u001b[?25l\u001b[0m\u001b[2J)";
      pen_ = -1;
    }
    for (Point at{}; at.y < frame.height; ++at.y) {
      for (at.x = 0; at.x < frame.width; ++at.x) {
        const Cell& cell = frame.cells[index_of(frame, at)];
        Cell& shown = shown_[index_of(frame, at)];
        if (!look_alike({&cell, 1}, {&shown, 1})) put(at, shown = cell);
      }
    }
    if (output_.empty()) return "";
    return fmt::format("[{}.{:03},\"o\",\"{}\"]\n", frame.time / 1000, frame.time % 1000, output_);
  }

 private:
  // This display gives every glyph one column, where a terminal gives these two.
  static bool may_be_wide(char32_t glyph) {
    return glyph >= 0x2E80 || (glyph >= 0x1100 && glyph < 0x1160);
  }

  static int32_t code_of(int32_t colour) { return colour < 8 ? 30 + colour : 82 + colour; }

  void put(Point at, const Cell& cell) {
    if (at != cursor_) output_ += fmt::format(R"(\u001b[{};{}H)", at.y + 1, at.x + 1);
    cursor_ = at + Point{1, 0};
    if (const int32_t pen = cell.colour * 16 + cell.background; std::exchange(pen_, pen) != pen) {
      output_ += fmt::format(R"(\u001b[{};{}m)", code_of(cell.colour),
                             cell.background == SPN_BLACK ? 49 : code_of(cell.background) + 10);
    }
    const char32_t glyph = may_be_wide(cell.glyph) ? cell.ascii : cell.glyph;
    if (glyph == '"' || glyph == '\\') output_ += '\\';
    utf8::append(output_, utf8::printable(glyph) ? glyph : U' ');
  }

  std::vector<Cell> shown_;
  std::string output_;  // Already escaped for JSON.
  Point cursor_{-1, -1};
  int32_t pen_ = -1;
};

}  // namespace spn::svg
