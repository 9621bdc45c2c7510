// The terminal while curses has it.
#pragma once

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <spinneret/utf8.hpp>

#include "colour_support.hpp"
#include "frame_painter.hpp"

namespace spn::ncurses {

class Screen {
 public:
  Screen() : unicode_(choose_locale()), screen_(start()) {
    choose(SPN_COLOURS_AUTO);
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, true);
    pass_bytes_as_they_are();
    fit();
  }
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() {
    hand_back();
    delscreen(screen_);
  }

  Point size() const { return size_; }

  int32_t columns(char32_t glyph) {
    const int width = unicode_ ? width_of(glyph) : 1;
    return width < 0 ? 1 : width;
  }

  ColourMode choose(ColourMode wanted) {
    const painting::Inks inks = colours_.inks_for(wanted);
    painter_.use(inks);
    return inks.mode();
  }

  // Sends the cells that differ from the last frame, in one write.
  void show(const Frame& frame, std::span<const Tint> tints) {
    heed(frame.mouse);
    painter_.paint(frame, tints, bytes_);
    flush();
  }

  // Takes the window's present size, and trusts nothing that is on it.
  void fit() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
      resize_term(std::min<int>(window.ws_row, largest), std::min<int>(window.ws_col, largest));
    }
    size_ = {COLS, LINES};
    reset_prog_mode();  // After SIGSTOP the modes are the shell's.
    clearok(curscr, true);
    wrefresh(stdscr);
    painter_.start_afresh(size_);
  }

  // Until it is next fitted.
  void hand_back() {
    heed(SPN_MOUSE_OFF);
    painter_.leave(bytes_);
    flush();
    endwin();
  }

 private:
  static constexpr int largest = 1000;

  static bool is_set(const char* name) { return !variable(name).empty(); }

  // Only LC_CTYPE, so that numbers are written the same everywhere. A UTF-8 locale that is not
  // installed, as is common over SSH, still says what the terminal can show.
  static bool choose_locale() {
    if (std::setlocale(LC_CTYPE, "") == nullptr) {
      for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (!is_set(name)) continue;
        if (strcasestr(variable(name).data(), "utf")) std::setlocale(LC_CTYPE, "C.UTF-8");
        break;
      }
    }
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  }

  static SCREEN* start() {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
      throw Failure("the game needs a terminal, and its input or output is not one");
    }
    const std::string advice = "; set TERM to the kind you have, such as xterm-256color";
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    if (screen == nullptr) throw Failure("the terminal that TERM names is unknown" + advice);
    if (tigetstr("cup") == nullptr) {
      endwin();
      delscreen(screen);
      throw Failure("the terminal that TERM names cannot move its cursor" + advice);
    }
    return screen;
  }

  // Or ctrl-s would freeze the screen, and ctrl-o and ctrl-v never arrive. On the way out,
  // each line feed would split the write.
  static void pass_bytes_as_they_are() {
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~tcflag_t{IXON};
    modes.c_oflag &= ~tcflag_t{OPOST};
    modes.c_lflag &= ~tcflag_t{IEXTEN};
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
  }

  static painting::Controls controls() {
    painting::Controls found{
        {capability("sgr0"), capability("bold"), capability("dim"), capability("rev")}};
    // Nearly every terminal has this form, and with it the short moves of the same standard.
    if (const std::string form = capability("cup"); form != "\033[%i%p1%d;%p2%dH")
      found.address = [form](Point at) -> std::string { return tiparm(form.c_str(), at.y, at.x); };
    return found;
  }

  // The locale's tables are far away, and a map has few glyphs.
  int width_of(char32_t glyph) {
    if (glyph < 0x80) return 1;
    auto& [known, width] = widths_[glyph % widths_.size()];
    if (std::exchange(known, glyph) != glyph) width = wcwidth(static_cast<wchar_t>(glyph));
    return width;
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

  bool unicode_;
  SCREEN* screen_;
  ColourSupport colours_;
  painting::FramePainter painter_{
      controls(), [this](char32_t glyph) { return unicode_ ? width_of(glyph) : -1; },
      tigetflag("am") > 0 && tigetflag("xenl") <= 0};
  bool has_mouse_ = !capability("kmous").empty();
  spn_mouse mouse_ = SPN_MOUSE_OFF;
  std::array<std::pair<char32_t, int>, 61> widths_{};
  Point size_{};
  std::string bytes_;
};

}  // namespace spn::ncurses
