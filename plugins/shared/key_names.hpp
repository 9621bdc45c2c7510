// Keys as data files write them, and as help shows them.
#pragma once

#include <spinneret/display.hpp>
#include <spinneret/utf8.hpp>
#include <spinneret/words.hpp>

namespace spn {

struct NamedKey {
  Key key;
  std::string_view written, shown;
};

inline constexpr std::array<NamedKey, 13> named_keys{{{SPN_KEY_TAB, "tab", "Tab"},
                                                      {SPN_KEY_ENTER, "enter", "Enter"},
                                                      {SPN_KEY_ESCAPE, "esc", "Esc"},
                                                      {typed(' '), "space", "Space"},
                                                      {SPN_KEY_BACKSPACE, "backspace", "Backspace"},
                                                      {SPN_KEY_UP, "up", "Up"},
                                                      {SPN_KEY_DOWN, "down", "Down"},
                                                      {SPN_KEY_LEFT, "left", "Left"},
                                                      {SPN_KEY_RIGHT, "right", "Right"},
                                                      {SPN_KEY_HOME, "home", "Home"},
                                                      {SPN_KEY_END, "end", "End"},
                                                      {SPN_KEY_PAGE_UP, "page_up", "PgUp"},
                                                      {SPN_KEY_PAGE_DOWN, "page_down", "PgDn"}}};

constexpr bool is_letter(Key key) { return (key | 0x20) >= 'a' && (key | 0x20) <= 'z'; }

constexpr Key with_ctrl(char32_t letter) { return static_cast<Key>(letter & 0x1F); }

// These end or suspend the program, and never arrive as keys.
constexpr bool is_the_terminals(Key key) { return key == with_ctrl('c') || key == with_ctrl('z'); }

// SPN_NO_KEY if it names none.
constexpr Key parse_key(std::string_view name) {
  if (name.starts_with("shift-")) {
    const Key plain = parse_key(name.substr(6));
    return plain == SPN_KEY_TAB || plain >= SPN_KEY_UP ? shifted(plain) : SPN_NO_KEY;
  }
  if (name.starts_with("ctrl-")) {
    const Key plain = parse_key(name.substr(5));
    return is_letter(plain) ? with_ctrl(plain) : SPN_NO_KEY;
  }
  for (const NamedKey& named : named_keys) {
    if (named.written == name) return named.key;
  }
  const char32_t character = name.empty() ? 0 : utf8::take(name);
  return name.empty() && utf8::printable(character) ? typed(character) : SPN_NO_KEY;
}

// Throws if it names none.
inline Key require_key(std::string_view name, std::string_view owner) {
  if (const Key key = parse_key(name)) return key;
  throw Failure(std::string(owner) + " has the key \"" + utf8::harmless(name) +
                "\", which is not one character or a name such as ctrl-p, tab or shift-up");
}

// As parse_key reads it.
inline std::string written_name(Key key) {
  if (key == SPN_NO_KEY || gesture_of(key) != SPN_NO_KEY) return "";
  if (key & SPN_KEY_SHIFT) return "shift-" + written_name(static_cast<Key>(key - SPN_KEY_SHIFT));
  for (const NamedKey& named : named_keys) {
    if (named.key == key) return std::string(named.written);
  }
  std::string name = key < ' ' ? "ctrl-" : "";
  utf8::append(name, key < ' ' ? static_cast<Key>(key + 'a' - 1) : key);
  return name;
}

inline std::string key_name(Key key) {
  if (key & SPN_KEY_SHIFT) return "Shift-" + key_name(static_cast<Key>(key - SPN_KEY_SHIFT));
  for (const NamedKey& named : named_keys) {
    if (named.key == key) return std::string(named.shown);
  }
  std::string name = written_name(key);
  if (name.starts_with("ctrl-")) utf8::capitalise(name);
  return name;
}

// The other way. SPN_NO_KEY if it is not the name of one key.
inline Key key_shown_as(std::string_view name) {
  return name.size() == 1 ? parse_key(name) : parse_key(lower_case(name));
}

}  // namespace spn
