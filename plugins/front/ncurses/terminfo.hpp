#pragma once

#include <curses.h>

#include <cstdlib>
#include <string>
#include <string_view>

namespace spn::ncurses {

inline std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// A control string, without the delays that only a serial line needs. Empty if there is none.
inline std::string capability(const char* name) {
  const char* found = tigetstr(name);
  std::string control = found == nullptr ? "" : found;
  for (size_t at = control.find("$<"); at != std::string::npos; at = control.find("$<")) {
    control.erase(at, control.find('>', at) - at + 1);
  }
  return control;
}

}  // namespace spn::ncurses
