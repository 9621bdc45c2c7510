// The whole of a large map, in whatever room is left at the foot of the sidebar. It needs exact
// colours, and shows nothing that the overview does not.
#pragma once

#include "scene/ground.hpp"
#include "scene/layout.hpp"

namespace spn::ui {

class Minimap : public Context {
 public:
  explicit Minimap(const Context& context) : Context(context) {}

  void draw(Canvas& canvas, const Layout& layout, const View& view) {
    const bool all_shows = view.width <= layout.map.width && view.height <= layout.map.height;
    if (!canvas.is_tinted() || all_shows) return;
    const Rect side = layout.sidebar;
    const int32_t width = side.width - 3;
    const int32_t height = std::max(1, width * view.height / view.width);
    const Rect box{side.x + 2, side.bottom() - 2 - height, width, height};
    if (box.y < 1 || !is_blank(canvas, box.inset(0, -1))) return;
    draw_land(canvas, box, view);
    for (const Goal& goal : view.goals)
      pin(canvas, box, view, goal.at, cell(U'●', '*', theme::key));
    pin(canvas, box, view, view.at, cell(U'●', '*', theme::strong));
  }

 private:
  static bool is_blank(Canvas& canvas, Rect box) {
    bool blank = true;
    canvas.each(box, [&blank](const Cell& one) { blank = blank && one.glyph == ' '; });
    return blank;
  }

  // Each cell shows two tiles, one above the other.
  void draw_land(Canvas& canvas, Rect box, const View& view) {
    for (size_t index = 0; index < tile_count(box); ++index) {
      const Point within = point_of(box, index);
      const auto colour = [&](int32_t half) {
        return ground_.charted_colour(
            view, {(2 * within.x + 1) * view.width / (2 * box.width),
                   (4 * within.y + 2 * half + 1) * view.height / (4 * box.height)});
      };
      const Point at = box.corner() + within;
      canvas[at] = colour(0) == colour(1) ? theme::blank : cell(U'▀', ' ');
      set_tint(canvas[at], canvas.tint(at), colour(0), colour(1));
    }
  }

  static void pin(Canvas& canvas, Rect box, const View& view, Point tile, Cell mark) {
    if (!contains(view, tile)) return;
    const Point at =
        box.corner() + Point{tile.x * box.width / view.width, tile.y * box.height / view.height};
    const Rgb under = background_of(canvas[at], canvas.tint(at));
    canvas[at] = mark;
    set_tint(canvas[at], canvas.tint(at), standard_rgb(mark.colour),
             brightness::tile_under_figure.fit(under));
  }

  Ground& ground_ = part<Ground>();
};

}  // namespace spn::ui
