// Which key the bytes of one whole character or escape sequence stand for.
#pragma once

#include <curses.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <spinneret/display.hpp>
#include <spinneret/utf8.hpp>

#include "terminfo.hpp"

namespace spn::ncurses {

class KeyDecoder {
 public:
  explicit KeyDecoder(const termios& modes) : erases_with_ctrl_h_(modes.c_cc[VERASE] == '\b') {}

  // On the Linux console it is Esc and Tab.
  const std::string& back_tab() const { return back_tab_; }

  // SPN_NO_KEY if they are no key that the game has.
  Key decode(const std::string& bytes) const {
    if (bytes == back_tab_) return shifted(SPN_KEY_TAB);
    if (bytes.starts_with("\033[<") || (bytes.starts_with("\033[M") && bytes.size() == 6))
      return mouse_key(bytes);
    if (bytes[0] == '\033' && bytes.size() > 1) return sequence_key(bytes);
    if (bytes == "\b" && erases_with_ctrl_h_) return SPN_KEY_BACKSPACE;
    std::string_view rest = bytes;
    const char32_t character = utf8::take(rest);
    return character == utf8::replacement ? SPN_NO_KEY : typed(character);
  }

 private:
  Key sequence_key(const std::string& bytes) const {
    if (bytes.size() < 3 || (bytes[1] != '[' && bytes[1] != 'O')) return SPN_NO_KEY;
    if (bytes[1] == 'O' && bytes.size() == 3) {
      if (const Key key = keypad_key(bytes[2])) return key;
    }
    const Key key = common_key(bytes);
    return key != SPN_NO_KEY ? key : terminfo_key(key_defined(bytes.c_str()));
  }

  // The keypad is asked to send plain characters, but may have been set not to.
  Key keypad_key(char code) const {
    if (code == 'M') return SPN_KEY_ENTER;
    if (code == 'l') return typed('+');  // A VT100's comma, where a PC has its plus.
    if (code >= 'j' && code <= 'y') return typed(static_cast<char32_t>(code - 'p' + '0'));
    // Elsewhere these are F2 to F4.
    if (is_putty_ && code >= 'Q' && code <= 'S') return typed(U"/*-"[code - 'Q']);
    return SPN_NO_KEY;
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

  // What terminals send whatever TERM says: a multiplexer passes on another's sequences, few
  // descriptions cover the shifted keys, and urxvt's has Shift-Up and Shift-Down swapped.
  static Key common_key(std::string_view sequence) {
    char last = sequence.back();
    std::string_view middle = sequence.substr(2, sequence.size() - 3);
    if (sequence == "\033[Z") return shifted(SPN_KEY_TAB);
    bool shift = true;
    if (middle.ends_with(";2")) {
      middle.remove_suffix(2);
    } else if (sequence[1] == 'O' && middle == "2") {
      middle = "";
    } else if (last == '$') {
      last = '~';
    } else if (sequence[1] == '[' && middle.empty() && last >= 'a' && last <= 'd') {
      last = static_cast<char>(last - 'a' + 'A');
    } else {
      shift = false;
    }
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

  bool erases_with_ctrl_h_;
  bool is_putty_ = variable("TERM").starts_with("putty");
  std::string back_tab_ = capability("kcbt");
};

}  // namespace spn::ncurses
