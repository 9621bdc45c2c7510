// Writes cells with the terminal's own control strings, in sixteen colours, or eight, or none.
// Refreshing a curses window would expand each string afresh every time, which costs more than the
// rules and the drawing of a step together. Here each is expanded once.
#pragma once

#include <curses.h>
#include <unistd.h>

#include <cerrno>
#include <spinneret/display.hpp>
#include <spinneret/utf8.hpp>

namespace spn::ncurses {

class Pen {
 public:
  explicit Pen(bool colours_wanted) : colours_(colours_wanted ? count_colours() : 0) {
    for (int colour = 0; colour < colours_; ++colour) {
      foregrounds_.emplace_back(tiparm(capability("setaf").c_str(), colour));
      backgrounds_.emplace_back(tiparm(capability("setab").c_str(), colour));
    }
  }

  void move_to(Point at) {
    if (at == at_) return;
    at_ = at;
    // Nearly every terminal has this form, and it is too often needed to be interpreted.
    if (is_ansi_) {
      bytes_.append("\033[").append(std::to_string(at.y + 1)).append(1, ';');
      bytes_.append(std::to_string(at.x + 1)).append(1, 'H');
    } else {
      bytes_ += tiparm(address_.c_str(), at.y, at.x);
    }
  }

  void write(char32_t glyph, int32_t columns, const Cell& cell) {
    Ink ink = ink_of(cell);
    if (glyph == ' ' && ink.style == ink_.style) ink.colour = ink_.colour;
    dip(ink);
    utf8::append(bytes_, glyph);
    at_.x += columns;
  }

  void heed(spn_mouse mouse) {
    if (mouse == mouse_ || !has_mouse_) return;
    constexpr std::array requests{"\033[?1003l\033[?1000l\033[?1006l",
                                  "\033[?1003l\033[?1000h\033[?1006h",
                                  "\033[?1000h\033[?1003h\033[?1006h"};
    bytes_ += requests.at(mouse);
    mouse_ = mouse;
  }

  // Leaves the terminal as curses believes it to be: plain, with the cursor at the top.
  void lift() {
    heed(SPN_MOUSE_OFF);
    bytes_ += styles_[plain];
    move_to({0, 0});
    flush();
  }

  // Something else has written to the terminal.
  void forget() {
    at_ = nowhere;
    ink_ = {.style = unknown};
  }

  // A terminal that takes no more has hung up, which the next read finds out.
  void flush() {
    for (std::string_view rest = bytes_; !rest.empty();) {
      const ssize_t count = ::write(STDOUT_FILENO, rest.data(), rest.size());
      if (count < 0 && errno != EINTR && errno != EAGAIN) break;
      if (count > 0) rest.remove_prefix(static_cast<size_t>(count));
    }
    bytes_.clear();
  }

 private:
  enum Style : uint8_t { plain, bold, dim, reverse, unknown };

  struct Ink {
    Style style = plain;
    int colour = -1, background = -1;  // -1 is the terminal's own.
  };

  // Without the delays that only a serial line needs.
  static std::string capability(const char* name) {
    const char* found = tigetstr(name);
    std::string control = found == nullptr ? "" : found;
    for (size_t at = control.find("$<"); at != std::string::npos; at = control.find("$<")) {
      control.erase(at, control.find('>', at) - at + 1);
    }
    return control;
  }

  // Past 256 the numbers are red, green and blue, and only the first eight keep their meaning.
  static int count_colours() {
    const int count = tigetnum("colors");
    if (count < 8 || capability("setaf").empty() || capability("setab").empty()) return 0;
    return count >= 16 && count <= 256 ? 16 : 8;
  }

  // Bold black is invisible on many terminals, so dark grey is dim instead.
  static Style weight(int colour) {
    if (colour == SPN_DARK_GREY) return dim;
    return colour > SPN_DARK_GREY ? bold : plain;
  }

  Ink ink_of(const Cell& cell) const {
    if (colours_ == 0) return {cell.flags & SPN_CELL_STANDS_OUT ? reverse : weight(cell.colour)};
    Ink ink{plain, cell.colour % colours_, cell.background % colours_};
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

  void dip(Ink ink) {
    if (ink.style != ink_.style) {
      bytes_ += styles_[plain];
      if (ink.style != plain) bytes_ += styles_[ink.style];
      ink_ = {ink.style};
    }
    if (ink.colour != ink_.colour) bytes_ += foregrounds_[static_cast<size_t>(ink.colour)];
    if (ink.background != ink_.background)
      bytes_ += backgrounds_[static_cast<size_t>(ink.background)];
    ink_ = ink;
  }

  int colours_;
  std::string address_ = capability("cup");
  bool is_ansi_ = address_ == "\033[%i%p1%d;%p2%dH";
  std::array<std::string, unknown> styles_{capability("sgr0"), capability("bold"),
                                           capability("dim"), capability("rev")};
  std::vector<std::string> foregrounds_, backgrounds_;
  bool has_mouse_ = !capability("kmous").empty();
  spn_mouse mouse_ = SPN_MOUSE_OFF;
  std::string bytes_;
  Point at_ = nowhere;
  Ink ink_{.style = unknown};
};

}  // namespace spn::ncurses
