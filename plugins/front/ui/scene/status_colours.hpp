// Exact colours for the sidebar or the status strip, which are written in the sixteen: a ground of
// the stage's own haze, solid bars, and each creature as it is on the map.
#pragma once

#include "scene/figures.hpp"
#include "scene/terrain_styles.hpp"

namespace spn::ui {

class StatusColours : public Context {
 public:
  explicit StatusColours(const Context& context) : Context(context) {}

  void apply(Canvas& canvas, Rect pane, const View& view) {
    if (!canvas.is_tinted()) return;
    const Rgb ground = mixed(styles_.unknown(level_slope).background, rgb(0x121216), 55);
    for (int32_t y = pane.y; y < pane.bottom(); ++y) {
      Bar bar;
      for (Point at{pane.x, y}; at.x < pane.right(); ++at.x) {
        Cell& cell = canvas[at];
        Tint& tint = canvas.tint(at);
        if (is_part_of_a_bar(cell)) {
          extend(bar, ground, cell, tint);
          continue;
        }
        bar = {};
        if (const Sighting* creature = creature_shown_as(cell, view)) {
          figures_.tint_on(ground, *creature, cell, tint);
        } else if (cell.background == SPN_BLACK) {
          set_tint(cell, tint, standard_rgb(cell.colour), ground);
        }
      }
    }
  }

 private:
  struct Bar {
    Rgb colour = standard_rgb(theme::faint);
    int32_t length = 0;
  };

  static bool is(const Cell& cell, Cell shape) {
    return cell.glyph == shape.glyph && cell.ascii == shape.ascii;
  }
  static bool is_part_of_a_bar(const Cell& cell) {
    return is(cell, theme::bar_full) || is(cell, theme::bar_empty);
  }

  // It brightens as it goes.
  static void extend(Bar& bar, Rgb ground, Cell& cell, Tint& tint) {
    if (is(cell, theme::bar_empty))
      return set_tint(cell, tint, mixed(ground, bar.colour, 40), mixed(ground, bar.colour, 14));
    bar.colour = standard_rgb(cell.colour);
    const Rgb fill = scaled(bar.colour, std::min(76 + 2 * bar.length++, 110));
    set_tint(cell, tint, fill, mixed(ground, fill, 45));
  }

  const Sighting* creature_shown_as(const Cell& cell, const View& view) {
    if (!(cell.flags & SPN_CELL_BOLD)) return nullptr;
    const auto* found =
        std::find_if(begin(view.sightings), end(view.sightings), [&](const Sighting& one) {
          const Cell figure = figures_.figure(one);
          return is(cell, figure) && cell.colour == figure.colour &&
                 cell.background == figure.background;
        });
    return found != end(view.sightings) ? found : nullptr;
  }

  const TerrainStyles& styles_ = part<TerrainStyles>();
  Figures& figures_ = part<Figures>();
};

}  // namespace spn::ui
