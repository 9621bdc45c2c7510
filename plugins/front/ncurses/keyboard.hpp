// Bytes into keys. getch is not used: it reads a byte at a time, cannot tell a hang-up from
// silence, and hands over an unknown sequence as letters, each of which would be a command.
#pragma once

#include <curses.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <spinneret/display.hpp>
#include <spinneret/utf8.hpp>

#include "terminfo.hpp"

namespace spn::ncurses {

class Keyboard {
 public:
  // Call it when there is something to read. False once the terminal has gone.
  bool receive() {
    std::array<char, 256> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) pending_.append(bytes.data(), static_cast<size_t>(count));
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
  }

  // The next whole key, if one has arrived.
  Key take() {
    while (const size_t size = first_length()) {
      const Key key = decode(pending_.substr(0, size));
      pending_.erase(0, size);
      if (key != SPN_NO_KEY) return key;
    }
    return SPN_NO_KEY;
  }

  bool holds_part_of_a_key() const { return !pending_.empty(); }

  // No more of it is coming.
  Key take_part() {
    const bool lone_escape = pending_ == "\033";
    pending_.clear();
    return lone_escape ? SPN_KEY_ESCAPE : SPN_NO_KEY;
  }

 private:
  static constexpr size_t longest_sequence = 32;

  // 0 if it has not all arrived.
  size_t first_length() const {
    if (pending_.empty()) return 0;
    if (pending_[0] != '\033') {
      const size_t wanted = utf8::length(pending_[0]);
      std::string_view rest = pending_;
      utf8::take(rest);
      return rest.empty() && pending_.size() < wanted ? 0 : pending_.size() - rest.size();
    }
    if (pending_.size() == 1) return 0;
    if (back_tab_.size() == 2 && pending_.starts_with(back_tab_)) return 2;
    if (pending_[1] != '[' && pending_[1] != 'O') return 1;
    // A terminal with only the old form of mouse report follows it with three raw bytes.
    if (pending_.starts_with("\033[M")) return pending_.size() < 6 ? 0 : 6;
    // The Linux console's function keys have a second bracket.
    for (size_t i = pending_.starts_with("\033[[") ? 3 : 2; i < pending_.size(); ++i) {
      if (pending_[i] < ' ') return i;
      if (pending_[i] >= '@' || pending_[i] == '$' || i == longest_sequence) return i + 1;
    }
    return 0;
  }

  Key decode(const std::string& bytes) const {
    if (bytes == back_tab_) return shifted(SPN_KEY_TAB);
    if (bytes.starts_with("\033[<") || bytes.starts_with("\033[M")) return mouse_key(bytes);
    if (bytes[0] == '\033' && bytes.size() > 1) {
      const Key key = common_key(bytes);
      return key != SPN_NO_KEY ? key : terminfo_key(key_defined(bytes.c_str()));
    }
    if (bytes == "\n") return SPN_KEY_ENTER;
    if (bytes == "\b") return SPN_KEY_BACKSPACE;
    std::string_view rest = bytes;
    const char32_t character = utf8::take(rest);
    return character == utf8::replacement ? SPN_NO_KEY : typed(character);
  }

  // Releases, drags and the other buttons are passed over.
  static Key mouse_key(const std::string& report) {
    std::array<int32_t, 3> fields{};  // The button, the column and the row.
    const char* next = report.data() + 3;
    const char* last = report.data() + report.size() - 1;
    for (int32_t& field : fields) {
      if (report[2] == 'M') {
        field = static_cast<unsigned char>(*next++) - ' ';
      } else if (next < last && *last == 'M') {
        next = std::from_chars(next, last, field).ptr + 1;
      }
    }
    const auto [button, column, row] = fields;
    if (std::min(column, row) < 1 || std::max(column, row) > SPN_MOUSE_ROW) return SPN_NO_KEY;
    constexpr std::array<std::pair<int32_t, Key>, 5> gestures{{{0, SPN_KEY_CLICK},
                                                               {2, SPN_KEY_RIGHT_CLICK},
                                                               {35, SPN_KEY_HOVER},
                                                               {64, SPN_KEY_WHEEL_UP},
                                                               {65, SPN_KEY_WHEEL_DOWN}}};
    for (const auto& [code, gesture] : gestures) {
      if (code == button) return moused(gesture, {column - 1, row - 1});
    }
    return SPN_NO_KEY;
  }

  // What terminals send whatever TERM says: a multiplexer passes on another's sequences, and few
  // descriptions cover the keypad or the shifted keys.
  static Key common_key(std::string_view sequence) {
    const char last = sequence.back();
    std::string_view middle = sequence.substr(2, sequence.size() - 3);
    if (sequence[1] == 'O' && last >= 'j' && last <= 'y') return typed(char32_t(last - 'p' + '0'));
    if (sequence == "\033OM") return SPN_KEY_ENTER;
    if (sequence == "\033[Z") return shifted(SPN_KEY_TAB);
    const bool shift = middle.ends_with(";2");
    if (shift) middle.remove_suffix(2);
    const bool plain = last == '~' ? middle.size() == 1 : middle.empty() || middle == "1";
    if (!plain) return SPN_NO_KEY;
    const Key key = cursor_key(last == '~' ? middle[0] : last);
    return shift && key >= SPN_KEY_UP ? shifted(key) : key;
  }

  static Key cursor_key(char code) {
    constexpr std::string_view codes = "ABCDH17F4856EG";
    constexpr std::array keys{SPN_KEY_UP,   SPN_KEY_DOWN, SPN_KEY_RIGHT,   SPN_KEY_LEFT,
                              SPN_KEY_HOME, SPN_KEY_HOME, SPN_KEY_HOME,    SPN_KEY_END,
                              SPN_KEY_END,  SPN_KEY_END,  SPN_KEY_PAGE_UP, SPN_KEY_PAGE_DOWN,
                              typed('5'),   typed('5')};
    const size_t index = codes.find(code);
    return index < keys.size() ? keys[index] : SPN_NO_KEY;
  }

  static Key terminfo_key(int code) {
    struct Known {
      int code;
      Key key;
    };
    constexpr std::array<Known, 8> known{{{KEY_SR, shifted(SPN_KEY_UP)},
                                          {KEY_SF, shifted(SPN_KEY_DOWN)},
                                          {KEY_SLEFT, shifted(SPN_KEY_LEFT)},
                                          {KEY_SRIGHT, shifted(SPN_KEY_RIGHT)},
                                          {KEY_SHOME, shifted(SPN_KEY_HOME)},
                                          {KEY_SEND, shifted(SPN_KEY_END)},
                                          {KEY_PPAGE, SPN_KEY_PAGE_UP},
                                          {KEY_NPAGE, SPN_KEY_PAGE_DOWN}}};
    for (const Known& entry : known) {
      if (entry.code == code) return entry.key;
    }
    return SPN_NO_KEY;
  }

  std::string back_tab_ = capability("kcbt");  // On the Linux console it is Esc and Tab.
  std::string pending_;
};

}  // namespace spn::ncurses
