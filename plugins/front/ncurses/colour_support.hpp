// Which colours the terminal has, by its description and its environment.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "inks.hpp"
#include "terminfo.hpp"

namespace spn::ncurses {

class ColourSupport {
 public:
  // A mode that is asked for by name is believed, since terminals often claim less than they have.
  painting::Inks inks_for(ColourMode wanted) const {
    if (wanted == SPN_COLOURS_16 && numbered_ == 0) wanted = SPN_COLOURS_NONE;
    return {wanted == SPN_COLOURS_AUTO ? best_ : wanted, numbered_};
  }

 private:
  static int32_t count_numbered() {
    const int count = tigetnum("colors");
    const std::string foreground = capability("setaf");
    if (count < 8 || foreground.empty()) return 0;
    if (count >= 256) return 256;
    return std::string_view(tiparm(foreground.c_str(), SPN_BRIGHT_RED)) == "\033[91m" ? 16 : 8;
  }

  // COLORTERM does not cross ssh, so some are known by name. It does leak into screen and the Linux
  // console, which claim fewer than 256 colours and have no more.
  static bool has_true_colour() {
    const std::string_view claimed = variable("COLORTERM");
    if (claimed == "truecolor" || claimed == "24bit" || tigetnum("colors") > 256) return true;
    constexpr std::array names{"kitty", "ghostty", "foot", "wezterm", "alacritty", "contour"};
    return tigetflag("RGB") > 0 || tigetflag("Tc") > 0 ||
           std::any_of(names.begin(), names.end(), [](const char* name) {
             return variable("TERM").find(name) != std::string_view::npos;
           });
  }

  ColourMode find_best() const {
    if (numbered_ == 0 || !variable("NO_COLOR").empty()) return SPN_COLOURS_NONE;
    if (numbered_ < 256) return SPN_COLOURS_16;
    return has_true_colour() ? SPN_COLOURS_TRUE : SPN_COLOURS_256;
  }

  int32_t numbered_ = count_numbered();
  ColourMode best_ = find_best();
};

}  // namespace spn::ncurses
