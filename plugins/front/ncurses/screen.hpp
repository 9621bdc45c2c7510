// The terminal while curses has it.
#pragma once

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <spinneret/utf8.hpp>

#include "pen.hpp"

namespace spn::ncurses {

class Screen {
 public:
  Screen() : unicode_(choose_locale()), screen_(start()), pen_(!is_set("NO_COLOR")) {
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

  // Sends the cells that differ from the last frame.
  void show(Frame frame) {
    const auto width = static_cast<size_t>(std::min(frame.width, size_.x));
    for (int32_t y = 0; y < std::min(frame.height, size_.y); ++y) {
      const std::span row(frame.cells + ptrdiff_t{y} * frame.width, width);
      const std::span shown(shown_.data() + ptrdiff_t{y} * size_.x, width);
      if (std::memcmp(row.data(), shown.data(), row.size_bytes()) != 0) mend(shown, row, y);
    }
    frame.width = size_.x;
    pen_.finish(frame);
  }

  // Takes the window's present size, and trusts nothing that is on it.
  void fit() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
      resize_term(std::min<int>(window.ws_row, largest), std::min<int>(window.ws_col, largest));
    }
    size_ = {COLS, LINES};
    shown_.assign(static_cast<size_t>(COLS) * static_cast<size_t>(LINES), Cell{});
    reset_prog_mode();  // After SIGSTOP the modes are the shell's.
    clearok(curscr, true);
    wrefresh(stdscr);
    pen_.forget();
  }

  // Until it is next fitted.
  void hand_back() {
    pen_.lift();
    endwin();
  }

 private:
  static constexpr int largest = 1000;

  static std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
  }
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

  static bool is_wide(std::span<const Cell> row, size_t x) {
    return x + 1 < row.size() && (row[x + 1].flags & SPN_CELL_CONTINUES);
  }

  // The locale's tables are far away, and a map has few glyphs.
  int width_of(char32_t glyph) {
    if (glyph < 0x80) return 1;
    auto& [known, width] = widths_[glyph % widths_.size()];
    if (std::exchange(known, glyph) != glyph) width = wcwidth(static_cast<wchar_t>(glyph));
    return width;
  }

  // A glyph that would not fill exactly its cells gives way to its twin, and so no row slips.
  char32_t character(std::span<const Cell> row, size_t x) {
    const Cell& cell = row[x];
    const int room = is_wide(row, x) ? 2 : 1;
    const bool fits = cell.glyph < 0x80 || (unicode_ && width_of(cell.glyph) == room);
    if (fits && utf8::printable(cell.glyph)) return cell.glyph;
    return cell.ascii < 0x80 && utf8::printable(cell.ascii) ? cell.ascii : U'?';
  }

  // They differ somewhere.
  void mend(std::span<Cell> shown, std::span<const Cell> row, int32_t y) {
    const auto differs = [&](size_t x) {
      return std::memcmp(&row[x], &shown[x], sizeof(Cell)) != 0;
    };
    size_t first = 0;
    size_t last = row.size() - 1;
    while (!differs(first)) ++first;
    while (!differs(last)) --last;
    for (size_t x = first > 0 ? first - 1 : 0; x < std::min(last + 2, row.size()); ++x) {
      // Writing over either half of a wide character wipes out the other.
      const bool paired =
          is_wide(row, x) || is_wide(shown, x) || (shown[x].flags & SPN_CELL_CONTINUES);
      if (paired || differs(x)) put(row, x, y);
      shown[x] = row[x];
    }
  }

  void put(std::span<const Cell> row, size_t x, int32_t y) {
    const bool half = row[x].flags & SPN_CELL_CONTINUES;
    if (half && x > 0 && width_of(character(row, x - 1)) == 2) return;
    const char32_t glyph = half ? U' ' : character(row, x);
    const int32_t width = width_of(glyph);
    const Point at{static_cast<int32_t>(x), y};
    if (corner_scrolls_ && at + Point{width, 1} == size_) return;
    pen_.write(at, glyph, width, row[x]);
  }

  bool unicode_;
  SCREEN* screen_;
  Pen pen_;
  // Whether writing the last cell would scroll the screen.
  bool corner_scrolls_ = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
  std::array<std::pair<char32_t, int>, 61> widths_{};
  Point size_{};
  std::vector<Cell> shown_;
};

}  // namespace spn::ncurses
