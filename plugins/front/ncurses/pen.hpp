// Writes cells with the terminal's own control strings. Refreshing a curses window would expand
// each string afresh every time, which costs more than the rules and the drawing of a step
// together.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <spinneret/utf8.hpp>
#include <tuple>
#include <utility>

#include "inks.hpp"

namespace spn::ncurses {

class Pen {
 public:
  explicit Pen(bool colours_wanted) : inks_(colours_wanted) {}

  // Nothing is sent until the frame is finished.
  void write(Point at, char32_t glyph, int32_t columns, const Cell& cell) {
    const Ink ink = inks_.of(cell);
    if (runs_.empty() || !runs_.back().goes_on_with(at, glyph, ink))
      runs_.push_back({ink, at, at, glyphs_.size()});
    utf8::append(glyphs_, glyph);
    Run& run = runs_.back();
    run.size = glyphs_.size() - run.first;
    // Terminals disagree about wide characters, and so about where they leave the cursor.
    run.end = columns == 1 ? at + Point{1, 0} : nowhere;
  }

  // Ink by ink, in one write: a short move takes fewer bytes than a change of colour.
  void finish(const Frame& frame) {
    std::sort(runs_.begin(), runs_.end(), [](const Run& a, const Run& b) {
      return std::tie(a.ink, a.first) < std::tie(b.ink, b.first);
    });
    for (const Run& run : runs_) {
      move_to(run.start);
      inks_.change(std::exchange(ink_, run.ink), run.ink, bytes_);
      bytes_.append(glyphs_, run.first, run.size);
      at_ = run.end.x < frame.width ? run.end : nowhere;
    }
    runs_.clear();
    glyphs_.clear();
    heed(frame.mouse);
    move_to(frame.cursor);
    flush();
  }

  // Leaves the terminal as curses believes it to be: plain, with the cursor at the top.
  void lift() {
    forget();
    inks_.change(ink_, {}, bytes_);
    finish({});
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

    bool goes_on_with(Point at, char32_t glyph, Ink next) const {
      if (glyph == ' ') next.colour = ink.colour;
      return at == end && next == ink;
    }
  };

  void move_to(Point at) {
    const Point from = std::exchange(at_, at);
    const Point way = at - from;
    if (at == from) return;
    if (!is_ansi_) {
      bytes_ += tiparm(address_.c_str(), at.y, at.x);
    } else if (from != nowhere && way.y >= 0 && way.y <= 3) {
      bytes_.append(static_cast<size_t>(way.y), '\n');
      move_across(way.x);
    } else {
      bytes_.append("\033[").append(std::to_string(at.y + 1)).append(1, ';');
      bytes_.append(std::to_string(at.x + 1)).append(1, 'H');
    }
  }

  void move_across(int32_t columns) {
    if (columns <= 0 && columns >= -3) {
      bytes_.append(static_cast<size_t>(-columns), '\b');
      return;
    }
    bytes_ += "\033[";
    if (columns != 1) bytes_ += std::to_string(std::abs(columns));
    bytes_ += columns > 0 ? 'C' : 'D';
  }

  void heed(spn_mouse mouse) {
    if (mouse == mouse_ || !has_mouse_) return;
    constexpr std::array requests{"\033[?1003l\033[?1000l\033[?1006l",
                                  "\033[?1003l\033[?1000h\033[?1006h",
                                  "\033[?1000h\033[?1003h\033[?1006h"};
    bytes_ += requests.at(mouse);
    mouse_ = mouse;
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

  Inks inks_;
  std::string address_ = capability("cup");
  // Nearly every terminal has this form, and with it the short moves of the same standard.
  bool is_ansi_ = address_ == "\033[%i%p1%d;%p2%dH";
  bool has_mouse_ = !capability("kmous").empty();
  spn_mouse mouse_ = SPN_MOUSE_OFF;
  std::vector<Run> runs_;
  std::string glyphs_;
  std::string bytes_;
  Point at_ = nowhere;
  Ink ink_{Ink::unknown};
};

}  // namespace spn::ncurses
