// Where the panes of the main screen go.
#pragma once

#include "drawing/canvas.hpp"

namespace spn::ui {

struct Layout {
  static constexpr Point classic{80, 24};
  static constexpr int32_t narrowest_sidebar = 28;
  static constexpr int32_t widest_sidebar = 36;

  Rect map;
  Rect strip;  // Between the map and the log: the status, or beside a sidebar just a rule.
  Rect log;
  Rect sidebar;  // No width if there is no room for it.

  explicit constexpr Layout(Rect screen) {
    const int32_t spare = screen.width - classic.x;
    const int32_t side = spare < narrowest_sidebar ? 0 : std::min(spare, widest_sidebar);
    const int32_t width = screen.width - side;
    const int32_t strip_rows = side > 0 ? 1 : 2;
    const int32_t extra_rows = std::clamp((screen.height - classic.y) / 3, 0, 6);
    const int32_t log_rows = 5 - strip_rows + extra_rows;
    map = {0, 0, width, screen.height - strip_rows - log_rows};
    strip = {0, map.bottom(), width, strip_rows};
    log = {0, strip.bottom(), width, log_rows};
    sidebar = {width, 0, side, screen.height};
  }
};

}  // namespace spn::ui
