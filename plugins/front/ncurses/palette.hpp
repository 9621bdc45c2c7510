// Sixteen colours on a terminal that has that many, or eight, or none.
#pragma once

#include <curses.h>

#include <bitset>
#include <spinneret/display.hpp>

namespace spn::ncurses {

struct Ink {
  attr_t attributes = A_NORMAL;
  short pair = 0;
};

class Palette {
 public:
  explicit Palette(bool wanted) {
    if (!wanted || !has_colors() || start_color() == ERR) return;
    // Past 256 the numbers are red, green and blue, and only the first eight keep their meaning.
    if (COLORS >= 16 && COLORS <= 256 && COLOR_PAIRS >= 256) {
      colours_ = 16;
    } else if (COLORS >= 8 && COLOR_PAIRS >= 64) {
      colours_ = 8;
    }
  }

  Ink ink(const Cell& cell) {
    if (colours_ == 0) {
      return {cell.flags & SPN_CELL_STANDS_OUT ? A_REVERSE : weight(cell.colour)};
    }
    Ink ink;
    int colour = cell.colour % colours_;
    int background = cell.background % colours_;
    if (colours_ == 8) {
      ink.attributes = weight(cell.colour);
      if (cell.colour == SPN_DARK_GREY) colour = SPN_GREY;
      if (cell.background == SPN_DARK_GREY) background = SPN_BLUE;
    }
    if (colour == background) colour = background % 8 == SPN_GREY ? SPN_BLACK : SPN_GREY;
    ink.pair = pair(colour, background);
    return ink;
  }

 private:
  // Bold black is invisible on many terminals, so dark grey is dim instead.
  static attr_t weight(int colour) {
    if (colour == SPN_DARK_GREY) return A_DIM;
    return colour > SPN_DARK_GREY ? A_BOLD : A_NORMAL;
  }

  // Numbered so that grey on black is pair 0, which curses fixes, and 64 pairs are enough for 8.
  short pair(int colour, int background) {
    const auto number = static_cast<short>(background * colours_ + (colour ^ SPN_GREY));
    if (number != 0 && !defined_[static_cast<size_t>(number)]) {
      init_pair(number, static_cast<short>(colour), static_cast<short>(background));
      defined_.set(static_cast<size_t>(number));
    }
    return number;
  }

  int colours_ = 0;
  std::bitset<256> defined_;
};

}  // namespace spn::ncurses
