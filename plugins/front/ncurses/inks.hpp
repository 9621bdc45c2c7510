// The colours and styles that a terminal has: sixteen colours, or eight, or none.
#pragma once

#include <array>
#include <spinneret/display.hpp>

#include "terminfo.hpp"

namespace spn::ncurses {

struct Ink {
  enum Style : uint8_t { plain, bold, dim, reverse, unknown };

  Style style = plain;
  int background = -1, colour = -1;  // -1 is the terminal's own.

  auto operator<=>(const Ink&) const = default;
};

class Inks {
 public:
  explicit Inks(bool colours_wanted) : colours_(colours_wanted ? count_colours() : 0) {}

  Ink of(const Cell& cell) const {
    if (colours_ == 0)
      return {cell.flags & SPN_CELL_STANDS_OUT ? Ink::reverse : weight(cell.colour)};
    Ink ink{.background = cell.background % colours_, .colour = cell.colour % colours_};
    if (colours_ == 8) {
      ink.style = weight(cell.colour);
      if (cell.colour == SPN_DARK_GREY) ink.colour = SPN_GREY;
      if (cell.background == SPN_DARK_GREY) ink.background = SPN_BLUE;
    }
    if (ink.colour == ink.background) {
      ink.colour = ink.background % 8 == SPN_GREY ? SPN_BLACK : SPN_GREY;
    }
    return ink;
  }

  // Appends what changes the one into the other.
  void change(Ink from, Ink to, std::string& bytes) {
    if (to.style != from.style) {
      bytes += styles_[Ink::plain];
      if (to.style != Ink::plain) bytes += styles_[to.style];
      from = {to.style};
    }
    if (to.colour != from.colour) bytes += expanded(foregrounds_, "setaf", to.colour);
    if (to.background != from.background) bytes += expanded(backgrounds_, "setab", to.background);
  }

 private:
  using Controls = std::array<std::string, 16>;

  // Past 256 the numbers are red, green and blue, and only the first eight keep their meaning.
  static int count_colours() {
    const int count = tigetnum("colors");
    if (count < 8 || capability("setaf").empty() || capability("setab").empty()) return 0;
    return count >= 16 && count <= 256 ? 16 : 8;
  }

  // Bold black is invisible on many terminals, so dark grey is dim instead.
  static Ink::Style weight(int colour) {
    if (colour == SPN_DARK_GREY) return Ink::dim;
    return colour > SPN_DARK_GREY ? Ink::bold : Ink::plain;
  }

  static const std::string& expanded(Controls& controls, const char* name, int colour) {
    std::string& control = controls[static_cast<size_t>(colour)];
    if (control.empty()) control = tiparm(capability(name).c_str(), colour);
    return control;
  }

  int colours_;
  std::array<std::string, Ink::unknown> styles_{capability("sgr0"), capability("bold"),
                                                capability("dim"), capability("rev")};
  Controls foregrounds_, backgrounds_;
};

}  // namespace spn::ncurses
