// The terminal while curses has it.
#pragma once

#include <curses.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <span>
#include <spinneret/tiles.hpp>

#include "colour_support.hpp"
#include "frame_painter.hpp"
#include "glyph_widths.hpp"

namespace spn::ncurses {

class Screen {
 public:
  explicit Screen(const termios& modes) : modes_(modes) {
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
    const int width = widths_.of(glyph);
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
    if (probing_ == Probing::due) probe_for(frame);
    painter_.paint(frame, tints, bytes_);
    flush();
  }

  bool awaits_cursor_report() const { return probing_ == Probing::sent; }

  // True if the screen has to be fitted and drawn again.
  bool hear_cursor_report(int32_t column) {
    if (!awaits_cursor_report()) return false;
    probing_ = Probing::done;
    return widths_.learn(column);
  }

  // It may be another terminal by now, as under tmux.
  void doubt_widths() {
    if (probing_ == Probing::done) probing_ = Probing::due;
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
    // Pastes are to be marked. The keypad is to send what is on its keys, as terminals disagree
    // about its other mode, which curses has asked for.
    if (is_ansi_) bytes_ += "\033[?2004h\033>";
  }

  // Until it is next fitted.
  void hand_back() {
    heed(SPN_MOUSE_OFF);
    if (is_ansi_) bytes_ += "\033[?2004l";
    painter_.leave(bytes_);
    flush();
    endwin();
    tcsetattr(STDIN_FILENO, TCSANOW, &modes_);  // Curses cannot, once the output is thrown away.
  }

 private:
  static constexpr int largest = 1000;

  enum class Probing { due, sent, done, impossible };

  static SCREEN* start() {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
      throw Failure("the game needs a terminal, and its input or output is not one");
    }
    const std::string advice = "; set TERM to the kind you have, such as xterm-256color";
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    // Terminals that are newer than the system's descriptions all follow xterm.
    if (screen == nullptr) screen = newterm("xterm-256color", stdout, stdin);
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

  // Not before a frame needs it. That frame then covers the probe, and nothing waits for the
  // answer.
  void probe_for(const Frame& frame) {
    const std::span cells(frame.cells, tile_count(frame));
    if (std::ranges::all_of(cells, [](const Cell& cell) { return cell.glyph < 0x80; })) return;
    bytes_ += GlyphWidths::probe;
    painter_.start_afresh(size_);
    probing_ = Probing::sent;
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
      if (pollfd room{STDOUT_FILENO, POLLOUT, 0}; count < 0) poll(&room, 1, -1);
      if (count > 0) rest.remove_prefix(static_cast<size_t>(count));
    }
    bytes_.clear();
  }

  termios modes_;       // As they were before.
  GlyphWidths widths_;  // It sets the locale, which curses reads as it starts.
  SCREEN* screen_ = start();
  bool is_ansi_ = capability("cup").starts_with("\033[");
  Probing probing_ = is_ansi_ && widths_.is_unicode() ? Probing::due : Probing::impossible;
  ColourSupport colours_;
  painting::FramePainter painter_{controls(), [this](char32_t glyph) { return widths_.of(glyph); },
                                  tigetflag("am") > 0 && tigetflag("xenl") <= 0};
  bool has_mouse_ = !capability("kmous").empty();
  spn_mouse mouse_ = SPN_MOUSE_OFF;
  Point size_{};
  std::string bytes_;
};

}  // namespace spn::ncurses
