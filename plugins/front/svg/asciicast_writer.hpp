// Frames into the events of an asciicast: what a terminal would be sent, and when.
#pragma once

#include <fmt/format.h>

#include "escape.hpp"
#include "frame_painter.hpp"
#include "kept_frame.hpp"

namespace spn::svg {

// It may be played in a light terminal, and stopped at any moment. So every cell is given its
// background, each event ends in the terminal's own colours, and the cursor is never hidden.
class AsciicastWriter {
 public:
  // A line of JSON that turns the last frame into this one; nothing if they are alike.
  std::string event(const KeptFrame& frame) {
    const Point size{frame.width, frame.height};
    if (painter_.size() != size) painter_.start_afresh(size);
    painter_.use(frame.inks());
    std::string bytes;
    painter_.paint({size.x, size.y, frame.cells.data(), frame.cursor}, frame.tints, bytes);
    if (bytes.empty()) return "";
    painter_.reset_colours(bytes);
    return fmt::format("[{}.{:03},\"o\",{}]\n", frame.time / 1000, frame.time % 1000,
                       escape::json_string(bytes));
  }

 private:
  // This display gives every glyph one column, where a terminal may give these two.
  static int width_of(char32_t glyph) {
    return glyph >= 0x2E80 || (glyph >= 0x1100 && glyph < 0x1160) ? -1 : 1;
  }

  // No short moves: players disagree about what a line feed does.
  painting::FramePainter painter_{{.address = painting::standard_address}, width_of};
};

}  // namespace spn::svg
