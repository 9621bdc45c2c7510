// The two lines under the map in a window with no sidebar: gauges; then place, badges and tracker.
#pragma once

#include "layout.hpp"
#include "readouts.hpp"

namespace spn::ui {

class StatusStrip : public Context {
 public:
  explicit StatusStrip(const Context& context) : Context(context) {}

  void draw(Canvas& canvas, const Layout& layout, const View& view) const {
    const Rect strip = layout.strip;
    const Line turn = console_.line("Turn " + std::to_string(view.turn));
    canvas.write(strip.corner(),
                 gauges(view, strip.width - turn.width() - 2).end_with(turn, strip.width));

    Line state = console_.line(lexicon_.title(view.stage), theme::heading);
    for (const Badge& badge : view.badges) state.gap().add(readouts_.badge(badge));
    Line tracker = console_.line();
    Lines overflow;
    for (const Goal& goal : Readouts::goals(view)) {
      const Line line = readouts_.goal(view, goal, strip.width * 2 / 3);
      if (state.width() + tracker.width() + line.width() + 4 <= strip.width) {
        tracker.gap().add(line);
      } else {
        overflow.push_back(line);
      }
    }
    if (tracker.width() > 0) tracker = console_.line(" ").add(tracker);
    state.add(" ").add(theme::across, strip.width - state.width() - tracker.width());
    canvas.write(strip.below(1).corner(), state.add(tracker).clip(strip.width));
    if (view.width > layout.map.width) draw_in_corner(canvas, layout.map, overflow);
  }

 private:
  // Bars shrink before any gauge is left off.
  Line gauges(const View& view, int32_t room) const {
    for (int32_t bar_width = 10;; bar_width -= 3) {
      Line line = console_.line();
      bool whole = true;
      for (const Gauge& gauge : view.gauges) {
        Line one = readouts_.caption(gauge);
        if (readouts_.is_bar(gauge)) one.gap(1).add(readouts_.bar(gauge, bar_width));
        whole = whole && line.width() + 2 + one.width() <= room;
        if (whole) line.gap().add(one);
      }
      if (whole || bar_width <= 4) return line;
    }
  }

  // Only over a map that scrolls, where nothing stays hidden, and away from the cursor.
  static void draw_in_corner(Canvas& canvas, Rect map, const Lines& lines) {
    const bool top = canvas.frame().cursor.y >= map.y + map.height / 3;
    for (int32_t i = 0; i < std::min(count_of(lines), map.height / 4); ++i) {
      const Line& line = lines[static_cast<size_t>(i)];
      const Point start{map.right() - line.width(), top ? map.y + i : map.bottom() - 1 - i};
      canvas[start - Point{1, 0}] = theme::blank;
      canvas.write(start, line);
    }
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
};

}  // namespace spn::ui
