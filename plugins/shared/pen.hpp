// Turns glyphs and their inks into the bytes that a terminal is sent.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <spinneret/utf8.hpp>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "inks.hpp"

namespace spn::painting {

// The control strings in which terminals differ. Those for colours are ECMA-48's on all of them.
struct Controls {
  std::array<std::string, Ink::unknown> styles{"\033[0m", "\033[1m", "\033[2m", "\033[7m"};
  // Moves the cursor. Without it the pen uses ECMA-48's moves, the short ones too.
  std::function<std::string(Point)> address{};
};

// And then the mark that ends it.
inline void append_number(int32_t number, char mark, std::string& bytes) {
  std::array<char, 11> digits{};
  const char* const end = std::to_chars(digits.begin(), digits.end(), number).ptr;
  for (const char* digit = digits.data(); digit != end; ++digit) bytes += *digit;
  bytes += mark;
}

inline std::string standard_address(Point at) {
  std::string bytes = "\033[";
  append_number(at.y + 1, ';', bytes);
  append_number(at.x + 1, 'H', bytes);
  return bytes;
}

class Pen {
 public:
  explicit Pen(Controls controls) : controls_(std::move(controls)) {}

  void write(Point at, char32_t glyph, int32_t columns, Ink ink) {
    if (runs_.empty() || !runs_.back().goes_on_with(at, ink))
      runs_.push_back({ink, at, at, glyphs_.size()});
    utf8::append(glyphs_, glyph);
    Run& run = runs_.back();
    if (run.ink.colour == Ink::any) run.ink = ink;
    run.size = glyphs_.size() - run.first;
    // Terminals disagree about wide characters, and so about where they leave the cursor.
    run.end = columns == 1 ? at + Point{1, 0} : nowhere;
  }

  // Appends all that was written, ink by ink: a short move takes fewer bytes than a new colour.
  void finish(int32_t screen_width, Point cursor, std::string& bytes) {
    std::sort(runs_.begin(), runs_.end(), [](const Run& a, const Run& b) {
      return std::tie(a.ink, a.first) < std::tie(b.ink, b.first);
    });
    for (const Run& run : runs_) {
      move_to(run.start, bytes);
      change_to(run.ink, bytes);
      bytes.append(glyphs_, run.first, run.size);
      at_ = run.end.x < screen_width ? run.end : nowhere;
    }
    runs_.clear();
    glyphs_.clear();
    move_to(cursor, bytes);
  }

  // Back to the terminal's own colours.
  void reset(std::string& bytes) {
    ink_ = {Ink::unknown};
    change_to({}, bytes);
  }

  // Something else has written to the terminal.
  void forget() {
    at_ = nowhere;
    ink_ = {Ink::unknown};
  }

 private:
  // Cells side by side, in one ink.
  struct Run {
    Ink ink;
    Point start, end;
    size_t first, size = 0;  // Of its bytes in glyphs_.

    bool goes_on_with(Point at, Ink next) const {
      if (at != end || next.background != ink.background) return false;
      if (next.style == Ink::reverse || ink.style == Ink::reverse) return next == ink;
      return next.colour == Ink::any || ink.colour == Ink::any || next == ink;
    }
  };

  void change_to(Ink ink, std::string& bytes) {
    if (ink.style != ink_.style) {
      // A style can be taken off only together with the colours.
      if (ink_.style != Ink::plain) {
        bytes += controls_.styles[Ink::plain];
        ink_ = {Ink::plain};
      }
      if (ink.style != Ink::plain) bytes += controls_.styles[ink.style];
      ink_.style = ink.style;
    }
    if (ink.colour == Ink::any) ink.colour = ink_.colour;
    if (ink == ink_) return;
    bytes += "\033[";
    if (ink.colour != ink_.colour) append_colour(ink.colour, 30, bytes);
    if (ink.background != ink_.background) append_colour(ink.background, 40, bytes);
    bytes.back() = 'm';
    ink_ = ink;
  }

  // `base` is 30 for a glyph and 40 for its background.
  static void append_colour(int32_t colour, int32_t base, std::string& bytes) {
    const auto add = [&bytes](auto... numbers) { (append_number(numbers, ';', bytes), ...); };
    if (colour >= Ink::exact) {
      add(base + 8, 2, rgb(colour).red, rgb(colour).green, rgb(colour).blue);
    } else if (colour >= first_of_cube) {
      add(base + 8, 5, colour);
    } else if (colour == Ink::usual) {
      add(base + 9);
    } else {
      add(colour < 8 ? base + colour : base + 52 + colour);
    }
  }

  void move_to(Point at, std::string& bytes) {
    const Point from = std::exchange(at_, at);
    const Point way = at - from;
    if (at == from) return;
    if (controls_.address) {
      bytes += controls_.address(at);
    } else if (from != nowhere && way.y >= 0 && way.y <= 3) {
      bytes.append(static_cast<size_t>(way.y), '\n');
      move_across(way.x, bytes);
    } else {
      bytes += standard_address(at);
    }
  }

  static void move_across(int32_t columns, std::string& bytes) {
    if (columns <= 0 && columns >= -3) {
      bytes.append(static_cast<size_t>(-columns), '\b');
      return;
    }
    bytes += "\033[";
    if (columns == 1) {
      bytes += 'C';
    } else {
      append_number(std::abs(columns), columns > 0 ? 'C' : 'D', bytes);
    }
  }

  Controls controls_;
  std::vector<Run> runs_;
  std::string glyphs_;
  Point at_ = nowhere;
  Ink ink_{Ink::unknown};
};

}  // namespace spn::painting
